import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import { Problem } from '../problem';

export interface ApiRequest {
  readonly method: string;
  /** With its query. */
  readonly path: string;
  readonly headers?: OutgoingHttpHeaders;
  readonly body?: Buffer;
  readonly signal: AbortSignal;
  /** Sending it twice has the effect of sending it once. Reads need not say so. */
  readonly idempotent?: boolean;
  /** The caller can do without it, so a 503 from a cluster that is otherwise well is an answer. */
  readonly dispensable?: boolean;
  /** Nobody waits for it, so it is not sent again after any answer. */
  readonly speculative?: boolean;
  /** A successful answer has no foreseeable end, so it comes as `stream`. */
  readonly endless?: boolean;
}

export interface ApiResponse {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
  readonly stream?: Readable;
}

/** A cluster's API. `send` throws a `Problem` when it has no answer from the cluster to give. */
export interface Api {
  /** Such as `cluster "prod"`. */
  readonly name: string;
  /** Who calls it. */
  readonly identity?: string;
  /** What the requests with this signal are being held for, if anything. */
  trouble?(signal: AbortSignal): string | undefined;
  send(request: ApiRequest): Promise<ApiResponse>;
}

export interface ManagedFields {
  readonly manager?: string;
  readonly operation?: string;
  readonly subresource?: string;
  readonly fieldsV1?: object;
}

export interface KubeObject {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: {
    readonly name: string;
    readonly namespace?: string;
    readonly uid?: string;
    readonly resourceVersion?: string;
    readonly generation?: number;
    readonly labels?: Readonly<Record<string, string>>;
    readonly creationTimestamp?: string;
    readonly deletionTimestamp?: string;
    readonly finalizers?: string[];
    readonly managedFields?: ManagedFields[];
  };
  readonly [field: string]: unknown;
}

/** Enough to find an object. */
export type Reference = Pick<KubeObject, 'apiVersion' | 'kind' | 'metadata'>;

export interface Status {
  readonly message?: string;
  readonly code?: number;
  readonly details?: {
    readonly kind?: string;
    readonly causes?: { readonly reason?: string; readonly message?: string; readonly field?: string }[];
  };
}

/** The path of all objects of a kind, in a namespace or the cluster. */
export const COLLECTION_PATH = /^\/(api\/v1|apis\/[^/]+\/[^/]+)(\/namespaces\/[^/]+)?\/[^/]+$/;

export function isWrite({ method, path }: ApiRequest): boolean {
  return method !== 'GET' && method !== 'HEAD' && !/[?&]dryRun=All(&|$)/.test(path);
}

export const isSuccess = ({ status }: ApiResponse): boolean => status >= 200 && status < 300;

/** Unlike `JSON.stringify`, it writes a bigint as the integer that it is. */
export function jsonBody(value: object): Buffer {
  const mark = randomUUID();
  const text = JSON.stringify(value, (_, item: unknown) =>
    typeof item === 'bigint' ? `${mark}${item}` : item,
  );
  const [head, ...marked] = text.split(`"${mark}`);
  return Buffer.from(head + marked.map((part) => part.replace('"', '')).join(''));
}

export function jsonResponse(status: number, value: object): ApiResponse {
  return {
    status,
    headers: { 'content-type': 'application/json' },
    body: jsonBody(value),
  };
}

export function statusResponse(code: number, reason: string, message: string): ApiResponse {
  return jsonResponse(code, { apiVersion: 'v1', kind: 'Status', status: 'Failure', code, reason, message });
}

/** What a failed answer says. Load balancers and `/readyz` answer in plain text. */
export function statusOf({ body }: ApiResponse): Status {
  try {
    const status = JSON.parse(body.toString()) as Status;
    if (typeof status.message === 'string') return status;
  } catch {
    // Not JSON.
  }
  const text = body.toString('utf8', 0, 10_000).replace(/^\[\+\].*$/gm, '');
  return {
    message: text
      .replace(/[^ -~]+/g, ' ')
      .trim()
      .slice(0, 300),
  };
}

export function describeResponse(response: ApiResponse): string {
  return `${response.status} ${statusOf(response).message}`.trim();
}

/** The API server said no. */
export class Refusal extends Problem {
  readonly status: number;

  constructor(api: Api, response: ApiResponse, summary: string, answer = describeResponse(response)) {
    const caller = response.status === 403 ? ` The caller was ${api.identity}.` : '';
    super(summary, `The API server answered ${answer.replace(/\.?$/, '.')}${caller}`);
    this.status = response.status;
  }
}

/** The body of a successful answer. `doing` is such as `list Nodes`. */
export function parseResponse<T>(api: Api, response: ApiResponse, doing: string): T {
  const summary = `Cannot ${doing} in ${api.name}`;
  if (!isSuccess(response)) throw new Refusal(api, response, summary);
  try {
    return JSON.parse(response.body.toString()) as T;
  } catch {
    throw new Problem(summary, 'The answer is not JSON. Is the endpoint a Kubernetes API server?');
  }
}

/** Reads JSON, or undefined for a 404. */
export async function getJson<T>(
  api: Api,
  path: string,
  doing: string,
  signal: AbortSignal,
): Promise<T | undefined> {
  const response = await api.send({ method: 'GET', path, signal });
  return response.status === 404 ? undefined : parseResponse<T>(api, response, doing);
}

export function objectName({ metadata }: Pick<KubeObject, 'metadata'>): string {
  return metadata.namespace ? `${metadata.namespace}/${metadata.name}` : metadata.name;
}
