import type { Construct } from 'constructs';
import { NAMESPACE, SERVICE_ACCOUNT_NAME } from '../cluster/formats';
import { hcl } from '../terraform/expression';
import { Input } from '../terraform/input';
import { google } from './bindings';
import type { ClusterFacts } from './cluster-facts';
import { SERVICE_ACCOUNT } from './formats';
import type { WorkloadIdentity, WorkloadIdentityOptions } from './workload-identity-options';

export function bindWorkloadIdentity(
  scope: Construct,
  cluster: ClusterFacts,
  options: WorkloadIdentityOptions,
): WorkloadIdentity {
  const input = new Input(scope);
  const namespace = input.required('namespace', options.namespace, NAMESPACE);
  const name = input.required('serviceAccount', options.serviceAccount, SERVICE_ACCOUNT_NAME);
  const email = input.optional('googleServiceAccount', options.googleServiceAccount, SERVICE_ACCOUNT);
  // IAM refuses the member until the project's first cluster exists, so it must refer to the cluster.
  const project = cluster.resource.getStringAttribute('project');
  const member = `serviceAccount:${project}.svc.id.goog[${namespace}/${name}]`;
  if (email === undefined) return { member, annotations: {} };
  const binding = new (google('service-account-iam-member').ServiceAccountIamMember)(scope, 'Resource', {
    provider: cluster.provider,
    serviceAccountId: `projects/-/serviceAccounts/${email}`,
    role: 'roles/iam.workloadIdentityUser',
    member,
  });
  const boundEmail = hcl`basename(${binding.serviceAccountId})`;
  return { member: binding.member, annotations: { 'iam.gke.io/gcp-service-account': boundEmail } };
}
