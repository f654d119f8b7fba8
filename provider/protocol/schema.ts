/** A Terraform type in its JSON spelling, such as `"string"` or `["list","string"]`. */
export type Type = 'string' | 'number' | 'bool' | ['list' | 'map', Type] | ['object', Record<string, Type>];

export interface Flags {
  readonly required?: boolean;
  readonly computed?: boolean;
  /** Lets a computed attribute be set as well. */
  readonly optional?: boolean;
  /** Makes an object or a list of objects a block, which is written with no `=`. */
  readonly block?: { readonly minItems?: number; readonly maxItems?: number };
  readonly sensitive?: boolean;
  /** Sent to the provider, but never stored in a plan or in state. */
  readonly writeOnly?: boolean;
}

/** An attribute whose known value is a `T`. It is optional unless it is required or computed. */
export interface Attribute<T = unknown> extends Flags {
  readonly type: Type;
  readonly description: string;
  readonly nested?: Attributes;
  /** Never set: it only carries `T`. */
  readonly value?: T;
}

export type Attributes = Readonly<Record<string, Attribute>>;

export interface Schema<A extends Attributes = Attributes> {
  /** The version of the stored state. Raise it together with a migration. */
  readonly version: number;
  readonly description: string;
  readonly attributes: A;
}

type Value<A> = A extends Attribute<infer T> ? T : never;
type RequiredKey<A> = { [K in keyof A]: A[K] extends { required: true } ? K : never }[keyof A];

/** The fully known values of some attributes. Terraform's null is `undefined`. */
export type Values<A extends Attributes> = { [K in RequiredKey<A>]: Value<A[K]> } & {
  [K in Exclude<keyof A, RequiredKey<A>>]?: Value<A[K]>;
};

type Builder<T> = <const F extends Flags = Flags>(description: string, flags?: F) => Attribute<T> & F;

function builder<T>(type: Type, nested?: Attributes): Builder<T> {
  return (description, flags) => ({ type, description, nested, ...flags! });
}

export const string = builder<string>('string');
export const number = builder<number>('number');
export const bool = builder<boolean>('bool');
export const stringList = builder<string[]>(['list', 'string']);
export const stringMap = builder<Record<string, string>>(['map', 'string']);

export function objectType(attributes: Attributes): Type {
  return ['object', Object.fromEntries(Object.entries(attributes).map(([name, { type }]) => [name, type]))];
}

export function object<A extends Attributes>(attributes: A): Builder<Values<A>> {
  return builder(objectType(attributes), attributes);
}

export function objectList<A extends Attributes>(attributes: A): Builder<Values<A>[]> {
  return builder(['list', objectType(attributes)], attributes);
}

/** An attribute that takes a whole resource, and so sees which of its attributes are unknown. */
export function wholeResource<A extends Attributes>(schema: Schema<A>): Builder<Values<A>> {
  return builder(objectType(schema.attributes));
}
