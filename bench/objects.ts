import { Manifest } from '@cdktf/provider-kubernetes/lib/manifest';
import type { TerraformProvider, TerraformStack } from 'cdktf';
import { faults, type Front } from '../sandbox/kube';
import type { Terraform } from '../sandbox/tools';
import { paired, peakMemory, secondsOf } from './measure';
import type { Row } from './row';
import { asInstalled, directProvider, numbered, ourCluster, withApiServer } from './stack';
import { configMaps, settingsOf, teams, type Workload } from './workloads';

const OBJECTS = 500;
const CLUSTERS = 20;
/** In milliseconds, as from a runner outside the cluster's network. */
const ROUND_TRIP = 30;
/** A goal of a tenth needs many, as single runs differ by as much. */
const TURNS = 15;

type Pair = readonly [ours: Terraform, baseline: Terraform];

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
async function wiredBothWays(fronts: readonly Front[], workload: Workload, objects: number): Promise<Pair> {
  const side = async (
    label: string,
    wire: (stack: TerraformStack, id: string, front: Front) => TerraformProvider,
  ): Promise<Terraform> => {
    const terraform = await asInstalled((stack) => {
      fronts.forEach((front, index) =>
        workload(wire(stack, `cluster${index}`, front), `${label}-${index}`, objects),
      );
    });
    await terraform.apply();
    return terraform;
  };
  return [
    await side('ours', (...given) => ourCluster(...given).kubernetesProvider),
    await side('direct', directProvider),
  ];
}

function measureObjects(workload: Workload, noun: string): Promise<Row[]> {
  return withApiServer(async (api) => {
    const front = await api.front();
    const pair = await wiredBothWays([front], workload, OBJECTS);
    const row = async (command: 'plan' | 'apply', times: number, suffix = ''): Promise<Row> => ({
      measure: `No-op ${command} of ${OBJECTS} ${noun}${suffix}`,
      ...(await timeBoth(pair, times, command)),
      unit: 's',
      against: 'direct wiring',
      goal: { ratio: 1.1 },
    });
    const near = [await row('plan', TURNS), await row('apply', TURNS)];
    front.inject(faults.slow(ROUND_TRIP));
    return [...near, await row('plan', 3, `, ${ROUND_TRIP} ms away`)];
  });
}

export async function measureGateway(): Promise<Row[]> {
  return [
    ...(await measureObjects(configMaps, 'ConfigMaps')),
    ...(await measureObjects(teams, 'objects of 8 kinds')),
  ];
}

export function measureManyClusters(): Promise<Row[]> {
  return withApiServer(async (api) => {
    const fronts = await Promise.all(numbered('', CLUSTERS).map(() => api.front()));
    const pair = await wiredBothWays(fronts, configMaps, 5);
    const [measure, against] = [`No-op plan of ${CLUSTERS} clusters`, 'direct wiring'];
    const [ours, direct] = pair.map((terraform) => () => peakMemory(terraform.start('plan').program));
    return [
      { measure, ...(await timeBoth(pair, 5, 'plan')), unit: 's', against, goal: { ratio: 1.5 } },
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
      data: settingsOf(name),
    });
    const pair: Pair = [
      await asInstalled((stack) => {
        const cluster = ourCluster(stack, 'cluster', front);
        for (const name of numbered('ours', OBJECTS)) cluster.addManifest(name, object(name));
      }),
      await asInstalled((stack) => {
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
