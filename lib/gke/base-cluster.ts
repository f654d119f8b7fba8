import { Construct } from 'constructs';
import { Check } from '../cluster/check';
import { ClusterBase } from '../cluster/cluster-base';
import { Readiness } from '../cluster/cluster-options';
import { requireProvider } from '../cluster/readiness-off';
import { Input, type Format } from '../terraform/input';
import { withoutStackTraces } from '../terraform/stack-traces';
import type { ClusterFacts, Place } from './cluster-facts';
import type { ClusterAttributes } from './cluster-props';
import { kubeDnsPatch } from './dns';
import type { DnsOptions } from './dns-options';
import { isOpen } from './endpoint-config';
import { endpointOf, movableEndpointOf } from './endpoint-target';
import { LOCATION, NAME, PROJECT, SERVICE_ACCOUNT } from './formats';
import { googleIdentity } from './google-identity';
import { AGENT, ipMasqueradeObjects } from './ip-masquerade';
import type { IpMasqueradeOptions } from './ip-masquerade-options';
import { NodeAccount } from './node-account';
import { NodePool } from './node-pool';
import type { NodePoolOptions } from './node-pool-options';
import { bindWorkloadIdentity } from './workload-identity';
import type { WorkloadIdentity, WorkloadIdentityOptions } from './workload-identity-options';

const ROLE: Format = {
  pattern: /^((projects|organizations)\/[-\w.:]+\/)?roles\/[\w.]+$/,
  rule: 'a role such as "roles/artifactregistry.reader"',
  keepCase: true,
};

/** A GKE cluster, whether this stack makes it or only looks it up. */
export abstract class BaseCluster extends ClusterBase {
  /** @internal */
  protected readonly _place: Place;

  private readonly input = new Input(this);
  private readonly poolNames = new Set<string>();
  private facts!: ClusterFacts;
  private account?: NodeAccount;

  protected constructor(
    scope: Construct,
    id: string,
    private readonly attributes: ClusterAttributes,
  ) {
    super(scope, id, attributes);
    const { input } = this;
    const { endpointAccess, googleProvider: provider, dependsOn } = attributes;
    if (!endpointAccess?.kind) {
      throw input.wrong(
        'endpointAccess',
        endpointAccess,
        'EndpointAccess.dns(), privateOnly() or publicAndPrivate()',
      );
    }
    const name = input.required('name', attributes.name, NAME);
    const location = input.required('location', attributes.location, LOCATION);
    const project = input.optional('project', attributes.project, PROJECT);
    this._place = {
      name,
      location,
      project,
      provider,
      nodeServiceAccount: input.optional(
        'nodeServiceAccount',
        attributes.nodeServiceAccount,
        SERVICE_ACCOUNT,
      ),
      nodeAccount: () =>
        (this.account ??= new NodeAccount(this, 'NodeAccount', {
          name,
          location,
          project,
          provider,
          dependsOn,
        })),
    };
  }

  /** The cluster's name. Whatever uses it follows the cluster. */
  public get clusterName(): string {
    return this.facts.resource.getStringAttribute('name');
  }

  /** The URL of the endpoint that Terraform uses. */
  public get endpoint(): string {
    return `https://${endpointOf(this.facts.resource, this.attributes.endpointAccess.kind).address}`;
  }

  /** The CA to trust at that endpoint, as base64 PEM. The DNS endpoint has none: it uses the public roots. */
  public get certificateAuthority(): string | undefined {
    return endpointOf(this.facts.resource, this.attributes.endpointAccess.kind).certificateAuthority;
  }

  /** The email address of the nodes' service account. */
  public get nodeServiceAccount(): string {
    return this.facts.nodeServiceAccount ?? this.facts.nodeAccount().email;
  }

  /** Adds a pool of nodes. The cluster's workloads wait until they are Ready. */
  public addNodePool(id: string, options: NodePoolOptions = {}): NodePool {
    if (this.facts.autopilot) {
      throw this.input.problem(
        `Autopilot manages the nodes, so there can be no pool "${id}". Leave one of them out.`,
      );
    }
    const pool = withoutStackTraces(() => NodePool._create(this, id, this.facts, options));
    if (this.poolNames.has(pool.poolName)) {
      throw this.input.problem(`two node pools have the name "${pool.poolName}". Give "${id}" another.`);
    }
    this.poolNames.add(pool.poolName);
    return pool;
  }

  /** Gives the nodes' service account a role on the cluster's project, such as one to pull images. */
  public grantToNodes(id: string, role: string): void {
    if (this.facts.nodeServiceAccount !== undefined) {
      throw this.input.problem(`nodeServiceAccount is your own, so grant it "${role}" where you manage it.`);
    }
    this.facts.nodeAccount().grant(this, id, this.input.required('role', role, ROLE));
  }

  /** Makes a Kubernetes service account known to IAM, and lets it act as a Google service account. */
  public bindWorkloadIdentity(id: string, options: WorkloadIdentityOptions): WorkloadIdentity {
    return bindWorkloadIdentity(new Construct(this, id), this.facts, options);
  }

  /**
   * Each subclass calls this once, in its constructor.
   * @internal
   */
  protected _attach(facts: ClusterFacts): void {
    this.facts = facts;
    const isOurs = facts.id !== undefined;
    const { endpointAccess, dns, ipMasquerade } = this.attributes;
    const { address, certificateAuthority } =
      isOurs && this.readiness !== Readiness.OFF
        ? movableEndpointOf(this, facts.resource, endpointAccess.kind)
        : endpointOf(facts.resource, endpointAccess.kind);
    this._connect({
      name: facts.name,
      clusterId: facts.id,
      endpoints: [address],
      certificateAuthority,
      // Nobody needs a wait for a cluster that is there already, unless something uses it.
      reachableFromAnywhere: isOurs && isOpen(endpointAccess),
      identity: googleIdentity(this, facts.provider),
      identityOf: (provider) => googleIdentity(this, provider),
    });
    if (dns ?? ipMasquerade) requireProvider(this, this.readiness, dns ? 'dns' : 'ipMasquerade');
    if (dns) this.addDns(dns);
    if (ipMasquerade) this.addIpMasquerade(ipMasquerade);
  }

  /** GKE makes the ConfigMap some time after the cluster, and makes it again if it is deleted. */
  private addDns(options: DnsOptions): void {
    const patch = kubeDnsPatch(this.input, options);
    if (patch) this._addSetting('KubeDns', patch, { patch: true, force: true });
  }

  private addIpMasquerade(options: IpMasqueradeOptions): void {
    const podCidr = this.facts.resource.getStringAttribute('cluster_ipv4_cidr');
    this._addSetting('IpMasquerade', ipMasqueradeObjects(this.input, options, podCidr));
    // Without the agent, the settings would be accepted and do nothing.
    if (options.agentImage === undefined) {
      this.waitFor(
        'IpMasqueradeAgent',
        Check.objectExists({ apiVersion: 'apps/v1', kind: 'DaemonSet', ...AGENT }),
      );
    }
  }
}
