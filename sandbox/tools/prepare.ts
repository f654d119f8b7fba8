import type { ToolSetName } from './catalog';
import { installTools, whyUnavailable } from './install';

/**
 * Fetches the tools that some work needs, and says whether it can go ahead. If it cannot, the last line that
 * this process prints says what was left out and how to get it; in CI, the process then fails.
 */
export function prepareTools(names: readonly ToolSetName[], work: string): boolean {
  const reason = whyUnavailable(names);
  if (!reason) {
    installTools(names);
    return true;
  }
  process.on('exit', () => {
    console.error(`Left out ${work}: ${reason}.`);
    if (process.env.CI === 'true') process.exitCode = 1;
  });
  return false;
}
