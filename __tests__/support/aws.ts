import { AwsSandbox, type AwsSandboxOptions } from '../../sandbox/aws';
import { ApiServer } from '../../sandbox/kube';

/** An AWS sandbox for a whole test file. Its API servers have no controllers, so no namespace ever goes. */
export function sharedAws(options: AwsSandboxOptions = {}): () => Promise<AwsSandbox> {
  let started: Promise<AwsSandbox> | undefined;
  afterAll(async () => (await started)?.stop());
  return () => (started ??= AwsSandbox.start({ apiServer: () => ApiServer.start(), ...options }));
}

export async function nodesOf(aws: AwsSandbox, cluster: string) {
  const nodes = await aws.eks.cluster(cluster).api.admin.list<any>('/api/v1/nodes');
  return nodes.map(({ metadata: { name, labels }, status }) => ({
    name: name as string,
    group: labels['eks.amazonaws.com/nodegroup'] ?? labels['node.kubernetes.io/nodegroup'],
    ready: status.conditions[0].status === 'True',
  }));
}
