import { Fn } from 'cdktf';
import type { Construct } from 'constructs';
import { Input, type Format } from '../terraform/input';
import { google } from './bindings';
import type { ClusterFacts } from './cluster-facts';
import { SERVICE_ACCOUNT } from './formats';

/** A Kubernetes service account, and who it is to Google Cloud. */
export interface WorkloadIdentityOptions {
  /** The namespace of the Kubernetes service account. */
  readonly namespace: string;

  /** The name of the Kubernetes service account. */
  readonly serviceAccount: string;

  /**
   * The email address of a Google service account that it may act as.
   * @default - none; grant roles to `member` directly
   */
  readonly googleServiceAccount?: string;
}

/** What a binding gives to the resources that use it. Both values are ready only once the binding is. */
export interface WorkloadIdentity {
  /** The Kubernetes service account as a member of an IAM policy. */
  readonly member: string;

  /** The annotations that the Kubernetes service account needs. */
  readonly annotations: Record<string, string>;
}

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
