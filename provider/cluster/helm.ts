import type { ApiRequest } from './api';

/** How helm looks for a release. It takes any failure of these for a release that was deleted. */
export const isHelmRead = ({ method, path }: ApiRequest): boolean =>
  method === 'GET' && /^\/version\b|[?&]labelSelector=[^&]*owner(%3D|=)helm/.test(path);

/** Helm keeps one record for each revision of a release. */
const RECORD = /^(.*\/(?:secrets|configmaps))\/sh\.helm\.release\.v1\.([^/]+)\.v(\d+)(?:\?|$)/;

/**
 * Where helm notes how an operation ended. It ignores a failure to, and the release then stays pending and
 * refuses every upgrade. It writes the whole record, so the same write again changes nothing.
 */
export const isHelmRecordUpdate = ({ method, path }: ApiRequest): boolean =>
  method === 'PUT' && RECORD.test(path);

export interface HelmRecord {
  /** The path of the records' collection, and the release's name. */
  readonly release: string;
  readonly revision: number;
}

export function helmRecordAt(path: string): HelmRecord | undefined {
  const match = RECORD.exec(path);
  return match ? { release: `${match[1]}/${match[2]}`, revision: Number(match[3]) } : undefined;
}

/** The release whose records a request lists, spelt as in `HelmRecord`. */
export function releaseAskedFor(request: ApiRequest): string | undefined {
  if (!isHelmRead(request)) return undefined;
  const [collection, query] = request.path.split('?');
  const name = /(?:^|,)name=([^,]+)/.exec(new URLSearchParams(query).get('labelSelector') ?? '')?.[1];
  return name && `${collection}/${name}`;
}
