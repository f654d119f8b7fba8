import type { ServiceAccount } from '@cdktf/provider-google/lib/service-account';
import type { ITerraformDependable, TerraformProvider, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { hcl } from '../terraform/expression';
import { google } from './bindings';

/** Nodes get this scope, so that IAM alone decides what they may do. */
export const NODE_SCOPES = ['https://www.googleapis.com/auth/cloud-platform'];

export interface NodeAccountProps {
  /** The cluster's. */
  readonly name: string;
  readonly location: string;
  readonly project: string | undefined;
  readonly provider: TerraformProvider | undefined;
  readonly dependsOn: ITerraformDependable[] | undefined;
}

/** A service account for nodes, in place of Compute Engine's default one, which is often a project editor. */
export class NodeAccount extends Construct {
  /** What nodes need before they start. */
  readonly baseRole: TerraformResource;
  readonly email: string;
  private readonly account: ServiceAccount;

  constructor(
    scope: Construct,
    id: string,
    private readonly props: NodeAccountProps,
  ) {
    super(scope, id);
    const { name, location, project, provider, dependsOn } = props;
    // An id has at most 30 characters, and two locations may each have a cluster of this name.
    const digest = hcl`substr(sha256(${`${location}/${name}`}), 0, 8)`;
    this.account = new (google('service-account').ServiceAccount)(this, 'Resource', {
      provider,
      project,
      dependsOn,
      accountId: `gke-${hcl`substr(${name}, 0, 17)`}-${digest}`,
      displayName: `Nodes of ${name} in ${location}`,
    });
    this.email = this.account.email;
    this.baseRole = this.grant(this, 'Role', 'roles/container.defaultNodeServiceAccount');
  }

  get project(): string {
    return this.account.project;
  }

  grant(scope: Construct, id: string, role: string): TerraformResource {
    return new (google('project-iam-member').ProjectIamMember)(scope, id, {
      provider: this.props.provider,
      project: this.project,
      role,
      member: this.account.member,
    });
  }
}
