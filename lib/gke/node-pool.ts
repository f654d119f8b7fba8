import type {
  ContainerNodePool,
  ContainerNodePoolConfig,
} from '@cdktf/provider-google/lib/container-node-pool';
import { Token } from 'cdktf';
import { Construct } from 'constructs';
import type { ClusterBase } from '../cluster/cluster-base';
import { Readiness } from '../cluster/cluster-options';
import type { Wait } from '../cluster/wait';
import { hcl } from '../terraform/expression';
import { Input } from '../terraform/input';
import { terraformData } from '../terraform/terraform-data';
import { google } from './bindings';
import type { ClusterFacts } from './cluster-facts';
import { NAME, SERVICE_ACCOUNT, zones } from './formats';
import { nodeConfig, POOL_LABEL } from './node-config';
import type { NodePoolOptions } from './node-pool-options';
import { MOST_NODES, upgradeConfig } from './node-upgrades';

const HINT =
  "Look at the pool's instance groups in Compute Engine for quota or capacity errors, and check that the " +
  "nodes' service account is enabled and that firewall rules let them reach the control plane.";

function sizeConfig(input: Input, minSize: number, maxSize: number): Partial<ContainerNodePoolConfig> {
  if (minSize === maxSize) return { nodeCount: minSize };
  if (!Token.isUnresolved(minSize) && !Token.isUnresolved(maxSize) && maxSize < minSize) {
    throw input.wrong('maxSize', maxSize, `at least minSize, which is ${minSize}`);
  }
  return { initialNodeCount: minSize, autoscaling: { minNodeCount: minSize, maxNodeCount: maxSize } };
}

/** A GKE node pool, and the wait for its nodes. Make one with `addNodePool`. */
export class NodePool extends Construct {
  /** @internal */
  public static _create(
    cluster: ClusterBase,
    id: string,
    facts: ClusterFacts,
    options: NodePoolOptions,
  ): NodePool {
    return new NodePool(cluster, id, facts, options);
  }

  /** The pool's name in GKE, which its nodes have in the label `cloud.google.com/gke-nodepool`. */
  public readonly poolName: string;

  /** The `google_container_node_pool`, for settings that have no option. */
  public readonly resource: ContainerNodePool;

  /** Passes once the pool's nodes are Ready. */
  public readonly ready: Wait;

  private constructor(cluster: ClusterBase, id: string, facts: ClusterFacts, options: NodePoolOptions) {
    super(cluster, id);
    const input = new Input(this);
    this.poolName = input.required('name (by default the id)', options.name ?? id, NAME);
    const minSize = input.integer('minSize', options.minSize ?? 1, 0, MOST_NODES);
    const maxSize = input.integer('maxSize', options.maxSize ?? minSize, 0, MOST_NODES);
    if (minSize === 0 && options.maxSize === undefined) {
      throw input.problem(
        'minSize is 0 and maxSize is missing, so the pool would never have a node. Set maxSize.',
      );
    }
    const given =
      input.optional('serviceAccount', options.serviceAccount, SERVICE_ACCOUNT) ?? facts.nodeServiceAccount;
    const account = given === undefined ? facts.nodeAccount() : undefined;

    this.resource = new (google('container-node-pool').ContainerNodePool)(this, 'Resource', {
      provider: facts.provider,
      project: facts.project,
      location: facts.location,
      // The id is unknown while the cluster is replaced, which replaces the pool too. A data source's id
      // is unknown whenever it is read late.
      cluster: facts.id ?? facts.name,
      name: this.poolName,
      nodeLocations: zones(input, 'zones', options.zones, facts.location) ?? facts.zones,
      maxPodsPerNode: input.integer('maxPods', options.maxPods, 8, 256),
      nodeConfig: nodeConfig(input, options, given ?? account!.email),
      ...sizeConfig(input, minSize, maxSize),
      ...upgradeConfig(input, options, facts.releaseChannel),
      // Otherwise a new minSize would replace the pool.
      lifecycle: { ignoreChanges: ['initial_node_count'] },
      dependsOn: [facts.resource, ...cluster._checked, ...(account ? [account.baseRole] : [])],
    });

    // GKE's autoscaler does not grow a pool because its minimum was raised.
    const perZone = minSize === maxSize ? minSize : hcl`min(${minSize}, ${this.resource.initialNodeCount})`;
    this.ready = cluster._addNodes(this, {
      selector: `${POOL_LABEL}=${this.poolName}`,
      count: Token.asNumber(
        hcl`(${perZone} * length(${this.resource.getStringAttribute('node_locations')}))`,
      ),
      dependsOn: [this.resource],
      description: `node pool "${this.poolName}"`,
      hint: HINT,
      triggers: cluster.readiness === Readiness.OFF ? undefined : { pool: this.generation() },
      holdWorkloads: options.holdWorkloads,
      timeout: options.timeout,
    });
  }

  /** A value that changes when the pool is replaced. The pool's own id comes back the same. */
  private generation(): string {
    return terraformData(this, 'Generation', { triggers_replace: this.resource.id }).getStringAttribute('id');
  }
}
