import { Fn, Token } from 'cdktf';

const STRING_TOKEN = /(\$\{TfToken\[[^\]]+\]\})/;
const NUMBER_TOKEN = /-\d\.\d+e\+2\d\d/g;
// eslint-disable-next-line no-control-regex -- control characters end or corrupt a Terraform string
const SYNTAX = /[\x00-\x1f"$%\\{}]/g;

/** Cuts a string at its tokens: plain text has the even places, and one string token each odd place. */
export function splitTokens(text: string): string[] {
  return text
    .replace(NUMBER_TOKEN, (match) =>
      Token.isUnresolved(Number(match)) ? Fn.tostring(Number(match)) : match,
    )
    .split(STRING_TOKEN);
}

/** Whether a string holds a token. Unlike `Token.isUnresolved`, it sees a number token that was interpolated. */
export function hasToken(text: string): boolean {
  return (
    STRING_TOKEN.test(text) ||
    (text.match(NUMBER_TOKEN) ?? []).some((match) => Token.isUnresolved(Number(match)))
  );
}

/** Rewrites the plain text of a string and leaves its tokens alone. */
export function mapText(text: string, rewrite: (plain: string) => string): string {
  return splitTokens(text)
    .map((part, index) => (index % 2 ? part : rewrite(part)))
    .join('');
}

/** Rewrites the tokens of a string and leaves its plain text alone. */
export function mapTokens(text: string, rewrite: (token: string) => string): string {
  return splitTokens(text)
    .map((part, index) => (index % 2 ? rewrite(part) : part))
    .join('');
}

/** Escapes text without tokens for a quoted Terraform string. */
export function escapeText(plain: string): string {
  return plain.replace(SYNTAX, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/**
 * Keeps a user's text, tokens included, unchanged as the argument of a Terraform function.
 *
 * CDKTF's own escaping loses backslashes, `%{` and a `$` before a token. Unicode escapes survive it.
 */
export function functionArgument(text: string): string {
  return mapText(text, escapeText);
}

/** Keeps a user's text, tokens included, unchanged as the value of an attribute, in JSON and HCL output. */
export function literal(text: string): string {
  const plain = text.split(STRING_TOKEN).filter((_, index) => index % 2 === 0);
  // eslint-disable-next-line no-control-regex -- as above
  const hasSyntax = plain.some((part) => /[\x00-\x1f"\\]|[$%](\{|$)/.test(part));
  // CDKTF misses a number token, or swallows its neighbour, when a digit, `-` or `.` is beside it.
  return hasSyntax || plain.some(hasToken) ? Fn.join('', [functionArgument(text)]) : text;
}

/** `literal` for a value that may be absent. */
export function optionalLiteral(text: string | undefined): string | undefined {
  return text === undefined ? undefined : literal(text);
}

/** `literal` for each item. A list that is itself a token passes through. */
export function literalList(list: string[] | undefined): string[] | undefined {
  return list === undefined || Token.isUnresolved(list) ? list : list.map(literal);
}

/** `literal` for each key and value. A map that is itself a token passes through. */
export function literalMap(map: Record<string, string> | undefined): Record<string, string> | undefined {
  if (map === undefined || Token.isUnresolved(map)) return map;
  const key = (text: string): string => mapText(text, (plain) => plain.replace(/([$%])\{/g, '$1$1{'));
  return Object.fromEntries(Object.entries(map).map(([name, value]) => [key(name), literal(value)]));
}
