import {
  bool,
  number,
  object,
  objectList,
  string,
  stringList,
  stringMap,
  type Attribute,
  type Attributes,
  type Schema,
} from '../../../provider/protocol/schema';
import SHAPES from './schema.json';

// schema.json has the names, types and flags of rancher/rke 1.7.5. An entry reads `kind[:shape] flag...`.
const shapes: Record<string, Record<string, string>> = SHAPES;

const PLAIN = { string, number, bool, list: stringList, map: stringMap };

function attribute(entry: string): Attribute {
  const [type, ...words] = entry.split(' ');
  const [kind, shape] = type.split(':');
  const flags = Object.fromEntries(words.map((word) => [word, true]));
  if (!shape) return PLAIN[kind as keyof typeof PLAIN]('', flags);
  if (kind === 'single') return object(attributes(shape))('', { block: {} });
  const list = objectList(attributes(shape));
  // The older SDK offers a computed list of objects as a plain value, with no nested schema.
  if (kind === 'objects') return { ...list('', flags), nested: undefined };
  return list('', { block: { minItems: flags.required ? 1 : 0, maxItems: kind === 'block' ? 1 : 0 } });
}

function attributes(shape: string): Attributes {
  return Object.fromEntries(Object.entries(shapes[shape]).map(([name, entry]) => [name, attribute(entry)]));
}

export const clusterSchema: Schema = { version: 0, description: '', attributes: attributes('cluster') };

export const providerSchema: Schema = {
  version: 0,
  description: '',
  attributes: { debug: bool(''), log_file: string('') },
};
