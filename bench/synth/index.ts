import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { hermeticEnvironment, PROJECT_ROOT } from '../../sandbox/tools';
import type { Row } from '../row';
import type { Job } from './apps/job';
import { run, SynthProgram, type Cost } from './program';

const AWS_CDK = { 'aws-cdk-lib': '2.278.0', constructs: '10.5.0' };

interface Pair {
  readonly ours: Cost;
  readonly baseline: Cost;
}

const groups = (count: number): Job => ({ clusters: 1, groups: count, objects: 1 });

/** The two sides take turns to go first, so that a drift in the machine's speed favours neither. */
async function medianPair(
  repeats: number,
  ours: SynthProgram,
  baseline: SynthProgram,
  args?: string[],
): Promise<Pair> {
  const costs = new Map([ours, baseline].map((program) => [program, [] as Cost[]]));
  for (let round = 0; round < repeats; round++) {
    for (const program of round % 2 ? [baseline, ours] : [ours, baseline]) {
      costs.get(program)!.push(await program.measure(args));
    }
  }
  const median = (program: SynthProgram, figure: keyof Cost): number =>
    costs
      .get(program)!
      .map((cost) => cost[figure])
      .sort((a, b) => a - b)[Math.floor(repeats / 2)];
  const costOf = (program: SynthProgram): Cost => ({
    cpu: median(program, 'cpu'),
    memory: median(program, 'memory'),
  });
  return { ours: costOf(ours), baseline: costOf(baseline) };
}

async function againstBindings(cloud: string, job: Job, repeats: number, throughCli = false): Promise<Pair> {
  const env = throughCli ? hermeticEnvironment() : {};
  const ours = await SynthProgram.compile(`${cloud}.ts`, job, env);
  const byHand = await SynthProgram.compile(`${cloud}-by-hand.ts`, job, env);
  const args = throughCli ? [require.resolve('cdktf-cli/bundle/bin/cdktf'), 'synth'] : undefined;
  const pair = await medianPair(repeats, ours, byHand, args);
  assert.deepEqual(ours.blockCounts(), byHand.blockCounts());
  assert.equal(ours.blockCounts()['resource.kubeready_wait'], job.clusters * (job.groups + 1));
  return pair;
}

/** Returns the folder of its packages. It stays out of package.json, since nothing else needs its 200 MB. */
async function installAwsCdk(): Promise<string> {
  const folder = path.join(PROJECT_ROOT, '.tools/aws-cdk');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify({ dependencies: AWS_CDK }));
  const quiet = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund', '--no-update-notifier'];
  await run('npm', ['install', '--prefix', fs.realpathSync(folder), ...quiet], folder);
  return path.join(folder, 'node_modules');
}

async function againstAwsCdk(packages: string, validates: boolean): Promise<Pair> {
  const job = groups(3);
  const env = { NODE_PATH: packages, CDK_VALIDATION: validates ? undefined : 'false' };
  const awsCdk = await SynthProgram.compile('aws-cdk.mjs', job, env);
  const pair = await medianPair(5, await SynthProgram.compile('eks.ts', job), awsCdk);
  assert.equal(awsCdk.templateCount('AWS::EKS::Nodegroup'), job.groups);
  return pair;
}

function rows(job: string, pair: Pair, against: string, goals: Partial<Cost>): Row[] {
  const row = (figure: keyof Cost, name: string, unit: string): Row => ({
    measure: `Synth of ${job}: ${name}`,
    ours: pair.ours[figure],
    baseline: pair.baseline[figure],
    unit,
    against,
    goal: goals[figure] === undefined ? undefined : { ratio: goals[figure] },
  });
  return [row('cpu', 'CPU', 's'), row('memory', 'peak memory', 'MiB')];
}

/** What one more group costs in a large stack and in a small one. Linear growth keeps the ratio near 1 or below. */
function growth(three: Pair, hundred: Pair, thousand: Pair): Row {
  return {
    measure: 'Synth: CPU for each EKS node group from the 100th to the 1,000th',
    ours: (1000 * (thousand.ours.cpu - hundred.ours.cpu)) / 900,
    baseline: (1000 * (hundred.ours.cpu - three.ours.cpu)) / 97,
    unit: 'ms',
    against: 'ours from the 3rd to the 100th',
    goal: { ratio: 1.2 },
  };
}

/** CPU time and peak memory of whole synths, each the median of several paired runs. */
export async function measureSynth(): Promise<Row[]> {
  const three = await againstBindings('eks', groups(3), 11);
  const hundred = await againstBindings('eks', groups(100), 5);
  const thousand = await againstBindings('eks', groups(1000), 3);
  const pairs = {
    '3 EKS node groups': three,
    '100 EKS node groups': hundred,
    '1,000 EKS node groups': thousand,
    '1,000 GKE node pools': await againstBindings('gke', groups(1000), 3),
    '50 clusters, 5,000 objects': await againstBindings('eks', { clusters: 50, groups: 3, objects: 100 }, 3),
    '3 EKS node groups through the cdktf CLI': await againstBindings('eks', groups(3), 3, true),
  };
  const packages = await installAwsCdk();
  const goals = { cpu: 1.3, memory: 1.5 };
  return [
    ...Object.entries(pairs).flatMap(([job, pair]) => rows(job, pair, 'hand-written bindings', goals)),
    growth(three, hundred, thousand),
    ...rows('3 EKS node groups', await againstAwsCdk(packages, true), 'aws-eks-v2', { cpu: 0.25 }),
    ...rows('3 EKS node groups', await againstAwsCdk(packages, false), 'aws-eks-v2, validation off', {}),
  ];
}
