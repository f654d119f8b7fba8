import type { ITerraformDependable, TerraformProvider, TerraformResource } from 'cdktf';
import type { ClusterOptions } from '../cluster/cluster-options';
import type { Bastion, CertificateRotation, LoadBalancer, NodeOptions, NodeSettings } from './options';
import type { SshKey } from './ssh-key';

/** What a new cluster and a wrapped one both take. */
export interface CommonClusterOptions extends ClusterOptions {
  /**
   * An endpoint to try before the control-plane nodes. A new `Cluster` adds it to the API's certificate.
   * @default - only the control-plane nodes
   */
  readonly loadBalancer?: LoadBalancer;

  /**
   * How long to wait for nodes to be Ready once RKE has finished.
   * @default '15m'
   */
  readonly nodeTimeout?: string;
}

/** Props of `Cluster`. */
export interface ClusterProps extends CommonClusterOptions {
  /** The cluster's name in its kubeconfig and in messages. */
  readonly name: string;

  /**
   * One of the exact versions that the RKE provider lists, shaped like `v1.28.7-rancher1-1`.
   * @default - the RKE provider's default, which moves when that provider is upgraded
   */
  readonly version?: string;

  /**
   * Nodes by name. They form the group `default`.
   * @default - only those of `addNodeGroup`
   */
  readonly nodes?: Record<string, NodeOptions>;

  /**
   * The key for the machines that name none.
   * @default - ~/.ssh/id_rsa
   */
  readonly sshKey?: SshKey;

  /**
   * Whether to log in to every machine through the agent at `SSH_AUTH_SOCK`, in place of any key.
   * @default false
   */
  readonly sshAgent?: boolean;

  /**
   * How long to wait for a new machine to answer SSH.
   * @default '10m'
   */
  readonly sshTimeout?: string;

  /**
   * The SSH server through which RKE reaches the nodes. Then only it is waited for before RKE runs.
   * @default - RKE connects to the nodes directly
   */
  readonly bastion?: Bastion;

  /**
   * More names and addresses for the API's certificate.
   * @default - the control-plane nodes and the load balancer
   */
  readonly subjectAlternativeNames?: string[];

  /**
   * Rotates certificates in the next apply. Remove it afterwards: other changes are refused while it is set.
   * @default - no rotation
   */
  readonly rotateCertificates?: CertificateRotation;

  /**
   * The text of a `cluster.yml`, for settings that have no prop here.
   * @default - RKE's defaults
   */
  readonly clusterYaml?: string;

  /**
   * More arguments of `rke_cluster`, by the provider's own names, such as `upgrade_strategy`.
   * @default - none
   */
  readonly additionalArguments?: Record<string, unknown>;

  /**
   * What the machines need before they can be reached, such as a firewall rule.
   * @default - only what the other props refer to
   */
  readonly dependsOn?: ITerraformDependable[];

  /**
   * The RKE provider.
   * @default - the stack's, which is added if there is none
   */
  readonly provider?: TerraformProvider;
}

/** Options for `Cluster.fromResource`. */
export interface ClusterAttributes extends CommonClusterOptions {
  /** An `rke_cluster` in the same stack, from any bindings. */
  readonly resource: TerraformResource;
}

/** Options for `Cluster.addNodeGroup`. */
export interface NodeGroupOptions extends NodeSettings {
  /** The group's nodes, by names that are unique in the cluster. */
  readonly nodes: Record<string, NodeOptions>;

  /**
   * Whether the cluster's objects wait for these nodes.
   * @default true
   */
  readonly holdWorkloads?: boolean;
}
