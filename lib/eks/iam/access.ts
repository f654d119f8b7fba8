import type { EksAccessEntry } from '@cdktf/provider-aws/lib/eks-access-entry';
import type { EksAccessPolicyAssociation } from '@cdktf/provider-aws/lib/eks-access-policy-association';
import { TerraformLocal, Token } from 'cdktf';
import { Construct } from 'constructs';
import { stableKey } from '../../terraform/elements';
import { hcl } from '../../terraform/expression';
import { isKnownWhilePlanning } from '../../terraform/graph';
import { Input, type Format } from '../../terraform/input';
import { literal } from '../../terraform/literal';
import { hasToken } from '../../terraform/text';
import type { Account } from '../account';
import { aws } from '../bindings';
import { NAMESPACE_PATTERN, PRINCIPAL_ARN } from '../formats';
import { AccessPolicy, type AccessOptions } from './access-options';

const POLICY_NAME: Format = {
  pattern: /^\w+$/,
  rule: 'a member of AccessPolicy, or AccessPolicy.named with a name and not an ARN',
  keepCase: true,
};
const KUBERNETES_NAME: Format = {
  pattern: /^(?!(system|eks|aws|amazon|iam):)\S(.*\S)?$/,
  rule: 'a name that does not begin with system:, eks:, aws:, amazon: or iam:; for system:masters, grant AccessPolicy.CLUSTER_ADMIN',
  keepCase: true,
};

/**
 * The access entries of people and pipelines, and their policies.
 *
 * EKS allows one entry for each principal, and only Terraform learns who the deployer is. So Terraform
 * groups the grants by principal, and an entry's address is its ARN, however often and by whom it is listed.
 */
export class Access extends Construct {
  readonly entries: EksAccessEntry;
  readonly policies: EksAccessPolicyAssociation;
  /** The `for_each` of the entries. */
  readonly principals: string;
  private readonly members: object[] = [];
  private readonly grants: object[] = [];
  private readonly userNames = new Map<string, string>();
  private readonly input: Input;

  constructor(
    scope: Construct,
    private readonly account: Account,
    clusterName: string,
  ) {
    super(scope, 'Access');
    this.input = new Input(scope);
    const byKey = (id: string, rows: object[]): string =>
      hcl`{for row in ${new TerraformLocal(this, id, rows).asString} : row.key => row...}`;

    this.principals = byKey('Members', this.members);
    this.entries = new (aws('eks-access-entry').EksAccessEntry)(this, 'Entry', {
      ...account.tagged(),
      clusterName,
      principalArn: hcl`each.value[0].principal`,
      kubernetesGroups: Token.asList(hcl`flatten(each.value[*].groups)`),
      userName: hcl`one(distinct(compact(each.value[*].user_name)))`,
    });
    this.entries.addOverride('for_each', this.principals);

    const isClusterWide = hcl`anytrue(each.value[*].cluster_wide)`;
    const { EksAccessPolicyAssociation } = aws('eks-access-policy-association');
    this.policies = new EksAccessPolicyAssociation(this, 'Policy', {
      provider: account.provider,
      clusterName,
      principalArn: hcl`each.value[0].principal`,
      policyArn: hcl`each.value[0].policy`,
      accessScope: {
        type: hcl`${isClusterWide} ? "cluster" : "namespace"`,
        namespaces: Token.asList(hcl`${isClusterWide} ? null : flatten(each.value[*].namespaces)`),
      },
      dependsOn: [this.entries],
    });
    this.policies.addOverride('for_each', byKey('Grants', this.grants));
  }

  /** Makes whoever runs Terraform an administrator: the role, not its session, and with its path. */
  grantDeployer(): void {
    const { provider } = this.account;
    const caller = new (aws('data-aws-caller-identity').DataAwsCallerIdentity)(this, 'Caller', { provider });
    const { DataAwsIamSessionContext } = aws('data-aws-iam-session-context');
    const { issuerArn } = new DataAwsIamSessionContext(this, 'Deployer', { provider, arn: caller.arn });
    this.add(issuerArn, issuerArn, { policy: AccessPolicy.CLUSTER_ADMIN });
  }

  grant(principalArn: string, options: AccessOptions): void {
    const principal = this.input.required('grantAccess: principalArn', principalArn, PRINCIPAL_ARN);
    // A role that this apply makes has no ARN while planning, so its expression stands in for it.
    const isKnown = hasToken(principal) && isKnownWhilePlanning(this, principal);
    this.add(
      isKnown ? hcl`nonsensitive(sensitive(${principal}))` : stableKey(this, principal),
      principal,
      options,
    );
  }

  private add(
    key: string,
    principal: string,
    { policy, namespaces, groups = [], userName }: AccessOptions,
  ): void {
    const { input } = this;
    const name = (prop: string, value: string): string =>
      literal(input.required(prop, value, KUBERNETES_NAME));
    if (!policy && (namespaces || groups.length === 0)) {
      const what = namespaces ? 'namespaces limit a policy, but there is none' : 'it grants nothing';
      throw input.problem(
        `grantAccess for ${stableKey(this, principal)}: ${what}. Give a policy, or only groups.`,
      );
    }
    if (namespaces?.length === 0) {
      throw input.wrong(
        'grantAccess: namespaces',
        namespaces,
        'at least one, or leave it out for the whole cluster',
      );
    }
    this.checkUserName(stableKey(this, principal), userName);
    this.members.push({
      key,
      principal,
      groups: input.list('grantAccess: groups', groups, name),
      user_name: userName === undefined ? '' : name('grantAccess: userName', userName),
    });
    if (!policy) return;
    const policyName = input.required('grantAccess: policy', policy.name, POLICY_NAME);
    this.grants.push({
      key: `${key} ${policyName}`,
      principal,
      policy: `arn:${this.account.partition}:eks::aws:cluster-access-policy/${policyName}`,
      cluster_wide: namespaces === undefined,
      namespaces: input.all('grantAccess: namespaces', namespaces ?? [], NAMESPACE_PATTERN),
    });
  }

  private checkUserName(principal: string, userName: string | undefined): void {
    if (userName === undefined) return;
    const earlier = this.userNames.get(principal) ?? userName;
    if (earlier !== userName) {
      throw this.input.problem(
        `grantAccess gives ${principal} the userName "${earlier}" and "${userName}". Keep one.`,
      );
    }
    this.userNames.set(principal, userName);
  }
}
