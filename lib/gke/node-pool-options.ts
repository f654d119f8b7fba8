import type { Taint } from '../cluster/node-metadata';

/** The operating system of a pool's nodes. */
export enum NodeImage {
  /** Container-Optimized OS. */
  COS = 'COS_CONTAINERD',
  /** Ubuntu. */
  UBUNTU = 'UBUNTU_CONTAINERD',
}

/** Which NVIDIA driver GKE installs. */
export enum GpuDriver {
  /** The default one for the GKE version. */
  DEFAULT = 'DEFAULT',
  /** The newest one for the GKE version. Only on Container-Optimized OS. */
  LATEST = 'LATEST',
  /** None: you install one. */
  NONE = 'INSTALLATION_DISABLED',
}

/** The GPUs of each node. A change replaces the pool. */
export interface Gpu {
  /** The accelerator type, such as `nvidia-l4`. */
  readonly type: string;

  /**
   * How many each node has.
   * @default 1
   */
  readonly count?: number;

  /**
   * The driver that GKE installs.
   * @default GpuDriver.DEFAULT
   */
  readonly driver?: GpuDriver;

  /**
   * The size of each multi-instance partition, such as `1g.5gb`.
   * @default - not partitioned
   */
  readonly partitionSize?: string;

  /**
   * How many containers may share one GPU in time slices.
   * @default - not shared
   */
  readonly sharedClients?: number;
}

/** The disks of each node. */
export interface Disk {
  /**
   * The size of the boot disk.
   * @default 100
   */
  readonly sizeGb?: number;

  /**
   * The type of the boot disk, such as `pd-ssd` or `hyperdisk-balanced`.
   * @default - GKE's choice for the machine type
   */
  readonly type?: string;

  /**
   * The Cloud KMS key of the boot disk. A change replaces the pool.
   * @default - a key that Google manages
   */
  readonly encryptionKey?: string;

  /**
   * How many local SSDs hold pods' ephemeral storage. A change replaces the pool.
   * @default - none
   */
  readonly localSsdCount?: number;
}

/** An upgrade that replaces a few nodes at a time. */
export interface SurgeUpgrade {
  /**
   * How many extra nodes each zone may have meanwhile.
   * @default 1
   */
  readonly maxSurge?: number;

  /**
   * How many nodes each zone may lack meanwhile.
   * @default 0
   */
  readonly maxUnavailable?: number;
}

/** An upgrade that makes all new nodes first, and keeps the old ones for a while. */
export interface BlueGreenUpgrade {
  /**
   * How many old nodes are drained at once.
   * @default 1
   */
  readonly batchSize?: number;

  /**
   * The pause after each batch.
   * @default 0
   */
  readonly batchSoakSeconds?: number;

  /**
   * How long the drained nodes are kept, so that the upgrade can be rolled back.
   * @default 3600
   */
  readonly poolSoakSeconds?: number;
}

/** A pool of nodes that are all alike. Every count is for each zone. */
export interface NodePoolOptions {
  /**
   * The pool's name in GKE. A change replaces the pool.
   * @default - the construct id
   */
  readonly name?: string;

  /**
   * The Compute Engine machine type.
   * @default 'e2-medium'
   */
  readonly machineType?: string;

  /**
   * The fewest nodes in each zone, and how many the pool starts with.
   * @default 1
   */
  readonly minSize?: number;

  /**
   * The most nodes in each zone. If it is above `minSize`, the cluster autoscaler owns the pool's size.
   * @default - `minSize`
   */
  readonly maxSize?: number;

  /**
   * The zones that have nodes.
   * @default - those of the cluster
   */
  readonly zones?: string[];

  /**
   * Whether the nodes are Spot VMs. A change replaces the pool.
   * @default false
   */
  readonly spot?: boolean;

  /**
   * The GPUs of each node.
   * @default - none
   */
  readonly gpu?: Gpu;

  /**
   * The disks of each node.
   * @default - a boot disk of 100 GB
   */
  readonly disk?: Disk;

  /**
   * The operating system.
   * @default NodeImage.COS
   */
  readonly image?: NodeImage;

  /**
   * Whether nodes boot only signed kernels and modules. A change replaces the pool.
   * @default - true, except with GPUs on Ubuntu, whose drivers are not signed
   */
  readonly secureBoot?: boolean;

  /**
   * Kubernetes labels of the nodes, besides `managed-by=kubeready`.
   * @default - none
   */
  readonly labels?: Record<string, string>;

  /**
   * Kubernetes taints of the nodes.
   * @default - none
   */
  readonly taints?: Taint[];

  /**
   * Google Cloud labels of the nodes' machines.
   * @default - none
   */
  readonly resourceLabels?: Record<string, string>;

  /**
   * Network tags, by which firewall rules select the nodes.
   * @default - none
   */
  readonly networkTags?: string[];

  /**
   * The most pods on a node. A change replaces the pool.
   * @default - the cluster's default, usually 110
   */
  readonly maxPods?: number;

  /**
   * The email address of the nodes' service account. A change replaces the pool.
   * @default - the cluster's node service account
   */
  readonly serviceAccount?: string;

  /**
   * Upgrades a few nodes at a time.
   * @default - one extra node in each zone, unless `blueGreenUpgrade` is given
   */
  readonly surgeUpgrade?: SurgeUpgrade;

  /**
   * Upgrades with a whole second set of nodes.
   * @default - a surge upgrade
   */
  readonly blueGreenUpgrade?: BlueGreenUpgrade;

  /**
   * A full version, such as `1.34.1-gke.1000`, at which the nodes stay. It needs `ReleaseChannel.NONE`.
   * @default - GKE upgrades the nodes after the control plane
   */
  readonly version?: string;

  /**
   * Whether workloads wait for this pool's nodes. Turn it off for capacity that may be slow to come.
   * @default true
   */
  readonly holdWorkloads?: boolean;

  /**
   * How long to wait for the nodes to be Ready, such as `20m`.
   * @default '15m'
   */
  readonly timeout?: string;
}
