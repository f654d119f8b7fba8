import * as fs from 'node:fs';
import * as path from 'node:path';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { App, LocalBackend, TerraformStack } from 'cdktf';
import { ClusterAuth, ExternalCluster } from '../lib';
import { IMPLIED_MIRROR } from '../lib/terraform/bundle';
import { ApiServer, type Front } from '../sandbox/kube';
import { temporaryFolder, Terraform, toolFolder, type Variables } from '../sandbox/tools';

function synthesized(program: (stack: TerraformStack) => void): string {
  const app = new App({ outdir: temporaryFolder('bench') });
  const stack = new TerraformStack(app, 'bench');
  new LocalBackend(stack, { path: path.join(app.outdir, 'bench.tfstate') });
  program(stack);
  app.synth();
  return path.join(app.outdir, 'stacks/bench');
}

/** Terraform, after `init`, in the folder of a new stack. */
export async function initialized(
  program: (stack: TerraformStack) => void,
  env?: Variables,
): Promise<Terraform> {
  const terraform = new Terraform(synthesized(program), { env });
  await terraform.init();
  return terraform;
}

/** The same without the sandbox's short cuts, which users lack: Go's own GC, and a provider that Terraform hashes. */
export async function asInstalled(program: (stack: TerraformStack) => void): Promise<Terraform> {
  const terraform = new Terraform(synthesized(program), { env: { GOGC: undefined } });
  const mirrors = [path.join(toolFolder('provider-kubernetes'), 'plugins'), IMPLIED_MIRROR];
  const present = mirrors.filter((mirror) => fs.existsSync(path.resolve(terraform.folder, mirror)));
  await terraform.init(...present.map((mirror) => `-plugin-dir=${mirror}`));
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
