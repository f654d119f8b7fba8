import { isDeepStrictEqual } from 'node:util';
import type { SeenRequest } from '../../sandbox/kube';
import type { Trouble, Wish } from './seeds';
import { isWrite } from './storm';

export interface Holdings {
  /** The ConfigMaps in the API server, by name. */
  readonly cluster: Readonly<Record<string, { readonly uid: string; readonly value?: string }>>;
  /** Whether one of helm's records says that an operation is still under way. */
  readonly helmIsBusy: boolean;
  /** The names of those that Terraform's state has. */
  readonly state: readonly string[];
}

/** One apply, as the API server, the fronts and the state file saw it. */
export interface Attempt {
  readonly ok: boolean;
  readonly overdue: boolean;
  readonly errors: string;
  readonly before: Holdings;
  readonly after: Holdings;
  readonly struck: readonly Trouble['kind'][];
  readonly requests: readonly SeenRequest[];
  readonly doubtful: readonly SeenRequest[];
  /** Requests that reached a decoy, or an address that the program has left. */
  readonly strays: readonly SeenRequest[];
}

export const OUTCOMES = {
  first: 'Converged in one apply',
  second: 'In the next, after a kill or a write of unknown outcome',
} as const;

export const VIOLATIONS = {
  exists: 'After those, needs an import: a create went unrecorded',
  helm: 'After those, needs a repair: helm left its release half done',
  needless: 'Needed a second apply with no such cause',
  stuck: 'Did not converge in two, with no such cause',
  untrue: 'Reported success with wrong objects or a pending release',
  lost: 'Lost an object from state',
  twice: 'Applied a write twice',
  stray: 'Reached the wrong cluster',
  overdue: 'Outlasted its deadline',
} as const;

export type Finding = keyof typeof OUTCOMES | keyof typeof VIOLATIONS;

export const isViolation = (finding: Finding): boolean => finding in VIOLATIONS;

export function converged({ ok, after }: Attempt, { objects }: Wish): boolean {
  const values = Object.entries(after.cluster).map(([name, { value }]) => [name, value] as const);
  return (
    ok &&
    !after.helmIsBusy &&
    isDeepStrictEqual(Object.fromEntries(values), objects) &&
    isDeepStrictEqual(after.state.toSorted(), Object.keys(objects).sort())
  );
}

/** A server-side apply and helm's record state their whole result, and a delete can name a uid. */
function isHarmlessTwice({ method, path, headers, body }: SeenRequest): boolean {
  if (method === 'PUT') return path.includes('/sh.helm.release.');
  return method === 'DELETE' ? body.includes('"uid"') : /apply-patch/.test(headers['content-type'] ?? '');
}

function wroteTwice({ requests }: Attempt): boolean {
  const arrived = requests.filter(
    (one) => isWrite(one) && !isHarmlessTwice(one) && one.status && one.status !== 401,
  );
  return new Set(arrived.map(({ method, path, body }) => `${method} ${path} ${body}`)).size < arrived.length;
}

function lostObject({ before, after }: Attempt): boolean {
  const isStillThere = (name: string): boolean =>
    name in after.cluster && after.cluster[name].uid === before.cluster[name]?.uid;
  return before.state.some((name) => isStillThere(name) && !after.state.includes(name));
}

function mayNeedAnother({ struck, doubtful, errors }: Attempt): boolean {
  // A write that was on the wire when the front went away is in no record but its sender's.
  const cutOnTheWire = struck.includes('outage') && errors.includes('has an unknown outcome');
  return struck.includes('kill') || cutOnTheWire || doubtful.some((write) => !isHarmlessTwice(write));
}

function outcomeOf(wish: Wish, [first, second]: readonly Attempt[]): Finding {
  if (converged(first, wish)) return 'first';
  if (converged(second, wish)) return mayNeedAnother(first) ? 'second' : 'needless';
  if (!mayNeedAnother(first)) return 'stuck';
  const { before, after } = first;
  const isUnrecorded = (name: string): boolean => !before.state.includes(name) && !after.state.includes(name);
  if (
    Object.keys(after.cluster).some(isUnrecorded) &&
    /configmaps "[\w-]+" already exists/.test(second.errors)
  )
    return 'exists';
  const isHalfDone = after.helmIsBusy || second.errors.includes('cannot re-use a name');
  return isHalfDone ? 'helm' : 'stuck';
}

/** How a run ended, and then each rule that one of its applies broke. */
export function judge(wish: Wish, attempts: readonly Attempt[]): Finding[] {
  const rules: [Finding, (attempt: Attempt) => boolean][] = [
    ['untrue', (attempt) => attempt.ok && !converged(attempt, wish)],
    ['lost', lostObject],
    ['twice', wroteTwice],
    ['stray', ({ strays }) => strays.length > 0],
    ['overdue', ({ overdue }) => overdue],
  ];
  const broken = rules.filter(([, isBroken]) => attempts.some(isBroken)).map(([finding]) => finding);
  return [outcomeOf(wish, attempts), ...broken];
}
