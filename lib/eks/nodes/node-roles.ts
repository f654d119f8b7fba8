import type { EksAccessEntry } from '@cdktf/provider-aws/lib/eks-access-entry';
import type { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { stableKey } from '../../terraform/elements';
import { invalid } from '../../terraform/errors';
import { hcl } from '../../terraform/expression';
import { dependOn } from '../../terraform/blocks';
import type { Account } from '../account';
import { grantCni, revokeCni } from '../addons/cni-permissions';
import { ImageFamily } from '../ami-types';
import { aws } from '../bindings';
import type { ClusterFacts } from '../facts';
import { ProvidedRole } from '../iam/provided-role';
import { Role } from '../iam/role';
import type { NodeImage } from '../node-image';

const POLICIES = ['AmazonEKSWorkerNodePolicy', 'AmazonEC2ContainerRegistryPullOnly'];

/** The partitions in which EC2's service principal is not ec2.amazonaws.com. */
const EC2_PRINCIPALS = {
  'aws-cn': 'ec2.amazonaws.com.cn',
  'aws-iso': 'ec2.c2s.ic.gov',
  'aws-iso-b': 'ec2.sc2s.sgov.gov',
};

interface NodeRole {
  readonly role: ProvidedRole;
  readonly entryType: string;
  readonly groups: TerraformResource[];
  entry?: EksAccessEntry;
}

/** The roles of a cluster's nodes, each with at most one access entry however many groups share it. */
export class NodeRoles extends Construct {
  private readonly byArn = new Map<string, NodeRole>();
  private readonly byRole = new Map<ProvidedRole, NodeRole>();
  private readonly sharedByType = new Map<string, NodeRole>();

  constructor(
    scope: Construct,
    private readonly account: Account,
    private readonly facts: ClusterFacts,
    private readonly shared: Role,
    private servesCni: boolean,
  ) {
    super(scope, 'NodeRoles');
  }

  roleFor(group: Construct, name: string, image: NodeImage, given?: Role): ProvidedRole {
    const chosen = given ?? this.shared;
    let found: NodeRole;
    if (chosen.arn !== undefined) {
      const key = stableKey(this, chosen.arn.trim());
      found =
        this.byArn.get(key) ?? this.provide(this, key, chosen, given ? 'role' : 'nodeRole', name, image);
    } else if (given) {
      found = this.provide(group, 'Role', given, 'role', name, image);
    } else {
      found = this.sharedByType.get(image.accessEntryType) ?? this.provideShared(image);
    }
    if (found.entryType !== image.accessEntryType) {
      throw invalid(
        group,
        'Linux and Windows nodes cannot share a role. Give this group role: Role.create().',
      );
    }
    return found.role;
  }

  /**
   * Puts a group after its role's policies and access entry.
   *
   * EKS makes the entry of a managed group by itself, but then a self-managed group that comes to share
   * the role could not. So a role of ours always has an entry of ours, which is removed with it.
   */
  admit(group: TerraformResource, role: ProvidedRole, needsEntry: boolean): void {
    const known = this.byRole.get(role)!;
    role.usedBy(group);
    if (!known.entry && this.facts.hasAccessEntries && (needsEntry || role.resource)) {
      const entry = new (aws('eks-access-entry').EksAccessEntry)(role, 'AccessEntry', {
        ...this.account.tagged(),
        clusterName: this.facts.name,
        principalArn: role.arn,
        type: known.entryType,
      });
      known.entry = entry;
      known.groups.forEach((earlier) => dependOn(earlier, [entry]));
    }
    known.groups.push(group);
    if (known.entry) dependOn(group, [known.entry]);
  }

  /** Says whether the VPC CNI acts as the nodes' role. If not, no node role gets its permissions. */
  serveCni(serves: boolean): void {
    if (serves === this.servesCni) return;
    this.servesCni = serves;
    this.byArn.forEach((known) => (serves ? this.grantCni(known) : revokeCni(known.role)));
  }

  /** On Windows the control plane hands out the addresses. */
  private grantCni({ role, entryType }: NodeRole): void {
    if (entryType === 'EC2_LINUX') grantCni(role, this.account, this.facts.isIpv6);
  }

  private provideShared(image: NodeImage): NodeRole {
    const isWindows = image.family === ImageFamily.WINDOWS;
    const { options = {} } = this.shared;
    const role = isWindows
      ? Role.create({ ...options, name: options.name && `${options.name}-windows` })
      : this.shared;
    const [id, purpose] = isWindows ? ['Windows', 'windows-node'] : ['Linux', 'node'];
    const shared = this.provide(this, id, role, 'nodeRole', purpose, image);
    this.sharedByType.set(image.accessEntryType, shared);
    return shared;
  }

  private provide(
    scope: Construct,
    id: string,
    from: Role,
    prop: string,
    purpose: string,
    image: NodeImage,
  ): NodeRole {
    const service = hcl`lookup(${EC2_PRINCIPALS}, ${this.account.partition}, "ec2.amazonaws.com")`;
    const trust = { Principal: { Service: service }, Action: 'sts:AssumeRole' };
    const role = new ProvidedRole(scope, id, this.account, from, {
      prop,
      purpose,
      trust,
      policies: POLICIES,
    });
    const known = { role, entryType: image.accessEntryType, groups: [] };
    if (this.servesCni) this.grantCni(known);
    this.byArn.set(stableKey(this, role.arn), known);
    this.byRole.set(role, known);
    return known;
  }
}
