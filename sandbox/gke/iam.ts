import { ApiError, found, route, type Route } from './router';

interface Policy {
  readonly bindings?: { readonly role: string; readonly members: string[] }[];
}

const ACCOUNT = '/iam/v1/projects/[^/]+/serviceAccounts/([^/:]+)';
const PROJECT = '/resourcemanager/v1/projects/([^/:]+)';

/** Projects, service accounts and the IAM policies of both. Every project exists. */
export class Iam {
  /** The workload identity pools, each of which comes with a project's first cluster. */
  readonly workloadPools = new Set<string>();
  private readonly accounts = new Map<string, object>();
  private readonly policies = new Map<string, Policy>();

  readonly routes: Route[] = [
    route<{ accountId: string; serviceAccount: object }>(
      'POST /iam/v1/projects/([^/]+)/serviceAccounts',
      ({ params: [project], body }) =>
        this.account(this.addAccount(project, body.accountId, body.serviceAccount)),
    ),
    route(`GET ${ACCOUNT}`, ({ params: [email] }) => this.account(email)),
    route(`DELETE ${ACCOUNT}`, ({ params: [email] }) => void this.accounts.delete(email)),
    route(`GET ${PROJECT}`, ({ params: [projectId] }) => ({
      projectId,
      name: projectId,
      projectNumber: '123456789012',
      lifecycleState: 'ACTIVE',
    })),
    route('GET /billing/v1/projects/[^/]+/billingInfo', () => ({})),
    ...[ACCOUNT, PROJECT].flatMap((path) => [
      route(`POST ${path}:getIamPolicy`, ({ params: [name] }) => this.policies.get(name)),
      route<{ policy: Policy }>(`POST ${path}:setIamPolicy`, ({ params: [name], body }) =>
        this.setPolicy(name, body.policy),
      ),
    ]),
  ];

  /** Makes a service account, and returns its email address. */
  addAccount(projectId: string, accountId: string, details: object = {}): string {
    const email = `${accountId}@${projectId}.iam.gserviceaccount.com`;
    if (this.accounts.has(email)) throw new ApiError(409, `Service account ${accountId} already exists.`);
    const name = `projects/${projectId}/serviceAccounts/${email}`;
    this.accounts.set(email, {
      ...details,
      name,
      email,
      projectId,
      uniqueId: String(this.accounts.size + 1),
    });
    return email;
  }

  account(email: string): object {
    return found(this.accounts.get(email), `service account ${email}`);
  }

  /** The roles that a member has on a project or a service account. */
  rolesOf(member: string, resource: string): string[] {
    const { bindings = [] } = this.policies.get(resource) ?? {};
    return bindings.filter(({ members }) => members.includes(member)).map(({ role }) => role);
  }

  private setPolicy(name: string, policy: Policy): Policy {
    for (const member of policy.bindings?.flatMap(({ members }) => members) ?? []) {
      const pool = /^serviceAccount:(.+)\[/.exec(member)?.[1];
      if (pool && !this.workloadPools.has(pool))
        throw new ApiError(400, `Identity Pool does not exist (${pool}).`);
    }
    this.policies.set(name, policy);
    return policy;
  }
}
