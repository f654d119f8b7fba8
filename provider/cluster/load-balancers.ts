import { objectName, type Api, type KubeObject } from './api';
import type { Collection } from './discovery';
import { listSome, type Goal } from './goals';
import { Watch } from './watch';

const COLLECTIONS: Collection[] = [
  { apiVersion: 'v1', kind: 'Service', plural: 'services', namespaced: true },
  { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', plural: 'ingresses', namespaced: true },
];

interface Holder {
  readonly label: string;
  readonly leaving: boolean;
}

/** A controller keeps its finalizer on an object until the cloud has removed the load balancer. */
function holder(object: KubeObject): Holder | undefined {
  const { deletionTimestamp, finalizers = [] } = object.metadata;
  const balanced = (object.spec as { type?: string } | undefined)?.type === 'LoadBalancer';
  if (!balanced && finalizers.length === 0) return undefined;
  const held = deletionTimestamp ? ` (finalizers: ${finalizers.join(', ')})` : '';
  return { label: `${object.kind} ${objectName(object)}${held}`, leaving: Boolean(deletionTimestamp) };
}

/** The load balancers of the Services and Ingresses that are being deleted are gone. */
export class LoadBalancerGoal implements Goal {
  readonly expected = 'the load balancers of deleted Services and Ingresses to be removed';
  private watches: Watch<Holder | undefined>[] = [];

  /** Those with a load balancer that nobody is deleting. */
  get staying(): string[] {
    return this.labels(false);
  }

  seen(): string {
    return `still there: ${listSome(this.labels(true))}`;
  }

  async reach(api: Api, signal: AbortSignal): Promise<undefined> {
    this.watches = COLLECTIONS.map((collection) => new Watch(api, { collection }, holder, signal));
    await Promise.all(
      this.watches.map((watch) => watch.until((all) => ![...all.values()].some((one) => one?.leaving))),
    );
  }

  private labels(leaving: boolean): string[] {
    return this.watches.flatMap(({ digests }) =>
      [...digests.values()].flatMap((one) => (one?.leaving === leaving ? one.label : [])),
    );
  }
}
