import type { EksAddon } from '@cdktf/provider-aws/lib/eks-addon';
import type { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import type { Role } from '../iam/role';

/** The add-ons that give a cluster a working network and DNS. */
export enum DefaultAddon {
  /** The Amazon VPC CNI. Leave it out to install another CNI. */
  VPC_CNI = 'vpc-cni',
  /** kube-proxy. */
  KUBE_PROXY = 'kube-proxy',
  /** CoreDNS. */
  COREDNS = 'coredns',
}

/** When an add-on is installed. */
export enum AddonOrder {
  /** Before any node group, for DaemonSets that nodes need. */
  BEFORE_NODES = 'BEFORE_NODES',
  /** After the node groups that can run it. EKS calls an add-on degraded while its pods have no node. */
  AFTER_NODES = 'AFTER_NODES',
}

/** Settings for an EKS add-on. */
export interface AddonOptions {
  /**
   * The add-on's version, such as `v1.20.4-eksbuild.2`.
   * @default - the one that EKS recommends for the cluster's version, which follows its upgrades
   */
  readonly version?: string;

  /**
   * Values in the schema that `aws eks describe-addon-configuration` shows. `{}` clears earlier values.
   * @default - none for a new add-on, and left as they are otherwise
   */
  readonly configuration?: Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any

  /**
   * The IAM role of the add-on's pods, through EKS Pod Identity. A new role for a known add-on gets the
   * policy that the add-on needs.
   * @default - a new role for the known add-ons that call AWS, but the nodes' role for the VPC CNI
   */
  readonly role?: Role;

  /**
   * The service account that gets `role`.
   * @default - that of a known add-on; required for others
   */
  readonly serviceAccount?: string;

  /**
   * The IAM role of the add-on's pods, through IRSA in place of `role`.
   * @default - none
   */
  readonly irsaRoleArn?: string;

  /**
   * When the add-on is installed. Giving it also turns off the check that a node group can run the add-on.
   * @default - before the nodes for the known DaemonSets, else after them
   */
  readonly order?: AddonOrder;

  /**
   * Leave the add-on's objects running in the cluster when it is removed from the stack.
   * @default false
   */
  readonly preserve?: boolean;
}

/** An EKS add-on. */
export interface Addon {
  /** The add-on. */
  readonly resource: EksAddon;

  /**
   * The role that was made for it.
   * @default - absent if none was
   */
  readonly role?: IamRole;
}
