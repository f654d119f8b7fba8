// The documents of the EKS API, as far as the stand-in reads them. Other fields are echoed.
import type { TaintEffect } from '../../../lib/cluster/node-metadata';

export interface Tagged {
  tags: Record<string, string>;
}

export interface ClusterShape extends Tagged {
  name: string;
  arn: string;
  status: string;
  version: string;
  roleArn: string;
  endpoint?: string;
  certificateAuthority?: { data: string };
  deletionProtection?: boolean;
  bootstrapSelfManagedAddons?: boolean;
  encryptionConfig?: object[];
  accessConfig: { authenticationMode: string; bootstrapClusterCreatorAdminPermissions?: boolean };
  kubernetesNetworkConfig: { ipFamily?: string; serviceIpv4Cidr?: string; serviceIpv6Cidr?: string };
  resourcesVpcConfig: { subnetIds: string[]; clusterSecurityGroupId: string };
}

export interface TaintShape {
  key: string;
  value?: string;
  effect: TaintEffect;
}

export interface NodeGroupShape extends Tagged {
  nodegroupName: string;
  nodegroupArn: string;
  status: string;
  nodeRole: string;
  version: string;
  releaseVersion: string;
  amiType: string;
  labels: Record<string, string>;
  taints: TaintShape[];
  scalingConfig: { minSize: number; maxSize: number; desiredSize: number };
  launchTemplate?: { id: string; version: string; name?: string };
  health?: { issues: { code: string; message: string }[] };
}

export interface AddonShape extends Tagged {
  addonName: string;
  addonArn: string;
  addonVersion: string;
  podIdentityAssociations: string[];
}

export interface AccessEntryShape extends Tagged {
  principalArn: string;
  accessEntryArn: string;
  type: string;
  username: string;
  kubernetesGroups: string[];
}

export interface AccessPolicyShape {
  policyArn: string;
  accessScope: { type: string; namespaces?: string[] };
}

export interface PodIdentityShape extends Tagged {
  associationId: string;
  associationArn: string;
  namespace: string;
  serviceAccount: string;
  roleArn: string;
}

/** EKS gives times in seconds. */
export const timestamps = (): { createdAt: number; modifiedAt: number } => ({
  createdAt: Math.floor(Date.now() / 1000),
  modifiedAt: Math.floor(Date.now() / 1000),
});

export const minorOf = (version: string): number => Number(version.split('.')[1]);
