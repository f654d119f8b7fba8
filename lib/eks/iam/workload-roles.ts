import type { IamOpenidConnectProvider } from '@cdktf/provider-aws/lib/iam-openid-connect-provider';
import type { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { NAMESPACE, SERVICE_ACCOUNT_NAME } from '../../cluster/formats';
import { stableKey } from '../../terraform/elements';
import { hcl } from '../../terraform/expression';
import { Input } from '../../terraform/input';
import type { Account } from '../account';
import { aws } from '../bindings';
import { need, type ClusterFacts } from '../facts';
import { ProvidedRole } from './provided-role';
import { Role } from './role';
import type { IrsaRole, IrsaRoleOptions, PodIdentity, PodIdentityOptions } from './workload-identity';

/** The audience that EKS's webhook asks for, in every partition. */
const AUDIENCE = 'sts.amazonaws.com';

export const POD_IDENTITY_TRUST = {
  Principal: { Service: 'pods.eks.amazonaws.com' },
  Action: ['sts:AssumeRole', 'sts:TagSession'],
};

const purposeOf = (id: string): string => id.replace(/[^\w-]+/g, '-');

function subjectOf(scope: Construct, options: IrsaRoleOptions | PodIdentityOptions): [string, string] {
  const input = new Input(scope);
  return [
    input.required('namespace', options.namespace, NAMESPACE),
    input.required('serviceAccount', options.serviceAccount, SERVICE_ACCOUNT_NAME),
  ];
}

/** The IAM roles of pods. */
export class WorkloadRoles extends Construct {
  oidcProvider?: IamOpenidConnectProvider;
  private readonly bound = new Map<string, string>();

  constructor(
    private readonly cluster: Construct,
    private readonly account: Account,
    private readonly facts: ClusterFacts,
  ) {
    super(cluster, 'Identities');
  }

  /** Notes that a service account has a pod identity, of which EKS allows it one. */
  reserve(scope: Construct, namespace: string, serviceAccount: string): void {
    const subject = stableKey(this, `${namespace}/${serviceAccount}`);
    const holder = this.bound.get(subject);
    if (holder) {
      throw new Input(scope).problem(
        `${subject} already has a role from ${holder}. Put all its policies in one.`,
      );
    }
    this.bound.set(subject, scope.node.path);
  }

  addPodIdentity(id: string, options: PodIdentityOptions): PodIdentity {
    const scope = new Construct(this, id);
    const [namespace, serviceAccount] = subjectOf(scope, options);
    this.reserve(scope, namespace, serviceAccount);
    const job = { prop: 'role', purpose: purposeOf(id), trust: POD_IDENTITY_TRUST };
    const role = new ProvidedRole(scope, 'Role', this.account, options.role, job);
    const { EksPodIdentityAssociation } = aws('eks-pod-identity-association');
    const association = new EksPodIdentityAssociation(scope, 'Resource', {
      ...this.account.tagged(),
      clusterName: this.facts.name,
      namespace,
      serviceAccount,
      roleArn: role.arn,
    });
    role.usedBy(association);
    return { roleArn: role.arn, association, role: role.resource };
  }

  addIrsaRole(id: string, options: IrsaRoleOptions): [IrsaRole, policies: TerraformResource[]] {
    const scope = new Construct(this, id);
    const [namespace, serviceAccount] = subjectOf(scope, options);
    const providerArn = this.oidcProviderArn(scope);
    const issuer = hcl`element(split(":oidc-provider/", ${providerArn}), 1)`;
    const trust = {
      Principal: { Federated: providerArn },
      Action: 'sts:AssumeRoleWithWebIdentity',
      Condition: {
        StringEquals: {
          [`${issuer}:aud`]: AUDIENCE,
          [`${issuer}:sub`]: `system:serviceaccount:${namespace}:${serviceAccount}`,
        },
      },
    };
    const job = { prop: 'addIrsaRole', purpose: purposeOf(id), trust };
    const role = new ProvidedRole(scope, 'Role', this.account, Role.create(options), job);
    const annotations = { 'eks.amazonaws.com/role-arn': role.arn };
    return [{ roleArn: role.arn, annotations, role: role.resource! }, role.policies];
  }

  oidcProviderArn(scope: Construct): string {
    const { oidcIssuerUrl: url, oidcProviderArn } = this.facts;
    if (oidcProviderArn !== undefined || url === undefined) return need(scope, this.facts, 'oidcProviderArn');
    const { IamOpenidConnectProvider } = aws('iam-openid-connect-provider');
    // IAM trusts EKS's issuers by their CA, so there is no thumbprint to fetch.
    const config = { ...this.account.tagged(), url, clientIdList: [AUDIENCE] };
    this.oidcProvider ??= new IamOpenidConnectProvider(this.cluster, 'OidcProvider', config);
    return this.oidcProvider.arn;
  }
}
