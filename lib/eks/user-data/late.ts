/*
 * Operations on values that may be late, that is, known only to Terraform. Each gives its result at once when
 * it can, and otherwise a token for the same result. So a renderer is written once for both.
 */
import { Token } from 'cdktf';
import { hcl } from '../../terraform/expression';
import { hasToken, splitTokens } from '../../terraform/text';

/** A list, or a token for one. */
export type List<T> = T[] | string;

export type Collection<T> = List<T> | Record<string, T>;

const plainTokens = new Set<string>();
const bytesInside = new Map<string, number>();

export function isLate(value: unknown): boolean {
  return typeof value === 'string' ? hasToken(value) : Token.isUnresolved(value);
}

/** Marks text that is checked to be printable ASCII without quotes or backslashes. It needs no escaping. */
export function plain(text: string): string {
  if (!hasToken(text)) return text;
  const token = hcl`${text}`;
  plainTokens.add(token);
  return token;
}

export function isPlain(token: string): boolean {
  return plainTokens.has(token);
}

/** The size that text has at least, whatever its tokens turn out to be. */
export function knownBytes(text: string): number {
  return splitTokens(text).reduce(
    (sum, piece, index) => sum + (index % 2 ? (bytesInside.get(piece) ?? 0) : Buffer.byteLength(piece)),
    0,
  );
}

/** Notes that a token's value is no shorter than some text. */
function holding(text: string, token: string): string {
  bytesInside.set(token, knownBytes(text));
  return token;
}

/** Evaluates a value once for all its uses in an expression. */
export function bind(value: string, use: (bound: string) => string): string {
  return hcl`[for text in [${value}] : ${use(hcl`text`)}][0]`;
}

/** Patterns must mean the same to JavaScript and to Terraform, which has RE2. */
function re2(pattern: RegExp): string {
  return `${pattern.ignoreCase ? '(?i)' : ''}${pattern.multiline ? '(?m)' : ''}${pattern.source}`;
}

/** A Terraform condition. It is false for null. */
export function matches(text: string, pattern: RegExp): string {
  return hcl`can(regex(${re2(pattern)}, ${text}))`;
}

export function choose(text: string, pattern: RegExp, yes: string, no: string): string {
  if (hasToken(text)) return hcl`(${matches(text, pattern)} ? ${yes} : ${no})`;
  return pattern.test(text) ? yes : no;
}

/** Uses text as it is, unless it has something `unsafe`, which no plain token can have. */
export function encodeIf(
  text: string,
  unsafe: RegExp,
  encoded: (text: string) => string,
  asItIs: (text: string) => string,
): string {
  if (unsafe.test(text)) return encoded(text);
  if (splitTokens(text).every((piece, index) => index % 2 === 0 || isPlain(piece))) return asItIs(text);
  return holding(
    text,
    bind(text, (bound) => choose(bound, unsafe, encoded(bound), asItIs(bound))),
  );
}

/** Replaces every match; the pattern needs the `g` flag. */
export function replace(text: string, pattern: RegExp, replacement: string): string {
  if (!hasToken(text)) return text.replace(pattern, replacement);
  return hcl`replace(${text}, ${`/${re2(pattern)}/`}, ${replacement})`;
}

export function trim(text: string): string {
  return hasToken(text) ? hcl`try(trimspace(${text}), "")` : text.trim();
}

export function lower(text: string): string {
  return hasToken(text) ? hcl`lower(${text})` : text.toLowerCase();
}

export function base64(text: string): string {
  return hasToken(text) ? holding(text, hcl`base64encode(${text})`) : Buffer.from(text).toString('base64');
}

/** Whether Terraform would change the text: it composes accents in every string that it sees. */
export function isFragile(text: string): boolean {
  return hasToken(text) && splitTokens(text).some((piece) => piece !== piece.normalize());
}

/** Text as base64, in several chunks if that is what keeps it exact. */
export function base64Chunks(text: string): string[] {
  return (isFragile(text) ? splitTokens(text).filter(Boolean) : [text]).map(base64);
}

export function join(list: List<string>, separator: string): string {
  return typeof list === 'string' ? hcl`join(${separator}, ${list})` : list.join(separator);
}

export function concat(...lists: List<string>[]): List<string> {
  return lists.some((list) => typeof list === 'string') ? hcl`flatten(${lists})` : lists.flat();
}

/** A late list may turn out to be empty, but does not count as such. */
export function isEmpty(collection: Collection<unknown>): boolean {
  return Object.keys(collection).length === 0 && !isLate(collection);
}

/** Sorts in an order that depends neither on the locale nor on the numbers that CDKTF gives tokens. */
export function sorted<T>(items: T[], nameOf: (item: T) => string): T[] {
  const named = items.map((item) => {
    const pieces = splitTokens(nameOf(item));
    return { item, name: pieces.filter((_, index) => index % 2 === 0).join('') };
  });
  return named.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name)).map(({ item }) => item);
}

/** A `for` expression over a late collection. Loops that nest need different names. */
export function loop(name: string, collection: unknown, result: unknown): string {
  return hcl([`[for ${name}_key, ${name} in `, ' : ', ']'], collection, result);
}

/** Maps a list in its order, or a map in the order of its keys. The items of a late one are tokens. */
export function each<T, R>(
  name: string,
  collection: Collection<T>,
  map: (item: T, key: string) => R,
): List<R> {
  if (isLate(collection)) return loop(name, collection, map(hcl([name]) as T, hcl([`${name}_key`])));
  if (Array.isArray(collection)) return collection.map((item, index) => map(item, String(index)));
  return sorted(Object.entries(collection as Record<string, T>), ([key]) => key).map(([key, item]) =>
    map(item, key),
  );
}
