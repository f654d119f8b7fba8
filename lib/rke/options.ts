import type { Taint } from '../cluster/node-metadata';
import type { Role } from './role';
import type { SshKey } from './ssh-key';

/** What a node may set for itself, or take from its group. */
export interface NodeSettings {
  /**
   * What the node runs.
   * @default - the group's; one of the two must say
   */
  readonly roles?: Role[];

  /**
   * The SSH user, who must be allowed to use Docker.
   * @default - the group's; one of the two must say
   */
  readonly user?: string;

  /**
   * The key to log in with.
   * @default - the group's, or else the cluster's
   */
  readonly sshKey?: SshKey;

  /**
   * The SSH port.
   * @default - the group's, or else 22
   */
  readonly sshPort?: number;

  /**
   * The path of Docker's socket on the machine.
   * @default - the group's, or else /var/run/docker.sock
   */
  readonly dockerSocket?: string;

  /**
   * Kubernetes labels. A node's are added to its group's, and win.
   * @default - none
   */
  readonly labels?: Record<string, string>;

  /**
   * Kubernetes taints. A node's are added to its group's, and win.
   * @default - none
   */
  readonly taints?: Taint[];
}

/** One machine. It must have Docker. */
export interface NodeOptions extends NodeSettings {
  /** The IPv4 address or DNS name at which Terraform reaches the machine. */
  readonly address: string;

  /**
   * The IPv4 address at which the other nodes reach it.
   * @default - `address`
   */
  readonly internalAddress?: string;

  /**
   * The name of the Kubernetes Node.
   * @default - the node's key in `nodes`
   */
  readonly hostname?: string;

  /**
   * The id of the machine's resource. With it, a new machine that keeps the old address is set up again.
   * @default - only a new address tells that a machine is new
   */
  readonly machineId?: string;
}

/** The SSH server through which RKE reaches every node. */
export interface Bastion {
  /** Its IPv4 address or DNS name. */
  readonly address: string;

  /** The SSH user. */
  readonly user: string;

  /**
   * The key to log in with.
   * @default - the cluster's
   */
  readonly sshKey?: SshKey;

  /**
   * The SSH port.
   * @default 22
   */
  readonly sshPort?: number;
}

/** A load balancer that passes TCP through to port 6443 of the control-plane nodes. */
export interface LoadBalancer {
  /** Its DNS name or IP address. */
  readonly host: string;

  /**
   * The port that it listens on.
   * @default 6443
   */
  readonly port?: number;
}

/** A service whose certificates can be rotated alone. */
export enum Service {
  /** etcd. */
  ETCD = 'etcd',
  /** kubelet. */
  KUBELET = 'kubelet',
  /** kube-apiserver. */
  API_SERVER = 'kube-apiserver',
  /** kube-proxy. */
  PROXY = 'kube-proxy',
  /** kube-scheduler. */
  SCHEDULER = 'kube-scheduler',
  /** kube-controller-manager. */
  CONTROLLER_MANAGER = 'kube-controller-manager',
}

/** Which certificates to make anew. */
export interface CertificateRotation {
  /**
   * Whether to replace the CA too, and with it every certificate.
   * @default false
   */
  readonly certificateAuthority?: boolean;

  /**
   * Rotates only these services' certificates.
   * @default - all of them, and the admin's client certificate
   */
  readonly services?: Service[];
}
