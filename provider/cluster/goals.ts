import { Problem } from '../problem';
import { describeResponse, isSuccess, parseResponse, type Api, type KubeObject } from './api';
import { Discovery, mayAppear } from './discovery';
import { testsOf, type Expectation, type Test } from './expectation';
import { POLL_INTERVAL, sleep } from './time';
import { Watch } from './watch';

const MAX_NAMED = 5;

/** Something to wait for, which can say at any time how far it is. */
export interface Goal {
  readonly expected: string;
  seen(): string;
  /** Returns the uid of the object that the goal is about, if there is just one. */
  reach(api: Api, signal: AbortSignal): Promise<string | undefined>;
}

export function listSome(items: readonly string[]): string {
  const more = items.length > MAX_NAMED ? `; and ${items.length - MAX_NAMED} more` : '';
  return items.slice(0, MAX_NAMED).join('; ') + more;
}

/** `/readyz` answers everyone, so the caller's access takes a request of its own. */
export function apiGoal(namespace = 'default'): Goal {
  let seen = 'no answer';
  return {
    expected: 'the API to be ready and to authorise this caller',
    seen: () => seen,
    async reach(api, signal) {
      const path = `/api/v1/namespaces/${encodeURIComponent(namespace)}`;
      for (; ; await sleep(POLL_INTERVAL, signal)) {
        const access = await api.send({ method: 'GET', path, signal });
        // Only an authorised caller learns that something is not there.
        const object =
          access.status === 404
            ? undefined
            : parseResponse<KubeObject>(api, access, `get the namespace ${namespace}`);
        const ready = await api.send({ method: 'GET', path: '/readyz', signal });
        if (isSuccess(ready)) return object?.metadata?.uid;
        seen = `/readyz answered ${describeResponse(ready)}`;
      }
    },
  };
}

export interface ObjectQuery extends Expectation {
  readonly api_version: string;
  readonly kind: string;
  readonly namespace?: string;
  readonly name?: string;
  readonly label_selector?: string;
  readonly min_count?: number;
  readonly absent?: boolean;
}

interface Verdict {
  readonly uid?: string;
  readonly shortfall?: string;
}

export class ObjectGoal implements Goal {
  private readonly tests: Test[];
  private verdicts?: ReadonlyMap<string, Verdict>;
  private unserved = false;

  constructor(private readonly query: ObjectQuery) {
    this.tests = testsOf(query);
  }

  get expected(): string {
    const { kind, namespace, name, label_selector: selector, min_count: count, absent } = this.query;
    const amount = absent ? 'no' : count === undefined ? 'every' : `at least ${count}`;
    const subject = name ? `${kind} ${name}` : `${amount} ${kind}${selector ? ` matching ${selector}` : ''}`;
    const wanted = this.tests.map((test) => test.wanted).join(' and ');
    const state = absent && name ? 'to be gone' : wanted ? `to have ${wanted}` : 'to exist';
    return `${subject}${namespace ? ` in the namespace ${namespace}` : ''} ${state}`;
  }

  seen(): string {
    const { api_version, kind, name, min_count: count } = this.query;
    if (this.unserved) return `the cluster serves no ${kind} in ${api_version}; is its CRD installed?`;
    if (!this.verdicts) return 'no answer';
    const failing = [...this.verdicts].flatMap(([key, { shortfall }]) =>
      shortfall ? [`${key} has ${shortfall}`] : [],
    );
    if (name) return failing[0] ?? 'it does not exist';
    if (this.query.absent) return listSome(failing);
    const wanted = count ?? Math.max(1, this.verdicts.size);
    const missing = wanted - this.verdicts.size;
    const never =
      missing > 0 ? `${missing} ${kind.toLowerCase() === 'node' ? 'never registered' : 'not there'}` : '';
    return [`${this.verdicts.size - failing.length} of ${wanted}`, listSome(failing), never]
      .filter(Boolean)
      .join('; ');
  }

  async reach(api: Api, signal: AbortSignal): Promise<string | undefined> {
    const {
      api_version,
      kind,
      namespace,
      name,
      label_selector: labelSelector,
      absent,
      min_count,
    } = this.query;
    if (min_count === 0) return undefined;
    const discovery = new Discovery(api, signal);
    let collection;
    while (!(collection = await discovery.find(api_version, kind))) {
      if (!mayAppear(api_version)) {
        throw new Problem(
          `There is no ${kind} in ${api_version}`,
          `${api.name} does not serve it. Check both.`,
          ['kind'],
        );
      }
      if (absent) return undefined;
      this.unserved = true;
      await sleep(POLL_INTERVAL, signal);
    }
    this.unserved = false;
    if (namespace && !collection.namespaced) {
      throw new Problem(`A ${collection.kind} has no namespace`, 'Leave the namespace out.', ['namespace']);
    }
    const selection = { collection, namespace: namespace ?? (name && 'default'), name, labelSelector };
    const watch = new Watch(api, selection, (object) => this.judge(object), signal);
    await watch.until((verdicts) => this.isMet((this.verdicts = verdicts)));
    return name ? [...watch.digests.values()][0]?.uid : undefined;
  }

  private judge(object: KubeObject): Verdict {
    const { uid, deletionTimestamp, finalizers } = object.metadata;
    if (deletionTimestamp)
      return {
        shortfall: `a deletion under way${finalizers ? ` (finalizers: ${finalizers.join(', ')})` : ''}`,
      };
    if (this.query.absent) return { shortfall: 'not been deleted' };
    return { uid, shortfall: this.tests.flatMap((test) => test.shortfall(object) ?? []).join(' and ') };
  }

  private isMet(verdicts: ReadonlyMap<string, Verdict>): boolean {
    if (this.query.absent) return verdicts.size === 0;
    const wanted = this.query.min_count ?? Math.max(1, verdicts.size);
    let spare = verdicts.size - wanted;
    for (const { shortfall } of verdicts.values()) if (spare < 0 || (shortfall && --spare < 0)) return false;
    return spare >= 0;
  }
}
