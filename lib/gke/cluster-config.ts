import type { ContainerClusterConfig } from '@cdktf/provider-google/lib/container-cluster';
import { Token } from 'cdktf';
import { hcl } from '../terraform/expression';
import type { Input } from '../terraform/input';
import { hasToken } from '../terraform/text';
import type { ClusterProps } from './cluster-props';
import { endpointConfig } from './endpoint-config';
import { KMS_KEY, regionOf, resourceLabels, VERSION } from './formats';
import { maintenancePolicy } from './maintenance';
import { ReleaseChannel } from './maintenance-options';
import { networkConfig } from './network';
import { NODE_SCOPES } from './node-account';

type Config = Partial<ContainerClusterConfig>;

const isZone = (location: string): boolean => !hasToken(location) && regionOf(location) !== location;

/** What only a Standard cluster has. */
export function standardConfig(serviceAccount: string, project: string): Config {
  return {
    // GKE cannot make a cluster without a pool. This one is deleted at once, but policies apply to it too.
    removeDefaultNodePool: true,
    initialNodeCount: 1,
    nodeConfig: {
      serviceAccount,
      oauthScopes: NODE_SCOPES,
      shieldedInstanceConfig: { enableSecureBoot: true },
    },
    // GKE then reports the first real pool in its place, and a difference there would replace the cluster.
    lifecycle: { ignoreChanges: ['node_config', 'initial_node_count'] },
    enableShieldedNodes: true,
    workloadIdentityConfig: { workloadPool: `${project}.svc.id.goog` },
  };
}

/** What only an Autopilot cluster has. Shielded nodes and workload identity are always on there. */
export function autopilotConfig(serviceAccount: string): Config {
  return {
    enableAutopilot: true,
    clusterAutoscaling: { autoProvisioningDefaults: { serviceAccount, oauthScopes: NODE_SCOPES } },
  };
}

export function checkAutopilot(input: Input, props: ClusterProps, location: string): void {
  const channels = [ReleaseChannel.NONE, ReleaseChannel.EXTENDED];
  const refusals: [unknown, string, string][] = [
    [isZone(location), `location "${location}"`, `Use the region "${regionOf(location)}"`],
    [props.dns, 'dns', 'Use a Cloud DNS forwarding zone or server policy on the network'],
    [props.ipMasquerade, 'ipMasquerade', 'Add an EgressNATPolicy with addManifest'],
    [props.dataplaneV2 === false, 'dataplaneV2: false', 'Leave it out'],
    [
      channels.includes(props.releaseChannel!),
      `releaseChannel ${props.releaseChannel}`,
      'Use RAPID, REGULAR or STABLE',
    ],
  ];
  for (const [refused, what, fix] of refusals) {
    if (refused) throw input.problem(`Autopilot does not support ${what}. ${fix}, or leave autopilot off.`);
  }
}

/** The zones besides a zonal cluster's own, which GKE always uses and the provider refuses to be told. */
export function otherZones(
  input: Input,
  zones: string[] | undefined,
  location: string,
): string[] | undefined {
  if (!zones || !isZone(location)) return zones;
  if (Token.isUnresolved(zones)) return Token.asList(hcl`tolist(setsubtract(${zones}, [${location}]))`);
  if (!zones.some(hasToken) && !zones.includes(location)) {
    throw input.wrong('zones', zones, `a list that includes "${location}", the cluster's own zone`);
  }
  return zones.filter((zone) => zone !== location);
}

function encryption(input: Input, key: string | undefined, location: string): Config['databaseEncryption'] {
  const keyName = input.optional('secretsEncryptionKey', key, KMS_KEY);
  if (keyName && !hasToken(keyName + location) && keyName.split('/')[3] !== regionOf(location)) {
    throw input.wrong('secretsEncryptionKey', key, `a key in ${regionOf(location)}, where the cluster is`);
  }
  return { state: keyName ? 'ENCRYPTED' : 'DECRYPTED', keyName };
}

/** Defaults are written out, because the provider keeps the old value of a setting that is merely removed. */
export function commonConfig(
  input: Input,
  props: ClusterProps,
  location: string,
  project: string | undefined,
): Config {
  return {
    ...networkConfig(input, props, location, project),
    ...endpointConfig(input, props.endpointAccess, props.privateNodes ?? true),
    minMasterVersion: input.optional('version', props.version, VERSION),
    releaseChannel: {
      channel: input.member('releaseChannel', props.releaseChannel ?? ReleaseChannel.REGULAR, ReleaseChannel),
    },
    maintenancePolicy: props.maintenance && maintenancePolicy(input, props.maintenance),
    databaseEncryption: encryption(input, props.secretsEncryptionKey, location),
    resourceLabels: resourceLabels(input, props.resourceLabels),
    deletionProtection: props.deletionProtection ?? true,
  };
}
