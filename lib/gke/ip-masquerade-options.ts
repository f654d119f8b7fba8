/** The settings of GKE's ip-masq-agent. */
export interface IpMasqueradeOptions {
  /**
   * The destinations that see a pod's own address. All others see its node's. This replaces GKE's list of
   * private ranges; the cluster's pod range is always added.
   */
  readonly nonMasqueradeCidrs: string[];

  /**
   * Whether traffic to 169.254.0.0/16 gets the node's address too.
   * @default false
   */
  readonly masqueradeLinkLocal?: boolean;

  /**
   * How often the agent reads its settings.
   * @default 60
   */
  readonly resyncSeconds?: number;

  /**
   * The image with which to run the agent, such as `gke.gcr.io/ip-masq-agent:v2.12.6-gke.15`. GKE runs it
   * by itself only when the pod range lies outside 10.0.0.0/8.
   * @default - wait for an agent that GKE or something else runs
   */
  readonly agentImage?: string;
}
