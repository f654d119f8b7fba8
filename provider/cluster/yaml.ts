import type * as Yaml from 'yaml';
import type { CST, ParsedNode, Scalar, YAMLMap } from 'yaml';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- most starts of the provider never need it
const library = (): typeof Yaml => require('yaml') as typeof Yaml;

/** The largest CRD bundles in use have about 5 MiB, and 700,000 words and signs. */
const MAX_LENGTH = 16 * 1024 * 1024;
const MAX_LEXEMES = 2_000_000;
const MAX_DEPTH = 200;

const TAG = 'tag:yaml.org,2002:';

/** Its message gives a place, and never quotes the text, which may be secret. */
export class YamlError extends Error {}

export interface YamlDocument {
  readonly line: number;
  readonly value: unknown;
}

/** Kubernetes has its own dialect: YAML 1.1's `yes` and `0644`, JSON's `1e3`, and no dates or base 60. */
function plainValue(text: string): unknown {
  if (/^(|~|null|Null|NULL)$/.test(text)) return null;
  if (/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/.test(text)) return true;
  if (/^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/.test(text)) return false;
  if (text.length > 400 || !/^[-+.\d]/.test(text)) return text;
  const [, sign, digits] = /^([-+]?)(.*)$/s.exec(text.replaceAll('_', ''))!;
  if (/^(0x[\da-f]+|0o?[0-7]+|0b[01]+|0|[1-9]\d*)$/i.test(digits)) {
    const integer = BigInt(digits.replace(/^0(?=\d)/, '0o')) * (sign === '-' ? -1n : 1n);
    return Number.isSafeInteger(Number(integer)) ? Number(integer) : integer;
  }
  const isFloat = /^(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i.test(digits) && Number.isFinite(Number(digits));
  return isFloat ? Number(sign + digits) : text;
}

interface Anchor {
  readonly value: unknown;
  readonly size: number;
  readonly depth: number;
}

/** Turns nodes into values. An alias shares its anchor's value, and counts for its whole size. */
class Reader {
  private readonly anchors = new Map<string, Anchor>();
  private readonly yaml = library();
  private size = 0;
  private deepest = 0;

  constructor(private readonly fail: (offset: number, reason: string) => never) {}

  read(node: ParsedNode | null, depth = 0): unknown {
    if (!node) return null;
    if (this.yaml.isAlias(node)) {
      const anchor =
        this.anchors.get(node.source) ?? this.fail(node.range[0], 'an alias has no anchor before it');
      this.grow(node, anchor.size, depth + anchor.depth);
      return anchor.value;
    }
    const [sizeBefore, deepestBefore] = [this.size, this.deepest];
    this.deepest = 0;
    this.grow(node, this.yaml.isScalar(node) ? String(node.value).length + 1 : 1, depth);
    const value = this.yaml.isScalar(node)
      ? this.scalar(node)
      : this.yaml.isMap(node)
        ? this.map(node, depth + 1)
        : node.items.map((item) => this.read(item, depth + 1));
    if (node.anchor)
      this.anchors.set(node.anchor, { value, size: this.size - sizeBefore, depth: this.deepest - depth });
    this.deepest = Math.max(this.deepest, deepestBefore);
    return value;
  }

  private grow(node: ParsedNode, size: number, depth: number): void {
    this.size += size;
    this.deepest = Math.max(this.deepest, depth);
    if (this.size > MAX_LENGTH) this.fail(node.range[0], 'its aliases make it larger than 16 MiB');
    if (depth > MAX_DEPTH) this.fail(node.range[0], `it nests deeper than ${MAX_DEPTH} levels`);
  }

  private scalar({ value, tag, type, range }: Scalar.Parsed): unknown {
    const text = (value as string | null) ?? '';
    if (tag === undefined) return type === 'PLAIN' ? plainValue(text) : text;
    if (tag === `${TAG}binary`) return Buffer.from(text, 'base64').toString();
    if (['!', `${TAG}str`, `${TAG}timestamp`].includes(tag)) return text;
    return /:(int|float|bool|null)$/.test(tag) ? plainValue(text) : this.fail(range[0], 'a tag is not known');
  }

  private map({ items }: YAMLMap.Parsed, depth: number): object {
    const own = new Map<string, unknown>();
    const merged: unknown[] = [];
    for (const { key, value } of items) {
      const name = this.read(key, depth);
      if (typeof name === 'object' && name)
        this.fail(key.range[0], 'a key is not text; is this an unrendered template?');
      // A key stays as it is written: nobody who writes `on:` means "true".
      const text = String(this.yaml.isScalar(key) ? key.value : name);
      if (own.has(text)) this.fail(key.range[0], 'duplicate key');
      if (text === '<<' && this.yaml.isScalar(key) && key.type === 'PLAIN') {
        const sources = [this.read(value, depth)].flat();
        if (sources.some((one) => one?.constructor !== Object))
          this.fail(key.range[0], 'only maps can be merged');
        merged.unshift(...sources.reverse());
      } else {
        own.set(text, this.read(value, depth));
      }
    }
    return Object.fromEntries([...merged.flatMap((source) => Object.entries(source as object)), ...own]);
  }
}

/** The documents of a YAML or JSON text, as Kubernetes reads them. An integer that a number would round is a bigint. */
export function* readYaml(source: string): Generator<YamlDocument> {
  if (source.length > MAX_LENGTH) throw new YamlError('It is larger than 16 MiB. Split it.');
  const { Composer, Lexer, LineCounter, Parser } = library();
  // Files that were joined keep their byte order marks.
  const text = source.replace(/(^|\n)\uFEFF/g, '$1').replace(/\r\n?/g, '\n');
  const lines = new LineCounter();
  const fail = (offset: number, reason: string): never => {
    const { line, col } = lines.linePos(offset);
    throw new YamlError(`Line ${line}, column ${col}: ${reason}.`);
  };

  // Lexing keeps nothing, so a text that would exhaust the parser's memory is refused before it is parsed.
  const lexemes = new Lexer().lex(text);
  for (let count = 0; text.length > MAX_LEXEMES / 2 && !lexemes.next().done; count++) {
    if (count > MAX_LEXEMES) throw new YamlError(`It has over ${MAX_LEXEMES} words and signs. Split it.`);
  }
  function* tokens(): Generator<CST.Token> {
    const parser = new Parser(lines.addNewLine);
    lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > MAX_DEPTH + 2)
        fail(parser.offset, `it nests deeper than ${MAX_DEPTH} levels`);
    }
    yield* parser.end();
  }

  const reader = new Reader(fail);
  // The library's own check for duplicate keys takes quadratic time.
  for (const { errors, contents, range } of new Composer({ schema: 'failsafe', uniqueKeys: false }).compose(
    tokens(),
  )) {
    if (errors.length > 0) fail(errors[0].pos[0], errors[0].code.toLowerCase().replaceAll('_', ' '));
    yield { line: lines.linePos((contents?.range ?? range)[0]).line, value: reader.read(contents) };
  }
}
