import { isDeepStrictEqual } from 'node:util';
import type { KubeObject, Reference } from '../cluster/api';
import { Applier, type Ownership } from '../cluster/applier';
import { API_VERSION } from '../cluster/discovery';
import { describeObject } from '../cluster/documents';
import type { Goal } from '../cluster/goals';
import { inspect, isSameObject, ObjectSet, record, type Applied } from '../cluster/object-set';
import { Problem } from '../problem';
import type { Context, Resource } from '../protocol/provider';
import { isKnown, UNKNOWN } from '../protocol/values';
import { managerOf, manifestSchema, objectsOf, validateManifest, type Manifest } from './manifest-schema';
import type { Session } from './session';
import { pursue, timeoutOf } from './waiting';

/** The content of `applied`. */
interface Stored {
  readonly objects: Applied[];
  /** The last apply failed half-way, so the objects match no configuration. */
  readonly unfinished?: boolean;
}

const UNFINISHED = 'the last apply did not finish';

const storedIn = (state: Manifest | undefined): Stored =>
  JSON.parse(state?.applied ?? '{"objects":[]}') as Stored;

/** In ASCII, since Terraform composes the accents in every string, and the values would then differ. */
const store = (stored: Stored): string =>
  JSON.stringify(stored).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const namespaceOf = ({ namespace }: Manifest): string => namespace?.trim() || 'default';

function applierFor(
  { provider, signal }: Context<Session>,
  ownership: Ownership = { manager: 'kubeready' },
): Applier {
  return new Applier(provider.api, provider.discovery, ownership, signal);
}

/** What decides the objects. A text that is only written another way gives the same. */
function meaningOf(manifest: Manifest): unknown {
  const hasText = (manifest.yaml ?? manifest.visible_yaml) !== undefined;
  return hasText && [objectsOf(manifest), namespaceOf(manifest), !manifest.patch, managerOf(manifest)];
}

/** Makes the cluster hold exactly `objects`. `keep` hears what it holds in the end, after a failure too. */
async function change(
  prior: Manifest | undefined,
  settings: Manifest,
  objects: KubeObject[],
  context: Context<Session>,
  keep: (stored: Stored) => void,
): Promise<void> {
  const { api } = context.provider;
  const before = storedIn(prior).objects;
  const ownership = {
    manager: objects.length > 0 ? managerOf(settings) : (before[0]?.manager ?? ''),
    patch: settings.patch,
    force: settings.force,
  };
  const policy = {
    ...ownership,
    namespace: namespaceOf(settings),
    recognisesOwn: !!settings.field_manager,
    warn: context.warn,
  };
  let applier: Applier | undefined;
  let set: ObjectSet | undefined;
  const goal: Goal = {
    expected: objects.length > 0 ? 'the manifest to be applied' : 'the manifest to be removed',
    seen: () => `waiting for ${applier?.waitingFor}`,
    async reach(_, signal) {
      applier = applierFor({ ...context, signal }, ownership);
      set = new ObjectSet(before, applier, policy);
      await set.become(objects);
      return undefined;
    },
  };
  try {
    await pursue(goal, api, { timeout: timeoutOf(settings.timeout), signal: context.signal });
    keep({ objects: set!.applied });
  } catch (error) {
    if (set && !isDeepStrictEqual(set.applied, before)) keep({ objects: set.applied, unfinished: true });
    throw error;
  }
}

function parseImportId(id: string): Reference {
  const parts = id.trim().split('/');
  const at = parts.findIndex((part) => /^[A-Z]/.test(part));
  const [kind, ...names] = parts.slice(at);
  const apiVersion = parts.slice(0, at).join('/');
  if (at < 0 || !API_VERSION.test(apiVersion) || ![1, 2].includes(names.length) || names.includes('')) {
    throw new Problem(
      'The import id is not valid',
      `Got "${id}". Use such as "apps/v1/Deployment/my-namespace/web" or "v1/Namespace/apps".`,
    );
  }
  return { apiVersion, kind, metadata: { name: names.at(-1)!, namespace: names.at(-2) } };
}

export const manifest: Resource<typeof manifestSchema.attributes, Session> = {
  schema: manifestSchema,
  validate: validateManifest,

  plan(prior, config, { provider }) {
    validateManifest(config);
    if (!isKnown<Manifest>(config))
      return { state: { ...config, objects: UNKNOWN, drift: [], applied: UNKNOWN } };
    const objects = objectsOf(config);
    const unchanged = prior?.drift?.length === 0 && isDeepStrictEqual(meaningOf(prior), meaningOf(config));
    const isKept = (applied: Applied): boolean =>
      objects.some((object) => isSameObject(applied, object, namespaceOf(config)));
    // An update removes what is no longer wanted too, so a replacement only makes the plan say so.
    // While it plans, Terraform accepts a replacement that it would not during apply.
    const replaced = prior && !unchanged && provider.hasRefreshed && !storedIn(prior).objects.some(isKept);
    return {
      state: {
        ...config,
        objects: objects.map(describeObject),
        drift: [],
        applied: unchanged ? prior.applied : UNKNOWN,
      },
      replace: replaced ? ['objects', 'applied'] : undefined,
    };
  },

  async apply({ prior, config, planned, checkpoint }, context) {
    const objects = objectsOf(config);
    let state: Manifest = {
      ...config,
      objects: objects.map(describeObject),
      drift: [],
      applied: prior?.applied,
    };
    if (isKnown(planned.applied)) return state;
    await change(prior, config, objects, context, (stored) => {
      state = { ...state, applied: store(stored), drift: stored.unfinished ? [UNFINISHED] : [] };
      checkpoint(state);
    });
    return state;
  },

  async read(state, context) {
    context.provider.hasRefreshed = true;
    const { objects, unfinished } = storedIn(state);
    const applier = applierFor(context);
    const found = await Promise.all(objects.map((applied) => inspect(applier, applied)));
    if (!found.some(Boolean)) return undefined;
    const drift = found.flatMap((changes, index) => changes ?? `${describeObject(objects[index])}: gone`);
    return { ...state, drift: unfinished ? [UNFINISHED, ...drift] : drift };
  },

  delete: (state, context) => change(state, state, [], context, () => undefined),

  async import(id, context) {
    const applier = applierFor(context);
    const objects = await Promise.all(
      id
        .split(',')
        .map(parseImportId)
        .map(async (reference) => {
          const live = await applier.get(reference);
          if (live) return record(live, { manager: 'kubeready' });
          throw new Problem(
            `There is no ${describeObject(reference)}`,
            `It is not in ${context.provider.api.name}.`,
          );
        }),
    );
    return { objects: objects.map(describeObject), drift: [], applied: store({ objects }) };
  },
};
