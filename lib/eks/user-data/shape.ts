import { Token, Tokenization } from 'cdktf';
import { refuse, show } from './checks';
import { isLate } from './late';

/** Far more than fits in user data, even after comments and carriage returns are gone. */
const MAX_INPUT_CHARACTERS = 262_144;
export const MAX_INPUT_DEPTH = 32;

export type Table = Record<string, unknown>;

/** What a value must be. A token may stand for anything but an object with named fields. */
export type Shape =
  | 'string'
  | 'number'
  | 'boolean'
  | 'any'
  | { readonly oneOf: readonly string[] }
  | { readonly list: Shape }
  | { readonly map: Shape }
  | { readonly fields: Record<string, Shape>; readonly required?: readonly string[] };

/** Whether a value is an object of keys and values, and not a token, list or instance of a class. */
export function isTable(value: unknown): value is Table {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return (prototype === null || Object.getPrototypeOf(prototype) === null) && !isLate(value);
}

/** A list or map token means something only as a whole: not spread, indexed or put in a string. */
function isBrokenToken(value: unknown): boolean {
  if (typeof value !== 'string') return Token.isUnresolved(value) && Tokenization.reverse(value).length === 0;
  return (
    /[#&]\{TfToken\[/.test(value) || [Token.STRING_MAP_TOKEN_VALUE, Token.ANY_MAP_TOKEN_VALUE].includes(value)
  );
}

/** A copy of plain data without its undefined fields. Refuses anything else, and anything too big or deep. */
export function plainData(input: Table): Table {
  let budget = MAX_INPUT_CHARACTERS;
  const spend = (characters: number, prop: string): void => {
    budget -= characters + 1;
    if (budget >= 0) return;
    const size = MAX_INPUT_CHARACTERS - budget;
    refuse(
      `the input reaches ${size} characters at ${prop}, and EC2 takes 16384 bytes of user data. ${SHRINK}`,
    );
  };
  const copy = (value: unknown, prop: string, depth: number): unknown => {
    spend(typeof value === 'string' ? value.length : 0, prop);
    if (depth > MAX_INPUT_DEPTH)
      refuse(`${prop} is nested over ${MAX_INPUT_DEPTH} deep, or contains itself.`);
    if (isBrokenToken(value)) {
      refuse(`${prop} has a part of a list or map token. Use Fn.join, Fn.concat, Fn.merge or Fn.lookup.`);
    }
    if (value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value))
      return value;
    if (typeof value === 'object' && isLate(value)) return value;
    if (Array.isArray(value))
      return Array.from(value, (item, index) => copy(item, `${prop}[${index}]`, depth + 1));
    if (!isTable(value)) {
      refuse(`${prop} is ${show(value)}. Use strings, numbers, booleans, lists, plain objects and tokens.`);
    }
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(
      entries.map(([key, item]) => [copy(key, prop, depth), copy(item, child(prop, key), depth + 1)]),
    );
  };
  return copy(input, '', 0) as Table;
}

export const SHRINK = 'Build long scripts into the image, or have a short script download them.';

function child(prop: string, key: string): string {
  if (!/^[\w-]{1,100}$/.test(key)) return `${prop}[${show(key)}]`;
  return prop ? `${prop}.${key}` : key;
}

/** The known name that differs from a given one only in case, separators or a plural. */
export function intendedName(name: string, known: readonly string[]): string | undefined {
  const essence = (text: string): string => text.toLowerCase().replace(/[-_ ]|s$/g, '');
  return known.find((candidate) => essence(candidate) === essence(name));
}

function checkFields(value: Table, prop: string, fields: Record<string, Shape>): void {
  for (const [key, item] of Object.entries(value)) {
    if (!Object.hasOwn(fields, key)) {
      const intended = intendedName(key, Object.keys(fields));
      const fix = intended
        ? `Did you mean ${intended}?`
        : `The fields there are ${Object.keys(fields).join(', ')}.`;
      refuse(`${child(prop, key)} is not a known field, and would have no effect. ${fix}`);
    }
    if (item === null) delete value[key];
    else checkShape(item, child(prop, key), fields[key]);
  }
}

/** Refuses plain data that lacks a shape. A named field that is null counts as absent, and is deleted. */
export function checkShape(value: unknown, prop: string, shape: Shape): void {
  const wrong = (expected: string): never => refuse(`${prop} is ${show(value)}. Use ${expected}.`);
  if (shape === 'any') return;
  if (typeof shape === 'string') {
    if (typeof value !== shape && !(shape !== 'string' && isLate(value))) wrong(`a ${shape}`);
  } else if ('fields' in shape) {
    if (!isTable(value)) return wrong('an object. Tokens may be its values, but not the whole of it');
    checkFields(value, prop, shape.fields);
    const missing = shape.required?.find((key) => value[key] === undefined);
    if (missing) refuse(`${child(prop, missing)} is missing, and is required.`);
  } else if ('oneOf' in shape) {
    if (!shape.oneOf.includes(value as string)) wrong(`one of ${shape.oneOf.join(', ')}`);
  } else if (isLate(value)) {
    return;
  } else if ('list' in shape) {
    if (!Array.isArray(value)) return wrong('a list');
    value.forEach((item, index) => checkShape(item, `${prop}[${index}]`, shape.list));
  } else {
    if (!isTable(value)) return wrong('an object');
    for (const [key, item] of Object.entries(value)) checkShape(item, child(prop, key), shape.map);
  }
}
