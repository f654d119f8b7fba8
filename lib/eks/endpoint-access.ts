/** Who may reach a private endpoint, besides the nodes. */
export interface PrivateOnlyOptions {
  /**
   * Address ranges, such as those of a runner or a VPN, that may reach port 443.
   * @default - none
   */
  readonly allowedCidrs?: string[];

  /**
   * Security groups whose members may reach port 443.
   * @default - none
   */
  readonly allowedSecurityGroupIds?: string[];
}

/** Who may reach the public endpoint, and who the private one. */
export interface PublicAndPrivateOptions {
  /**
   * Public address ranges that may reach the public endpoint.
   * @default - the whole internet
   */
  readonly allowedCidrs?: string[];

  /**
   * Address ranges that may reach the private endpoint, which is where the name leads inside the VPC.
   * @default - none
   */
  readonly allowedPrivateCidrs?: string[];

  /**
   * Security groups whose members may reach the private endpoint.
   * @default - none
   */
  readonly allowedSecurityGroupIds?: string[];
}

/** From where the API server can be reached. Nodes always use the private endpoint. */
export class EndpointAccess {
  /** Only from the VPC and the networks connected to it. */
  public static privateOnly(options: PrivateOnlyOptions = {}): EndpointAccess {
    return new EndpointAccess(false, undefined, options.allowedCidrs, options.allowedSecurityGroupIds);
  }

  /** From the internet too. */
  public static publicAndPrivate(options: PublicAndPrivateOptions = {}): EndpointAccess {
    const { allowedCidrs, allowedPrivateCidrs, allowedSecurityGroupIds } = options;
    return new EndpointAccess(true, allowedCidrs, allowedPrivateCidrs, allowedSecurityGroupIds);
  }

  private constructor(
    /** Whether there is a public endpoint. */
    public readonly isPublic: boolean,
    /** The ranges that may reach the public endpoint. Absent for all. */
    public readonly publicCidrs: string[] | undefined,
    /** The ranges that may reach the private endpoint. */
    public readonly privateCidrs: string[] | undefined,
    /** The security groups that may reach the private endpoint. */
    public readonly securityGroupIds: string[] | undefined,
  ) {}
}
