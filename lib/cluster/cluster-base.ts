import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import {
  TerraformStack,
  type ITerraformDependable,
  type TerraformProvider,
  type TerraformResource,
} from 'cdktf';
import { Construct, type IConstruct } from 'constructs';
import { beforeRendering } from '../terraform/elements';
import { invalid } from '../terraform/errors';
import { keepAsJson } from '../terraform/json-companion';
import { literal, literalMap } from '../terraform/literal';
import { Check } from './check';
import { Readiness, type ClusterOptions, type ConnectOptions } from './cluster-options';
import { Gates } from './gates';
import { HelmProvider, type HelmProviderOptions } from './helm-provider';
import { Link } from './link';
import { addManifest, type ManifestOptions } from './manifest';
import { Ordering, requireSameStack } from './ordering';
import { refuseUnderOff, requireProvider } from './readiness-off';
import { remoteOptions, remoteTarget } from './remote';
import type { NodeSet, Target } from './target';
import { Wait, type WaitOptions } from './wait';
import { directWiring, gatewayWiring, type GatewayAccess, type Wiring } from './wiring';

const NODE_TIMEOUT = '15m';

/** What every cluster offers: wired providers, waits and manifests, all ordered for one apply. */
export abstract class ClusterBase extends Construct {
  /** When the cluster has its built-in waits. */
  public readonly readiness: Readiness;

  private readonly gates = new Gates();
  private readonly providers: TerraformProvider[] = [];
  private readonly nodeSets: [Construct, NodeSet][] = [];
  private readonly remotes: ClusterBase[] = [];
  private readonly alias: string;
  private target!: Target;
  private link?: Link;
  private kubernetes!: KubernetesProvider;
  private apiWait!: Wait;
  private waitsAreUsed = false;

  protected constructor(
    scope: Construct,
    id: string,
    private readonly options: ClusterOptions,
  ) {
    super(scope, id);
    this.readiness = options.readiness ?? Readiness.AUTO;
    if (!Object.values(Readiness).includes(this.readiness)) {
      throw invalid(this, `readiness is ${JSON.stringify(this.readiness)}. Use a member of Readiness.`);
    }
    const { timeout, allowReplacement, accessNamespace, waitForLoadBalancers } = options;
    refuseUnderOff(this, this.readiness, {
      timeout,
      allowReplacement,
      accessNamespace,
      waitForLoadBalancers,
    });
    this.alias = TerraformStack.of(this)
      .getLogicalId(this.node)
      .replace(/^(?![a-z])/i, 'cluster_');
    Ordering.of(this).members.push({ scope: this, gates: this.gates, providers: this.providers });
    keepAsJson(this);
  }

  /** The kubernetes provider for this cluster. Whatever uses it follows the API and the nodes. */
  public get kubernetesProvider(): KubernetesProvider {
    return this.kubernetes;
  }

  /** The built-in wait for the API. */
  public get apiReady(): Wait {
    return this.apiWait;
  }

  /** What to configure another provider from. Pass that provider to `orderProvider` too. */
  public get gateway(): GatewayAccess {
    return this.requireLink('gateway').gateway;
  }

  /** Adds the helm provider for this cluster. Keep the call until its last release has been destroyed. */
  public addHelmProvider(options: HelmProviderOptions = {}): TerraformProvider {
    if (this.node.tryFindChild('Helm')) throw invalid(this, 'it has a helm provider already. Use that one.');
    const provider = new HelmProvider(this, 'Helm', this.alias, options, () => this.wiring());
    this.orderProvider(provider);
    return provider;
  }

  /** Makes whatever uses a provider follow this cluster's API and nodes. */
  public orderProvider(provider: TerraformProvider): void {
    requireSameStack(this, provider, 'orderProvider');
    this.providers.push(provider);
  }

  /** Adds a wait, for other resources to depend on. */
  public waitFor(id: string, check: Check, options: WaitOptions = {}): Wait {
    const link = this.requireLink('waitFor');
    return Wait._create(this, id, (scope) => {
      const wait = link.addWait(scope, {
        ...check._subject,
        ...options,
        triggers: literalMap(options.triggers),
      });
      this.gates.userWaits.push(wait);
      return wait;
    });
  }

  /**
   * Adds objects by server-side apply. They need neither the cluster nor their CRD to be planned.
   * @param manifest YAML with any number of documents, an object, or a list of either. Tokens stay values.
   */
  public addManifest(id: string, manifest: unknown, options: ManifestOptions = {}): TerraformResource {
    const { provider } = this.requireLink('addManifest');
    return addManifest(this, id, manifest, {
      ...options,
      provider,
      timeout: options.timeout ?? this.options.timeout,
    });
  }

  /** Marks what nodes need to become Ready, such as a CNI. It follows only the API, and the node waits follow it. */
  public runBeforeNodes(...constructs: IConstruct[]): void {
    constructs.forEach((construct) => requireSameStack(this, construct, 'runBeforeNodes'));
    this.gates.beforeNodes.push(...constructs);
  }

  /**
   * Marks what removes load balancers, so that it is made before other objects and outlives their load balancers.
   * A release of the `aws-load-balancer-controller` chart is marked already.
   */
  public markLoadBalancerController(...constructs: IConstruct[]): void {
    constructs.forEach((construct) => requireSameStack(this, construct, 'markLoadBalancerController'));
    this.gates.loadBalancerControllers.push(...constructs);
  }

  /** The same cluster in another stack, with its own gateway and waits. No token passes between the stacks. */
  public connectFrom(scope: Construct, options: ConnectOptions = {}): ClusterBase {
    if (TerraformStack.of(scope) === TerraformStack.of(this)) {
      throw invalid(this, 'connectFrom got the stack of the cluster itself. Use the cluster there.');
    }
    const remote = new RemoteCluster(scope, options.id ?? this.node.id, remoteOptions(this.options, options));
    remote._connect(remoteTarget(this, this.target, options));
    TerraformStack.of(scope).addDependency(TerraformStack.of(this));
    this.remotes.push(remote);
    for (const [group, nodes] of this.nodeSets) remote.followNodes(group, nodes);
    return remote;
  }

  /**
   * For the `dependsOn` of whatever makes nodes, so that a bad endpoint or CA is refused first.
   * @internal
   */
  public get _checked(): ITerraformDependable[] {
    return this.link ? [this.link.connection] : [];
  }

  /**
   * Wires the cluster. Each subclass calls it once, in its constructor.
   * @internal
   */
  public _connect(target: Target): void {
    this.target = target;
    this.kubernetes = new KubernetesProvider(this, 'Kubernetes', { alias: this.alias });
    this.providers.push(this.kubernetes);
    beforeRendering(this.kubernetes, () => {
      for (const [name, value] of Object.entries(this.wiring())) this.kubernetes.addOverride(name, value);
    });
    if (this.readiness === Readiness.OFF) {
      this.apiWait = Wait._create(this, 'Api', (wait) => ({
        get fqn(): string {
          throw invalid(wait, 'there is no wait for the API under Readiness.OFF.');
        },
      }));
      return;
    }
    this.link = new Link(this, this.alias, target, this.options);
    this.providers.push(this.link.provider);
    this.apiWait = this.addBuiltInWait(
      this,
      'Api',
      Check.api({ namespace: this.options.accessNamespace })._subject,
    );
    this.gates.apiWait = this.apiWait._gate as TerraformResource;
    if (this.options.waitForLoadBalancers ?? true) {
      this.gates.teardown = this.link.addTeardown(() => this.gates.hasWorkloads ?? true);
    }
  }

  /**
   * What the caller needs to use the API. It outlives every object.
   * @internal
   */
  public _addApiPrerequisite(...resources: ITerraformDependable[]): void {
    this.gates.apiPrerequisites.push(...resources);
  }

  /**
   * What workloads need besides nodes. An object that it depends on follows only the API.
   * @internal
   */
  public _addWorkloadPrerequisite(...resources: ITerraformDependable[]): void {
    this.gates.workloadPrerequisites.push(...resources);
  }

  /**
   * Adds objects that configure the cluster, after its nodes and before its workloads.
   * @internal
   */
  public _addSetting(id: string, manifest: unknown, options?: ManifestOptions): void {
    this.gates.settings.push(this.addManifest(id, manifest, options));
  }

  /**
   * Adds the wait for a group's nodes, under the group's construct.
   * @internal
   */
  public _addNodes(group: Construct, nodes: NodeSet, id = 'ready'): Wait {
    refuseUnderOff(group, this.readiness, { timeout: nodes.timeout });
    const holdWorkloads = nodes.holdWorkloads ?? true;
    if (holdWorkloads) {
      this.nodeSets.push([group, nodes]);
      this.remotes.forEach((remote) => remote.followNodes(group, nodes));
    }
    if (!this.link) {
      if (holdWorkloads) this._addWorkloadPrerequisite(...nodes.dependsOn);
      return Wait._create(group, id, () => nodes.dependsOn[0] ?? this.apiWait);
    }
    const wait = this.addBuiltInWait(group, id, {
      ...Check.nodesReady({ labelSelector: nodes.selector, minCount: nodes.count })._subject,
      dependsOn: nodes.dependsOn,
      description: literal(nodes.description),
      hint: literal(nodes.hint),
      triggers: nodes.triggers,
      timeout: nodes.timeout ?? NODE_TIMEOUT,
    });
    this.gates.nodeWaits.push(wait._gate as TerraformResource);
    if (holdWorkloads) this._addWorkloadPrerequisite(wait._gate);
    return wait;
  }

  private followNodes(group: Construct, nodes: NodeSet): void {
    const id = `nodes-${TerraformStack.of(group).getLogicalId(group.node)}`;
    const timeout = this.link && nodes.timeout;
    this._addNodes(this, { ...nodes, dependsOn: [], triggers: undefined, timeout }, id);
  }

  private addBuiltInWait(scope: Construct, id: string, config: Check['_subject']): Wait {
    const isNeeded = (): boolean =>
      this.readiness === Readiness.ALWAYS ||
      this.target.reachableFromAnywhere ||
      this.waitsAreUsed ||
      (this.gates.used ?? true);
    const onUse = (): void => void (this.waitsAreUsed = true);
    return Wait._create(scope, id, (wait) => this.link!.addWait(wait, config, isNeeded), onUse);
  }

  private wiring(): Wiring {
    return this.link ? gatewayWiring(this.link.gateway) : directWiring(this.target, this.options);
  }

  private requireLink(feature: string): Link {
    requireProvider(this, this.readiness, feature);
    return this.link!;
  }
}

class RemoteCluster extends ClusterBase {
  public constructor(scope: Construct, id: string, options: ClusterOptions) {
    super(scope, id, options);
  }
}
