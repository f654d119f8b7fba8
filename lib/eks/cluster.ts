import type { CloudwatchLogGroup } from '@cdktf/provider-aws/lib/cloudwatch-log-group';
import type { EksCluster } from '@cdktf/provider-aws/lib/eks-cluster';
import type { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import type { KmsKey } from '@cdktf/provider-aws/lib/kms-key';
import type { VpcSecurityGroupIngressRule } from '@cdktf/provider-aws/lib/vpc-security-group-ingress-rule';
import { Token } from 'cdktf';
import type { Construct, IConstruct } from 'constructs';
import { elementsUnder } from '../terraform/elements';
import { Input } from '../terraform/input';
import { withoutStackTraces } from '../terraform/stack-traces';
import { onceComplete } from '../terraform/synthesis';
import { Account } from './account';
import { DefaultAddon } from './addons/addon-options';
import { AttachedCluster } from './attached-cluster';
import { BaseCluster } from './base-cluster';
import { needingNoNodes } from './before-nodes';
import type { ClusterAttributes, ClusterProps } from './cluster-props';
import { ControlPlane } from './control-plane';
import { Imports } from './imports';
import { apiRules } from './network';

function defaultAddonsOf(
  input: Input,
  { defaultAddons, bootstrapSelfManagedAddons }: ClusterProps,
): string[] {
  const names = defaultAddons ?? (bootstrapSelfManagedAddons ? [] : Object.values(DefaultAddon));
  if (Token.isUnresolved(names)) throw input.problem('defaultAddons is a token. Use a plain list.');
  return input.members('defaultAddons', names, DefaultAddon);
}

/** An EKS cluster with its roles, logs, access and a working network and DNS. */
export class Cluster extends BaseCluster {
  /** A cluster that is made elsewhere, such as by a module in the same stack. */
  public static fromAttributes(scope: Construct, id: string, attributes: ClusterAttributes): BaseCluster {
    return new AttachedCluster(scope, id, attributes);
  }

  /** The control plane. */
  public readonly resource: EksCluster;

  /** The control plane's role, unless it is an existing one. */
  public readonly role?: IamRole;

  /** The key of `SecretsEncryption.newKey()`. */
  public readonly key?: KmsKey;

  /** The log group, unless no log is kept. */
  public readonly logGroup?: CloudwatchLogGroup;

  /** The rules that open the private endpoint. They outlive the Kubernetes objects on destroy. */
  public readonly apiIngressRules: VpcSecurityGroupIngressRule[];

  /** The security group that EKS makes, which the control plane and every node are in. */
  public readonly clusterSecurityGroupId: string;

  /** The range of Service addresses, in the cluster's IP family. */
  public readonly serviceCidr: string;

  /** The URL of the issuer of service account tokens. */
  public readonly oidcIssuerUrl: string;

  private readonly controlPlane: ControlPlane;
  private readonly marked: IConstruct[] = [];
  private hasCni: boolean;

  constructor(scope: Construct, id: string, props: ClusterProps) {
    super(scope, id, props);
    const account = new Account(this, props);
    this.controlPlane = withoutStackTraces(() => new ControlPlane(this, account, props));
    const { resource, role, key, logGroup, facts, isOpenToAll, grantsDeployer } = this.controlPlane;
    this.resource = resource;
    this.role = role.resource;
    this.key = key;
    this.logGroup = logGroup;
    this.clusterSecurityGroupId = facts.clusterSecurityGroupId!;
    this.serviceCidr = facts.serviceCidr!;
    this.oidcIssuerUrl = facts.oidcIssuerUrl!;

    const addons = defaultAddonsOf(new Input(this), props);
    const hasVpcCni = addons.includes(DefaultAddon.VPC_CNI) || props.bootstrapSelfManagedAddons === true;
    this._setUp(props, { account, facts, clusterId: resource.id, isOpenToAll, hasVpcCni });
    this.apiIngressRules = apiRules(this, account, props.endpointAccess, this.clusterSecurityGroupId);
    this._addApiPrerequisite(...this.apiIngressRules);
    if (grantsDeployer) this._parts.provideAccess().grantDeployer();
    addons.forEach((name) => this._parts.addons.ensure(name));
    this.hasCni = props.bootstrapSelfManagedAddons === true;
    onceComplete(this, () => this.followMarked());
    this.node.addValidation({ validate: () => [...this._parts.addons.homeless(), ...this.missingCni()] });
  }

  /**
   * Marks what nodes need to become Ready, such as a CNI. With no argument, it says that a CNI comes from
   * outside the stack.
   */
  public override runBeforeNodes(...constructs: IConstruct[]): void {
    super.runBeforeNodes(...constructs);
    this.hasCni = true;
    this.marked.push(...constructs);
  }

  /**
   * Takes over a cluster that exists: the next apply imports the control plane, the log group, and every
   * managed node group, add-on and access entry in the program. All must exist. Remove the call afterwards.
   */
  public importExisting(): void {
    new Imports(this, this.controlPlane, this._parts);
  }

  /** @internal */
  protected override _supportWindows(): void {
    super._supportWindows();
    this.controlPlane.role.grantManaged('AmazonEKSVPCResourceController');
  }

  private followMarked(): void {
    const settled = [this.resource, ...elementsUnder(this.apiReady)];
    this._parts.precedeGroups(needingNoNodes(this.marked, settled, this._parts.groupResources));
  }

  private missingCni(): string[] {
    const { addons, groupResources } = this._parts;
    if (this.hasCni || groupResources.length === 0 || addons.installed.has(DefaultAddon.VPC_CNI)) return [];
    return [
      'defaultAddons leaves out the VPC CNI, and nodes never turn Ready without a CNI. Pass the release or ' +
        'manifest of yours to runBeforeNodes, or call runBeforeNodes() if it comes from outside the stack.',
    ];
  }
}
