import { ClusterAuth, ProviderPlugin } from '../../../lib';
import { faults, unusedAddress } from '../../../sandbox/kube';
import { sharedApiServer } from '../../support/api-server';
import { ENGINES, Scenario, isWrite, late, standIn } from '../../support/scenario';

const apiServer = sharedApiServer();

const KUBERNETES_OBJECT = /^(kubernetes|helm)_/;

test.concurrent('a change of version, tag, time-out or node count touches no Kubernetes object', async () => {
  const it = await Scenario.on(await apiServer());
  const synth = (input: object, timeout: string, count: number) =>
    it.synth((stack) => {
      const clusterId = standIn(stack, 'cluster', { input }).getStringAttribute('id');
      const cluster = it.cluster(stack, { clusterId, timeout });
      it.nodeGroup(cluster, { count, timeout, body: { input: count } });
      it.object(cluster, 'app');
      it.release(cluster);
    });
  await it.joinNode('a');
  await it.joinNode('b');
  await synth({ version: '1.33', tag: 'a' }, '5m', 1);
  await it.terraform.apply();
  it.front.requests.length = 0;

  await synth({ version: '1.34', tag: 'b' }, '6m', 2);
  const { changes } = await it.terraform.converge();

  expect(changes).toMatchObject({
    'terraform_data.cluster': 'update',
    'terraform_data.prod_nodes': 'update',
  });
  expect(Object.keys(changes).filter((address) => KUBERNETES_OBJECT.test(address))).toEqual([]);
  expect(it.front.requests.filter(isWrite)).toEqual([]);
});

test.concurrent('a plan asks for each object once, and an apply takes no answer from before', async () => {
  const it = await Scenario.on(await apiServer());
  await it.synth((stack) => it.object(it.cluster(stack), 'app'));
  const reads = () => it.front.requests.splice(0).filter(({ path }) => path.endsWith('/app')).length;

  await it.terraform.apply();
  expect(reads()).toBe(2);
  await it.terraform.plan();
  expect(reads()).toBe(1);
});

test.concurrent(
  'a plan that lists many objects at once sees what changed, and does without if it may not',
  async () => {
    const it = await Scenario.on(await apiServer());
    const metadata = { name: 'app-${count.index}', namespace: it.namespace };
    await it.synth((stack) =>
      it.object(it.cluster(stack), 'app', { count: 100, metadata, data: { a: 'b' } }),
    );
    await it.terraform.apply();
    const expected = {};
    for (let index = 0; index < 100; index += 10) {
      await it.api.admin.patch(`${it.configMaps}/app-${index}`, { data: { a: 'edited' } });
      await it.api.admin.delete(`${it.configMaps}/app-${index + 1}`);
      expected[`kubernetes_config_map_v1.app[${index}]`] = 'update';
      expected[`kubernetes_config_map_v1.app[${index + 1}]`] = 'create';
    }
    const isList = ({ query }) => query.has('limit');

    it.front.requests.length = 0;
    expect((await it.terraform.plan()).changes).toEqual(expected);
    expect(it.front.requests.filter(isList)).toHaveLength(2);

    it.front.requests.length = 0;
    it.front.inject(faults.status(403), { when: isList });
    expect((await it.terraform.plan()).changes).toEqual(expected);
    expect(it.front.requests.filter(isList)).toHaveLength(1);
  },
);

test.concurrent.each(ENGINES)(
  'unknown endpoints, CA and client certificate converge, with one endpoint dead and one dying (%s)',
  async (engine) => {
    const it = await Scenario.on(await apiServer(), { engine });
    const [dead, dying, last] = [it.front, await it.api.front(), await it.api.front()];
    const synth = async (revision: number) => {
      const { cert, key } = await it.api.ca.clientCertificate(`admin-${revision}`);
      await it.synth((stack) => {
        const cluster = it.cluster(stack, {
          endpoints: [dead, dying, last].map(({ url }, index) => late(stack, `url${index}`, url, revision)),
          certificateAuthority: late(stack, 'ca', it.api.ca.pem, revision),
          auth: ClusterAuth.clientCertificate(late(stack, 'cert', cert), late(stack, 'key', key)),
        });
        it.object(cluster, 'old');
        if (revision === 1) return;
        it.object(cluster, 'second', { dependsOn: [it.pause(stack, [it.object(cluster, 'first')])] });
      });
    };
    await synth(1);
    await it.terraform.apply();

    await synth(2);
    dead.refuse();
    last.refuse();
    const { changes } = await it.terraform.convergeWhile((run) =>
      it.whilePaused(run, async () => {
        await dying.drop();
        await last.restore();
      }),
    );

    expect(changes['kubernetes_config_map_v1.old']).toBeUndefined();
    expect(last.requests.filter(isWrite).map(({ user }) => user!.username)).toEqual(['admin-2']);
    expect(await it.objects()).toEqual(['first', 'old', 'second']);
  },
);

test.concurrent.each(ENGINES)(
  'an object follows a wait that runs again, through a teardown that stays (%s)',
  async (engine) => {
    const it = await Scenario.on(await apiServer(), { engine });
    const moved = await it.api.front();
    moved.authenticate = () => ({ username: 'admin', groups: ['system:masters'] });
    const synth = (url: string) =>
      it.synth((stack) => it.object(it.cluster(stack, { endpoints: [url] }), 'app', { data: { url } }));
    await synth(it.front.url);
    await it.terraform.apply();

    await synth(moved.url);
    // Only the wait asks for this namespace.
    moved.inject(faults.slow(1500), { when: ({ path }) => path.endsWith('/namespaces/default') });
    const apply = await it.terraform.converge();

    expect(Object.keys(apply.changes)).not.toContainEqual(expect.stringContaining('teardown'));
    expect(apply.endOf(/_wait/) - apply.startOf(/_wait/)).toBeGreaterThan(1000);
    expect(apply.startOf(KUBERNETES_OBJECT)).toBeGreaterThanOrEqual(apply.endOf(/_wait/));
  },
);

test.concurrent(
  'a cluster that is repointed to a dead endpoint fails, and the live one gets no request',
  async () => {
    const it = await Scenario.on(await apiServer());
    await it.synth((stack) => it.object(it.cluster(stack, { endpoints: [it.front.url] }), 'app'));
    await it.terraform.apply();
    const { address } = await unusedAddress();
    await it.synth((stack) => {
      const cluster = it.cluster(stack, { endpoints: [address], timeout: '2s' });
      it.object(cluster, 'app');
      it.object(cluster, 'new');
    });
    it.front.connections.length = 0;

    expect((await it.terraform.fails('apply')).errors).toContain(address);
    expect(it.front.connections).toEqual([]);
  },
);

test.concurrent('a node group is replaced, the last object removed, and then the cluster', async () => {
  const it = await Scenario.on(await apiServer());
  const synth = (generation: number, objects: string[]) =>
    it.synth((stack) => {
      const cluster = it.cluster(stack);
      it.nodeGroup(cluster, { body: { triggers_replace: generation } });
      objects.forEach((name) => it.object(cluster, name));
    });
  await it.joinNode('a');
  await synth(1, ['app']);
  await it.terraform.apply();

  await it.api.nodes.remove(`${it.namespace}-a`);
  await synth(2, ['app']);
  const { changes } = await it.terraform.convergeWhile(async () => {
    await it.front.requested(({ watch }) => watch);
    await it.joinNode('b');
  });
  expect(changes['terraform_data.prod_nodes']).toBe('replace');
  expect(changes['kubernetes_config_map_v1.app']).toBeUndefined();

  await synth(2, []);
  await it.terraform.converge();
  expect(await it.objects()).toEqual([]);

  await it.synth((stack) => ProviderPlugin.of(stack));
  await it.terraform.converge();
  expect(await it.terraform.state()).toEqual({});
});

test.concurrent('destroy removes objects, then nodes, then access, then the cluster', async () => {
  const it = await Scenario.on(await apiServer());
  await it.joinNode();
  await it.synth((stack) => {
    const cloud = standIn(stack, 'cluster');
    const access = standIn(stack, 'access', {}, [cloud]);
    const cluster = it.cluster(stack, { clusterId: cloud.getStringAttribute('id'), dependsOn: [access] });
    it.nodeGroup(cluster, { body: { input: access.getStringAttribute('id') } });
    it.object(cluster, 'app');
  });
  await it.terraform.apply();

  const { events } = await it.terraform.destroy();

  const order = [
    'kubernetes_config_map_v1.app',
    ...['prod_nodes', 'access', 'cluster'].map((id) => `terraform_data.${id}`),
  ];
  const steps = events.filter(
    ({ type, address }) => /^apply_(start|complete)$/.test(type) && order.includes(address!),
  );
  expect(steps.map(({ address }) => address)).toEqual(order.flatMap((address) => [address, address]));
  expect(await it.objects()).toEqual([]);
});
