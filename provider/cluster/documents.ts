import { messageOf, Problem } from '../problem';
import { objectName, type KubeObject, type Reference } from './api';
import { API_VERSION, groupOf } from './discovery';
import { readYaml, YamlError } from './yaml';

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

export const describeObject = (object: Reference): string => `${object.kind} ${objectName(object)}`;

/** The version of its API is no part of an object's identity. */
export const keyOf = (object: Reference): string => `${groupOf(object.apiVersion)} ${describeObject(object)}`;

/** The objects in a YAML or JSON text. Errors give lines and never quote the text, which may be secret. */
export function parseManifest(text: string): KubeObject[] {
  const objects = new Map<string, KubeObject>();
  let line = 0;
  try {
    for (const document of readYaml(text)) {
      line = document.line;
      for (const object of objectsIn(document.value)) {
        if (objects.has(keyOf(object))) throw new Error(`${describeObject(object)} is there twice`);
        objects.set(keyOf(object), object);
      }
    }
  } catch (error) {
    throw invalid(
      error instanceof YamlError ? error.message : `In the document at line ${line}: ${messageOf(error)}.`,
    );
  }
  if (objects.size === 0) throw invalid('It holds no object.');
  return [...objects.values()];
}
