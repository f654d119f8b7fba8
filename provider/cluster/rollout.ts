import type { KubeObject } from './api';

export const ROLLOUT_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet'];

interface Spec {
  readonly replicas?: number;
  readonly updateStrategy?: {
    readonly type?: string;
    readonly rollingUpdate?: { readonly partition?: number };
  };
}

/** What keeps a workload's rollout from being complete, or nothing if it is. */
export function rolloutShortfall({ kind, metadata, spec, status }: KubeObject): string | undefined {
  const { replicas = 1, updateStrategy } = (spec ?? {}) as Spec;
  const count = (name: string): number => (status as Record<string, number> | undefined)?.[name] ?? 0;
  if (count('observedGeneration') < (metadata.generation ?? 1))
    return 'a change that its controller has not seen';

  const [wanted, updated, available] =
    kind === 'DaemonSet'
      ? [count('desiredNumberScheduled'), count('updatedNumberScheduled'), count('numberAvailable')]
      : [
          replicas,
          count('updatedReplicas'),
          count(kind === 'StatefulSet' ? 'readyReplicas' : 'availableReplicas'),
        ];
  // Pods below a partition, and all pods under OnDelete, are meant to stay as they are.
  const toUpdate =
    updateStrategy?.type === 'OnDelete' ? 0 : wanted - (updateStrategy?.rollingUpdate?.partition ?? 0);
  if (updated < toUpdate) return `${updated} of ${toUpdate} pods updated`;
  if (kind === 'Deployment' && count('replicas') > updated)
    return `${count('replicas') - updated} old pods left`;
  return available < wanted ? `${available} of ${wanted} pods available` : undefined;
}
