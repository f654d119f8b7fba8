import { generateKeyPairSync, randomBytes, sign, X509Certificate } from 'node:crypto';
import { AsnConvert, OctetString } from '@peculiar/asn1-schema';
import * as x509 from '@peculiar/asn1-x509';

const DAY = 24 * 3600_000;
const COMMON_NAME = '2.5.4.3';
const ECDSA_WITH_SHA256 = '1.2.840.10045.4.3.2';

export interface Certificate {
  readonly cert: string;
  readonly key: string;
  readonly der: Buffer;
}

const extension = (extnID: string, value: object): x509.Extension =>
  new x509.Extension({ extnID, extnValue: new OctetString(AsnConvert.serialize(value)) });

/**
 * A self-signed certificate for a loopback listener. Its key never leaves this process.
 *
 * The generator in @peculiar/x509 would add a sixth to each start of the provider, so this uses the layer below it.
 */
export function loopbackCertificate(): Certificate {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const value = new x509.AttributeValue({ utf8String: 'localhost' });
  const name = new x509.Name([
    new x509.RelativeDistinguishedName([new x509.AttributeTypeAndValue({ type: COMMON_NAME, value })]),
  ]);
  const hosts = [{ dNSName: 'localhost' }, { iPAddress: '127.0.0.1' }].map(
    (host) => new x509.GeneralName(host),
  );
  const signatureAlgorithm = new x509.AlgorithmIdentifier({ algorithm: ECDSA_WITH_SHA256 });
  const tbsCertificate = new x509.TBSCertificate({
    version: x509.Version.v3,
    // The first byte keeps the number positive.
    serialNumber: Uint8Array.of(1, ...randomBytes(15)).buffer,
    signature: signatureAlgorithm,
    issuer: name,
    subject: name,
    validity: new x509.Validity({
      notBefore: new Date(Date.now() - DAY),
      notAfter: new Date(Date.now() + 30 * DAY),
    }),
    subjectPublicKeyInfo: AsnConvert.parse(
      publicKey.export({ type: 'spki', format: 'der' }),
      x509.SubjectPublicKeyInfo,
    ),
    extensions: new x509.Extensions([
      extension(x509.id_ce_basicConstraints, new x509.BasicConstraints({ cA: true })),
      extension(x509.id_ce_subjectAltName, new x509.SubjectAlternativeName(hosts)),
    ]),
  });
  const signatureValue = Uint8Array.from(
    sign('sha256', Buffer.from(AsnConvert.serialize(tbsCertificate)), privateKey),
  ).buffer;
  const der = Buffer.from(
    AsnConvert.serialize(new x509.Certificate({ tbsCertificate, signatureAlgorithm, signatureValue })),
  );
  return {
    der,
    cert: new X509Certificate(der).toString(),
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
  };
}
