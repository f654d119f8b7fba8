import { LineCounter, parseAllDocuments, type Document } from 'yaml';
import { messageOf, Problem } from '../problem';
import type { KubeObject } from './api';
import { API_VERSION, groupOf } from './discovery';

/** The largest CRD bundles in use have about 5 MiB. */
export const MAX_MANIFEST_LENGTH = 16 * 1024 * 1024;
export const MAX_DEPTH = 200;
/** How far aliases may blow a manifest up, in values. */
export const MAX_VALUES = 2_000_000;

/** What the server writes. An object saved with `kubectl get` has them. */
const SERVER_FIELDS = [
  'uid',
  'resourceVersion',
  'generation',
  'creationTimestamp',
  'managedFields',
  'selfLink',
];

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && !!value && !Array.isArray(value);

const invalid = (detail: string): Problem => new Problem('The manifest is not valid', detail);

/** Aliases share their value, so measuring costs time but no memory, and stops at the limit. */
function measure(value: unknown, depth: number, budget: { values: number; characters: number }): void {
  if (depth > MAX_DEPTH) throw new Error(`it nests deeper than ${MAX_DEPTH} levels`);
  budget.characters -= typeof value === 'string' ? value.length : 0;
  if (--budget.values < 0 || budget.characters < 0) {
    throw new Error(`with its aliases it has over ${MAX_VALUES} values or 16 MiB`);
  }
  if (typeof value === 'number' && !Number.isFinite(value))
    throw new Error('it has a number that is not finite');
  if (typeof value === 'object' && value)
    for (const item of Object.values(value)) measure(item, depth + 1, budget);
}

/** The server keeps only `data`, so that is the field to own and to watch for drift. */
function withEncodedData({ stringData, ...secret }: Fields): Fields {
  if (!isFields(stringData)) return { ...secret, ...(stringData !== null && { stringData }) };
  const encoded = Object.entries(stringData).map(([key, text]): [string, string] => {
    if (typeof text !== 'string') throw new Error(`stringData.${key} is not a string; put it in quotes`);
    return [key, Buffer.from(text).toString('base64')];
  });
  return { ...secret, data: { ...(secret.data as Fields), ...Object.fromEntries(encoded) } };
}

export const isSecret = ({ apiVersion, kind }: { apiVersion?: unknown; kind?: unknown }): boolean =>
  apiVersion === 'v1' && String(kind).toLowerCase() === 'secret';

function objectsIn(value: unknown): KubeObject[] {
  if (value === null || value === undefined) return [];
  if (Array.isArray(value)) return value.flatMap(objectsIn);
  if (!isFields(value))
    throw new Error('it is not an object. Give the text of the manifest, not the name of a file');
  const { apiVersion, kind, items, metadata } = value;
  if (typeof kind !== 'string' || !kind) throw new Error('it has no kind');
  if (kind.endsWith('List') && items !== undefined) return objectsIn(items);
  if (typeof apiVersion !== 'string' || !API_VERSION.test(apiVersion))
    throw new Error(`the ${kind} has no valid apiVersion`);
  if (!isFields(metadata) || typeof metadata.name !== 'string' || /^\.{0,2}$/.test(metadata.name)) {
    throw new Error(`the ${kind} needs a metadata.name that is a string (generateName cannot be applied)`);
  }
  if (typeof (metadata.namespace ?? '') !== 'string')
    throw new Error(`the namespace of the ${kind} is not a string`);
  const own = Object.entries(metadata).filter(
    ([name, item]) => item !== null && !SERVER_FIELDS.includes(name),
  );
  const object = { ...value, metadata: Object.fromEntries(own) };
  return [(isSecret(value) ? withEncodedData(object) : object) as KubeObject];
}

/** Kubernetes reads YAML 1.1, with `yes` and `0644`, but has no dates or base 60, and takes JSON's `1e3`. */
function parse(text: string, lineCounter: LineCounter): Document.Parsed[] {
  return parseAllDocuments(text, {
    version: '1.1',
    lineCounter,
    prettyErrors: false,
    logLevel: 'error',
    stringKeys: false,
    customTags: (tags) => [
      ...tags.filter(
        (tag) => typeof tag === 'string' || !(tag.format === 'TIME' || /timestamp|binary/.test(tag.tag)),
      ),
      {
        tag: 'tag:yaml.org,2002:int',
        default: true,
        test: /^0o[0-7]+$/,
        resolve: (digits: string) => Number(digits),
      },
    ],
  });
}

export function describeObject({ kind, metadata }: Pick<KubeObject, 'kind' | 'metadata'>): string {
  return `${kind} ${metadata.namespace ? `${metadata.namespace}/` : ''}${metadata.name}`;
}

/** The objects in a YAML or JSON text. Errors give lines and never quote the text, which may be secret. */
export function parseManifest(text: string): KubeObject[] {
  if (text.length > MAX_MANIFEST_LENGTH) throw invalid('It is larger than 16 MiB. Split it.');
  const lines = new LineCounter();
  const budget = { values: MAX_VALUES, characters: MAX_MANIFEST_LENGTH };
  const seen = new Set<string>();
  // Files that were joined keep their byte order marks.
  const objects = parse(text.replace(/^\uFEFF/gm, '').replace(/\r\n?/g, '\n'), lines).flatMap((document) => {
    const [error] = [
      ...document.errors,
      ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED'),
    ];
    if (error) {
      const { line, col } = lines.linePos(error.pos[0]);
      throw invalid(`Line ${line}, column ${col}: ${error.code.toLowerCase().replaceAll('_', ' ')}.`);
    }
    try {
      const value: unknown = document.toJS({ maxAliasCount: -1 });
      measure(value, 0, budget);
      return objectsIn(value).map((object) => {
        const identity = `${groupOf(object.apiVersion)} ${describeObject(object)}`;
        if (seen.has(identity)) throw new Error(`${describeObject(object)} is there twice`);
        seen.add(identity);
        return object;
      });
    } catch (cause) {
      const reason = cause instanceof ReferenceError ? 'an alias has no anchor before it' : messageOf(cause);
      throw invalid(
        `In the document at line ${lines.linePos((document.contents ?? document).range[0]).line}: ${reason}.`,
      );
    }
  });
  if (objects.length === 0) throw invalid('It holds no object.');
  return objects;
}
