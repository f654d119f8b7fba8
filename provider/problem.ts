/** Where in a configuration a problem lies: attribute names and list indexes. */
export type Path = readonly (string | number)[];

/** A failure that the user can act on. Neither text may hold a secret. */
export class Problem extends Error {
  constructor(
    readonly summary: string,
    readonly detail: string,
    readonly path?: Path,
  ) {
    super(`${summary}. ${detail}`);
  }
}

/** The message of anything thrown. A failed connection to several addresses has only inner messages. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return error.errors.map(messageOf).join('; ');
  return (error as Partial<Error> | undefined)?.message ?? String(error);
}
