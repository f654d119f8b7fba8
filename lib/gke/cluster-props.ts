import type { ITerraformDependable, TerraformProvider } from 'cdktf';
import type { ClusterOptions } from '../cluster/cluster-options';
import type { DnsOptions } from './dns-options';
import type { EndpointAccess } from './endpoint-access';
import type { IpMasqueradeOptions } from './ip-masquerade-options';
import type { Maintenance, ReleaseChannel } from './maintenance-options';
import type { NetworkOptions } from './network-options';

/** Which GKE cluster is meant, and how Terraform reaches it. */
export interface ClusterAttributes extends ClusterOptions {
  /** The cluster's name. */
  readonly name: string;

  /** A region, for a regional cluster, or a zone. */
  readonly location: string;

  /** The cluster's endpoints. */
  readonly endpointAccess: EndpointAccess;

  /**
   * The id of the cluster's project.
   * @default - that of the Google provider
   */
  readonly project?: string;

  /**
   * The Google provider. The cluster's API is called with its identity too.
   * @default - the stack's Google provider that has no alias
   */
  readonly googleProvider?: TerraformProvider;

  /**
   * The email address of the nodes' service account.
   * @default - a new account with only `roles/container.defaultNodeServiceAccount`
   */
  readonly nodeServiceAccount?: string;

  /**
   * Stub domains and upstream servers. Not for Autopilot.
   * @default - GKE's settings are left alone
   */
  readonly dns?: DnsOptions;

  /**
   * The destinations that see a pod's address and not its node's. Not for Autopilot.
   * @default - GKE's settings are left alone
   */
  readonly ipMasquerade?: IpMasqueradeOptions;

  /**
   * What must be there first, such as an enabled API, or a grant on a Shared VPC or a KMS key.
   * @default - nothing
   */
  readonly dependsOn?: ITerraformDependable[];
}

/** A new GKE cluster. */
export interface ClusterProps extends ClusterAttributes, NetworkOptions {
  /**
   * Whether GKE manages the nodes. A change replaces the cluster.
   * @default false
   */
  readonly autopilot?: boolean;

  /**
   * The zones that have nodes. Those of a zonal cluster include its own.
   * @default - three zones of a region, or a zonal cluster's own
   */
  readonly zones?: string[];

  /**
   * Whether nodes have only internal addresses. They then need Cloud NAT to reach anything but Google's
   * APIs. A change replaces the cluster.
   * @default true
   */
  readonly privateNodes?: boolean;

  /**
   * The lowest version of the control plane, such as `1.34`. GKE may upgrade beyond it.
   * @default - the release channel's default
   */
  readonly version?: string;

  /**
   * How soon the cluster gets new versions.
   * @default ReleaseChannel.REGULAR
   */
  readonly releaseChannel?: ReleaseChannel;

  /**
   * When GKE may upgrade the cluster.
   * @default - at any time
   */
  readonly maintenance?: Maintenance;

  /**
   * The Cloud KMS key that encrypts Secrets. GKE's service agent must be allowed to use it.
   * @default - only Google's own encryption at rest
   */
  readonly secretsEncryptionKey?: string;

  /**
   * Google Cloud labels of the cluster.
   * @default - none
   */
  readonly resourceLabels?: Record<string, string>;

  /**
   * Whether Terraform refuses to delete the cluster. Apply `false` before a destroy or a replacement.
   * @default true
   */
  readonly deletionProtection?: boolean;
}
