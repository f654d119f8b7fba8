import { unescape } from 'node:querystring';
import {
  COLLECTION_PATH,
  jsonResponse,
  type Api,
  type ApiRequest,
  type ApiResponse,
  type KubeObject,
} from './api';

/** Fewer reads than this are not worth a list, whether made or still to come. */
const FEWEST_READS = 20;
/** A list never has more than this many objects for each that was asked for before it. */
const MOST_PER_READ = 10;
const MOST_BYTES = 16 * 1024 * 1024;
/** In milliseconds. */
const FRESH = 10_000;

/** Built-in kinds, whose lists hold just what a read gives. Nobody expects a plan to list Secrets. */
const LISTABLE = /^\/(api|apis\/(apps|batch|[a-z.]+\.k8s\.io))\/(?!.*\/secrets$)/;

/** JSON.parse would round it. */
const HUGE_NUMBER = /[:,[]-?\d{16}/;

interface List {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: { readonly remainingItemCount?: number };
  readonly items: KubeObject[];
}

/** Reads from one collection. Once many of its objects have been asked for, it lists the rest in one request. */
class Collection {
  private readonly listed = new Map<string, KubeObject>();
  private reads = 0;
  private bytes = 0;
  /** How many objects it has, from when that is known until they are listed. */
  private size?: number;

  constructor(
    private readonly api: Api,
    private readonly path: string,
  ) {}

  /** A listed object serves one read, and one that the list lacks is asked for. So a list hides nothing for long. */
  async read(name: string, request: ApiRequest): Promise<ApiResponse> {
    const object = this.listed.get(name);
    if (object && this.listed.delete(name)) return jsonResponse(200, object);
    const answer = await this.api.send(request);
    if (answer.status !== 200) return answer;
    this.reads++;
    this.bytes += answer.body.length;
    // No read waits for it, and none depends on it.
    this.lookAhead(request.signal).catch(() => undefined);
    return answer;
  }

  private async lookAhead(signal: AbortSignal): Promise<void> {
    const { size, reads, bytes } = this;
    if (reads === FEWEST_READS)
      this.size = 1 + ((await this.list(1, signal))?.metadata.remainingItemCount ?? 0);
    if (size === undefined || size > reads * MOST_PER_READ) return;
    this.size = undefined;
    if (size - reads < FEWEST_READS || (size * bytes) / reads > MOST_BYTES) return;
    const list = await this.list(size, signal);
    if (!list) return;
    const type = { kind: list.kind.replace(/List$/, ''), apiVersion: list.apiVersion };
    for (const item of list.items) this.listed.set(item.metadata.name, { ...item, ...type });
    setTimeout(() => this.listed.clear(), FRESH).unref();
  }

  private async list(limit: number, signal: AbortSignal): Promise<List | undefined> {
    const answer = await this.api.send({
      method: 'GET',
      path: `${this.path}?limit=${limit}`,
      speculative: true,
      signal,
    });
    const text = answer.body.toString();
    return answer.status === 200 && !HUGE_NUMBER.test(text) ? (JSON.parse(text) as List) : undefined;
  }
}

/** Sends reads, of which it spares most where a plan asks for one object after another of the same collection. */
export function readingAhead(api: Api): Api['send'] {
  const collections = new Map<string, Collection>();
  return (request) => {
    const [, path = '', name] = /^([^?]*)\/([^/?]+)$/.exec(request.path) ?? [];
    // A parameter asks for another form of the object, such as a table.
    const takesJson = /^[^;]*application\/json[^;]*$/.test(String(request.headers?.accept));
    if (!takesJson || !COLLECTION_PATH.test(path) || !LISTABLE.test(path)) return api.send(request);
    if (!collections.has(path)) collections.set(path, new Collection(api, path));
    return collections.get(path)!.read(unescape(name), request);
  };
}
