import { normalize } from '../../../provider/cluster/normalize';
import { proxyFor } from '../../../provider/cluster/proxy';
import { UNKNOWN } from '../../../provider/protocol/values';
import { connection } from '../../../provider/resources/connection';
import { resolveCluster } from '../../../provider/resources/session';
import { CertificateAuthority } from '../../../sandbox/kube';

const endpoints = ['https://old.example'];
let ca: CertificateAuthority;
beforeAll(async () => (ca = await CertificateAuthority.create()));

const current = (settings) => (connection.plan(undefined, settings, undefined as any) as any).state.current;

describe('settings', () => {
  test.each([
    ['10.0.0.1', 'https://10.0.0.1'],
    ['10.0.0.1:6443', 'https://10.0.0.1:6443'],
    ['\uFEFF HTTPS://API.Example:443/\r\n', 'https://api.example'],
    ['fd00::1', 'https://[fd00::1]'],
    ['https://rancher.example/k8s/clusters/c-1/', 'https://rancher.example/k8s/clusters/c-1'],
  ])('the endpoint %j is %s', (given, clean) => {
    expect(normalize({ endpoints: [given] }).endpoints).toEqual([clean]);
  });

  test.each([
    '',
    ' ',
    'None',
    'https://',
    'https://None',
    'null',
    'http://api.example',
    'a b',
    'https://u:planted@api.example',
  ])('the endpoint %j is refused', (given) =>
    expect(() => normalize({ endpoints: [given] })).toThrow(/^The endpoint is(?!.*planted)/),
  );

  test('a CA gives the same connection however it was saved', () => {
    const spellings = [
      ca.base64,
      `${ca.base64.replace(/.{76}/g, '$&\n')}\n`,
      `\uFEFF${ca.pem.replaceAll('\n', '\r\n')}`,
      btoa(ca.pem.replaceAll('\n', '\r\n')),
      ca.pem.replace(/^/gm, '    '),
      `subject=CN=x\n${ca.pem}`,
    ];
    for (const text of spellings) {
      expect(current({ ca_certificate: text, endpoints })).toBe(
        current({ endpoints, ca_certificate: ca.pem }),
      );
    }
  });

  test.each([
    '',
    'None',
    btoa('None'),
    '/etc/ca.crt',
    '-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----',
  ])('the CA %j is refused', (text) =>
    expect(() => normalize({ endpoints, ca_certificate: text })).toThrow(/^The ca_certificate is/),
  );

  test('a client certificate needs its own key', async () => {
    const [one, other] = [await ca.clientCertificate('one'), await ca.clientCertificate('other')];
    const check = (client_key?: string) => () =>
      normalize({ endpoints, client_certificate: one.cert, client_key });
    expect(check(btoa(one.key))).not.toThrow();
    expect(check(other.key)).toThrow('does not fit');
    expect(check()).toThrow('client_key is missing');
  });

  test('two identities are refused', () => {
    expect(() => normalize({ endpoints, token_env: 'T', exec: { command: 'x' } })).toThrow(
      'exec and token_env',
    );
  });
});

describe('a provider block', () => {
  const previous = () =>
    current({ cluster_id: 'id', endpoints, ca_certificate: ca.pem, exec: { command: 'old', args: ['a'] } });

  test('takes nothing from the past when its inputs are known', () => {
    const cluster = { endpoints: ['https://new.example'], previous: previous(), current: UNKNOWN };
    expect(resolveCluster(cluster as any)).toEqual({
      is: 'there',
      settings: { endpoints: ['https://new.example'] },
    });
  });

  test('takes just the unknown inputs from the past, and a list only whole', () => {
    const cluster = {
      cluster_id: 'id',
      endpoints: ['https://new.example', UNKNOWN],
      exec: { command: 'new', args: UNKNOWN },
    };
    expect(resolveCluster({ ...cluster, previous: previous() } as any)).toEqual({
      is: 'there',
      settings: { cluster_id: 'id', endpoints, exec: { command: 'new', args: ['a'] } },
    });
  });

  test.each([UNKNOWN, 'another'])('sees a replacement when the id is %s', (cluster_id) => {
    expect(resolveCluster({ cluster_id, endpoints: UNKNOWN, previous: previous() } as any).is).toBe(
      'replaced',
    );
  });

  test('sees a cluster that is not made yet', () => {
    expect(resolveCluster({ endpoints: UNKNOWN, previous: UNKNOWN } as any).is).toBe('unmade');
  });
});

describe('proxy variables', () => {
  afterEach(() => jest.restoreAllMocks());

  test.each([
    [{ HTTPS_PROXY: 'http://proxy:3128' }, 'https://api.example', 'http://proxy:3128/'],
    [{ https_proxy: 'proxy:3128' }, 'https://api.example', 'http://proxy:3128/'],
    [{ HTTPS_PROXY: 'http://proxy', NO_PROXY: '.example' }, 'https://api.example', undefined],
    [{ HTTPS_PROXY: 'http://proxy', NO_PROXY: 'a, 10.0.0.0/8' }, 'https://10.1.2.3', undefined],
    [{ HTTPS_PROXY: 'http://proxy', NO_PROXY: '10.0.0.0/8' }, 'https://11.1.2.3', 'http://proxy/'],
    [{ HTTPS_PROXY: 'http://proxy' }, 'https://127.0.0.1:6443', undefined],
    [{ npm_config_https_proxy: 'http://proxy' }, 'https://api.example', undefined],
  ])('%j send %s through %s', (env, address, proxy) => {
    jest.replaceProperty(process, 'env', env);
    expect(proxyFor(new URL(address))?.href).toBe(proxy);
  });
});
