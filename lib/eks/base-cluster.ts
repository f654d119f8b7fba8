import type { EksAccessEntry } from '@cdktf/provider-aws/lib/eks-access-entry';
import type { EksAccessPolicyAssociation } from '@cdktf/provider-aws/lib/eks-access-policy-association';
import type { IamOpenidConnectProvider } from '@cdktf/provider-aws/lib/iam-openid-connect-provider';
import { TerraformElement, type TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { ClusterBase } from '../cluster/cluster-base';
import type { Wait } from '../cluster/wait';
import { stableKey } from '../terraform/elements';
import { invalid } from '../terraform/errors';
import { withoutStackTraces } from '../terraform/stack-traces';
import type { Account } from './account';
import { DefaultAddon, type Addon, type AddonOptions } from './addons/addon-options';
import { ImageFamily } from './ami-types';
import { awsIdentity, type Audience } from './aws-identity';
import type { CommonClusterOptions } from './cluster-props';
import type { ClusterFacts } from './facts';
import type { AccessOptions } from './iam/access-options';
import { Role } from './iam/role';
import type { IrsaRole, IrsaRoleOptions, PodIdentity, PodIdentityOptions } from './iam/workload-identity';
import { kubeconfigOf } from './kubeconfig';
import type { GroupPlan } from './nodes/group-plan';
import { versionOf } from './nodes/launch-template';
import { managedGroup } from './nodes/managed';
import type { NodeGroup, SelfManagedNodeGroup } from './nodes/node-group';
import type {
  CommonNodeGroupOptions,
  NodeGroupOptions,
  SelfManagedNodeGroupOptions,
} from './nodes/node-group-options';
import { selfManagedGroup } from './nodes/self-managed';
import { Parts } from './parts';

const NODE_HINT =
  "Check that a CNI is installed, that the nodes' subnets reach the API server, ECR and EC2, and the " +
  'console output of an instance (aws ec2 get-console-output).';

interface Setup {
  readonly account: Account;
  readonly facts: ClusterFacts;
  readonly clusterId?: string;
  readonly isOpenToAll: boolean;
  readonly hasVpcCni: boolean;
}

interface Group {
  readonly resource: TerraformResource;
  readonly nodeSelector: Record<string, string>;
}

/** What every EKS cluster offers, whether it is made here or elsewhere. */
export abstract class BaseCluster extends ClusterBase {
  /** @internal */
  protected _parts!: Parts;
  private readonly groups = new Construct(this, 'NodeGroups');
  private readonly groupNames = new Set<string>();

  /** The cluster's name. Whatever holds it is made after the cluster, and made again with it. */
  public get clusterName(): string {
    return this._parts.facts.name;
  }

  /** The API server's URL. */
  public get endpoint(): string {
    return this._parts.facts.endpoint;
  }

  /** The cluster's CA certificate. EKS gives it as base64 PEM. */
  public get certificateAuthority(): string {
    return this._parts.facts.certificateAuthority;
  }

  /** A kubeconfig in YAML. It holds no secret: it runs `aws eks get-token` as whoever uses it. */
  public get kubeconfig(): string {
    return kubeconfigOf(this.audience(), this._parts.facts);
  }

  /** The access entries of the deployer and of `grantAccess`: one resource, with an instance for each principal. */
  public get accessEntries(): EksAccessEntry | undefined {
    return this._parts.access?.entries;
  }

  /** The policies of those entries: one resource, with an instance for each principal and policy. */
  public get accessPolicies(): EksAccessPolicyAssociation | undefined {
    return this._parts.access?.policies;
  }

  /** The IAM OIDC provider, if `addIrsaRole` has made one. */
  public get oidcProvider(): IamOpenidConnectProvider | undefined {
    return this._parts.identities.oidcProvider;
  }

  /** Adds a node group that EKS manages. Kubernetes objects are made once its nodes are Ready. */
  public addNodeGroup(id: string, options: NodeGroupOptions): NodeGroup {
    return withoutStackTraces(() => {
      const scope = new Construct(this.groups, id);
      const [group, plan] = managedGroup(scope, this._parts, options);
      const { arn, versionInput = '', releaseVersionInput = '', launchTemplateInput } = group.resource;
      this._parts.managedGroups.push(group);
      // Not the release that EKS reports: the AWS provider changes that in an apply without having planned to.
      const triggers = {
        group: arn,
        version: versionInput,
        release: releaseVersionInput,
        template: launchTemplateInput?.version ?? '',
      };
      return { ...group, ready: this.enlist(scope, group, plan, options, triggers) };
    });
  }

  /** Adds an Auto Scaling group of nodes. Kubernetes objects are made once its nodes are Ready. */
  public addSelfManagedNodeGroup(id: string, options: SelfManagedNodeGroupOptions): SelfManagedNodeGroup {
    return withoutStackTraces(() => {
      const scope = new Construct(this.groups, id);
      const [group, plan] = selfManagedGroup(scope, this._parts, options);
      const triggers = {
        group: group.resource.arn,
        template: versionOf(group.launchTemplate),
      };
      return { ...group, ready: this.enlist(scope, group, plan, options, triggers) };
    });
  }

  /** Installs an EKS add-on, or configures one that the cluster has by default. Kubernetes objects follow it. */
  public addAddon(name: string, options: AddonOptions = {}): Addon {
    const { addons, roles } = this._parts;
    const addon = addons.add(name, options);
    if (addon.name === String(DefaultAddon.VPC_CNI)) roles.serveCni(!options.role && !options.irsaRoleArn);
    return { resource: addon.resource, role: addon.role?.resource };
  }

  /**
   * Lets an IAM user or role use the cluster. Grants to one principal add up, the deployer's included.
   *
   * @param principalArn The ARN of the user or role.
   */
  public grantAccess(principalArn: string, options: AccessOptions): void {
    this._parts.provideAccess().grant(principalArn, options);
  }

  /**
   * Gives a service account's pods an IAM role through EKS Pod Identity.
   *
   * A cluster made here gets the add-on `eks-pod-identity-agent` too; one made elsewhere must have it.
   */
  public addPodIdentity(id: string, options: PodIdentityOptions): PodIdentity {
    const identity = this._parts.identities.addPodIdentity(id, options);
    this._parts.addons.requireAgent();
    // A pod gets its credentials when it is created, or never.
    this._addWorkloadPrerequisite(identity.association);
    return identity;
  }

  /** Makes an IAM role that one service account assumes through the cluster's OIDC issuer (IRSA). */
  public addIrsaRole(id: string, options: IrsaRoleOptions): IrsaRole {
    const [irsa, grants] = this._parts.identities.addIrsaRole(id, options);
    // A controller needs its permissions until the last object that it looks after has gone.
    this._addWorkloadPrerequisite(irsa.role, ...grants);
    return irsa;
  }

  /** @internal */
  protected _setUp(options: CommonClusterOptions, { account, facts, ...setup }: Setup): void {
    this._parts = new Parts(this, {
      account,
      facts,
      nodeRole: options.nodeRole ?? Role.create(),
      hasVpcCni: setup.hasVpcCni,
      onAddon: ({ resource }) => this._addWorkloadPrerequisite(resource),
      onAccess: ({ policies }) => this._addApiPrerequisite(policies),
    });
    const audience = this.audience();
    this._connect({
      name: account.clusterName,
      clusterId: setup.clusterId,
      endpoints: [facts.endpoint],
      certificateAuthority: facts.certificateAuthority,
      reachableFromAnywhere: setup.isOpenToAll,
      identity: awsIdentity(this, audience, account.provider),
      identityOf: (provider) => awsIdentity(this, audience, provider),
    });
    this._parts.precedeGroups(this._checked.filter((gate) => TerraformElement.isTerraformElement(gate)));
  }

  /**
   * Prepares the cluster for a Windows group.
   * @internal
   */
  protected _supportWindows(): void {
    this._parts.addons.installed.get(DefaultAddon.VPC_CNI)?.imply({ enableWindowsIpam: 'true' });
  }

  private audience(): Audience {
    const { clusterName, region } = this._parts.account;
    return { name: clusterName, region };
  }

  private enlist(
    scope: Construct,
    { resource, nodeSelector }: Group,
    { name, image, startSize }: GroupPlan,
    { holdWorkloads = true, taints = [], timeout }: CommonNodeGroupOptions,
    triggers: Record<string, string>,
  ): Wait {
    const key = stableKey(this, name);
    if (this.groupNames.has(key))
      throw invalid(scope, `name is "${key}", which another group has. Use a new one.`);
    this.groupNames.add(key);
    const isWindows = image.family === ImageFamily.WINDOWS;
    if (isWindows) this._supportWindows();
    this._parts.addGroup({
      resource,
      runsLinuxPods: !isWindows && startSize !== 0,
      taints,
      holdWorkloads,
    });
    return this._addNodes(scope, {
      selector: Object.entries(nodeSelector)[0].join('='),
      count: startSize,
      dependsOn: [resource],
      description: `node group "${name}"`,
      hint: NODE_HINT,
      triggers,
      holdWorkloads,
      timeout,
    });
  }
}
