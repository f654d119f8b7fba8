import { TerraformResource, Token } from 'cdktf';
import type { Construct } from 'constructs';
import { ClusterBase } from '../cluster/cluster-base';
import { requireSameStack } from '../cluster/ordering';
import { refuseUnderOff } from '../cluster/readiness-off';
import { hcl } from '../terraform/expression';
import { Input } from '../terraform/input';
import type { ClusterAttributes } from './cluster-props';
import { addressesOf, checkLoadBalancer, NODE_HINT, targetOf } from './target';

/** The cluster of an `rke_cluster` that the user declares, and that stays as it is. */
export class WrappedCluster extends ClusterBase {
  constructor(scope: Construct, id: string, attributes: ClusterAttributes) {
    super(scope, id, attributes);
    const input = new Input(this);
    refuseUnderOff(this, this.readiness, { nodeTimeout: attributes.nodeTimeout });
    const { resource, loadBalancer } = attributes;
    if (
      !TerraformResource.isTerraformResource(resource) ||
      resource.terraformResourceType !== 'rke_cluster'
    ) {
      throw input.wrong('resource', resource?.terraformResourceType, 'an rke_cluster');
    }
    if (resource.count !== undefined || resource.forEach) {
      throw input.problem('resource has count or forEach. Declare one rke_cluster for each cluster.');
    }
    requireSameStack(this, resource, 'fromResource');

    const balancer = loadBalancer && checkLoadBalancer(input, loadBalancer);
    // It may be behind a bastion, so nothing contacts it unless the stack uses its API.
    this._connect({ ...targetOf(resource, id, balancer?.url), reachableFromAnywhere: false });
    const addresses = addressesOf(resource, 'control_plane_hosts', 'etcd_hosts', 'worker_hosts');
    const nodes = {
      count: Token.asNumber(hcl`length(${addresses})`),
      dependsOn: [resource],
      description: `the nodes of "${id}"`,
      hint: NODE_HINT,
      triggers: { addresses: hcl`join(",", ${addresses})` },
      timeout: attributes.nodeTimeout,
    };
    this._addNodes(this, nodes, 'nodes');
  }
}
