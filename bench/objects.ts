import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { Manifest } from '@cdktf/provider-kubernetes/lib/manifest';
import type { TerraformProvider, TerraformStack } from 'cdktf';
import { faults, type Front } from '../sandbox/kube';
import type { Terraform } from '../sandbox/tools';
import { paired, peakMemory, secondsOf } from './measure';
import type { Row } from './row';
import { directProvider, initialized, numbered, ourCluster, withApiServer } from './stack';

const OBJECTS = 500;
const CLUSTERS = 20;
/** In milliseconds, as from a runner outside the cluster's network. */
const ROUND_TRIP = 30;

type Pair = readonly [ours: Terraform, baseline: Terraform];

const data = (name: string): Record<string, string> => ({
  name,
  settings: `level: info\nowner: ${name}\n`.repeat(20),
});

function timeBoth(
  [ours, baseline]: Pair,
  times: number,
  command: 'plan' | 'apply',
): ReturnType<typeof paired> {
  return paired(
    times,
    () => secondsOf(() => ours[command]()),
    () => secondsOf(() => baseline[command]()),
  );
}

/** The same typed objects through our gateway and wired directly, applied once. */
async function wiredBothWays(fronts: readonly Front[], objects: number): Promise<Pair> {
  const side = async (
    label: string,
    wire: (stack: TerraformStack, id: string, front: Front) => TerraformProvider,
  ): Promise<Terraform> => {
    const terraform = await initialized((stack) => {
      fronts.forEach((front, index) => {
        const provider = wire(stack, `cluster${index}`, front);
        for (const name of numbered(`${label}-${index}`, objects)) {
          new ConfigMapV1(stack, name, { provider, metadata: { name }, data: data(name) });
        }
      });
    });
    await terraform.apply();
    return terraform;
  };
  return [
    await side('ours', (...given) => ourCluster(...given).kubernetesProvider),
    await side('direct', directProvider),
  ];
}

export function measureGateway(): Promise<Row[]> {
  return withApiServer(async (api) => {
    const front = await api.front();
    const pair = await wiredBothWays([front], OBJECTS);
    const shared = { unit: 's', against: 'direct wiring', goal: { ratio: 1.1 } };
    const measure = `No-op plan of ${OBJECTS} objects`;
    const near = [
      { measure, ...(await timeBoth(pair, 5, 'plan')), ...shared },
      { measure: `No-op apply of ${OBJECTS} objects`, ...(await timeBoth(pair, 3, 'apply')), ...shared },
    ];
    front.inject(faults.slow(ROUND_TRIP));
    const far = await timeBoth(pair, 3, 'plan');
    return [...near, { measure: `${measure}, ${ROUND_TRIP} ms away`, ...far, ...shared }];
  });
}

export function measureManyClusters(): Promise<Row[]> {
  return withApiServer(async (api) => {
    const fronts = await Promise.all(numbered('', CLUSTERS).map(() => api.front()));
    const pair = await wiredBothWays(fronts, 5);
    const [measure, against] = [`No-op plan of ${CLUSTERS} clusters`, 'direct wiring'];
    const [ours, direct] = pair.map((terraform) => () => peakMemory(terraform.start('plan').program));
    return [
      { measure, ...(await timeBoth(pair, 3, 'plan')), unit: 's', against, goal: { ratio: 1.5 } },
      { measure: `${measure}, memory`, ...(await paired(1, ours, direct)), unit: 'MB', against },
    ];
  });
}

export function measureManifests(): Promise<Row[]> {
  return withApiServer(async (api) => {
    const front = await api.front();
    const object = (name: string): object => ({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name, namespace: 'default' },
      data: data(name),
    });
    const pair: Pair = [
      await initialized((stack) => {
        const cluster = ourCluster(stack, 'cluster', front);
        for (const name of numbered('ours', OBJECTS)) cluster.addManifest(name, object(name));
      }),
      await initialized((stack) => {
        const provider = directProvider(stack, 'cluster', front);
        for (const name of numbered('direct', OBJECTS))
          new Manifest(stack, name, { provider, manifest: object(name) });
      }),
    ];
    const shared = { unit: 's', against: 'kubernetes_manifest', goal: { ratio: 0.5 } };
    return [
      { measure: `Apply of ${OBJECTS} manifests`, ...(await timeBoth(pair, 1, 'apply')), ...shared },
      { measure: `No-op plan of ${OBJECTS} manifests`, ...(await timeBoth(pair, 1, 'plan')), ...shared },
    ];
  });
}
