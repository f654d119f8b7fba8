import type { Run } from './chain';
import type { Side } from './program';
import { troublesOf, wishOf } from './seeds';
import { OUTCOMES, VIOLATIONS, type Attempt, type Finding } from './verdict';

export function summaryOf({ side, seed, findings, attempts }: Run): string {
  const { unknown } = wishOf(seed);
  const causes = [...attempts[0].struck, ...(unknown ? [`unknown ${unknown}`] : [])];
  return `${side} ${seed}: ${findings.join(', ')} (${causes.join(', ') || 'no fault was reached'})`;
}

function describeAttempt({ before, after, errors, requests, doubtful }: Attempt, index: number): string {
  const lines = requests.map((request) => {
    const { time, method, path, status = 'not forwarded' } = request;
    return `${new Date(time).toISOString()} ${method} ${path} ${status}${doubtful.includes(request) ? ', in doubt' : ''}`;
  });
  return [`Apply ${index + 1}`, JSON.stringify({ before, after }), ...lines, errors].join('\n');
}

/** All that is known of a run. */
export function evidenceOf(run: Run): string {
  const given = { from: wishOf(run.seed - 1), to: wishOf(run.seed), faults: troublesOf(run.seed) };
  return [summaryOf(run), JSON.stringify(given), ...run.attempts.map(describeAttempt), run.log].join('\n\n');
}

/** For `console.table`: how many runs of each side had each finding. */
export function countsOf(results: readonly Pick<Run, 'side' | 'findings'>[]): Record<string, object> {
  const rows = Object.entries({ ...OUTCOMES, ...VIOLATIONS }).map(([finding, label]) => {
    const count = (side: Side): number =>
      results.filter((run) => run.side === side && run.findings.includes(finding as Finding)).length;
    return [label, { kubeready: count('kubeready'), direct: count('direct') }] as const;
  });
  return Object.fromEntries(rows);
}
