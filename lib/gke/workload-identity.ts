import { Fn } from 'cdktf';
import type { Construct } from 'constructs';
import { Input, type Format } from '../terraform/input';
import { google } from './bindings';
import type { ClusterFacts } from './cluster-facts';
import { SERVICE_ACCOUNT } from './formats';
import type { WorkloadIdentity, WorkloadIdentityOptions } from './workload-identity-options';

const NAMESPACE: Format = {
  pattern: /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/,
  rule: 'the name of a namespace',
  keepCase: true,
};
const ACCOUNT: Format = {
  pattern: /^[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?$/,
  rule: 'the name of a Kubernetes service account',
  keepCase: true,
};

export function bindWorkloadIdentity(
  scope: Construct,
  cluster: ClusterFacts,
  options: WorkloadIdentityOptions,
): WorkloadIdentity {
  const input = new Input(scope);
  const namespace = input.required('namespace', options.namespace, NAMESPACE);
  const name = input.required('serviceAccount', options.serviceAccount, ACCOUNT);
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
  const boundEmail = Fn.basename(binding.serviceAccountId);
  return { member: binding.member, annotations: { 'iam.gke.io/gcp-service-account': boundEmail } };
}
