import * as path from 'node:path';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { App, LocalBackend, TerraformStack } from 'cdktf';
import { ClusterAuth, ExternalCluster } from '../lib';
import { ApiServer, type Front } from '../sandbox/kube';
import { temporaryFolder, Terraform, type Variables } from '../sandbox/tools';

/** Terraform, after `init`, in the folder of a new stack. */
export async function initialized(
  program: (stack: TerraformStack) => void,
  env?: Variables,
): Promise<Terraform> {
  const app = new App({ outdir: temporaryFolder('bench') });
  const stack = new TerraformStack(app, 'bench');
  new LocalBackend(stack, { path: path.join(app.outdir, 'bench.tfstate') });
  program(stack);
  app.synth();
  const terraform = new Terraform(path.join(app.outdir, 'stacks/bench'), { env });
  await terraform.init();
  return terraform;
}

export async function withApiServer<T>(work: (api: ApiServer) => Promise<T>): Promise<T> {
  const api = await ApiServer.start();
  return work(api).finally(() => api.stop());
}

export function ourCluster(stack: TerraformStack, id: string, { url, ca, token }: Front): ExternalCluster {
  return new ExternalCluster(stack, id, {
    endpoints: [url],
    certificateAuthority: ca.base64,
    auth: ClusterAuth.token(token),
  });
}

export function directProvider(
  stack: TerraformStack,
  alias: string,
  { url, ca, token }: Front,
): KubernetesProvider {
  return new KubernetesProvider(stack, alias, { alias, host: url, clusterCaCertificate: ca.pem, token });
}

export const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${prefix}-${index}`);
