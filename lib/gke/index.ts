export { BaseCluster } from './base-cluster';
export { Cluster } from './cluster';
export type { ClusterAttributes, ClusterProps } from './cluster-props';
export type { DnsOptions } from './dns';
export * from './endpoint-access';
export type { IpMasqueradeOptions } from './ip-masquerade';
export {
  ExclusionScope,
  ReleaseChannel,
  Weekday,
  type Maintenance,
  type MaintenanceExclusion,
} from './maintenance';
export type { NetworkOptions } from './network';
export { NodePool } from './node-pool';
export * from './node-pool-options';
export type { WorkloadIdentity, WorkloadIdentityOptions } from './workload-identity';
