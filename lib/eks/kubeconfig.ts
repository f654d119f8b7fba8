import { hcl } from '../terraform/expression';
import { tokenCommand, type Audience } from './aws-identity';
import type { ClusterFacts } from './facts';

/** A kubeconfig whose user is whoever the AWS CLI is. */
export function kubeconfigOf(
  audience: Audience,
  { endpoint, certificateAuthority: ca }: ClusterFacts,
): string {
  const { name } = audience;
  const data = hcl`strcontains(${ca}, "-----") ? base64encode(${ca}) : ${ca}`;
  const document = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name, cluster: { server: endpoint, 'certificate-authority-data': data } }],
    users: [{ name, user: { exec: tokenCommand(audience) } }],
    contexts: [{ name, context: { cluster: name, user: name } }],
    'current-context': name,
  };
  return hcl`yamlencode(${document})`;
}
