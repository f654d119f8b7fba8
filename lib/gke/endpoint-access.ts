/** One of the ways to reach a GKE control plane. */
export enum EndpointKind {
  /** A name under `gke.goog`, guarded by IAM. */
  DNS = 'DNS',
  /** An address in the VPC. */
  PRIVATE = 'PRIVATE',
  /** An address on the internet. */
  PUBLIC = 'PUBLIC',
}

/** Settings of a cluster's IP endpoints. */
export interface IpEndpointOptions {
  /**
   * The authorized networks: the IPv4 ranges that may connect, besides the cluster's own. They apply to
   * the public endpoint if there is one, and otherwise to the private one.
   * @default - whatever can reach the endpoint
   */
  readonly allowedCidrs?: string[];

  /**
   * Whether the private endpoint can be reached from other regions.
   * @default false
   */
  readonly globalAccess?: boolean;

  /**
   * The /28 range that the private endpoint is in. A change replaces the cluster.
   * @default - the nodes' subnetwork
   */
  readonly controlPlaneCidr?: string;
}

/** Which endpoints a cluster has, and which of them Terraform uses. */
export class EndpointAccess {
  /** Only the DNS endpoint. It can be reached wherever Google's APIs can, and IAM decides who gets in. */
  public static dns(): EndpointAccess {
    return new EndpointAccess(EndpointKind.DNS, {});
  }

  /** Only an address in the VPC. */
  public static privateOnly(options: IpEndpointOptions = {}): EndpointAccess {
    return new EndpointAccess(EndpointKind.PRIVATE, options);
  }

  /** An address in the VPC and one on the internet. Terraform uses the second. */
  public static publicAndPrivate(options: IpEndpointOptions = {}): EndpointAccess {
    return new EndpointAccess(EndpointKind.PUBLIC, options);
  }

  private constructor(
    /** The endpoint that Terraform uses. */
    public readonly kind: EndpointKind,
    /** The settings of the IP endpoints. */
    public readonly options: IpEndpointOptions,
  ) {}
}
