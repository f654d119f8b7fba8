import * as fs from 'node:fs';
import * as path from 'node:path';
import type { Engine } from '../../../sandbox/tools';
import { sharedApiServer } from '../../support/api-server';
import { ENGINES, Scenario, late, running, standIn } from '../../support/scenario';

const [oldServer, newServer] = [sharedApiServer(), sharedApiServer()];

/** An applied cluster with a node group, a helm CNI and an object, and the cluster that will replace it. */
async function appliedCluster(engine: Engine) {
  const [oldApi, newApi] = await Promise.all([oldServer(), newServer()]);
  const it = await Scenario.on(oldApi, { engine });
  const authenticate = () => ({ username: 'deployer', groups: ['system:masters'] });
  const next = await newApi.front({ authenticate });
  await it.prepare(newApi);
  await it.joinNode();
  await it.joinNode('a', newApi);

  const failureFile = (part: string) => path.join(it.folder, `${part}-fails`);
  const unlessFailing = (part: string) => running(`! rm '${failureFile(part)}'`);
  const synth = (front = it.front, { allowReplacement = false, name = front.url } = {}) =>
    it.synth((stack) => {
      const cloud = standIn(stack, 'cluster', { triggers_replace: name, ...unlessFailing('cluster') });
      const clusterId = cloud.getStringAttribute('id');
      const cluster = it.cluster(stack, {
        clusterId,
        endpoints: [late(stack, 'url', front.url, clusterId)],
        certificateAuthority: late(stack, 'ca', front.ca.base64, clusterId),
        allowReplacement,
      });
      it.nodeGroup(cluster, { body: { triggers_replace: clusterId, ...unlessFailing('nodes') } });
      cluster.runBeforeNodes(it.release(cluster));
      it.object(cluster, 'app');
    });
  await synth();
  await it.terraform.apply();
  it.front.connections.length = 0;
  const failOnce = (part: string) => fs.writeFileSync(failureFile(part), '');
  return { it, next, newApi, synth, failOnce };
}

async function expectRefusal({ terraform }: Scenario) {
  const state = await terraform.state();
  expect((await terraform.fails('apply')).errors).toContain('allowReplacement');
  expect(await terraform.state()).toEqual(state);
}

test.concurrent.each(ENGINES)(
  'replacing a cluster is refused, and converges once allowed (%s)',
  async (engine) => {
    const { it, next, newApi, synth } = await appliedCluster(engine);

    await synth(next);
    await expectRefusal(it);

    await synth(next, { allowReplacement: true });
    // Whether Terraform finds a cycle has been seen to differ from one plan to the next. The apply is the tenth.
    if (engine === 'terraform') for (let plan = 1; plan < 10; plan++) await it.terraform.plan();
    const { warnings } = await it.terraform.converge();

    expect(warnings).toContain('This plan replaces cluster "prod"');
    expect(await it.objects(newApi)).toEqual(['app', 'from-chart']);
    expect(it.front.connections).toEqual([]);
  },
);

test.concurrent(
  'a cluster that was deleted outside Terraform is refused, and its replacement survives failing half-way',
  async () => {
    const { it, next, newApi, synth, failOnce } = await appliedCluster('terraform');
    // This is what a refresh does on finding the cluster gone.
    await it.terraform.run('state', 'rm', 'terraform_data.cluster');
    await it.front.drop();

    await synth(next, { name: it.front.url });
    await expectRefusal(it);

    await synth(next, { name: it.front.url, allowReplacement: true });
    for (const [part, address] of [
      ['cluster', 'terraform_data.cluster'],
      ['nodes', 'terraform_data.prod_nodes'],
    ]) {
      failOnce(part);
      expect((await it.terraform.fails('apply')).errors).toContain(address);
    }
    await it.terraform.converge();

    expect(await it.objects(newApi)).toEqual(['app', 'from-chart']);
    expect(it.front.connections).toEqual([]);
  },
);
