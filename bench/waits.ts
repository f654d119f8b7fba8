import { setTimeout as sleep } from 'node:timers/promises';
import { TerraformResource, type ITerraformDependable, type TerraformStack } from 'cdktf';
import { Check } from '../lib';
import type { ApiServer } from '../sandbox/kube';
import type { TerraformRun } from '../sandbox/tools';
import { peakMemory, percentile } from './measure';
import type { Row } from './row';
import { initialized, numbered, ourCluster, withApiServer } from './stack';

const SAMPLES = 20;
const NODES = 5000;

const dependent = (stack: TerraformStack, id: string, wait: ITerraformDependable): TerraformResource =>
  new TerraformResource(stack, id, { terraformResourceType: 'terraform_data', dependsOn: [wait] });

interface Sample {
  /** From before the condition is made true to the start of its dependent. */
  readonly lag: number;
  /** How much of that it took to make it true. */
  readonly change: number;
}

async function sample(run: TerraformRun, id: string, makeTrue: () => Promise<unknown>): Promise<Sample> {
  const before = Date.now();
  await makeTrue();
  const change = Date.now() - before;
  return { lag: (await run.reached('apply_start', `terraform_data.${id}`)).time - before, change };
}

function lagRow(measure: string, samples: Sample[]): Row {
  const [ours, baseline] = (['lag', 'change'] as const).map((key) =>
    percentile(
      samples.map((one) => one[key]),
      0.95,
    ),
  );
  return {
    measure,
    ours,
    baseline: Math.max(1, baseline),
    unit: 'ms',
    against: 'the change alone',
    goal: { value: 250 },
  };
}

/** Each round brings up an API, and then makes an object in it. The pauses differ, to miss the rhythm of any polling. */
export function measureLag(): Promise<Row[]> {
  return withApiServer(async (api) => {
    const rounds = await Promise.all(
      numbered('round', SAMPLES).map(async (id) => ({ id, front: await api.front() })),
    );
    const terraform = await initialized((stack) => {
      let previous: ITerraformDependable[] = [];
      for (const { id, front } of rounds) {
        front.refuse();
        const cluster = ourCluster(stack, id, front);
        cluster._addApiPrerequisite(...previous);
        dependent(stack, `${id}-api`, cluster.apiReady);
        previous = [
          dependent(
            stack,
            `${id}-object`,
            cluster.waitFor('object', Check.objectExists({ kind: 'ConfigMap', name: id })),
          ),
        ];
      }
    });
    const run = terraform.start('apply');
    const [apiSamples, objectSamples]: Sample[][] = [[], []];
    for (const [index, { id, front }] of rounds.entries()) {
      await run.reached('apply_start', new RegExp(`^kubeready_wait.${id}_Api`));
      await sleep(400 + 17 * index);
      apiSamples.push(await sample(run, `${id}-api`, () => front.restore()));
      await sleep(400 + 17 * index);
      const make = (): Promise<unknown> =>
        api.admin.create('/api/v1/namespaces/default/configmaps', { metadata: { name: id } });
      objectSamples.push(await sample(run, `${id}-object`, make));
    }
    await run.done;
    return [
      lagRow('Lag of a wait for the API, 95th percentile', apiSamples),
      lagRow('Lag of a wait for an object, 95th percentile', objectSamples),
    ];
  });
}

/** A real Node is about 8 kB, most of it the list of its images. */
async function addReadyNodes(api: ApiServer, names: string[]): Promise<void> {
  const images = numbered('example.com/team/image', 50).map((name) => ({
    names: [`${name}@sha256:${'0'.repeat(64)}`, `${name}:1`],
  }));
  const status = { images, conditions: [{ type: 'Ready', status: 'True' }] };
  const queue = names.values();
  const work = async (): Promise<void> => {
    for (const name of queue) await api.admin.create('/api/v1/nodes', { metadata: { name }, status });
  };
  await Promise.all(numbered('', 8).map(work));
}

export function measureManyNodes(): Promise<Row[]> {
  return withApiServer(async (api) => {
    await addReadyNodes(api, numbered('node', NODES - 1));
    await api.nodes.register('last');
    const front = await api.front();
    const terraform = await initialized((stack) => {
      dependent(stack, 'after', ourCluster(stack, 'cluster', front).addNodes('all', { count: NODES }));
    });
    const run = terraform.start('apply');
    const memory = peakMemory(run.program, 'provider-kubeready');
    await front.requested(({ watch }) => watch);
    await sleep(1000);
    const released = await sample(run, 'after', () => api.nodes.markReady('last'));
    const megabytes = JSON.stringify(await api.admin.list('/api/v1/nodes')).length / 1e6;
    const measure = `A wait over ${NODES} Nodes`;
    return [
      lagRow(`${measure}, lag`, [released]),
      {
        measure: `${measure}, memory`,
        ours: await memory,
        baseline: megabytes,
        unit: 'MB',
        against: 'the Nodes as JSON',
        goal: { value: 200 },
      },
    ];
  });
}
