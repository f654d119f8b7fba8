import { randomUUID } from 'node:crypto';
import type { Identity } from '../sts';
import type { EksCluster } from './cluster';
import type { Eks } from './service';

/** One request to the EKS API. */
export interface Call {
  readonly eks: Eks;
  readonly region: string;
  readonly caller: Identity;
  /** The cluster that the path names. Reading it gives the caller 404 if there is none. */
  readonly cluster: EksCluster;
  /** The other variable parts of the path, decoded. */
  readonly names: string[];
  readonly query: URLSearchParams;
  readonly body: unknown;
}

/** By name: the method and path, where `*` is one variable part, and what answers it. */
export type Operations = Record<string, [route: string, answer: (call: Call) => object | Promise<object>]>;

/** Every update is done by the time it is answered. */
export function finishedUpdate(id: string = randomUUID()): object {
  return { update: { id, status: 'Successful', errors: [] } };
}
