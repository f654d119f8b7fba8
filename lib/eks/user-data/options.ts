import type { Taint } from '../../cluster/node-metadata';
import type { NodeImage } from '../node-image';

/** Who runs the nodes. */
export enum NodeMode {
  /** An EKS managed node group. EKS bootstraps the node, unless the image has an `amiId`. */
  MANAGED = 'MANAGED',
  /** An Auto Scaling group or any other instance. The user data bootstraps the node. */
  SELF_MANAGED = 'SELF_MANAGED',
}

/** How instance store disks are set up. */
export enum LocalDisks {
  /** One striped array, which holds kubelet's and containerd's data. */
  RAID0 = 'RAID0',
  /** One striped and mirrored array, which holds the same. It needs four disks. */
  RAID10 = 'RAID10',
  /** Each disk is mounted under `/mnt/k8s-disks`, for local persistent volumes. */
  MOUNT = 'MOUNT',
}

/** An HTTP proxy for a node's own traffic. Pods do not inherit it. */
export interface NodeProxy {
  /** The proxy, such as `http://proxy.example.com:3128`. It serves both HTTP and HTTPS. */
  readonly url: string;

  /**
   * More hosts, domains and CIDRs to reach directly. List the VPC's CIDR and its endpoints here.
   * @default - only loopback, instance metadata, `.internal`, the API server and the cluster's services
   */
  readonly noProxy?: string[];
}

/** How a node is set up. Each option takes effect on the image's family, or synth refuses it. */
export interface BootstrapOptions {
  /**
   * Scripts that run once, in order, before kubelet starts: bash unless they have a `#!` line, and PowerShell
   * on Windows.
   * @default - none
   */
  readonly beforeKubelet?: string[];

  /**
   * Scripts that run once, in order, after kubelet has started. The node may not be Ready yet.
   * @default - none
   */
  readonly afterKubelet?: string[];

  /**
   * The most pods that a node runs.
   * @default - what the instance type's network interfaces allow
   */
  readonly maxPods?: number;

  /**
   * More kubelet flags, each as `--name=value`.
   * @default - none
   */
  readonly kubeletFlags?: string[];

  /**
   * Fields of a `KubeletConfiguration`, merged over the image's.
   * @default - none
   */
  readonly kubeletConfig?: Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any

  /**
   * containerd settings as TOML, merged over the image's.
   * @default - none
   */
  readonly containerdConfig?: string;

  /**
   * For each registry, such as `docker.io` or `*` for all, the URLs of mirrors to try first.
   * @default - none
   */
  readonly registryMirrors?: Record<string, string[]>;

  /**
   * An HTTP proxy for the bootstrap, containerd and kubelet.
   * @default - none
   */
  readonly proxy?: NodeProxy;

  /**
   * How instance store disks are set up.
   * @default - they are left alone
   */
  readonly localDisks?: LocalDisks;

  /**
   * AL2023: the `spec` of a nodeadm `NodeConfig`. A field that nodeadm does not know is an error.
   * @default - none
   */
  readonly nodeConfig?: Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any

  /**
   * Bottlerocket: what goes under `settings`.
   * @default - none
   */
  readonly bottlerocketSettings?: Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any

  /**
   * AL2 and AL2023: a cloud-config document, such as `{ packages: ['htop'] }`.
   * @default - none
   */
  readonly cloudConfig?: Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any
}

/** What a node must know to join a cluster without asking the EKS API. */
export interface ClusterDetails {
  /** The cluster's name. */
  readonly name: string;

  /** The API server's URL. */
  readonly endpoint: string;

  /** The cluster's CA certificate, as PEM or base64 PEM. */
  readonly certificateAuthority: string;

  /** The IPv4 or IPv6 range of Service addresses. The IP family and the DNS address follow from it. */
  readonly serviceCidr: string;
}

/** What user data is made from. Any string may hold tokens. */
export interface UserDataOptions {
  /** The image that will read the user data. */
  readonly image: NodeImage;

  /** Who runs the nodes. */
  readonly mode: NodeMode;

  /** The cluster to join. */
  readonly cluster: ClusterDetails;

  /**
   * How the node is set up.
   * @default - as the image has it
   */
  readonly bootstrap?: BootstrapOptions;

  /**
   * Labels that the node registers with.
   * @default - none
   */
  readonly labels?: Record<string, string>;

  /**
   * Taints that the node registers with.
   * @default - none
   */
  readonly taints?: Taint[];
}
