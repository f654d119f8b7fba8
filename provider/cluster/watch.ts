import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { objectName, parseResponse, type Api, type KubeObject } from './api';
import { pathOf, type Collection } from './discovery';
import { POLL_INTERVAL, sleep } from './time';

const PAGE_SIZE = 250;
/** A watch ends and is renewed well before the transport would take its silence for a fault. */
const WATCH_SECONDS = 45;

export interface Selection {
  readonly collection: Collection;
  readonly namespace?: string;
  readonly name?: string;
  readonly labelSelector?: string;
}

interface Page {
  readonly metadata: { readonly resourceVersion?: string; readonly continue?: string };
  readonly items: KubeObject[] | null;
}

export interface WatchEvent {
  readonly type: string;
  readonly object: KubeObject;
}

/** The events of a watch, up to its end or the first thing that is not an event. Cuts are normal. */
export async function* readEvents(stream: Readable): AsyncGenerator<WatchEvent> {
  const lines = createInterface({ input: stream });
  stream.on('close', () => lines.close());
  try {
    for await (const line of lines) {
      if (!line) continue;
      const event = JSON.parse(line) as WatchEvent;
      if (typeof event.type !== 'string' || !event.object.metadata) return;
      yield event;
    }
  } catch {
    // The caller resumes from the last whole event.
  } finally {
    stream.on('error', () => undefined).destroy();
  }
}

/** Follows some objects, and keeps only a digest of each, so that thousands of them take little memory. */
export class Watch<T> {
  /** By `namespace/name`. */
  digests = new Map<string, T>();

  constructor(
    private readonly api: Api,
    private readonly selection: Selection,
    private readonly digest: (object: KubeObject) => T,
    private readonly signal: AbortSignal,
  ) {}

  /** Returns as soon as `done` holds. It is asked after a whole list, and after each change. */
  async until(done: (digests: ReadonlyMap<string, T>) => boolean): Promise<void> {
    for (;;) {
      let version = await this.list();
      if (version !== undefined && done(this.digests)) return;
      while (version) {
        const pause = sleep(POLL_INTERVAL, this.signal).catch(() => undefined);
        const query = {
          watch: 1,
          allowWatchBookmarks: true,
          resourceVersion: version,
          timeoutSeconds: WATCH_SECONDS,
        };
        const { stream } = await this.api.send({ ...this.request(query), endless: true });
        // Without a watch, because history has run out (410) or it is not served, listing again still works.
        if (!stream) break;
        for await (const { type, object } of readEvents(stream)) {
          version = type === 'ERROR' ? undefined : object.metadata.resourceVersion;
          if (!version) break;
          if (type === 'BOOKMARK') continue;
          if (type === 'DELETED') this.digests.delete(objectName(object));
          else this.digests.set(objectName(object), this.digest(object));
          if (done(this.digests)) return;
        }
        await pause;
      }
      await sleep(POLL_INTERVAL, this.signal);
    }
  }

  private request(parameters: Record<string, string | number | boolean | undefined>): {
    method: string;
    path: string;
    signal: AbortSignal;
  } {
    const { collection, namespace, name, labelSelector } = this.selection;
    const fieldSelector = name && `metadata.name=${name.replace(/[\\,=]/g, '\\$&')}`;
    const given = Object.entries({ labelSelector, fieldSelector, ...parameters }).filter(
      ([, value]) => value,
    );
    const query = new URLSearchParams(given.map(([key, value]): [string, string] => [key, String(value)]));
    return {
      method: 'GET',
      path: `${pathOf(collection, namespace)}?${query.toString()}`,
      signal: this.signal,
    };
  }

  /** Returns the version to watch from, or nothing if the list has to be begun again. */
  private async list(): Promise<string | undefined> {
    const { apiVersion, kind, plural } = this.selection.collection;
    const digests = new Map<string, T>();
    let page: Page | undefined;
    do {
      const response = await this.api.send(
        this.request({ limit: PAGE_SIZE, continue: page?.metadata.continue }),
      );
      if (response.status === 410) return undefined;
      // A kind whose CRD was removed has no objects.
      page =
        response.status === 404
          ? { metadata: {}, items: [] }
          : parseResponse<Page>(this.api, response, `list ${plural}`);
      for (const item of page.items ?? [])
        digests.set(objectName(item), this.digest({ ...item, apiVersion, kind }));
    } while (page.metadata.continue);
    this.digests = digests;
    return page.metadata.resourceVersion ?? '';
  }
}
