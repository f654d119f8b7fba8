// The fields of GKE's API that the stand-in acts on. It stores and returns all others unchanged.
import type { TaintEffect } from '../../lib/cluster/node-metadata';

export interface NodeConfig {
  serviceAccount?: string;
  labels?: Record<string, string>;
  taints?: { key: string; value?: string; effect: TaintEffect }[];
  [field: string]: unknown;
}

export interface PoolRecord {
  name: string;
  initialNodeCount?: number;
  locations?: string[];
  config: NodeConfig;
  [field: string]: unknown;
}

export interface EndpointsConfig {
  dnsEndpointConfig: { allowExternalTraffic?: boolean };
  ipEndpointsConfig: { enabled?: boolean; enablePublicEndpoint?: boolean; authorizedNetworksConfig?: object };
}

export interface ClusterRecord {
  name: string;
  network?: string;
  subnetwork?: string;
  locations?: string[];
  initialClusterVersion?: string;
  initialNodeCount?: number;
  nodeConfig?: NodeConfig;
  autopilot?: { enabled?: boolean };
  autoscaling?: { enableNodeAutoprovisioning?: boolean; autoprovisioningNodePoolDefaults?: NodeConfig };
  networkConfig?: object;
  ipAllocationPolicy?: { clusterIpv4CidrBlock?: string; servicesIpv4CidrBlock?: string };
  controlPlaneEndpointsConfig: EndpointsConfig;
  workloadIdentityConfig?: { workloadPool?: string };
  [field: string]: unknown;
}

/** The full version that GKE makes of the one asked for. */
export function fullVersion(version = '1.34'): string {
  const [, minor = '1.34', patch = '.3', build = '-gke.1000'] =
    /^(1\.\d+)(\.\d+)?(-gke.+)?$/.exec(version) ?? [];
  return minor + patch + build;
}

/** A new cluster as GKE completes it. The provider crashes without `legacyAbac` or `networkConfig`. */
export function completeCluster(request: ClusterRecord, location: string): ClusterRecord {
  const autopilot = request.autopilot?.enabled;
  const zones = /\d$/.test(location) ? ['b', 'c', 'd'].map((zone) => `${location}-${zone}`) : [location];
  const ranges = {
    useIpAliases: true,
    clusterIpv4CidrBlock: '10.8.0.0/14',
    servicesIpv4CidrBlock: '34.118.224.0/20',
    ...request.ipAllocationPolicy,
  };
  return {
    legacyAbac: {},
    locations: zones,
    ...request,
    location,
    zone: location,
    status: 'RUNNING',
    currentMasterVersion: fullVersion(request.initialClusterVersion),
    clusterIpv4Cidr: ranges.clusterIpv4CidrBlock,
    servicesIpv4Cidr: ranges.servicesIpv4CidrBlock,
    ipAllocationPolicy: ranges,
    networkConfig: {
      ...request.networkConfig,
      network: request.network,
      subnetwork: request.subnetwork,
      ...(autopilot && { dnsConfig: { clusterDns: 'CLOUD_DNS', clusterDnsScope: 'CLUSTER_SCOPE' } }),
    },
    ...(autopilot && { autoscaling: { ...request.autoscaling, enableNodeAutoprovisioning: true } }),
  };
}

/** A new pool as GKE completes it. */
export function completePool(request: PoolRecord, cluster: ClusterRecord): PoolRecord {
  return {
    locations: cluster.locations,
    management: { autoRepair: true, autoUpgrade: true },
    upgradeSettings: { strategy: 'SURGE', maxSurge: 1 },
    version: cluster.currentMasterVersion,
    ...request,
    status: 'RUNNING',
    config: {
      machineType: 'e2-medium',
      diskSizeGb: 100,
      diskType: 'pd-balanced',
      imageType: 'COS_CONTAINERD',
      serviceAccount: 'default',
      metadata: { 'disable-legacy-endpoints': 'true' },
      ...request.config,
    },
  };
}
