import type { Api } from '../cluster/api';
import type { Goal } from '../cluster/goals';
import { withDeadline } from '../cluster/time';
import { formatDuration, parseDuration } from '../duration';
import { log, PROGRESS_INTERVAL } from '../log';
import { Problem } from '../problem';
import type { Context } from '../protocol/provider';

export const DEFAULT_TIMEOUT = '10m';

export const timeoutOf = (text: string | undefined): number =>
  parseDuration(text ?? DEFAULT_TIMEOUT, ['timeout']);

/** Whether the user has turned waits off for this run. If so, it warns. */
export function isSkipped(subject: string, { warn }: Context<unknown>): boolean {
  if (!/^(1|true)$/i.test(process.env.KUBEREADY_SKIP_WAITS?.trim() ?? '')) return false;
  warn('A wait was skipped', `KUBEREADY_SKIP_WAITS is set, so nothing has checked for ${subject}.`);
  return true;
}

export interface Waiting {
  readonly timeout: number;
  readonly signal: AbortSignal;
  /** What the user calls the subject. */
  readonly description?: string;
  /** What to check after a time-out. */
  readonly hint?: string;
}

/** Waits for a goal. The log, and a time-out, say what was expected and what was last seen. */
export async function pursue(
  goal: Goal,
  api: Api,
  { timeout, signal, description, hint }: Waiting,
): Promise<string | undefined> {
  const subject = description ? `${description} in ${api.name}` : api.name;
  let trouble = (): string | undefined => undefined;
  const report = (): string => `Expected ${goal.expected}. Last seen: ${trouble() ?? goal.seen()}.`;
  const overdue = (): Problem => {
    const advice = trouble()
      ? 'Check that this machine can reach the cluster, and that the caller has access.'
      : hint;
    return new Problem(
      `Waited ${formatDuration(timeout)} for ${subject}`,
      [report(), advice].filter(Boolean).join('\n\n'),
    );
  };
  const ticker = setInterval(() => log(`Waiting for ${subject}. ${report()}`), PROGRESS_INTERVAL);
  try {
    return await withDeadline(timeout, signal, overdue, (inner) => {
      trouble = () => api.trouble?.(inner);
      return goal.reach(api, inner);
    });
  } finally {
    clearInterval(ticker);
  }
}
