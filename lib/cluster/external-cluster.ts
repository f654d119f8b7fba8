import { Token, type ITerraformDependable } from 'cdktf';
import { Construct } from 'constructs';
import { invalid } from '../terraform/errors';
import { literalMap } from '../terraform/literal';
import type { ClusterAuth } from './cluster-auth';
import { ClusterBase } from './cluster-base';
import type { ClusterOptions } from './cluster-options';
import type { Wait, WaitOptions } from './wait';

/** Props of `ExternalCluster`. */
export interface ExternalClusterProps extends ClusterOptions {
  /** The addresses of the API server, with or without `https://`. The first that is ready is used. */
  readonly endpoints: string[];

  /** Who calls the API. */
  readonly auth: ClusterAuth;

  /**
   * The cluster's CA, as PEM or base64 PEM.
   * @default - public roots are trusted
   */
  readonly certificateAuthority?: string;

  /**
   * The id of the resource that creates the cluster, and nothing else. While it is unknown, a plan takes the
   * cluster for being replaced.
   * @default - unknown endpoints are taken to lead to the same cluster
   */
  readonly clusterId?: string;

  /**
   * What messages call the cluster.
   * @default - the construct id
   */
  readonly name?: string;

  /**
   * What the API needs besides what the other props refer to, such as a firewall rule. It outlives every object.
   * @default - nothing
   */
  readonly dependsOn?: ITerraformDependable[];
}

/** Options for `ExternalCluster.addNodes`. */
export interface ExternalNodesOptions extends WaitOptions {
  /** How many nodes must be Ready. */
  readonly count: number;

  /**
   * Which nodes, such as `pool=general`.
   * @default - all nodes
   */
  readonly labelSelector?: string;

  /**
   * Whether the cluster's objects wait for these nodes.
   * @default true
   */
  readonly holdWorkloads?: boolean;
}

/** Any cluster with an endpoint, such as RKE2, k3s, AKS or the outputs of a module. */
export class ExternalCluster extends ClusterBase {
  public constructor(scope: Construct, id: string, props: ExternalClusterProps) {
    super(scope, id, props);
    if (!Array.isArray(props.endpoints) || props.endpoints.length === 0) {
      throw invalid(
        this,
        `endpoints is ${JSON.stringify(props.endpoints)}. Give a list with at least one address.`,
      );
    }
    if (!props.auth?._identity) throw invalid(this, 'auth is missing. Use a factory of ClusterAuth.');
    this._connect({
      name: props.name ?? id,
      clusterId: props.clusterId,
      endpoints: props.endpoints,
      certificateAuthority: props.certificateAuthority,
      reachableFromAnywhere: false,
      identity: props.auth._identity,
    });
    this._addApiPrerequisite(...(props.dependsOn ?? []));
  }

  /** For the `dependsOn` of machines that join the cluster, so that a bad endpoint or CA is refused before they are made. */
  public get connectionChecked(): ITerraformDependable[] {
    return this._checked;
  }

  /** Adds a built-in wait for nodes that are made elsewhere, with a default time-out of 15 minutes. */
  public addNodes(id: string, options: ExternalNodesOptions): Wait {
    const { count, labelSelector, dependsOn = [], triggers, ...rest } = options;
    if (!Token.isUnresolved(count) && !(Number.isInteger(count) && count >= 0)) {
      throw invalid(this, `the count of "${id}" is ${count}. Use a whole number from 0.`);
    }
    return this._addNodes(new Construct(this, id), {
      ...rest,
      selector: labelSelector,
      count,
      dependsOn,
      triggers: literalMap(triggers),
      description: `the nodes of "${id}"`,
      hint: 'Check that the machines run, can reach the API server, and have the labels in the selector.',
    });
  }
}
