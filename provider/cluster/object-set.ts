import { Problem } from '../problem';
import { Refusal, type KubeObject, type Reference } from './api';
import type { Applier, Ownership } from './applier';
import { groupOf } from './discovery';
import { describeObject, keyOf } from './documents';
import { driftOf, ownedFields, type Owned } from './drift';

/** One object as we last applied it. */
export interface Applied extends Reference {
  readonly manager: string;
  readonly patch?: boolean;
  readonly owned: Owned;
}

/** Other objects need these, so they are made first and deleted last. */
const FOUNDATIONS = ['Namespace', 'CustomResourceDefinition'];

/** Whether a document, whose kind has not been looked up yet, stands for an object that was applied. */
export function isSameObject(applied: Reference, object: Reference, defaultNamespace: string): boolean {
  return (
    applied.metadata.name === object.metadata.name &&
    applied.kind.toLowerCase() === object.kind.toLowerCase() &&
    groupOf(applied.apiVersion) === groupOf(object.apiVersion) &&
    [undefined, object.metadata.namespace || defaultNamespace].includes(applied.metadata.namespace)
  );
}

export function record(live: KubeObject, { manager, patch }: Ownership): Applied {
  const { apiVersion, kind, metadata } = live;
  const { name, namespace, uid } = metadata;
  return {
    apiVersion,
    kind,
    metadata: { name, namespace, uid },
    manager,
    patch,
    owned: ownedFields(live, manager),
  };
}

/** What has changed about an object, or nothing at all if it is gone. */
export async function inspect(applier: Applier, applied: Applied): Promise<string[] | undefined> {
  const live = await applier.get(applied);
  if (!live) return undefined;
  const changes = live.metadata.deletionTimestamp
    ? ['being deleted']
    : driftOf(applied.owned, live, applied.manager);
  return changes.map((change) => `${describeObject(applied)}: ${change}`);
}

export interface Policy extends Ownership {
  readonly namespace: string;
  /** The manager's name is this resource's alone, so what it has applied is this resource's. */
  readonly recognisesOwn: boolean;
  readonly warn: (summary: string, detail: string) => void;
}

/** Brings the objects of one manifest from what was applied to what is wanted. */
export class ObjectSet {
  private readonly byKey: Map<string, Applied>;

  constructor(
    applied: readonly Applied[],
    private readonly applier: Applier,
    private readonly policy: Policy,
  ) {
    this.byKey = new Map(applied.map((one) => [keyOf(one), one]));
  }

  /** True at every moment, so also after a failure. */
  get applied(): Applied[] {
    return [...this.byKey.values()];
  }

  async become(objects: readonly KubeObject[]): Promise<void> {
    const isFoundation = ({ kind }: Reference): number => Number(FOUNDATIONS.includes(kind));
    const foundationsFirst = (one: Reference, other: Reference): number =>
      isFoundation(other) - isFoundation(one);
    const wanted = new Set<string>();
    for (const given of objects.toSorted(foundationsFirst)) {
      const object = await this.applier.place(given, this.policy.namespace);
      if (wanted.has(keyOf(object)))
        throw new Problem('The manifest is not valid', `${describeObject(object)} is there twice.`);
      wanted.add(keyOf(object));
      await this.put(object);
    }
    for (const applied of this.applied.sort(foundationsFirst).reverse()) {
      if (!wanted.has(keyOf(applied))) await this.remove(applied);
    }
  }

  private async put(object: KubeObject): Promise<void> {
    const { applier, policy } = this;
    const earlier = this.byKey.get(keyOf(object));
    let live = policy.patch ? await applier.waitForObject(object) : await applier.get(object);
    if (live?.metadata.deletionTimestamp) {
      await applier.waitUntilGone(live);
      live = undefined;
    }
    if (live && !policy.patch && (!earlier || earlier.patch)) await this.claim(object, live);
    if (live && earlier) await applier.inherit(live, earlier.manager);
    const metadata = { ...object.metadata, uid: policy.patch ? live?.metadata.uid : undefined };
    this.byKey.set(keyOf(object), record(await applier.apply({ ...object, metadata }), policy));
  }

  private async claim(object: KubeObject, live: KubeObject): Promise<void> {
    const name = describeObject(object);
    if (this.policy.recognisesOwn && (await this.applier.isOurs(object, live))) {
      return this.policy.warn(
        `${name} was there already`,
        'An interrupted apply of this manifest made it, so it is kept.',
      );
    }
    const id = [object.apiVersion, object.kind, object.metadata.namespace, object.metadata.name]
      .filter(Boolean)
      .join('/');
    throw new Problem(
      `${name} exists already`,
      `It is not adopted, since a destroy would delete it. Import it with the id "${id}", or set patch to own only some of its fields.`,
    );
  }

  private async remove(applied: Applied): Promise<void> {
    const live = await this.applier.get(applied);
    if (live && !applied.patch) await this.applier.delete(live);
    if (live && applied.patch) await this.release(live, applied);
    this.byKey.delete(keyOf(applied));
  }

  private async release(live: KubeObject, applied: Applied): Promise<void> {
    try {
      await this.applier.inherit(live, applied.manager);
      await this.applier.release(live);
    } catch (error) {
      // A field that was taken over may be one that the object cannot do without.
      if (!(error instanceof Refusal && error.status === 422)) throw error;
      this.policy.warn(`${describeObject(live)} keeps the patched values`, error.detail);
    }
  }
}
