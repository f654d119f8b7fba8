import { Token } from 'cdktf';
import { hcl } from './expression';
import { hasToken } from './text';

// eslint-disable-next-line no-control-regex -- control characters end or corrupt a Terraform string
const SYNTAX = /[\x00-\x1f"\\]|[$%](\{|$)/;

/** Keeps a user's text unchanged as the value of an attribute. A token, such as a `Lazy`, may stand for any text. */
export function literal(text: string): string {
  return SYNTAX.test(text) || hasToken(text) ? hcl`${text}` : text;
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
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [literal(key), literal(value)]));
}

/** `literalMap` of several maps, any of which may be a token. Later ones win. */
export function mergeMaps(
  ...maps: (Record<string, string> | undefined)[]
): Record<string, string> | undefined {
  const given = maps.filter((map) => map !== undefined);
  if (given.length <= 1) return literalMap(given[0]);
  if (given.some((map) => Token.isUnresolved(map))) return Token.asStringMap(hcl`merge(${given}...)`);
  return literalMap(Object.fromEntries(given.flatMap((map) => Object.entries(map))));
}
