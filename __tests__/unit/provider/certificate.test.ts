import { createPrivateKey, X509Certificate } from 'node:crypto';
import { loopbackCertificate } from '../../../provider/certificate';

test('each certificate is its own CA, is for loopback alone, and matches its key', () => {
  // Keys and signatures differ in length and in their first bits, which the encoding must bear.
  for (let count = 0; count < 300; count++) {
    const { der, key } = loopbackCertificate();
    const certificate = new X509Certificate(der);
    expect(certificate).toMatchObject({ ca: true, subjectAltName: 'DNS:localhost, IP Address:127.0.0.1' });
    expect(certificate.verify(certificate.publicKey)).toBe(true);
    expect(certificate.checkPrivateKey(createPrivateKey(key))).toBe(true);
  }
});

test('a certificate is valid from a day ago, for a month', () => {
  const { validFrom, validTo } = new X509Certificate(loopbackCertificate().der);
  const days = [validFrom, validTo].map((date) => Math.round((Date.parse(date) - Date.now()) / 86_400_000));
  expect(days).toEqual([-1, 30]);
});
