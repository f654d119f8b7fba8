import type { IncomingMessage, RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';

const STATUS_NAMES: Record<number, string> = {
  400: 'INVALID_ARGUMENT',
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  409: 'ALREADY_EXISTS',
};

export class ApiError extends Error {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export function found<T>(value: T | undefined, name: string): T {
  if (value === undefined) throw new ApiError(404, `Not found: ${name}.`);
  return value;
}

export interface Call<Body> {
  /** What the groups of the route's pattern matched. */
  readonly params: string[];
  readonly body: Body;
  readonly token: string | undefined;
}

export interface Route {
  /** Matches the method and the path, as in `GET /v1/things`. */
  readonly pattern: RegExp;
  readonly handle: (call: Call<never>) => unknown;
}

export function route<Body>(pattern: string, handle: (call: Call<Body>) => unknown): Route {
  return { pattern: new RegExp(`^${pattern}$`), handle };
}

async function dispatch(routes: readonly Route[], request: IncomingMessage): Promise<unknown> {
  const line = `${request.method} ${decodeURIComponent(request.url!.split('?')[0])}`;
  const content = await text(request);
  const body: unknown = request.headers['content-type']?.includes('urlencoded')
    ? Object.fromEntries(new URLSearchParams(content))
    : JSON.parse(content || '{}');
  const token = /^Bearer (.+)$/.exec(request.headers.authorization ?? '')?.[1];
  const match = routes.find(({ pattern }) => pattern.test(line));
  // A 404 would pass for a deleted resource, and a 5xx would be retried for minutes.
  if (!match) throw new ApiError(400, `The sandbox has no stand-in for ${line}.`);
  return match.handle({ params: match.pattern.exec(line)!.slice(1), body: body as never, token });
}

/** Serves JSON routes, with errors in the form of Google's APIs. */
export function router(routes: readonly Route[]): RequestListener {
  return (request, response) => {
    const send = (code: number, body: unknown): void => {
      response.writeHead(code, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    };
    dispatch(routes, request).then(
      (body) => send(200, body ?? {}),
      (error: Error) => {
        const code = error instanceof ApiError ? error.code : 400;
        send(code, { error: { code, message: error.message, status: STATUS_NAMES[code] } });
      },
    );
  };
}
