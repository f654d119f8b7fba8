import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import * as https from 'node:https';
import { text } from 'node:stream/consumers';

export interface KubeObject {
  readonly metadata: {
    readonly name: string;
    readonly namespace?: string;
    readonly uid: string;
    readonly resourceVersion: string;
    readonly labels?: Record<string, string>;
  };
  readonly data?: Record<string, string>;
  readonly [field: string]: unknown;
}

export interface Credentials {
  /** The CA to trust, in PEM. */
  readonly ca: string;
  readonly cert?: string;
  readonly key?: string;
  readonly token?: string;
}

export interface Answer {
  readonly status: number;
  readonly body: string;
}

/** Small JSON requests to a Kubernetes API. All methods but `request` throw when the answer is an error. */
export class KubeClient {
  constructor(
    private readonly url: string,
    private readonly credentials: Credentials,
  ) {}

  async request(method: string, path: string, body?: unknown): Promise<Answer> {
    const { token, ...tls } = this.credentials;
    const headers = {
      'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const request = https.request(this.url + path, { method, headers, agent: false, ...tls });
    const [response] = (await once(request.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
    return { status: response.statusCode!, body: await text(response) };
  }

  /** The object, or undefined if there is none. */
  async get<T = KubeObject>(path: string): Promise<T | undefined> {
    const answer = await this.request('GET', path);
    return answer.status === 404 ? undefined : parse<T>(path, answer);
  }

  async list<T = KubeObject>(path: string): Promise<T[]> {
    return parse<{ items: T[] }>(path, await this.request('GET', path)).items;
  }

  /** `path` is that of the collection. */
  async create<T = KubeObject>(path: string, object: unknown): Promise<T> {
    return parse<T>(path, await this.request('POST', path, object));
  }

  /** A JSON merge patch. */
  async patch<T = KubeObject>(path: string, patch: unknown): Promise<T> {
    return parse<T>(path, await this.request('PATCH', path, patch));
  }

  /** An object that is already gone is no error. */
  async delete(path: string): Promise<void> {
    const answer = await this.request('DELETE', path);
    if (answer.status !== 404) parse(path, answer);
  }
}

function parse<T>(path: string, { status, body }: Answer): T {
  if (status >= 300) throw new Error(`${path} answered ${status}: ${body}`);
  return JSON.parse(body) as T;
}
