/**
 * Runs code of ours that makes bindings or tokens, of which a stack may have thousands.
 *
 * CDKTF records a whole stack trace for every token and every nested block of a binding, used or not, which
 * is up to half of a synth. Errors keep their own stacks, and users' constructs their traces.
 */
export function withoutStackTraces<T>(make: () => T): T {
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const original = Error.captureStackTrace;
  Error.captureStackTrace = () => {};
  try {
    return make();
  } finally {
    Error.captureStackTrace = original;
  }
}
