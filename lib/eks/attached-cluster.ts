import type { Construct } from 'constructs';
import { Input } from '../terraform/input';
import { Account } from './account';
import { BaseCluster } from './base-cluster';
import type { ClusterAttributes } from './cluster-props';
import { modesOf } from './facts';
import { OIDC_PROVIDER_ARN, SECURITY_GROUP, VERSION } from './formats';

/** A cluster whose control plane is made elsewhere. */
export class AttachedCluster extends BaseCluster {
  constructor(scope: Construct, id: string, attributes: ClusterAttributes) {
    super(scope, id, attributes);
    const input = new Input(this);
    const account = new Account(this, attributes);
    const version = input.optional('version', attributes.version, VERSION);
    const { clusterId, clusterSecurityGroupId, serviceCidr } = attributes;
    const modes = modesOf(this, attributes);
    const facts = {
      ...modes,
      isOurs: false,
      isIpv6: modes.isIpv6 || /^[0-9a-f]*:/i.test(serviceCidr?.trim() ?? ''),
      // The id of an aws_eks_cluster is its name, but unknown while it is being replaced.
      name: clusterId ?? account.clusterName,
      endpoint: attributes.endpoint,
      certificateAuthority: attributes.certificateAuthority,
      version,
      runningVersion: version,
      serviceCidr,
      subnetIds: attributes.subnetIds,
      clusterSecurityGroupId: input.optional(
        'clusterSecurityGroupId',
        clusterSecurityGroupId,
        SECURITY_GROUP,
      ),
      oidcProviderArn: input.optional('oidcProviderArn', attributes.oidcProviderArn, OIDC_PROVIDER_ARN),
    };
    this._setUp(attributes, { account, facts, clusterId, isOpenToAll: false, hasVpcCni: true });
    this._addApiPrerequisite(...(attributes.dependsOn ?? []));
  }
}
