import { dependable, Token, type TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { SshWait } from '../../.gen/providers/kubeready/ssh-wait';
import type { ClusterNodes } from '../../.gen/providers/rke/cluster';
import { ClusterBase } from '../cluster/cluster-base';
import { Readiness } from '../cluster/cluster-options';
import { refuseUnderOff } from '../cluster/readiness-off';
import { beforeRendering } from '../terraform/elements';
import { Input } from '../terraform/input';
import { hasToken } from '../terraform/text';
import { rkeCluster } from './bindings';
import type { ClusterAttributes, ClusterProps, NodeGroupOptions } from './cluster-props';
import { CLUSTER_NAME, GROUP_NAME } from './formats';
import { NodeGroup } from './node-group';
import { GROUP_LABEL, NodeList } from './node-list';
import { Passthrough } from './passthrough';
import { guardRotation, rotationBlock } from './rotation';
import { clusterSettings } from './settings';
import { checkLoadBalancer, NODE_HINT, targetOf } from './target';
import { WrappedCluster } from './wrapped-cluster';

type Machine = Pick<ClusterNodes, 'address' | 'port' | 'nodeName'>;

/** An RKE1 cluster on machines that have SSH and Docker. */
export class Cluster extends ClusterBase {
  /** Adds the wiring and waits to an `rke_cluster` that you declare yourself, and changes nothing in it. */
  public static fromResource(scope: Construct, id: string, attributes: ClusterAttributes): ClusterBase {
    return new WrappedCluster(scope, id, attributes);
  }

  /** The `rke_cluster`. */
  public readonly resource: TerraformResource;

  private readonly input = new Input(this);
  private readonly nodeList: NodeList;
  private readonly groups = new Construct(this, 'node-groups');
  private readonly machines = new Construct(this, 'machines');

  public constructor(
    scope: Construct,
    id: string,
    private readonly props: ClusterProps,
  ) {
    super(scope, id, props);
    const { input } = this;
    refuseUnderOff(this, this.readiness, { sshTimeout: props.sshTimeout, nodeTimeout: props.nodeTimeout });
    const name = input.required('name', props.name, CLUSTER_NAME);
    const balancer = props.loadBalancer && checkLoadBalancer(input, props.loadBalancer);
    const passthrough = new Passthrough(input, props.clusterYaml, props.additionalArguments);
    this.nodeList = new NodeList(props);
    const settings = { ...clusterSettings(this, props, passthrough, balancer?.host), clusterName: name };
    const rotation = props.rotateCertificates && rotationBlock(input, props.rotateCertificates);

    const resource = rkeCluster(this, 'Default', {
      ...settings,
      rotateCertificates: rotation,
      provider: props.provider,
      dependsOn: props.dependsOn ?? [],
    });
    this.resource = resource;
    beforeRendering(resource, () => resource.putNodes(this.nodeList.blocks()));
    for (const [argument, value] of Object.entries(passthrough.arguments))
      resource.addOverride(argument, value);
    guardRotation(this, resource, [settings, this.nodeList.byName, passthrough.arguments], !!rotation);

    // With no bastion, RKE itself calls the API from where Terraform runs, so our waits can too.
    this._connect({ ...targetOf(this.resource, name, balancer?.url), reachableFromAnywhere: !props.bastion });
    if (settings.bastionHost) this.awaitSsh('bastion', settings.bastionHost);
    if (props.nodes) this.addNodeGroup('default', { nodes: props.nodes });
    this.node.addValidation({ validate: () => this.nodeList.roleProblems(passthrough.externalEtcd) });
  }

  /** The admin's kubeconfig. It is sensitive. */
  public get kubeconfig(): string {
    return this.resource.getStringAttribute('kube_config_yaml');
  }

  /** Adds nodes that share their settings, and a wait for them. */
  public addNodeGroup(id: string, options: NodeGroupOptions): NodeGroup {
    const name = this.input.required("A node group's id", id, GROUP_NAME);
    if (hasToken(name)) throw this.input.problem("A node group's id is a token. Use plain text.");
    if (this.groups.node.tryFindChild(name)) {
      throw this.input.problem(
        `There are two node groups "${name}" (the prop nodes is "default"). Rename one.`,
      );
    }
    return NodeGroup._create(this.groups, name, (group) => {
      const nodes = this.nodeList.add(group, name, options, options.nodes);
      if (!this.props.bastion) for (const [node, block] of nodes) this.awaitSsh(node, block);
      const machines = nodes.map(
        ([node, { address, nodeName = '' }]) => [node, `${address} ${nodeName}`.trim()] as const,
      );
      return this._addNodes(group, {
        selector: `${GROUP_LABEL}=${name}`,
        count: nodes.length,
        dependsOn: [this.resource],
        description: `node group "${name}"`,
        hint: NODE_HINT,
        triggers: Object.fromEntries(machines),
        holdWorkloads: options.holdWorkloads,
        timeout: this.props.nodeTimeout,
      });
    });
  }

  /** RKE tries each machine once, and fails the apply over one that is still booting. */
  private awaitSsh(id: string, { address, port, nodeName: machineId }: Machine): void {
    if (this.readiness === Readiness.OFF) return;
    const wait = new SshWait(this.machines, id, {
      address,
      port: port === undefined ? undefined : Token.asNumber(port),
      timeout: this.props.sshTimeout,
      triggers: machineId === undefined ? undefined : { machine: machineId },
      // Waits that ran beside the firewall rule could take up all of Terraform's parallelism before it.
      dependsOn: this.props.dependsOn,
    });
    this.resource.dependsOn!.push(dependable(wait));
  }
}
