import type { Construct } from 'constructs';
import type { Target } from '../cluster/target';
import { hcl } from '../terraform/expression';
import { terraformData } from '../terraform/terraform-data';
import { EndpointKind } from './endpoint-access';

/** What `google_container_cluster` and its data source both have. */
export interface ClusterResource {
  getStringAttribute(name: string): string;
}

export type Endpoint = Pick<Target, 'certificateAuthority'> & { readonly address: string };

const ADDRESS: Record<EndpointKind, string> = {
  [EndpointKind.DNS]: 'control_plane_endpoints_config[0].dns_endpoint_config[0].endpoint',
  [EndpointKind.PRIVATE]: 'private_cluster_config[0].private_endpoint',
  [EndpointKind.PUBLIC]: 'private_cluster_config[0].public_endpoint',
};

const caOf = (cluster: ClusterResource): string =>
  cluster.getStringAttribute('master_auth[0].cluster_ca_certificate');

/** The DNS endpoint has a certificate from the public roots, so the cluster's CA would refuse it. */
export function endpointOf(cluster: ClusterResource, kind: EndpointKind): Endpoint {
  return {
    address: cluster.getStringAttribute(ADDRESS[kind]),
    certificateAuthority: kind === EndpointKind.DNS ? undefined : caOf(cluster),
  };
}

/**
 * As `endpointOf`, but unknown in a plan that moves the cluster to another kind of endpoint.
 *
 * The Google provider plans such a move with the addresses that the cluster has now, so the new endpoint
 * looks known while it is still empty or closed. Once it is unknown, the plan uses the old one.
 */
export function movableEndpointOf(scope: Construct, cluster: ClusterResource, kind: EndpointKind): Endpoint {
  const applied = terraformData(scope, 'EndpointKind', { input: kind });
  const { address } = endpointOf(cluster, kind);
  // A cluster that is adopted has no such record yet, but its default endpoint shows that it is not moving.
  const isSettled = hcl`${cluster.getStringAttribute('endpoint')} == ${address}`;
  const current = hcl`(${isSettled} ? ${kind} : ${applied.getStringAttribute('output')})`;
  return {
    address: hcl`${{ [kind]: address }}[${current}]`,
    certificateAuthority: hcl`(${current} == ${EndpointKind.DNS} ? null : ${caOf(cluster)})`,
  };
}
