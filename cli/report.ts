/** What a command prints, and whether it did or found all that it should. */
export interface Report {
  readonly lines: string[];
  /** Printed to standard error, so that the rest can be piped. */
  readonly problems?: string[];
  readonly ok: boolean;
}

/** Arguments that are wrong on any machine. Such a mistake has its own exit code. */
export class UsageError extends Error {}
