import { decode, encode, ExtData } from '@msgpack/msgpack';
import { objectType, type Attributes, type Type } from './schema';

/** A value that Terraform will know only during apply. */
export const UNKNOWN = Symbol('unknown');
export type Unknown = typeof UNKNOWN;

/** `T` as a plan sees it: any part may be unknown. */
export type Pending<T> = { [K in keyof T]: MaybeUnknown<T[K]> };
export type MaybeUnknown<T> = Unknown | (T extends object ? Pending<T> : T);

export function isKnown<T>(value: MaybeUnknown<T> | T): value is T {
  if (value === UNKNOWN) return false;
  return typeof value !== 'object' || value === null || Object.values(value).every(isKnown);
}

/** The attributes that hold no unknown at any depth. */
export function knownPart<T extends object>(values: Pending<T>): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => isKnown(value))) as Partial<T>;
}

function mapValues<T>(value: object, map: (item: T, key: string) => unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, map(item as T, key)]));
}

function fromWire(value: unknown): unknown {
  if (value === null) return undefined;
  // Every extension is an unknown; some carry refinements, which we have no use for.
  if (value instanceof ExtData) return UNKNOWN;
  if (Array.isArray(value)) return value.map(fromWire);
  return typeof value === 'object' ? mapValues(value, fromWire) : value;
}

function toWire(value: unknown, type: Type): unknown {
  if (value === undefined || value === null) return null;
  if (value === UNKNOWN) return new ExtData(0, new Uint8Array(1));
  if (typeof type === 'string') return value;
  if (type[0] === 'object') {
    return mapValues<Type>(type[1], (inner, name) => toWire((value as Record<string, unknown>)[name], inner));
  }
  const convert = (item: unknown): unknown => toWire(item, type[1]);
  return type[0] === 'list' ? (value as unknown[]).map(convert) : mapValues(value, convert);
}

/** The protocol's envelope for a value. */
export interface DynamicValue {
  readonly msgpack: Uint8Array;
}

export function decodeValue<T>(value: DynamicValue): T {
  return fromWire(decode(value.msgpack)) as T;
}

/** Encodes exactly the schema's attributes: missing and write-only ones as null, others not at all. */
export function encodeValue(values: object | undefined, attributes: Attributes): DynamicValue {
  const stored = values && mapValues(values, (value, name) => (attributes[name]?.writeOnly ? null : value));
  return { msgpack: encode(toWire(stored, objectType(attributes))) };
}
