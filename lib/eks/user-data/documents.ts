import { randomUUID } from 'node:crypto';
import { hcl } from '../../terraform/expression';
import { library } from '../../late-require';
import { hasToken, splitTokens } from '../../terraform/text';
import { refuse, show } from './checks';
import { choose, isLate, isPlain, join, loop, replace, sorted } from './late';
import { isTable, type Table } from './shape';

/** Stands in for a string or token while a library writes the document. It never reaches the output. */
const STAND_IN = `x${randomUUID()}x`;
const STAND_INS = new RegExp(`"?${STAND_IN}(\\d+)"?`, 'g');

interface Format {
  write(document: Table): string;
  /** Escapes text for a double-quoted string. */
  escape(text: string): string;
  /** Writes a late value of any type. */
  late(value: unknown): string;
}

const escapeJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** ASCII is safe from cloud-init's MIME parser and from Terraform's Unicode normalisation. */
function escapeToAscii(text: string): string {
  return escapeJson(text).replace(/[^ -~]/gu, (character) => {
    const code = character.codePointAt(0)!;
    return code > 0xffff
      ? `\\U${code.toString(16).padStart(8, '0')}`
      : `\\u${code.toString(16).padStart(4, '0')}`;
  });
}

/** JSON may hold U+007F to U+009F as they are; YAML and TOML may not. `urlencode` ends in such a character's code. */
function lateJson(value: unknown): string {
  const run = hcl`run`;
  const escaped = choose(run, /[\x7f-\x9f]/, `\\u00${hcl`substr(urlencode(run), -2, 2)`}`, run);
  const runs = hcl`regexall(${/[\x7f-\x9f]|[^\x7f-\x9f]+/.source}, jsonencode(${value}))`;
  return join(loop('run', runs, escaped), '');
}

/** JSON is a TOML value once each colon outside a string is `=`. The added colon keeps matches in step. */
function lateToml(value: unknown): string {
  return hcl`trimsuffix(${replace(`${lateJson(value)}:`, /((?:"(?:[^"\\]|\\.)*"|[^":])*):/g, '$1=')}, "=")`;
}

function quote(text: string, format: Format): string {
  const pieces = splitTokens(text);
  // A token alone need not be a string: Fn.lookup and its like give string tokens whatever the type.
  if (pieces[1] === text && !isPlain(text)) return format.late(text);
  const escapeToken = (token: string): string =>
    isPlain(token) ? token : replace(lateJson(hcl`tostring(${token})`), /^"|"$/g, '');
  return `"${pieces.map((piece, index) => (index % 2 ? escapeToken(piece) : format.escape(piece))).join('')}"`;
}

/** Keys are sorted, so that reordering a program changes no byte. */
function serialise(document: Table, format: Format): string {
  if (isLate(document)) return format.late(document);
  const held: string[] = [];
  const hold = (text: string): string => `${STAND_IN}${held.push(text) - 1}`;
  const prepareKey = (key: string): string =>
    /[^ -~]/.test(key) || hasToken(key) ? hold(quote(key, format)) : key;
  const prepare = (value: unknown): unknown => {
    if (typeof value === 'string') return hold(quote(value, format));
    if (isLate(value)) return hold(format.late(value));
    if (Array.isArray(value)) return value.map(prepare);
    if (!isTable(value)) return value;
    const entries = sorted(Object.entries(value), ([key]) => key);
    return Object.fromEntries(entries.map(([key, item]) => [prepareKey(key), prepare(item)]));
  };
  return format
    .write(prepare(document) as Table)
    .replace(STAND_INS, (_, index: string) => held[Number(index)]);
}

/** The YAML library is the slowest part of rendering, and without their strings most documents are alike. */
const yamlOutlines = new Map<string, string>();

function writeYaml(outline: Table): string {
  const key = JSON.stringify(outline);
  // cloud-init and nodeadm read YAML 1.1, where keys such as `on` are no strings unless quoted.
  if (!yamlOutlines.has(key))
    yamlOutlines.set(key, library('yaml').stringify(outline, { version: '1.1', lineWidth: 0 }));
  return yamlOutlines.get(key)!;
}

export function toYaml(document: Table): string {
  return serialise(document, { write: writeYaml, escape: escapeToAscii, late: lateJson });
}

export function toJson(document: Table): string {
  return serialise(document, { write: JSON.stringify, escape: escapeJson, late: lateJson });
}

/** With `numbersAsFloat`, only a bigint is written as an integer. */
export function toToml(document: Table, numbersAsFloat = false): string {
  const write = (value: Table): string => library('smol-toml').stringify(value, { numbersAsFloat });
  return serialise(document, { write, escape: escapeToAscii, late: lateToml });
}

function mergeWith(
  a: unknown,
  b: unknown,
  path: string,
  clash: (a: unknown, b: unknown, path: string) => unknown,
): unknown {
  if (a === undefined || b === undefined || a === b) return b === undefined ? a : b;
  if (!isTable(a) || !isTable(b)) return clash(a, b, path);
  const [left, right] = [a, b].map((table) => new Map(Object.entries(table)));
  return Object.fromEntries(
    [...new Set([...left.keys(), ...right.keys()])].map((key) => [
      key,
      mergeWith(left.get(key), right.get(key), `${path}.${key}`, clash),
    ]),
  );
}

export function mergeOver(defaults: Table, overrides: Table): Table {
  return mergeWith(defaults, overrides, '', (_, override) => override) as Table;
}

/** Adds what `prop` says to what other options say. Neither may silently undo the other. */
export function combine(others: Table, given: Table, prop: string): Table {
  return mergeWith(others, given, prop, (other, value, path) => {
    if (isLate(other) || isLate(value)) {
      refuse(
        `${path} is also set by another option, and a token cannot be merged at synth. Set it in one place.`,
      );
    }
    if (JSON.stringify(other) === JSON.stringify(value)) return value;
    refuse(`${path} is ${show(value)}, but another option sets it to ${show(other)}. Set it in one place.`);
  }) as Table;
}

/** A table without its undefined fields and empty tables; undefined if nothing is left. */
export function compact(table: Table): Table | undefined {
  const entries = Object.entries(table).filter(
    ([, value]) => value !== undefined && !(isTable(value) && Object.keys(value).length === 0),
  );
  return entries.length ? Object.fromEntries(entries) : undefined;
}
