import fc from 'fast-check';
import { jsonResponse, statusResponse } from '../../../provider/cluster/api';
import { credentialsFor } from '../../../provider/cluster/credentials';
import { Gateway } from '../../../provider/cluster/gateway';
import { classify, Patience } from '../../../provider/cluster/setbacks';
import { KubeClient } from '../../../sandbox/kube';

async function open(answer = jsonResponse(200, {})) {
  const send = jest.fn(async () => answer);
  const gateway = await Gateway.open({ name: 'the cluster', send });
  return {
    gateway,
    send,
    client: new KubeClient(gateway.host, { ca: gateway.certificate, token: gateway.token }),
  };
}

test('a body past the limit is refused and never sent on', async () => {
  const { gateway, send, client } = await open();
  // With its quotes, it is one byte too long. A client with more to send may get a broken pipe and no answer.
  const body = 'x'.repeat(16 * 2 ** 20 - 1);
  expect((await client.request('POST', '/api/v1/a', body)).status).toBe(413);
  expect(send).not.toHaveBeenCalled();
  gateway.close();
});

test('a failed read of helm releases fails the close, and other failed reads do not', async () => {
  const [helm, other] = [
    await open(statusResponse(403, 'Forbidden', 'no')),
    await open(statusResponse(403, 'Forbidden', 'no')),
  ];
  await helm.client.request('GET', '/api/v1/namespaces/a/secrets?labelSelector=name%3Db%2Cowner%3Dhelm');
  await other.client.request('GET', '/api/v1/namespaces/a/secrets');
  expect(() => helm.gateway.close()).toThrow(/helm releases.*403/);
  expect(() => other.gateway.close()).not.toThrow();
});

test("helm's record of a release may be sent again, and a failure to write it fails the close", async () => {
  const { gateway, send, client } = await open(statusResponse(500, 'InternalError', 'no'));
  await client.request('PUT', '/api/v1/namespaces/a/secrets/login', {});
  await client.request('PUT', '/api/v1/namespaces/a/secrets/sh.helm.release.v1.web.v2', {});
  expect(send.mock.calls.flat()).toMatchObject([{ idempotent: false }, { idempotent: true }]);
  expect(() => gateway.close()).toThrow(/Cannot record a helm release.*web\.v2/s);
});

describe('sending again', () => {
  const setback = (method: string, status: number, message = '') =>
    classify({ method, path: '/' } as any, statusResponse(status, '', message));

  test('is for a write only after a refusal that came before the write', () => {
    fc.assert(
      fc.property(
        fc.constantFrom('POST', 'PUT', 'PATCH', 'DELETE'),
        fc.integer({ min: 200, max: 599 }),
        (method, status) => {
          expect(setback(method, status) !== undefined).toBe([401, 429].includes(status));
        },
      ),
      { numRuns: 2000 },
    );
    expect(setback('POST', 500, 'Internal error occurred: failed calling webhook "a"')).toBe('webhook');
    expect(setback('POST', 403, 'pods is forbidden: User "a" cannot create')).toBe('forbidden');
    expect(setback('POST', 403, 'pods "a" is forbidden: exceeded quota')).toBeUndefined();
  });

  test('shares one grace among all requests, until one gets through', () => {
    const patience = new Patience(600_000, false);
    expect([0, 14_000, 16_000, 17_000].map((time) => patience.bears('forbidden', time))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    patience.passed('forbidden');
    expect(patience.bears('forbidden', 18_000)).toBe(true);
  });
});

describe('credentials', () => {
  const endpoints = ['https://api.example'];
  const plugin = (script: string, secrets?) =>
    credentialsFor({ endpoints, exec: { command: process.execPath, args: ['-e', script] } }, secrets);

  test('a plugin runs once for many requests, and gets its secret environment', async () => {
    const credentials = plugin(
      'console.log(JSON.stringify({status: {token: process.env.A + process.pid}}))',
      { exec_env: { A: 'a' } },
    );
    const tokens = (await Promise.all([credentials.get(), credentials.get()])).map(({ token }) => token);
    expect(tokens).toEqual([expect.stringMatching(/^a\d+$/), tokens[0]]);
  });

  test.each([
    ['console.log("planted")', /printed no ExecCredential/],
    ['console.error("log in first"); process.exit(3) // planted', /ended with 3. log in first/],
    ['console.log(JSON.stringify({status: {token: "planted\\nx"}}))', /character/],
  ])('a plugin that runs %s is reported without its output or arguments', async (script, reason) => {
    const { message } = await plugin(script)
      .get()
      .catch((error) => error);
    expect(message).toMatch(reason);
    expect(message).not.toContain('planted');
  });

  test('a secret that the identity would not use is refused', () => {
    expect(() => credentialsFor({ endpoints, token_env: 'T' }, { aws_access_key: 'k' })).toThrow(
      'would not be used',
    );
  });

  test('an unset token variable is named', async () => {
    await expect(credentialsFor({ endpoints, token_env: 'NOT_SET_HERE' }).get()).rejects.toThrow(
      'NOT_SET_HERE: it is not set',
    );
  });
});
