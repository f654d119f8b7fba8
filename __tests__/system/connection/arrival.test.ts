import * as fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { ConfigMapV1Data } from '@cdktf/provider-kubernetes/lib/config-map-v1-data';
import { Check, ClusterAuth, Readiness } from '../../../lib';
import { faults, type User } from '../../../sandbox/kube';
import { NameTable } from '../../../sandbox/network';
import { sharedApiServer } from '../../support/api-server';
import { ENGINES, Scenario, isWrite, late, until } from '../../support/scenario';

const apiServer = sharedApiServer();

test.concurrent.each(ENGINES)(
  'an API server whose name does not resolve, then drops packets, then gives 500 is waited for (%s)',
  async (engine) => {
    const names = new NameTable();
    const it = await Scenario.on(await apiServer(), { engine, env: names.env, names: ['api.test'] });
    const { front } = it;
    await it.joinNode();
    await it.synth((stack) => {
      const cluster = it.cluster(stack, {
        endpoints: [late(stack, 'url', `https://api.test:${front.port}`)],
      });
      it.nodeGroup(cluster);
      it.object(cluster, 'app');
    });
    await front.drop();
    front.inject(faults.status(500), { duration: 2000 });

    await it.terraform.convergeWhile(async () => {
      await until(() => names.lookups.length >= 3);
      names.add('api.test', front.host);
      await front.connected();
      await sleep(2000);
      await front.restore();
    });

    expect(front.requests[0].faulted).toBe(true);
    expect(await it.objects()).toEqual(['app']);
  },
);

test.concurrent(
  'a caller that gets 401 and then 403 from a ready server is waited for, and the log says so',
  async () => {
    let caller: User | undefined;
    const it = await Scenario.on(await apiServer(), { authenticate: () => caller });
    it.front.inject(faults.status(200), { when: ({ path, user }) => path === '/readyz' && !user });
    await it.synth((stack) => it.object(it.cluster(stack, { auth: ClusterAuth.token('new') }), 'app'));
    const log = `${it.folder}/provider.log`;
    Object.assign(it.terraform.env, { TF_LOG_PROVIDER: 'info', TF_LOG_PATH: log });

    await it.terraform.convergeWhile(async () => {
      // Together these outlast the patience that a cluster which worked before would get.
      await it.front.requested(({ status }) => status === 401);
      await sleep(10_000);
      caller = { username: 'deployer' };
      await it.front.requested(({ status }) => status === 403);
      await sleep(10_000);
      caller = { username: 'deployer', groups: ['system:masters'] };
    });

    expect(it.front.requests.filter(isWrite).map(({ status }) => status)).toEqual([201]);
    expect(fs.readFileSync(log, 'utf8')).toMatch(/Waiting for cluster "prod".*got 401.*got 403/s);
    expect(await it.objects()).toEqual(['app']);
  },
);

test.concurrent('a caller that is never authorised is named', async () => {
  const it = await Scenario.on(await apiServer());
  const { cert, key } = await it.front.ca.clientCertificate('intern', []);
  const auth = ClusterAuth.clientCertificate(cert, key);
  await it.synth((stack) => it.object(it.cluster(stack, { auth, timeout: '8s' }), 'app'));

  const { errors } = await it.terraform.fails('apply');

  expect(errors).toMatch(/403.*the client certificate CN=intern/);
  expect(await it.objects()).toEqual([]);
});

test.concurrent('a caller that has lost its access is named within 30 s, not at the time-out', async () => {
  let caller: User | undefined = { username: 'deployer', groups: ['system:masters'] };
  const it = await Scenario.on(await apiServer(), {
    authenticate: () => caller,
    env: { DEPLOY_TOKEN: 'secret' },
  });
  const auth = ClusterAuth.tokenFromEnvironment('DEPLOY_TOKEN');
  await it.synth((stack) => it.object(it.cluster(stack, { auth }), 'app'));
  await it.terraform.apply();

  for (const [user, named] of [
    [undefined, /401.*the token in DEPLOY_TOKEN/],
    [{ username: 'deployer' }, /forbidden: User "deployer"/],
  ] as const) {
    caller = user;
    it.front.requests.length = 0;
    const { errors } = await it.terraform.fails('plan');

    expect(errors).toMatch(named);
    expect(it.front.requests.at(-1)!.time - it.front.requests[0].time).toBeLessThan(30_000);
  }
});

test.concurrent(
  'a ConfigMap that is made late is patched, and a 403 on it is reported as a 403',
  async () => {
    const it = await Scenario.on(await apiServer());
    const metadata = { name: 'kube-dns', namespace: it.namespace };
    const synth = (timeout?: string) =>
      it.synth((stack) => {
        const cluster = it.cluster(stack);
        it.nodeGroup(cluster);
        const wait = cluster.waitFor('dns', Check.objectExists({ kind: 'ConfigMap', ...metadata }), {
          timeout,
        });
        new ConfigMapV1Data(stack, 'patch', { metadata, data: { ours: 'yes' }, dependsOn: [wait] });
      });
    await it.joinNode();
    await synth('8s');
    const allow = it.front.inject(faults.status(403), { when: ({ path }) => path.startsWith(it.configMaps) });

    const { errors } = await it.terraform.fails('apply');
    expect(errors).toContain('403');
    expect(errors).not.toContain('does not exist');

    allow();
    await synth();
    await it.terraform.convergeWhile(async () => {
      await it.front.requested(({ path, watch }) => path === it.configMaps && watch);
      await it.api.admin.create(it.configMaps, { metadata, data: { theirs: 'kept' } });
    });
    expect((await it.api.admin.get(`${it.configMaps}/kube-dns`))!.data).toEqual({
      ours: 'yes',
      theirs: 'kept',
    });
  },
);

test.concurrent(
  'a wait goes on when its watch is cut, gets 410 in both forms, or splits an event',
  async () => {
    const it = await Scenario.on(await apiServer());
    const node = await it.registerNode();
    const troubles = [faults.cutWatch(), faults.expireWatch(), faults.status(410), faults.splitChunks()];
    for (const trouble of troubles) it.front.inject(trouble, { when: ({ watch }) => watch, times: 1 });
    const watches = () => it.front.requests.filter(({ watch }) => watch);
    await it.synth((stack) => it.nodeGroup(it.cluster(stack, { readiness: Readiness.ALWAYS })));

    await it.terraform.convergeWhile(async () => {
      await until(() => watches().length === troubles.length);
      await it.api.nodes.markReady(node);
    });

    // The split event itself ended the wait: nothing was listed or watched after it.
    expect(it.front.requests.findLast(({ path }) => path === '/api/v1/nodes')).toBe(
      watches()[troubles.length - 1],
    );
  },
);

test.concurrent(
  'a time-out for nodes names the group, the count, and what the missing node lacks',
  async () => {
    const it = await Scenario.on(await apiServer());
    await it.joinNode('a');
    await it.joinNode('b');
    await it.synth((stack) => {
      const cluster = it.cluster(stack);
      it.nodeGroup(cluster, { count: 3, timeout: '8s' });
      it.object(cluster, 'app');
    });

    expect((await it.terraform.fails('apply')).errors).toMatch(/"general".*2 of 3; 1 never registered/s);

    const third = await it.registerNode('c');
    await it.api.nodes.markNotReady(third, 'the disk is full');
    expect((await it.terraform.fails('apply')).errors).toMatch(
      new RegExp(`"general".*2 of 3; ${third} .*Ready=False.*the disk is full`, 's'),
    );
    expect(await it.objects()).toEqual([]);
  },
);
