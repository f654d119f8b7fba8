import { GoogleProvider, type GoogleProviderConfig } from '@cdktf/provider-google/lib/provider';
import { Testing, TerraformStack } from 'cdktf';
import { gke } from '../../lib';

export const PROPS = {
  name: 'prod',
  location: 'europe-west1',
  network: 'vpc',
  subnetwork: 'nodes',
  endpointAccess: gke.EndpointAccess.dns(),
};

/** A stack with a Google provider and one cluster. */
export function setUp(props: Partial<gke.ClusterProps> = {}, providerConfig: GoogleProviderConfig = {}) {
  const stack = new TerraformStack(Testing.app(), 'main');
  const provider = new GoogleProvider(stack, 'google', { project: 'shop', ...providerConfig });
  const cluster = new gke.Cluster(stack, 'prod', { ...PROPS, ...props });
  return { stack, provider, cluster };
}

export const synth = (stack: TerraformStack) => JSON.parse(Testing.synth(stack));

/** The only resource of a type. */
export function only(stack: TerraformStack, type: string): any {
  const resources = Object.values(synth(stack).resource[type] ?? {});
  expect(resources).toHaveLength(1);
  return resources[0];
}
