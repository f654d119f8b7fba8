import { createHash } from 'node:crypto';
import { MessageType, ScalarType } from '@protobuf-ts/runtime';
import { COLLECTION_PATH, isWrite, type Api, type ApiRequest, type KubeObject } from '../api';

/** In milliseconds. The API server works on a request for up to a minute. */
const LONGEST_CREATE = 60_000;
/** The server gives times in whole seconds. */
const CLOCK_SLACK = 2000;

/** A request to make an object, with enough to know the object again. */
export interface Creation {
  /** The object's, not encoded. */
  readonly path: string;
  /** Of the request's body, which may be a Secret. */
  readonly digest: string;
  /** Whom the API server will name as the writer. */
  readonly manager: string;
  /** By this machine's clock, the object was made in this time or not by this request. */
  readonly from: number;
  readonly until: number;
}

const inside = (no: number, name: string, inner: MessageType<object>): MessageType<object> =>
  new MessageType(name, [{ no, name, kind: 'message', T: () => inner }]);

/** Newer clients send built-in kinds as protobuf: four magic bytes, then an envelope with the object in it. */
const ENVELOPE = inside(
  2,
  'raw',
  inside(
    1,
    'metadata',
    new MessageType('name', [{ no: 1, name: 'name', kind: 'scalar', T: ScalarType.STRING }]),
  ),
);

function nameIn({ headers, body = Buffer.alloc(0) }: ApiRequest): unknown {
  try {
    const object = String(headers?.['content-type']).includes('protobuf')
      ? (ENVELOPE.fromBinary(body.subarray(4)) as { raw: KubeObject }).raw
      : (JSON.parse(body.toString()) as KubeObject);
    return object.metadata.name;
  } catch {
    // It is for the API server to say what is wrong with a body.
    return undefined;
  }
}

/** Undefined unless the request makes an object and names it. */
export function creationOf(request: ApiRequest, now = Date.now()): Creation | undefined {
  const [collection, query] = request.path.split('?');
  if (request.method !== 'POST' || !isWrite(request) || !COLLECTION_PATH.test(collection)) return undefined;
  const name = nameIn(request);
  if (typeof name !== 'string' || !name) return undefined;
  return {
    path: `${collection}/${name}`,
    digest: createHash('sha256').update(request.body!).digest('hex'),
    manager:
      new URLSearchParams(query).get('fieldManager') ?? String(request.headers?.['user-agent']).split('/')[0],
    from: now,
    until: now + LONGEST_CREATE,
  };
}

/** A request may have been held for long, and one with no answer may still be at work. */
export function ended(creation: Creation, isAnswered: boolean): Creation {
  return { ...creation, until: Date.now() + (isAnswered ? 0 : LONGEST_CREATE) };
}

export const urlPath = ({ path }: Creation): string => path.split('/').map(encodeURIComponent).join('/');

/** The object that a creation made, as JSON and parsed. One of the same name from anyone else does not count. */
export async function madeBy(
  creation: Creation,
  api: Api,
  signal: AbortSignal,
): Promise<{ readonly json: Buffer; readonly metadata: KubeObject['metadata'] } | undefined> {
  const answer = await api.send({ method: 'GET', path: urlPath(creation), signal });
  if (answer.status !== 200) return undefined;
  const { metadata } = JSON.parse(answer.body.toString()) as KubeObject;
  // The two clocks may differ by much, so only the object's age is taken from the server's.
  const madeAt =
    Date.now() - (Date.parse(answer.headers.date ?? '') - Date.parse(metadata.creationTimestamp ?? ''));
  const isInTime = madeAt >= creation.from - CLOCK_SLACK && madeAt <= creation.until + CLOCK_SLACK;
  // An object with nothing but a name has no writers.
  const isSameWriter = metadata.managedFields?.some(({ manager }) => manager === creation.manager) ?? true;
  return isInTime && isSameWriter && !metadata.deletionTimestamp
    ? { json: answer.body, metadata }
    : undefined;
}
