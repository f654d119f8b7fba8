import type { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { TerraformIterator, Token, type TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { stableKey } from '../../terraform/elements';
import { hcl, json } from '../../terraform/expression';
import { fixedAddressOf } from '../../terraform/blocks';
import { Input } from '../../terraform/input';
import { literal } from '../../terraform/literal';
import { hasToken } from '../../terraform/text';
import type { Account } from '../account';
import { aws } from '../bindings';
import { POLICY_ARN, ROLE_ARN, ROLE_NAME, ROLE_PATH } from '../formats';
import type { Role, RoleOptions } from './role';

export interface RoleJob {
  /** The prop that the role came from, for messages. */
  readonly prop: string;
  /** Goes into the role's name. */
  readonly purpose: string;
  /** The one statement of the trust policy, without its effect. */
  readonly trust: object;
  /** The names of AWS managed policies. */
  readonly policies?: string[];
}

const MAX_NAME_PREFIX = 38;

const policyDocument = (statements: object[]): string =>
  json({
    Version: '2012-10-17',
    Statement: statements.map((statement) => ({ Effect: 'Allow', ...statement })),
  });

/** The role for one job. If it exists already, nothing is made and granting does nothing. */
export class ProvidedRole extends Construct {
  readonly arn: string;
  readonly resource?: IamRole;
  /** By construct id, as `depends_on` spells them. */
  private readonly grants = new Map<string, string>();
  private readonly users: TerraformResource[] = [];

  constructor(
    scope: Construct,
    id: string,
    private readonly account: Account,
    role: Role,
    job: RoleJob,
  ) {
    super(scope, id);
    const input = new Input(scope);
    const { options } = role;
    if (!options) {
      if (!role.arn) throw input.wrong(job.prop, role, 'Role.create() or Role.existing(arn)');
      this.arn = input.required(job.prop, role.arn, ROLE_ARN);
      return;
    }
    const name = input.optional(`${job.prop}.name`, options.name, ROLE_NAME);
    if (name !== undefined) {
      if (account.roleNames.has(name)) {
        throw input.problem(
          `${job.prop}.name is "${name}", which another new role has. To share it, use Role.existing(roleArn).`,
        );
      }
      account.roleNames.add(name);
    }
    const boundary = input.optional(
      `${job.prop}.permissionsBoundary`,
      options.permissionsBoundary,
      POLICY_ARN,
    );
    this.resource = new (aws('iam-role').IamRole)(this, 'Resource', {
      ...account.tagged(),
      name,
      namePrefix: name === undefined ? account.prefix(job.purpose, MAX_NAME_PREFIX) : undefined,
      path: input.optional(`${job.prop}.path`, options.path, ROLE_PATH),
      permissionsBoundary: boundary ?? account.permissionsBoundary,
      assumeRolePolicy: policyDocument([job.trust]),
    });
    this.arn = this.resource.arn;
    job.policies?.forEach((policy) => this.grantManaged(policy));
    this.grantOwn(input, job, options);
  }

  get name(): string {
    return this.resource?.name ?? hcl`reverse(split("/", ${this.arn}))[0]`;
  }

  /** Nothing refers to a role's policies, so whatever acts as the role has to be told to wait for them. */
  usedBy(user: TerraformResource): void {
    this.users.push(user);
    if (this.grants.size > 0) (user.dependsOn ??= []).push(...this.grants.values());
  }

  /** The attachments and inline policies so far. */
  get policies(): TerraformResource[] {
    return [...this.grants.keys()].map((id) => this.node.findChild(id) as TerraformResource);
  }

  grantManaged(policyName: string): void {
    if (this.resource) this.attach(policyName.split('/').at(-1)!, this.account.managedPolicy(policyName));
  }

  grantStatements(id: string, statements: object[]): void {
    if (this.resource) this.embed(id, policyDocument(statements));
  }

  /** Takes back a managed policy by its name, or statements by their id. */
  revoke(id: string): void {
    const grant = this.grants.get(id);
    if (!this.grants.delete(id)) return;
    this.node.tryRemoveChild(id);
    for (const user of this.users) user.dependsOn = user.dependsOn?.filter((other) => other !== grant);
  }

  private grantOwn(input: Input, { prop, policies = [] }: RoleJob, options: RoleOptions): void {
    const arns = input.all(`${prop}.managedPolicyArns`, options.managedPolicyArns ?? [], POLICY_ARN);
    if (Token.isUnresolved(arns)) {
      const each = TerraformIterator.fromList(arns);
      this.attach('Policies', each.key as string, each);
    } else {
      // Two attachments of one policy are one in IAM: removing either would detach it for both.
      const isAttached = (arn: string): boolean =>
        policies.some((name) => arn.endsWith(`:aws:policy/${name}`));
      arns.filter((arn) => !isAttached(arn)).forEach((arn) => this.attach(stableKey(this, arn), arn));
    }
    const inline = options.inlinePolicy?.trim();
    if (inline === undefined) return;
    try {
      if (!hasToken(inline)) JSON.parse(inline);
    } catch (error) {
      throw input.problem(
        `${prop}.inlinePolicy is not JSON: ${(error as Error).message}. Give a policy document.`,
      );
    }
    this.embed('Inline', literal(inline));
  }

  private attach(id: string, policyArn: string, forEach?: TerraformIterator): void {
    const { IamRolePolicyAttachment } = aws('iam-role-policy-attachment');
    const config = { provider: this.account.provider, role: this.name, policyArn, forEach };
    if (!this.grants.has(id)) this.record(id, new IamRolePolicyAttachment(this, id, config));
  }

  private embed(id: string, policy: string): void {
    const config = { provider: this.account.provider, role: this.name, name: id, policy };
    this.record(id, new (aws('iam-role-policy').IamRolePolicy)(this, id, config));
  }

  private record(id: string, grant: TerraformResource): void {
    const address = fixedAddressOf(grant);
    this.grants.set(id, address);
    for (const user of this.users) (user.dependsOn ??= []).push(address);
  }
}
