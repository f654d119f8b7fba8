import { setTimeout } from 'node:timers/promises';

/** How often something is asked again that cannot be watched. It bounds the lag of a wait. */
export const POLL_INTERVAL = 120;

/** Throws the signal's own reason when it is aborted. */
export async function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  await setTimeout(milliseconds, undefined, { signal }).catch(() => signal.throwIfAborted());
}

/** Stops waiting for shared work when one caller is aborted. The work goes on for the others. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Runs work with a signal that is aborted with `outer`, when the time is up, and when the work has ended. */
export async function withDeadline<T>(
  milliseconds: number,
  outer: AbortSignal,
  overdue: () => Error,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  outer.throwIfAborted();
  const inner = new AbortController();
  const follow = (): void => inner.abort(outer.reason);
  const timer = globalThis.setTimeout(() => inner.abort(overdue()), milliseconds);
  outer.addEventListener('abort', follow);
  try {
    return await unlessAborted(work(inner.signal), inner.signal);
  } finally {
    clearTimeout(timer);
    outer.removeEventListener('abort', follow);
    inner.abort();
  }
}
