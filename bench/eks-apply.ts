import * as fs from 'node:fs';
import * as path from 'node:path';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { NamespaceV1 } from '@cdktf/provider-kubernetes/lib/namespace-v1';
import { App, LocalBackend, TerraformStack } from 'cdktf';
import { eks, Readiness } from '../lib';
import { AwsSandbox, createSubnets } from '../sandbox/aws';
import { ApiServer } from '../sandbox/kube';
import { Terraform, temporaryFolder, type TerraformRun } from '../sandbox/tools';

/** All in seconds. */
export interface ApplyTime {
  /** The whole of `terraform apply`, with its planning. */
  readonly command: number;
  /** From the first change to the end of the last. */
  readonly changes: number;
  /** The longest chain of dependent AWS resources, each counted with the time that it took. */
  readonly awsChain: number;
}

interface State {
  readonly resources: {
    mode: string;
    type: string;
    name: string;
    instances: { dependencies?: string[] }[];
  }[];
}

function longestAwsChain(run: TerraformRun, { resources }: State): number {
  const managed = resources.filter(({ mode, type }) => mode === 'managed' && type.startsWith('aws_'));
  const parents = new Map(
    managed.map((one) => [`${one.type}.${one.name}`, one.instances[0].dependencies ?? []]),
  );
  const chainTo = (address: string): number => {
    if (!parents.has(address)) return 0;
    const instances = new RegExp(`^${address}(\\[|$)`);
    return run.endOf(instances) - run.startOf(instances) + Math.max(0, ...parents.get(address)!.map(chainTo));
  };
  return Math.max(...[...parents.keys()].map(chainTo));
}

/** Applies a cluster with one node group, in a new sandbox whose API server is already up. */
async function timeApply(props: Partial<eks.ClusterProps>, hasNamespace: boolean): Promise<ApplyTime> {
  const api = await ApiServer.start();
  const aws = await AwsSandbox.start({ apiServer: () => Promise.resolve(api) });
  try {
    const { subnetIds } = await createSubnets(aws.moto, aws.region);
    // moto loads its managed policies at the first call to IAM.
    await aws.moto.role(aws.region, 'none');
    const app = new App({ outdir: temporaryFolder('bench') });
    const stack = new TerraformStack(app, 'bench');
    const stateFile = path.join(app.outdir, 'bench.tfstate');
    new LocalBackend(stack, { path: stateFile });
    new AwsProvider(stack, 'aws');
    const endpointAccess = eks.EndpointAccess.publicAndPrivate();
    const cluster = new eks.Cluster(stack, 'cluster', {
      name: 'bench',
      version: '1.34',
      subnetIds,
      endpointAccess,
      ...props,
    });
    cluster.addNodeGroup('general', { instanceTypes: ['m7i.large'], minSize: 2, maxSize: 4 });
    if (hasNamespace) new NamespaceV1(stack, 'apps', { metadata: { name: 'apps' } });
    app.synth();

    const terraform = new Terraform(path.join(app.outdir, 'stacks/bench'), { env: aws.env });
    await terraform.init();
    const start = performance.now();
    const run = await terraform.apply();
    const command = performance.now() - start;
    const resources = /^(?!data\.|ephemeral\.)/;
    return {
      command: command / 1000,
      changes: (run.endOf(resources) - run.startOf(resources)) / 1000,
      awsChain: longestAwsChain(run, JSON.parse(fs.readFileSync(stateFile, 'utf8')) as State) / 1000,
    };
  } finally {
    await Promise.all([aws.stop(), api.stop()]);
  }
}

/** What the waits cost: the same cloud resources with them, and under `Readiness.OFF`. */
export async function measureCostOfWaits(): Promise<{ withWaits: ApplyTime; withoutWaits: ApplyTime }> {
  return {
    withWaits: await timeApply({}, false),
    withoutWaits: await timeApply({ readiness: Readiness.OFF }, false),
  };
}

/** One cluster with its own KMS key, one node group and one namespace. */
export function measureApplyWithKey(): Promise<ApplyTime> {
  return timeApply({ secretsEncryption: eks.SecretsEncryption.newKey() }, true);
}
