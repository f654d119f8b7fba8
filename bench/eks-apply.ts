import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { NamespaceV1 } from '@cdktf/provider-kubernetes/lib/namespace-v1';
import { eks, Readiness } from '../lib';
import { AwsSandbox, createSubnets } from '../sandbox/aws';
import { ApiServer } from '../sandbox/kube';
import type { TerraformRun } from '../sandbox/tools';
import type { Row } from './row';
import { initialized } from './stack';

/** All in seconds. */
interface ApplyTime {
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
    const terraform = await initialized((stack) => {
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
    }, aws.env);
    const start = performance.now();
    const run = await terraform.apply();
    const command = performance.now() - start;
    const resources = /^(?!data\.|ephemeral\.)/;
    return {
      command: command / 1000,
      changes: (run.endOf(resources) - run.startOf(resources)) / 1000,
      awsChain: longestAwsChain(run, JSON.parse(await terraform.run('state', 'pull')) as State) / 1000,
    };
  } finally {
    await Promise.all([aws.stop(), api.stop()]);
  }
}

export async function measureEksApply(): Promise<Row[]> {
  const [withWaits, without] = [
    await timeApply({}, false),
    await timeApply({ readiness: Readiness.OFF }, false),
  ];
  const withKey = await timeApply({ secretsEncryption: eks.SecretsEncryption.newKey() }, true);
  const chain = { baseline: withKey.awsChain, unit: 's', against: "the AWS provider's longest chain" };
  return [
    {
      measure: 'EKS apply with waits',
      ours: withWaits.command,
      baseline: without.command,
      unit: 's',
      against: 'Readiness.OFF',
      goal: { difference: 2 },
    },
    {
      measure: 'EKS with a key and a namespace, first to last change',
      ours: withKey.changes,
      ...chain,
      goal: { difference: 3 },
    },
    {
      measure: 'EKS with a key and a namespace, whole command',
      ours: withKey.command,
      ...chain,
      goal: { value: 28 },
    },
  ];
}
