import { isWrite, type ApiRequest, type ApiResponse } from './api';

/** An answer that may be different if the request is sent again, and where that cannot apply it twice. */
export type Setback = 'unauthenticated' | 'forbidden' | 'throttled' | 'webhook' | 'unavailable' | 'error';

/** Access entries and role bindings take some seconds to reach every API server. */
const ACCESS_GRACE = 15_000;
/** Enough for the pod behind a new webhook to be pulled and started. */
const WEBHOOK_GRACE = 120_000;
/** After this long without a setback, the next one is new. */
const QUIET = 30_000;

export const isRepeatable = (request: ApiRequest): boolean =>
  request.idempotent === true || !isWrite(request);

/** Whether the API server itself gave this failure, and not something in front of it. */
export function isStatus({ headers, body }: ApiResponse): boolean {
  return /json|protobuf/.test(headers['content-type'] ?? '') && body.includes('Status');
}

/** The body is searched as bytes, because a Status comes as JSON or as protobuf. */
export function classify(request: ApiRequest, response: ApiResponse): Setback | undefined {
  const { status, body } = response;
  if (request.speculative) return undefined;
  if (status === 401) return 'unauthenticated';
  // Admission policies and quotas also say 403 to a write, and mean it.
  const isAboutAccess = request.method === 'GET' || !isStatus(response) || body.includes('forbidden: User ');
  if (status === 403 && isAboutAccess) return 'forbidden';
  if (status === 429) return 'throttled';
  if (status < 500) return undefined;
  if (body.includes('failed calling webhook')) return 'webhook';
  // Server-side apply answers an object that does not fit its schema with 500.
  if (body.includes('failed to create typed')) return undefined;
  if (!isRepeatable(request) || (status === 503 && request.dispensable)) return undefined;
  return status >= 502 && status <= 504 ? 'unavailable' : 'error';
}

/** How long each kind of setback is borne. Requests share the time, so forty of them wait once. */
export class Patience {
  private readonly spells = new Map<Setback, { readonly start: number; readonly last: number }>();

  /** With `newCluster`, a refused caller is borne for the whole time-out. */
  constructor(
    private readonly timeout: number,
    private readonly newCluster: boolean,
  ) {}

  /** Notes a setback, and says whether to try again. */
  bears(setback: Setback, now = Date.now()): boolean {
    const spell = this.spells.get(setback);
    const start = spell && now - spell.last < QUIET ? spell.start : now;
    this.spells.set(setback, { start, last: now });
    return now - start < Math.min(this.timeout, this.grace(setback));
  }

  /** Notes that a request got past a setback. */
  passed(setback: Setback): void {
    this.spells.delete(setback);
  }

  private grace(setback: Setback): number {
    if (setback === 'webhook') return WEBHOOK_GRACE;
    if (setback === 'throttled' || setback === 'unavailable' || this.newCluster) return Infinity;
    return ACCESS_GRACE;
  }
}
