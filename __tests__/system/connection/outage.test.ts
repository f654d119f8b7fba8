import { setTimeout as sleep } from 'node:timers/promises';
import { Readiness } from '../../../lib';
import { faults } from '../../../sandbox/kube';
import { sharedApiServer } from '../../support/api-server';
import { providerProcesses } from '../../support/provider-processes';
import { Scenario, isWrite, until } from '../../support/scenario';

const apiServer = sharedApiServer();

// It is not shortened, so as to outlast the limits of 30 s and 32 s in client-go.
test.concurrent('an outage of 45 s after all waits is ridden out, with no write made twice', async () => {
  const it = await Scenario.on(await apiServer());
  await it.synth((stack) => {
    const cluster = it.cluster(stack);
    const dependsOn = [it.pause(stack, [it.object(cluster, 'before')])];
    it.object(cluster, 'during', { dependsOn });
    it.release(cluster, { dependsOn });
  });

  await it.terraform.convergeWhile(async (run) => {
    await it.whilePaused(run, () => it.front.refuse());
    await run.reached('apply_start', 'kubernetes_config_map_v1.during');
    await sleep(45_000);
    await it.front.restore();
  });

  const creates = it.front.requests.filter(({ method, path }) => method === 'POST' && path === it.configMaps);
  expect(creates.map(({ status }) => status)).toEqual([201, 201, 201]);
  expect(await it.objects()).toEqual(['before', 'during', 'from-chart']);
});

test.concurrent.each(['terraform', 'tofu'] as const)(
  'an API that stays away costs one time-out and no state (%s)',
  async (engine) => {
    const it = await Scenario.on(await apiServer(), { engine });
    const synth = (timeout?: string) =>
      it.synth((stack) => {
        const cluster = it.cluster(stack, { timeout });
        it.object(cluster, 'many', {
          count: 40,
          metadata: { name: 'app-${count.index}', namespace: it.namespace },
        });
        it.release(cluster);
      });
    await synth();
    await it.terraform.apply();
    const state = await it.terraform.state();
    await synth('2s');

    it.front.requests.length = 0;
    it.front.inject(faults.status(503));
    // One at a time, a time-out for each object would take 80 s.
    const { errors } = await it.terraform.fails('apply', '-parallelism=1');
    expect(errors).toContain('Cannot reach cluster "prod"');
    expect(errors).toContain(it.front.url);
    expect(it.front.requests.at(-1)!.time - it.front.requests[0].time).toBeLessThan(20_000);

    it.front.refuse();
    // Helm takes a failed read for a deleted release, so on its own it would report success.
    const refresh = await it.terraform.fails('apply', '-refresh-only', '-target=helm_release.chart');
    expect(refresh.errors).toContain('ECONNREFUSED');
    expect(await it.terraform.state()).toEqual(state);
  },
);

test.concurrent('a POST whose connection breaks is not sent again, and the error says so', async () => {
  const it = await Scenario.on(await apiServer());
  it.front.inject(faults.cutAfterForwarding(), { when: isWrite, times: 1 });
  await it.synth((stack) => it.object(it.cluster(stack), 'app'));

  const { errors } = await it.terraform.fails('apply');

  expect(errors).toMatch(/POST .*It was not sent again/s);
  expect(it.front.requests.filter(isWrite)).toHaveLength(1);
  expect(await it.objects()).toEqual(['app']);
});

test.concurrent(
  'Ctrl-C or a killed Terraform ends a wait, leaves nothing behind, and the next apply converges',
  async () => {
    const it = await Scenario.on(await apiServer());
    await it.synth((stack) => {
      const cluster = it.cluster(stack);
      it.nodeGroup(cluster);
      it.object(cluster, 'app');
    });

    for (const end of ['interrupt', 'kill'] as const) {
      it.front.requests.length = 0;
      const run = it.terraform.start('apply');
      await it.front.requested(({ watch }) => watch);
      expect(providerProcesses(run)).not.toEqual([]);

      const endedAt = Date.now();
      run[end]();
      await run.done;
      // The provider listens on ports and makes no socket file, so its sockets go with it.
      await until(() => providerProcesses(run).length === 0);
      // It takes a fraction of a second. The margin is for a busy machine.
      expect(Date.now() - endedAt).toBeLessThan(10_000);
      expect(run.ok).toBe(false);
    }

    await it.joinNode();
    await it.terraform.converge();
    expect(await it.objects()).toEqual(['app']);
  },
);

test.concurrent('KUBEREADY_SKIP_WAITS gets past a cluster that is away, with a warning', async () => {
  const it = await Scenario.on(await apiServer(), { env: { KUBEREADY_SKIP_WAITS: '1' } });
  await it.synth((stack) => it.nodeGroup(it.cluster(stack, { readiness: Readiness.ALWAYS })));
  await it.front.drop();

  expect((await it.terraform.apply()).warnings).toContain('KUBEREADY_SKIP_WAITS is set');
  expect(it.front.connections).toEqual([]);
});
