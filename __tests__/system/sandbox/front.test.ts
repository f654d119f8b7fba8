import { setTimeout as sleep } from 'node:timers/promises';
import { CertificateAuthority, KubeClient, faults, type Front } from '../../../sandbox/kube';
import { sharedApiServer } from '../../support/api-server';

const apiServer = sharedApiServer({ controllers: true });

const CONFIG_MAPS = '/api/v1/namespaces/default/configmaps';

const clientOf = (front: Front, credentials: object = { token: front.token }) =>
  new KubeClient(front.url, { ca: front.ca.pem, ...credentials });

const statusOf = async (client: KubeClient) => (await client.request('GET', CONFIG_MAPS)).status;

test('the API server authorises the user that a token or a client certificate names', async () => {
  const users = { boss: { username: 'boss', groups: ['system:masters'] }, guest: { username: 'guest' } };
  const front = await (await apiServer()).front({ authenticate: (token) => users[token] });
  const stranger = await CertificateAuthority.create();
  const statusWith = (credentials: object) => statusOf(clientOf(front, credentials));

  expect(await statusWith({ token: 'boss' })).toBe(200);
  expect(await statusWith({ token: 'guest' })).toBe(403);
  expect(await statusWith({ token: 'unknown' })).toBe(401);
  expect(await statusWith({})).toBe(403);
  expect(await statusWith(await front.ca.clientCertificate('admin'))).toBe(200);
  expect(await statusWith(await front.ca.clientCertificate('reader', ['a', 'b']))).toBe(403);
  expect(await statusWith(await stranger.clientCertificate('admin'))).toBe(401);
  expect(front.requests[5].user).toEqual({ username: 'reader', groups: ['a', 'b'] });
});

test('a front refuses, drops, and comes back at the same address', async () => {
  const front = await (await apiServer()).front();
  const client = clientOf(front);

  front.refuse();
  await expect(statusOf(client)).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  await front.drop();
  const dropped = statusOf(client).catch(() => 'broken');
  await front.connected();
  await front.restore();
  expect(await statusOf(client)).toBe(200);
  expect(await Promise.race([dropped, sleep(100, 'silent')])).toBe('silent');
});

test('a front can show a certificate of another CA or name', async () => {
  const front = await (await apiServer()).front({ names: ['api.test'] });
  const client = clientOf(front);

  await expect(statusOf(client)).rejects.toMatchObject({ code: 'ERR_TLS_CERT_ALTNAME_INVALID' });
  await front.useCertificate({ ca: await CertificateAuthority.create(), names: [front.host] });
  await expect(statusOf(client)).rejects.toThrow(/self-signed|unable to verify/);
  expect(await statusOf(clientOf(front))).toBe(200);
});

test('faults apply in order, to matching requests, for as long as asked', async () => {
  const api = await apiServer();
  const front = await api.front();
  const client = clientOf(front);
  front.inject(faults.cutAfterForwarding(), { when: (request) => request.method === 'POST' });
  front.inject(faults.status(429), { times: 1 });
  front.inject(faults.status(500), { duration: 50 });
  front.inject(faults.splitChunks(7));

  await expect(client.create(CONFIG_MAPS, { metadata: { name: 'cut' } })).rejects.toThrow('socket hang up');
  expect([await statusOf(client), await statusOf(client)]).toEqual([429, 500]);
  await sleep(60);
  expect(await client.get(`${CONFIG_MAPS}/cut`)).toEqual(await api.admin.get(`${CONFIG_MAPS}/cut`));
  expect(front.requests.map((request) => request.status)).toEqual([201, undefined, undefined, 200]);
});

test('a request can be left hanging, or answered late', async () => {
  const front = await (await apiServer()).front();
  front.inject(faults.hang(), { times: 1 });
  front.inject(faults.slow(200));

  const hanging = statusOf(clientOf(front)).catch(() => 'broken');
  await front.requested();
  expect(await Promise.race([hanging, statusOf(clientOf(front))])).toBe(200);
  expect(Date.now() - front.requests[1].time).toBeGreaterThan(190);
});

test('a node registers with its labels and taints, and turns Ready when told to', async () => {
  const { nodes, admin } = await apiServer();
  const taints = [{ key: 'gpu', value: 'yes', effect: 'NoSchedule' }];
  const node = (status: string) => ({
    metadata: { labels: { tier: 'web' } },
    spec: { taints },
    status: { conditions: [{ type: 'Ready', status }] },
  });

  await nodes.register('a', { labels: { tier: 'web' }, taints });
  expect(await admin.get('/api/v1/nodes/a')).toMatchObject(node('False'));
  await nodes.markReady('a');
  expect(await admin.get('/api/v1/nodes/a')).toMatchObject(node('True'));
  await nodes.remove('a');
  expect(await admin.get('/api/v1/nodes/a')).toBeUndefined();
});
