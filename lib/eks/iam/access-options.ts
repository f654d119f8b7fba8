/** Where a cluster looks up which IAM principals may use it. It can only move down this list. */
export enum AuthenticationMode {
  /** Only the `aws-auth` ConfigMap, which the library does not write. For adopting old clusters. */
  CONFIG_MAP = 'CONFIG_MAP',
  /** Access entries, then the `aws-auth` ConfigMap. */
  API_AND_CONFIG_MAP = 'API_AND_CONFIG_MAP',
  /** Only access entries. */
  API = 'API',
}

/** A set of Kubernetes permissions that EKS defines. */
export class AccessPolicy {
  /** Everything, like the `cluster-admin` role. */
  public static readonly CLUSTER_ADMIN = new AccessPolicy('AmazonEKSClusterAdminPolicy');
  /** Most things in a namespace, roles included, like the `admin` role. */
  public static readonly ADMIN = new AccessPolicy('AmazonEKSAdminPolicy');
  /** Changing most objects, like the `edit` role. */
  public static readonly EDIT = new AccessPolicy('AmazonEKSEditPolicy');
  /** Reading most objects but no Secret, like the `view` role. */
  public static readonly VIEW = new AccessPolicy('AmazonEKSViewPolicy');
  /** Reading everything, Secrets included. */
  public static readonly ADMIN_VIEW = new AccessPolicy('AmazonEKSAdminViewPolicy');

  /** Any other policy that `aws eks list-access-policies` shows, by its name. */
  public static named(name: string): AccessPolicy {
    return new AccessPolicy(name);
  }

  private constructor(
    /** The last part of the policy's ARN. */
    public readonly name: string,
  ) {}
}

/** What a principal may do in a cluster. Give a policy, groups or both. */
export interface AccessOptions {
  /**
   * The permissions to grant.
   * @default - only what RBAC gives to `groups`
   */
  readonly policy?: AccessPolicy;

  /**
   * The namespaces in which `policy` holds. A name may end in `*`.
   * @default - the whole cluster
   */
  readonly namespaces?: string[];

  /**
   * Kubernetes groups that the principal is in, for your own role bindings.
   * @default - none
   */
  readonly groups?: string[];

  /**
   * The principal's user name in Kubernetes. It may hold `{{SessionName}}`.
   * @default - derived from the ARN by EKS
   */
  readonly userName?: string;
}
