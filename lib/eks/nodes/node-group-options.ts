import type { Taint } from '../../cluster/node-metadata';
import type { Role } from '../iam/role';
import type { NodeImage } from '../node-image';
import type { BootstrapOptions } from '../user-data/options';

/** How instances are bought. */
export enum CapacityType {
  /** At the list price. */
  ON_DEMAND = 'ON_DEMAND',
  /** From spare capacity, which AWS may take back. List several instance types. */
  SPOT = 'SPOT',
}

/** The EBS volume that holds container images and pod data. It is always encrypted. */
export interface NodeDisk {
  /**
   * The size in GiB, which cannot be below the image's own.
   * @default 50
   */
  readonly sizeGib?: number;

  /**
   * The volume type.
   * @default 'gp3'
   */
  readonly type?: string;

  /**
   * Operations per second. Required for io1 and io2, and refused for gp2.
   * @default - 3000 on gp3
   */
  readonly iops?: number;

  /**
   * MiB per second, on gp3 only.
   * @default 125
   */
  readonly throughput?: number;

  /**
   * The key. Its policy must admit the service-linked role of Auto Scaling, or no instance starts.
   * @default - the account's default key for EBS
   */
  readonly kmsKeyArn?: string;
}

/** A launch template that is managed elsewhere. */
export interface ExistingLaunchTemplate {
  /** The template's id. */
  readonly id: string;

  /** The number of the version to run. A change replaces the nodes. */
  readonly version: string;
}

/** What managed and self-managed node groups both take. */
export interface CommonNodeGroupOptions {
  /** The instance types, the most wanted first. It may be empty if a `launchTemplate` names one. */
  readonly instanceTypes: string[];

  /** The fewest nodes, which may be 0. The group starts with this many, and workloads wait for them. */
  readonly minSize: number;

  /** The most nodes. */
  readonly maxSize: number;

  /**
   * Holds the group at this size: every apply sets it again, so do not use it beside an autoscaler.
   * @default - the size is left to the autoscaler, unless `minSize` equals `maxSize`
   */
  readonly desiredSize?: number;

  /**
   * The group's name.
   * @default - its id
   */
  readonly name?: string;

  /**
   * The machine image.
   * @default - AL2023, with the architecture and the GPU or Neuron drivers that the instance types need
   */
  readonly image?: NodeImage;

  /**
   * The nodes' Kubernetes version, to hold them back while the control plane moves on.
   * @default - the control plane's, once that has been upgraded
   */
  readonly version?: string;

  /**
   * How the nodes are set up. A change replaces them.
   * @default - as the image has it
   */
  readonly bootstrap?: BootstrapOptions;

  /**
   * Labels that the nodes register with.
   * @default - none
   */
  readonly labels?: Record<string, string>;

  /**
   * Taints that the nodes register with.
   * @default - none
   */
  readonly taints?: Taint[];

  /**
   * How instances are bought.
   * @default CapacityType.ON_DEMAND
   */
  readonly capacityType?: CapacityType;

  /**
   * The subnets of the nodes.
   * @default - the cluster's
   */
  readonly subnetIds?: string[];

  /**
   * Security groups for the nodes, besides the cluster's own.
   * @default - none
   */
  readonly securityGroupIds?: string[];

  /**
   * The volume for container images and pod data.
   * @default - 50 GiB of encrypted gp3
   */
  readonly disk?: NodeDisk;

  /**
   * How many network hops may reach instance metadata. With 2, every pod can act as the node's role.
   * @default 1
   */
  readonly metadataHopLimit?: number;

  /**
   * The nodes' IAM role. To share one group's role with another, pass `Role.existing(group.roleArn)`.
   * @default - the cluster's `nodeRole`, or for Windows a second role like it
   */
  readonly role?: Role;

  /**
   * The share of nodes, from 1 to 100, that an update may replace at once.
   * @default - one node of a managed group, and 10 percent of a self-managed one
   */
  readonly maxUnavailablePercentage?: number;

  /**
   * Whether workloads and add-ons wait for this group's nodes. Turn it off for capacity that may be slow
   * to come, such as GPUs.
   * @default true
   */
  readonly holdWorkloads?: boolean;

  /**
   * How long to wait for the nodes to be Ready, such as `20m`.
   * @default '15m'
   */
  readonly timeout?: string;

  /**
   * Tags for the group's resources, over the cluster's. A change replaces no node.
   * @default - only the cluster's
   */
  readonly tags?: Record<string, string>;

  /**
   * Tags for the instances, their volumes and their network interfaces. A change replaces the nodes.
   * @default - only a `Name` on the instances
   */
  readonly instanceTags?: Record<string, string>;
}

/** Settings for a node group that EKS manages. */
export interface NodeGroupOptions extends CommonNodeGroupOptions {
  /**
   * Pins the release of EKS's image, such as `1.34.1-20251103`. A change replaces the nodes.
   * @default - the newest when the group is made, upgraded or otherwise rolled
   */
  readonly releaseVersion?: string;

  /**
   * How many nodes, from 1 to 100, an update may replace at once.
   * @default 1, unless `maxUnavailablePercentage` is given
   */
  readonly maxUnavailable?: number;

  /**
   * Go on with an update when a disruption budget keeps a node from draining.
   * @default false
   */
  readonly forceUpdate?: boolean;

  /**
   * Let EKS replace unhealthy nodes. The add-on `eks-node-monitoring-agent` tells it of more faults.
   * @default - off for a new group, and left as it is otherwise
   */
  readonly nodeRepair?: boolean;

  /**
   * A launch template to use in place of the library's, as when a group is adopted. The options that
   * would go into the library's template are then refused.
   * @default - the library makes one
   */
  readonly launchTemplate?: ExistingLaunchTemplate;

  /**
   * Use no launch template, to adopt a group that was made with none. Disks and instance metadata are then
   * as EKS sets them, and the options that would go into the template are refused.
   * @default false
   */
  readonly withoutLaunchTemplate?: boolean;
}

/** Settings for an Auto Scaling group of nodes. */
export interface SelfManagedNodeGroupOptions extends CommonNodeGroupOptions {
  /**
   * Replace running instances when the image or the launch template changes. Auto Scaling starts each new
   * one first, but does not drain the old.
   * @default true
   */
  readonly instanceRefresh?: boolean;

  /**
   * Move to AWS's newest image at every apply.
   * @default false - the newest when the group is made, or its version or kind of image changes
   */
  readonly trackNewestImage?: boolean;

  /**
   * Make the access entry that lets nodes of an existing role join. Turn it off if the role has one.
   * @default true
   */
  readonly createAccessEntry?: boolean;
}
