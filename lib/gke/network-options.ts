/** Where a cluster's nodes, pods and services get their addresses. */
export interface NetworkOptions {
  /** The VPC network: its name, id or self link. */
  readonly network: string;

  /** The nodes' subnetwork: its name, id or self link. */
  readonly subnetwork: string;

  /**
   * The host project of a Shared VPC, when `network` and `subnetwork` are names.
   * @default - the cluster's project
   */
  readonly networkProject?: string;

  /**
   * The subnetwork's secondary range for pods. A Shared VPC needs it.
   * @default - GKE adds a range to the subnetwork
   */
  readonly podRangeName?: string;

  /**
   * The subnetwork's secondary range for services.
   * @default - a range that GKE manages
   */
  readonly serviceRangeName?: string;

  /**
   * The range that GKE adds for pods. It cannot be combined with range names.
   * @default - GKE chooses
   */
  readonly podCidr?: string;

  /**
   * The range that GKE adds for services. It cannot be combined with range names.
   * @default - a range that GKE manages
   */
  readonly serviceCidr?: string;

  /**
   * Whether GKE Dataplane V2 routes pod traffic and enforces network policies. A change replaces the cluster.
   * @default true
   */
  readonly dataplaneV2?: boolean;
}
