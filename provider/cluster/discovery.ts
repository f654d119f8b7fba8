import { getJson, type Api } from './api';

/** Where the objects of one kind are served. */
export interface Collection {
  readonly apiVersion: string;
  readonly kind: string;
  readonly plural: string;
  readonly namespaced: boolean;
}

interface ResourceList {
  readonly resources?: { readonly name: string; readonly kind: string; readonly namespaced: boolean }[];
}

export const API_VERSION = /^([a-z0-9]([-a-z0-9.]*[a-z0-9])?\/)?[a-z0-9][-a-z0-9]*$/;

export const groupOf = (apiVersion: string): string =>
  apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));

const rootOf = (apiVersion: string): string => `${groupOf(apiVersion) ? '/apis' : '/api'}/${apiVersion}`;

/** The path of a collection, or of one object in it. Without a namespace it spans them all. */
export function pathOf(
  { apiVersion, plural, namespaced }: Collection,
  namespace?: string,
  name?: string,
): string {
  const scope = namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : '';
  return `${rootOf(apiVersion)}${scope}/${plural}${name === undefined ? '' : `/${encodeURIComponent(name)}`}`;
}

/** The group of a custom resource always has a dot. A built-in kind that is not served now never will be. */
export const mayAppear = (apiVersion: string): boolean => groupOf(apiVersion).includes('.');

/** Finds kinds in a cluster. It remembers those that it found, and asks again for the others. */
export class Discovery {
  private readonly known = new Map<string, Collection>();
  private readonly asking = new Map<string, Promise<void>>();

  constructor(
    private readonly api: Api,
    private readonly signal: AbortSignal,
  ) {}

  /** The kind may be in any letter case. */
  async find(apiVersion: string, kind: string): Promise<Collection | undefined> {
    const key = `${apiVersion}/${kind.toLowerCase()}`;
    if (!this.known.has(key)) {
      const answer =
        this.asking.get(apiVersion) ?? this.ask(apiVersion).finally(() => this.asking.delete(apiVersion));
      this.asking.set(apiVersion, answer);
      await answer;
    }
    return this.known.get(key);
  }

  /** For an object that is there already: an upgrade may have retired the version that it was made in. */
  async findInAnyVersion(apiVersion: string, kind: string): Promise<Collection | undefined> {
    const exact = await this.find(apiVersion, kind);
    const group = groupOf(apiVersion);
    if (exact || !group) return exact;
    type Group = { versions?: { groupVersion: string }[] };
    const served = await getJson<Group>(this.api, `/apis/${group}`, `look up ${group}`, this.signal);
    const found = await Promise.all(
      (served?.versions ?? []).map(({ groupVersion }) => this.find(groupVersion, kind)),
    );
    return found.find(Boolean);
  }

  private async ask(apiVersion: string): Promise<void> {
    const list = await getJson<ResourceList>(
      this.api,
      rootOf(apiVersion),
      `look up ${apiVersion}`,
      this.signal,
    );
    for (const { name: plural, kind, namespaced } of list?.resources ?? []) {
      if (plural.includes('/')) continue;
      this.known.set(`${apiVersion}/${kind.toLowerCase()}`, { apiVersion, kind, plural, namespaced });
    }
  }
}
