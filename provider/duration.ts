import { Problem, type Path } from './problem';

const UNITS: Readonly<Record<string, number>> = { h: 3600_000, m: 60_000, s: 1000, ms: 1 };
const PART = /(\d+(?:\.\d+)?)(ms|h|m|s)/g;
const LONGEST = 24 * UNITS.h;

/** Reads a duration as Terraform writes them, such as `1h30m`, in milliseconds. */
export function parseDuration(text: string, path: Path): number {
  const compact = text
    .slice(0, 100)
    .replace(/(?<![\d.])\s+|\s+(?![\d.])/g, '')
    .toLowerCase();
  const parts = [...compact.matchAll(PART)];
  const total = parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * UNITS[unit], 0);
  if (text.length <= 100 && !compact.replace(PART, '') && total >= 1 && total <= LONGEST)
    return Math.round(total);
  throw new Problem(
    'The duration is not valid',
    `Got ${JSON.stringify(text.slice(0, 100))}. Use a number and a unit, such as "90s", "10m" or "1h30m", up to 24h.`,
    path,
  );
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 1000) return `${Math.round(milliseconds)}ms`;
  const seconds = Math.round(milliseconds / 1000);
  return [seconds >= 60 && `${Math.floor(seconds / 60)}m`, seconds % 60 > 0 && `${seconds % 60}s`]
    .filter(Boolean)
    .join('');
}
