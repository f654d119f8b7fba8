import type { EksAddon } from '@cdktf/provider-aws/lib/eks-addon';
import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { SERVICE_ACCOUNT_NAME } from '../../cluster/formats';
import { hcl, json } from '../../terraform/expression';
import { Input } from '../../terraform/input';
import type { Account } from '../account';
import { aws } from '../bindings';
import { need, type ClusterFacts } from '../facts';
import { ADDON_VERSION, ROLE_ARN } from '../formats';
import { ProvidedRole } from '../iam/provided-role';
import { Role } from '../iam/role';
import { POD_IDENTITY_TRUST, type WorkloadRoles } from '../iam/workload-roles';
import { DefaultAddon, type AddonOptions, type AddonOrder } from './addon-options';
import { grantCni } from './cni-permissions';
import { KNOWN_ADDONS, type KnownAddon } from './known-addons';

/** One add-on. Those that the library adds by itself are made first, and get the user's options later. */
export class InstalledAddon extends Construct {
  readonly resource: EksAddon;
  readonly known?: KnownAddon;
  options?: AddonOptions;
  role?: ProvidedRole;
  private implied: object = {};
  private readonly input = new Input(this);

  constructor(
    scope: Construct,
    readonly name: string,
    private readonly account: Account,
    private readonly facts: ClusterFacts,
    readonly order: AddonOrder,
  ) {
    super(scope, name);
    this.known = KNOWN_ADDONS.get(name);
    this.resource = new (aws('eks-addon').EksAddon)(this, 'Resource', {
      ...account.tagged(),
      clusterName: facts.name,
      addonName: name,
      // The program is the truth. Without this, EKS fails on any field that someone has edited.
      resolveConflictsOnCreate: 'OVERWRITE',
      resolveConflictsOnUpdate: 'OVERWRITE',
    });
  }

  /** Left to itself, EKS would keep the first version through every upgrade of the cluster. */
  followClusterVersion(): void {
    const { DataAwsEksAddonVersion } = aws('data-aws-eks-addon-version');
    this.node.tryRemoveChild('Version');
    this.resource.addonVersion = new DataAwsEksAddonVersion(this, 'Version', {
      provider: this.account.provider,
      addonName: this.name,
      kubernetesVersion: need(this, this.facts, 'version'),
    }).version;
  }

  configure(options: AddonOptions, identities: WorkloadRoles): void {
    const { input, resource } = this;
    if (this.options) throw input.problem('addAddon was called twice for this add-on. Keep one call.');
    this.options = options;
    const { configuration } = options;
    if (configuration !== undefined && (typeof configuration !== 'object' || Array.isArray(configuration))) {
      throw input.wrong('configuration', configuration, 'an object, not JSON or YAML text');
    }
    this.writeConfiguration();
    if (options.version === undefined) {
      this.followClusterVersion();
    } else {
      this.node.tryRemoveChild('Version');
      resource.addonVersion = input.required('version', options.version, ADDON_VERSION);
    }
    if (options.preserve !== undefined) resource.preserve = options.preserve;
    if (options.irsaRoleArn === undefined) return this.bindRole(options, identities);
    if (options.role || options.serviceAccount) {
      throw input.problem(
        'irsaRoleArn and role or serviceAccount are two ways to give an identity. Keep one.',
      );
    }
    resource.serviceAccountRoleArn = input.required('irsaRoleArn', options.irsaRoleArn, ROLE_ARN);
  }

  /** Adds values that something else in the cluster needs. The user's own win. */
  imply(values: object): void {
    this.implied = { ...this.implied, ...values };
    this.writeConfiguration();
  }

  private writeConfiguration(): void {
    const given = this.options?.configuration ?? {};
    const values: unknown = Token.isUnresolved(given)
      ? hcl`merge(${this.implied}, ${given})`
      : { ...this.implied, ...given };
    if (this.options?.configuration || Object.keys(this.implied).length > 0) {
      this.resource.configurationValues = json(values);
    }
  }

  private bindRole(options: AddonOptions, identities: WorkloadRoles): void {
    const { input, known } = this;
    const role = options.role ?? (known?.policy ? Role.create() : undefined);
    if (!role) {
      if (options.serviceAccount)
        throw input.problem('serviceAccount is set, but there is no role. Give a role.');
      return;
    }
    const given = options.serviceAccount ?? known?.serviceAccount;
    const serviceAccount = input.required('serviceAccount', given!, SERVICE_ACCOUNT_NAME);
    if (known) identities.reserve(this, known.namespace ?? 'kube-system', serviceAccount);
    const policies = known?.policy ? [known.policy] : [];
    const job = { prop: 'role', purpose: this.name, trust: POD_IDENTITY_TRUST, policies };
    this.role = new ProvidedRole(this, 'Role', this.account, role, job);
    if (this.name === String(DefaultAddon.VPC_CNI)) grantCni(this.role, this.account, this.facts.isIpv6);
    this.role.usedBy(this.resource);
    this.resource.putPodIdentityAssociation([{ serviceAccount, roleArn: this.role.arn }]);
  }
}
