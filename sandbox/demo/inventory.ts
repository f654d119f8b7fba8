import type { KubeClient } from '../kube';

const COLLECTIONS = {
  Node: '/api/v1/nodes',
  Namespace: '/api/v1/namespaces',
  ConfigMap: '/api/v1/configmaps',
  Service: '/api/v1/services',
  Deployment: '/apis/apps/v1/deployments',
};

/** One line for each object of the kinds that the examples make. */
export async function inventory(admin: KubeClient): Promise<string[]> {
  const lines: string[] = [];
  for (const [kind, path] of Object.entries(COLLECTIONS)) {
    for (const { metadata } of await admin.list(path)) {
      lines.push(`${kind.padEnd(11)} ${[metadata.namespace, metadata.name].filter(Boolean).join('/')}`);
    }
  }
  return lines;
}
