import { AwsSandbox, type AwsSandboxOptions } from '../../sandbox/aws';
import { ApiServer } from '../../sandbox/kube';
import type { TerraformRun } from '../../sandbox/tools';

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

/** Asserts that in one run each kind of resource was done before the next kind began. */
export function expectOrder(run: TerraformRun, ...steps: RegExp[]) {
  const late = steps.slice(1).filter((step, index) => run.startOf(step) < run.endOf(steps[index]));
  expect(late).toEqual([]);
}

/** The planned actions on the resources whose address matches. */
export function changesTo(run: TerraformRun, addresses: RegExp): string[] {
  return Object.entries(run.changes).flatMap(([address, action]) =>
    addresses.test(address) ? [action] : [],
  );
}
