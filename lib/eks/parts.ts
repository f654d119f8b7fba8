import type { TerraformElement, TerraformResource } from 'cdktf';
import type { Construct } from 'constructs';
import { invalid } from '../terraform/errors';
import { dependOn } from '../terraform/blocks';
import type { Account } from './account';
import { Addons, type Capacity } from './addons/addons';
import type { InstalledAddon } from './addons/installed-addon';
import type { ClusterFacts } from './facts';
import { Access } from './iam/access';
import type { Role } from './iam/role';
import { WorkloadRoles } from './iam/workload-roles';
import type { GroupContext } from './nodes/group-plan';
import type { NodeGroup } from './nodes/node-group';
import { NodeRoles } from './nodes/node-roles';

export interface PartsOptions {
  readonly account: Account;
  readonly facts: ClusterFacts;
  readonly nodeRole: Role;
  /** Whether the VPC CNI may run on the nodes, as their role. */
  readonly hasVpcCni: boolean;
  readonly onAddon: (addon: InstalledAddon) => void;
  readonly onAccess: (access: Access) => void;
}

/** All that a cluster holds besides its control plane. */
export class Parts implements GroupContext {
  readonly account: Account;
  readonly facts: ClusterFacts;
  readonly roles: NodeRoles;
  readonly identities: WorkloadRoles;
  readonly addons: Addons;
  readonly managedGroups: Omit<NodeGroup, 'ready'>[] = [];
  readonly groupResources: TerraformResource[] = [];
  access?: Access;
  private readonly beforeGroups: TerraformElement[] = [];

  constructor(
    private readonly scope: Construct,
    private readonly options: PartsOptions,
  ) {
    const { account, facts } = options;
    this.account = account;
    this.facts = facts;
    this.roles = new NodeRoles(scope, account, facts, options.nodeRole, options.hasVpcCni);
    this.identities = new WorkloadRoles(scope, account, facts);
    this.addons = new Addons(scope, account, facts, this.identities, options.onAddon);
  }

  /** Puts every node group, those to come included, after some resources. */
  precedeGroups(resources: TerraformElement[]): void {
    this.beforeGroups.push(...resources);
    this.groupResources.forEach((group) => dependOn(group, resources));
  }

  addGroup(group: Capacity): void {
    this.groupResources.push(group.resource);
    dependOn(group.resource, this.beforeGroups);
    this.addons.addCapacity(group);
  }

  /** The access entries, which exist from the first grant on. */
  provideAccess(): Access {
    if (!this.facts.hasAccessEntries) {
      throw invalid(
        this.scope,
        'grantAccess needs access entries, but authenticationMode is CONFIG_MAP. Use API_AND_CONFIG_MAP.',
      );
    }
    if (!this.access) {
      this.access = new Access(this.scope, this.account, this.facts.name);
      this.options.onAccess(this.access);
      // So that nodes go before access does, and a destroy that stops half-way leaves a way in.
      this.precedeGroups([this.access.policies]);
    }
    return this.access;
  }
}
