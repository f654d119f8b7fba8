import { createHash } from 'node:crypto';
import type { KubeObject } from '../cluster/api';
import { describeObject, isSecret, parseManifest } from '../cluster/documents';
import { Problem } from '../problem';
import { bool, string, stringList, type Values } from '../protocol/schema';
import { knownPart, type Pending } from '../protocol/values';
import { DEFAULT_TIMEOUT, timeoutOf } from './waiting';

export const manifestSchema = {
  version: 0,
  description:
    'Server-side apply of one or more objects. A create needs no cluster to plan. Import one with `API_VERSION/KIND/[NAMESPACE/]NAME`, and several with commas between.',
  attributes: {
    yaml: string('The objects, as YAML or JSON. Plans hide it, since it may hold Secrets.', {
      sensitive: true,
    }),
    visible_yaml: string('In place of `yaml`, for plans that show the change. It takes no Secret.'),
    namespace: string('The namespace of objects that name none. The default is "default".'),
    patch: bool('Own only the given fields of objects that someone else makes, and never delete them.'),
    force: bool('Take fields over from other managers.'),
    field_manager: string(
      'The name that owns the fields. Give each resource its own, and it knows its objects again after an interrupted apply. The default is "kubeready", with a suffix for a patch.',
    ),
    timeout: string(
      `How long to wait for kinds, namespaces and finalizers. The default is "${DEFAULT_TIMEOUT}".`,
    ),
    objects: stringList('The objects by kind and name.', { computed: true }),
    drift: stringList('The owned fields that were changed in the cluster. An apply empties it.', {
      computed: true,
    }),
    applied: string('What was last applied, for finding drift.', { computed: true, sensitive: true }),
  },
};

export type Manifest = Values<typeof manifestSchema.attributes>;

const MAX_CACHED_LENGTH = 64 * 1024 * 1024;
const parsed = new Map<string, KubeObject[]>();
let cachedLength = 0;

/** Terraform hands us each text several times in one run. */
function parseOnce(text: string): KubeObject[] {
  const objects = parsed.get(text) ?? parseManifest(text);
  if (!parsed.has(text) && (cachedLength += text.length) < MAX_CACHED_LENGTH) parsed.set(text, objects);
  return objects;
}

export function objectsOf({
  yaml,
  visible_yaml: visible,
}: Pick<Manifest, 'yaml' | 'visible_yaml'>): KubeObject[] {
  const path = [yaml === undefined ? 'visible_yaml' : 'yaml'];
  try {
    const objects = parseOnce(yaml ?? visible ?? '');
    const secret = yaml === undefined && objects.find(isSecret);
    if (secret)
      throw new Problem(`Plans would show ${describeObject(secret)}`, 'Give it as `yaml`, which they hide.');
    return objects;
  } catch (error) {
    throw error instanceof Problem ? new Problem(error.summary, error.detail, path) : error;
  }
}

export function validateManifest(config: Pending<Manifest>): void {
  if ((config.yaml === undefined) === (config.visible_yaml === undefined)) {
    throw new Problem('The manifest needs one text', 'Set exactly one of yaml and visible_yaml.', ['yaml']);
  }
  const known = knownPart<Manifest>(config);
  if ((known.yaml ?? known.visible_yaml) !== undefined) objectsOf(known);
  if (known.field_manager !== undefined && !/^[ -~]{1,128}$/.test(known.field_manager)) {
    throw new Problem('The field_manager is not valid', 'Use 1 to 128 printable ASCII characters.', [
      'field_manager',
    ]);
  }
  timeoutOf(known.timeout);
}

/** Two patches of one object under one name would erase each other, so a patch is named after its fields. */
export function managerOf(config: Manifest): string {
  if (config.field_manager !== undefined || !config.patch) return config.field_manager ?? 'kubeready';
  const shape = JSON.stringify(objectsOf(config), (key, value: unknown) =>
    typeof value === 'object' || key === 'name' ? value : 0,
  );
  return `kubeready-patch-${createHash('sha256').update(shape).digest('hex').slice(0, 8)}`;
}
