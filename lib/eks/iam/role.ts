/** Settings for an IAM role that the library makes. It already has what its job needs. */
export interface RoleOptions {
  /**
   * The role's exact name.
   * @default - the cluster's name, the role's job and a unique ending
   */
  readonly name?: string;

  /**
   * The role's path.
   * @default '/'
   */
  readonly path?: string;

  /**
   * The ARNs of more policies to attach.
   * @default - none
   */
  readonly managedPolicyArns?: string[];

  /**
   * One more policy, as a JSON document. Variables such as `${aws:username}` reach IAM as they are.
   * @default - none
   */
  readonly inlinePolicy?: string;

  /**
   * The ARN of the policy that bounds the role's permissions.
   * @default - the cluster's `permissionsBoundary`
   */
  readonly permissionsBoundary?: string;
}

/** The IAM role of a control plane, a node or a pod: a new one, or one that exists. */
export class Role {
  /** A new role for each place that this is passed to. */
  public static create(options: RoleOptions = {}): Role {
    return new Role(undefined, options);
  }

  /** A role that is managed elsewhere. Its trust and its policies are left as they are. */
  public static existing(arn: string): Role {
    return new Role(arn, undefined);
  }

  private constructor(
    /** The ARN of an existing role. */
    public readonly arn: string | undefined,
    /** The settings of a new role. */
    public readonly options: RoleOptions | undefined,
  ) {}
}
