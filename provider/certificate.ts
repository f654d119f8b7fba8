import { generateKeyPairSync, randomBytes, sign, X509Certificate } from 'node:crypto';
import * as asn1 from 'asn1js';

const DAY = 24 * 3600_000;
const COMMON_NAME = '2.5.4.3';
const ALTERNATIVE_NAMES = '2.5.29.17';
const BASIC_CONSTRAINTS = '2.5.29.19';
const ECDSA_WITH_SHA256 = '1.2.840.10045.4.3.2';

/** The tags that RFC 5280 gives to fields of a certificate. */
const TAG = { version: 0, dnsName: 2, extensions: 3, ipAddress: 7 };
const CONTEXT_SPECIFIC = 3;

export interface Certificate {
  readonly cert: string;
  readonly key: string;
  readonly der: Buffer;
}

const sequence = (...value: asn1.BaseBlock[]): asn1.Sequence => new asn1.Sequence({ value });
const oid = (value: string): asn1.BaseBlock => new asn1.ObjectIdentifier({ value });
const day = (offset: number): asn1.BaseBlock =>
  new asn1.UTCTime({ valueDate: new Date(Date.now() + offset * DAY) });
const extension = (id: string, ...value: asn1.BaseBlock[]): asn1.BaseBlock =>
  sequence(oid(id), new asn1.OctetString({ valueHex: sequence(...value).toBER() }));

function tagged(tagNumber: number, content: asn1.BaseBlock | Uint8Array): asn1.BaseBlock {
  const idBlock = { tagClass: CONTEXT_SPECIFIC, tagNumber };
  return content instanceof Uint8Array
    ? new asn1.Primitive({ idBlock, valueHex: content })
    : new asn1.Constructed({ idBlock, value: [content] });
}

/**
 * A self-signed certificate for a loopback listener. Its key never leaves this process.
 *
 * Loading @peculiar/x509 would double the time to the provider's handshake, so this uses the library below it.
 */
export function loopbackCertificate(): Certificate {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const commonName = sequence(oid(COMMON_NAME), new asn1.Utf8String({ value: 'localhost' }));
  const subject = sequence(new asn1.Set({ value: [commonName] }));
  const algorithm = sequence(oid(ECDSA_WITH_SHA256));
  // The first byte keeps the number positive.
  const serialNumber = new asn1.Integer({ valueHex: Uint8Array.of(1, ...randomBytes(15)) });
  const extensions = sequence(
    extension(BASIC_CONSTRAINTS, new asn1.Boolean({ value: true })),
    extension(
      ALTERNATIVE_NAMES,
      tagged(TAG.dnsName, Buffer.from('localhost')),
      tagged(TAG.ipAddress, Uint8Array.of(127, 0, 0, 1)),
    ),
  );
  const signed = sequence(
    tagged(TAG.version, new asn1.Integer({ value: 2 })),
    serialNumber,
    algorithm,
    subject,
    sequence(day(-1), day(30)),
    subject,
    asn1.fromBER(publicKey.export({ type: 'spki', format: 'der' })).result,
    tagged(TAG.extensions, extensions),
  );
  const signature = new asn1.BitString({ valueHex: sign('sha256', Buffer.from(signed.toBER()), privateKey) });
  const der = Buffer.from(sequence(signed, algorithm, signature).toBER());
  return {
    der,
    cert: new X509Certificate(der).toString(),
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
  };
}
