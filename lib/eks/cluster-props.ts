import type { ITerraformDependable, TerraformProvider } from 'cdktf';
import type { ClusterOptions } from '../cluster/cluster-options';
import type { DefaultAddon } from './addons/addon-options';
import type { EndpointAccess } from './endpoint-access';
import type { AuthenticationMode } from './iam/access-options';
import type { Role } from './iam/role';
import type { SecretsEncryption } from './secrets-encryption';

/** The kind of address that pods and services get. */
export enum IpFamily {
  /** IPv4. */
  IPV4 = 'ipv4',
  /** IPv6. The subnets must have IPv6 ranges. */
  IPV6 = 'ipv6',
}

/** What happens when standard support for the cluster's version ends. */
export enum UpgradePolicy {
  /** EKS upgrades the control plane. */
  STANDARD = 'STANDARD',
  /** The cluster stays on its version, at a higher price. */
  EXTENDED = 'EXTENDED',
}

/** A log of the control plane. */
export enum LogType {
  /** The API server. */
  API = 'api',
  /** Who did what. */
  AUDIT = 'audit',
  /** Which IAM principal became which Kubernetes user. */
  AUTHENTICATOR = 'authenticator',
  /** The controller manager. */
  CONTROLLER_MANAGER = 'controllerManager',
  /** The scheduler. */
  SCHEDULER = 'scheduler',
}

/** The control plane's logs in CloudWatch. */
export interface LogOptions {
  /**
   * The logs to keep. With none, there is no log group.
   * @default - API, AUDIT and AUTHENTICATOR
   */
  readonly types?: LogType[];

  /**
   * For how long, in one of the steps that CloudWatch allows. 0 keeps them for ever.
   * @default 90
   */
  readonly retentionDays?: number;

  /**
   * A key for the log group. Its policy must admit CloudWatch Logs.
   * @default - CloudWatch's own encryption
   */
  readonly kmsKeyArn?: string;
}

/** What a cluster takes, whether it is made here or elsewhere. */
export interface CommonClusterOptions extends ClusterOptions {
  /** The cluster's name. A change replaces a cluster that is made here. */
  readonly name: string;

  /**
   * The AWS provider of every resource. Kubernetes tokens are signed as its identity.
   * @default - the stack's AwsProvider with no alias
   */
  readonly awsProvider?: TerraformProvider;

  /**
   * Tags for every resource. A change replaces no node, so the instances of managed groups do not get them:
   * see the groups' `instanceTags`.
   * @default - none
   */
  readonly tags?: Record<string, string>;

  /**
   * The ARN of the policy that bounds every role that the library makes.
   * @default - none
   */
  readonly permissionsBoundary?: string;

  /**
   * The role that node groups share, unless they have their own.
   * @default Role.create()
   */
  readonly nodeRole?: Role;

  /**
   * Where the cluster looks up IAM principals.
   * @default AuthenticationMode.API
   */
  readonly authenticationMode?: AuthenticationMode;

  /**
   * The kind of address that pods and services get. A change replaces a cluster that is made here.
   * @default IpFamily.IPV4
   */
  readonly ipFamily?: IpFamily;
}

/** Settings for a new EKS cluster. */
export interface ClusterProps extends CommonClusterOptions {
  /** The Kubernetes version, such as `1.34`. Raise it by one at a time; nodes and add-ons follow. */
  readonly version: string;

  /** The subnets of the nodes and the control plane, in at least two availability zones. */
  readonly subnetIds: string[];

  /** From where the API server can be reached. */
  readonly endpointAccess: EndpointAccess;

  /**
   * Other subnets for the control plane's network interfaces.
   * @default - `subnetIds`
   */
  readonly controlPlaneSubnetIds?: string[];

  /**
   * Security groups for the control plane, besides the one that EKS makes.
   * @default - none
   */
  readonly securityGroupIds?: string[];

  /**
   * The IPv4 range of Service addresses. A change replaces the cluster.
   * @default - EKS chooses 10.100.0.0/16 or 172.20.0.0/16
   */
  readonly serviceCidr?: string;

  /**
   * The control plane's role. Another role replaces the cluster.
   * @default Role.create()
   */
  readonly role?: Role;

  /**
   * A KMS key of yours for the data of the Kubernetes API. Taking it away replaces the cluster.
   * @default - a key that AWS owns
   */
  readonly secretsEncryption?: SecretsEncryption;

  /**
   * The control plane's logs.
   * @default - the API, audit and authenticator logs, for 90 days
   */
  readonly logs?: LogOptions;

  /**
   * What happens when standard support for the version ends.
   * @default UpgradePolicy.EXTENDED
   */
  readonly upgradePolicy?: UpgradePolicy;

  /**
   * Make EKS refuse to delete the cluster.
   * @default false
   */
  readonly deletionProtection?: boolean;

  /**
   * The add-ons to install without being asked. `addAddon` configures them like any other.
   * @default - all three, or none with `bootstrapSelfManagedAddons`
   */
  readonly defaultAddons?: DefaultAddon[];

  /**
   * Make whoever runs Terraform an administrator, through an access entry.
   * @default - true, unless `bootstrapCreatorAdmin` is
   */
  readonly deployerAccess?: boolean;

  /**
   * Let EKS make the cluster's creator an administrator, outside Terraform's view. Only creating reads it.
   * @default - false, unless `authenticationMode` is CONFIG_MAP
   */
  readonly bootstrapCreatorAdmin?: boolean;

  /**
   * Let EKS install unmanaged copies of the VPC CNI, kube-proxy and CoreDNS. Only creating reads it.
   * @default false
   */
  readonly bootstrapSelfManagedAddons?: boolean;

  /**
   * The ARN of an IAM OIDC provider that already exists for this cluster, as after adoption.
   * @default - one is made when `addIrsaRole` first needs it
   */
  readonly oidcProviderArn?: string;
}

/** A cluster that is made elsewhere. Each optional value is asked for when something needs it. */
export interface ClusterAttributes extends CommonClusterOptions {
  /** The API server's URL. */
  readonly endpoint: string;

  /** The cluster's CA certificate, as PEM or base64 PEM. */
  readonly certificateAuthority: string;

  /**
   * What gives the deployer access, such as the module that makes the cluster. Kubernetes objects are made after
   * it and destroyed before it.
   * @default - only what the other attributes refer to
   */
  readonly dependsOn?: ITerraformDependable[];

  /**
   * The `id` of the `aws_eks_cluster`, if the same stack makes it. It tells a replacement from a change.
   * @default - a new endpoint is taken for the same cluster
   */
  readonly clusterId?: string;

  /**
   * The control plane's version. Give a module's output, and nodes are upgraded after the control plane.
   * @default - managed groups keep their version; add-ons and self-managed groups must name theirs
   */
  readonly version?: string;

  /**
   * The subnets of node groups.
   * @default - each group must name its own
   */
  readonly subnetIds?: string[];

  /**
   * The IPv4 or IPv6 range of Service addresses.
   * @default - no group can have user data
   */
  readonly serviceCidr?: string;

  /**
   * The security group that EKS made for the cluster.
   * @default - no group can be self-managed or have `securityGroupIds`
   */
  readonly clusterSecurityGroupId?: string;

  /**
   * The ARN of the cluster's IAM OIDC provider.
   * @default - there can be no IRSA role
   */
  readonly oidcProviderArn?: string;
}
