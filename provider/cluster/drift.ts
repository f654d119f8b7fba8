import { isDeepStrictEqual } from 'node:util';
import type { KubeObject, ManagedFields } from './api';

/**
 * The fields that we own, in the shape of Kubernetes' `fieldsV1`, with each leaf's value in a list of one.
 * The values are the server's, so its spelling of a quantity or a default is never drift.
 */
export interface Owned {
  [step: string]: Owned | [unknown?];
}

type FieldSet = { readonly [step: string]: FieldSet | undefined };

export const isAppliedBy =
  (manager: string) =>
  (entry: ManagedFields): boolean =>
    entry.manager === manager && entry.operation === 'Apply' && !entry.subresource;

const fieldSetOf = (object: KubeObject, manager: string): FieldSet =>
  (object.metadata.managedFields?.find(isAppliedBy(manager))?.fieldsV1 ?? {}) as FieldSet;

/** A step is `f:` and a field, `k:` and the keys of a list item, or `v:` and the value of one. */
function follow(value: unknown, step: string): unknown {
  if (typeof value !== 'object' || value === null) return undefined;
  if (step.startsWith('f:'))
    return Object.hasOwn(value, step.slice(2))
      ? (value as Record<string, unknown>)[step.slice(2)]
      : undefined;
  if (!Array.isArray(value)) return undefined;
  const wanted: unknown = JSON.parse(step.slice(2));
  if (!step.startsWith('k:')) return value.find((item) => isDeepStrictEqual(item, wanted));
  const keys = Object.entries(wanted as object);
  return value.find((item) => keys.every(([key, expected]) => follow(item, `f:${key}`) === expected));
}

function project(fields: FieldSet, value: unknown): Owned {
  const steps = Object.entries(fields).filter(([step]) => step !== '.');
  return Object.fromEntries(
    steps.map(([step, inner = {}]): [string, Owned[string]] => {
      const item = follow(value, step);
      return [step, Object.keys(inner).length > 0 ? project(inner, item) : item === undefined ? [] : [item]];
    }),
  );
}

export const ownedFields = (object: KubeObject, manager: string): Owned =>
  project(fieldSetOf(object, manager), object);

function changes(owned: Owned, fields: FieldSet | undefined, value: unknown, path: string): string[] {
  return Object.entries(owned).flatMap(([step, inner]) => {
    const item = follow(value, step);
    const here = step.startsWith('f:') ? `${path}.${step.slice(2)}` : `${path}[${step.slice(2)}]`;
    if (!Array.isArray(inner)) return changes(inner, fields?.[step], item, here);
    // A map that we left empty is a leaf too, and others may fill it. Editing a map that is ours takes it from us.
    const isFilled = item?.constructor === Object && (inner.length === 0 || fields?.[step] !== undefined);
    return isFilled || isDeepStrictEqual(item, inner[0]) ? [] : [here.slice(1)];
  });
}

/** The paths of our fields that no longer have the value that we gave them. */
export function driftOf(owned: Owned, live: KubeObject, manager: string): string[] {
  return changes(owned, fieldSetOf(live, manager), live, '');
}
