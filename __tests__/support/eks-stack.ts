import { AwsProvider, type AwsProviderConfig } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack, Testing } from 'cdktf';
import { eks } from '../../lib';
import { temporaryFolder } from '../../sandbox/tools';

export const GROUP = { instanceTypes: ['m7i.large'], minSize: 1, maxSize: 3 };
export const PROD = {
  name: 'prod',
  version: '1.34',
  subnetIds: ['subnet-a', 'subnet-b'],
  endpointAccess: eks.EndpointAccess.privateOnly(),
};
export const ROLE = 'arn:aws:iam::123456789012:role/existing';

/** A synthesized stack. */
export class Configuration {
  constructor(readonly json: any) {}

  /** Every resource by its address. */
  get resources(): Record<string, any> {
    const byType = Object.entries<object>(this.json.resource);
    return Object.fromEntries(
      byType.flatMap(([type, all]) => Object.entries(all).map(([name, body]) => [`${type}.${name}`, body])),
    );
  }

  addresses(pattern: RegExp): string[] {
    return Object.keys(this.resources).filter((address) => pattern.test(address));
  }

  /** The only resource whose address matches. */
  one(pattern: RegExp): any {
    expect(this.addresses(pattern)).toHaveLength(1);
    return this.resources[this.addresses(pattern)[0]];
  }

  /** Whether one resource names another in its `depends_on`. */
  follows(later: RegExp, earlier: RegExp): boolean {
    this.one(earlier);
    return (this.one(later).depends_on ?? []).includes(this.addresses(earlier)[0]);
  }
}

type Program = (cluster: eks.Cluster, stack: TerraformStack) => unknown;

export const withGroup: Program = (cluster) => cluster.addNodeGroup('general', GROUP);

/** Synthesizes, with validations, a stack that has the cluster `prod`. */
export function synthEks(
  props: Partial<eks.ClusterProps> = {},
  program = withGroup,
  aws: AwsProviderConfig = {},
) {
  const stack = new TerraformStack(new App({ outdir: temporaryFolder('eks') }), 'stack');
  new AwsProvider(stack, 'aws', aws);
  const cluster = new eks.Cluster(stack, 'prod', { ...PROD, ...props });
  program(cluster, stack);
  return new Configuration(JSON.parse(Testing.synth(stack, true)));
}

/** A little of everything. */
export function everything(cluster: eks.Cluster) {
  cluster.addNodeGroup('general', GROUP);
  cluster.addSelfManagedNodeGroup('own', { ...GROUP, role: eks.Role.create() });
  cluster.addAddon('aws-ebs-csi-driver');
  const subject = { namespace: 'apps', serviceAccount: 'app' };
  cluster.addPodIdentity('app', { ...subject, role: eks.Role.create({ inlinePolicy: '{}' }) });
  cluster.addIrsaRole('legacy', subject);
}

export const EVERY_PROP = {
  endpointAccess: eks.EndpointAccess.privateOnly({ allowedCidrs: ['10.8.0.0/16'] }),
  secretsEncryption: eks.SecretsEncryption.newKey(),
};
