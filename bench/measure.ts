import { readProcessFile, type Program } from '../sandbox/tools';

export function percentile(values: readonly number[], fraction: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(fraction * values.length) - 1];
}

/** The medians of two measurements that take turns, so that a busy moment falls on both. */
export async function paired(
  times: number,
  ours: () => Promise<number>,
  baseline: () => Promise<number>,
): Promise<{ ours: number; baseline: number }> {
  const samples: [number, number][] = [];
  while (samples.length < times) samples.push([await ours(), await baseline()]);
  const [first, second] = [0, 1].map((side) =>
    percentile(
      samples.map((pair) => pair[side]),
      0.5,
    ),
  );
  return { ours: first, baseline: second };
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** The peak of the memory that some of a program's processes hold together, in MB. Shared pages count once. */
export async function peakMemory(program: Program, command?: string): Promise<number> {
  const size = (pid: string): number =>
    Number(/^Pss: +(\d+)/m.exec(readProcessFile(pid, 'smaps_rollup'))?.[1] ?? 0);
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(
      peak,
      program.members(command).reduce((sum, pid) => sum + size(pid), 0),
    );
  }, 200);
  await program.exited;
  clearInterval(sampler);
  return peak / 1000;
}
