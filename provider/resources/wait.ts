import { isDeepStrictEqual } from 'node:util';
import { credentialsFor } from '../cluster/credentials';
import type { Credentials } from '../cluster/credentials/source';
import { API_VERSION } from '../cluster/discovery';
import { testsOf } from '../cluster/expectation';
import { apiGoal, ObjectGoal, type Goal } from '../cluster/goals';
import type { Secrets, Settings } from '../cluster/settings';
import { Transport } from '../cluster/transport';
import { Problem } from '../problem';
import type { Resource } from '../protocol/provider';
import { bool, number, object, string, stringList, stringMap, type Values } from '../protocol/schema';
import { isKnown, knownPart, UNKNOWN, type Pending } from '../protocol/values';
import { unpack } from './connection';
import { secretAttributes } from './connection-schema';
import type { Session } from './session';
import { DEFAULT_TIMEOUT, isSkipped, pursue, timeoutOf } from './waiting';

/** What is waited for. A change to any of it runs the wait again. */
const subject = {
  cluster: string('The `current` of a `kubeready_connection`.', { required: true, sensitive: true }),
  api_version: string('Such as "apps/v1". The default is "v1".'),
  kind: string('The kind to wait for. Without it, wait until the API is ready and authorises this caller.'),
  namespace: string(
    'The default is "default" with `name`, and else all. Without `kind`: one that the caller may get.',
  ),
  name: string('The one object to wait for.'),
  label_selector: string('Which objects to wait for, such as "app=web".'),
  min_count: number('How many must pass. The default is all of them, and at least one.'),
  condition: string('A status condition, such as "Ready" or "Progressing=False".'),
  fields: stringMap('Values by JSONPath, such as `{ "status.phase" = "Running" }`.'),
  present: stringList('JSONPaths that must have a value that is not empty.'),
  rollout: bool('Wait for the rollout of a Deployment, StatefulSet or DaemonSet.'),
  absent: bool('Wait until there is no such object.'),
  triggers: stringMap('Values whose change runs the wait again.'),
};

const schema = {
  version: 0,
  description: 'Waits for the API or for objects. It does nothing on refresh or destroy.',
  attributes: {
    ...subject,
    timeout: string(`The default is "${DEFAULT_TIMEOUT}".`),
    description: string('What the log and a time-out call the subject.'),
    hint: string('What to check after a time-out.'),
    credentials: object(secretAttributes)(
      "Secrets for the connection. The default is the provider block's.",
      {
        sensitive: true,
        writeOnly: true,
      },
    ),
    uid: string('The uid of the object with `name`, or without `kind` of the namespace.', { computed: true }),
  },
};

type Wait = Values<typeof schema.attributes>;
type Name = keyof Wait;

const TESTS: Name[] = ['condition', 'fields', 'present', 'rollout'];

function validate(config: Pending<Wait>): void {
  const refuse = (names: Name[], reason: string): void => {
    const name = names.find((one) => config[one] !== undefined && config[one] !== false);
    if (name) throw new Problem(`${name} cannot be used here`, reason, [name]);
  };
  const known = knownPart<Wait>(config);
  if (config.kind === undefined)
    refuse(['name', 'label_selector', 'min_count', 'absent', ...TESTS], 'It needs a kind.');
  if (known.name !== undefined) refuse(['label_selector', 'min_count'], 'A name selects one object.');
  if (known.absent) refuse(['min_count', ...TESTS], 'What is absent cannot be counted or tested.');
  for (const name of ['kind', 'name', 'namespace', 'label_selector'] as const) {
    if (known[name]?.trim() === '')
      throw new Problem(`The ${name} is empty`, 'Give it a value, or leave it out.', [name]);
  }
  if (!API_VERSION.test(known.api_version?.trim() ?? 'v1')) {
    throw new Problem(
      'The api_version is not valid',
      `Got "${known.api_version}". Use such as "v1" or "apps/v1".`,
      ['api_version'],
    );
  }
  if (known.min_count !== undefined && !(Number.isInteger(known.min_count) && known.min_count >= 0)) {
    throw new Problem('The min_count is not valid', `Got ${known.min_count}. Use a whole number from 0.`, [
      'min_count',
    ]);
  }
  timeoutOf(known.timeout);
  testsOf(known);
}

function goalOf(wait: Wait): Goal {
  const [api_version = 'v1', kind, namespace, name] = [
    wait.api_version,
    wait.kind,
    wait.namespace,
    wait.name,
  ].map((text) => text?.trim());
  return kind ? new ObjectGoal({ ...wait, api_version, kind, namespace, name }) : apiGoal(namespace);
}

const shared = new Map<string, Credentials>();

/** A thousand waits for one cluster assume its role once. */
function sharedCredentials(settings: Settings, secrets: Secrets | undefined): Credentials {
  const key = JSON.stringify([settings, secrets]);
  if (!shared.has(key)) shared.set(key, credentialsFor(settings, secrets));
  return shared.get(key)!;
}

const placeOf = ({ cluster_id, endpoints }: Settings): unknown => [cluster_id, endpoints];

export const wait: Resource<typeof schema.attributes, Session> = {
  schema,
  validate,

  plan(prior, config) {
    const same = (name: Name): boolean => isDeepStrictEqual(prior?.[name], config[name]);
    if (typeof config.cluster === 'string') unpack(config.cluster);
    return {
      state: { ...config, uid: prior && (Object.keys(subject) as Name[]).every(same) ? prior.uid : UNKNOWN },
    };
  },

  async apply({ prior, config, planned }, context) {
    validate(config);
    if (isKnown(planned.uid)) return { ...config, uid: planned.uid };
    const goal = goalOf(config);
    if (isSkipped(goal.expected, context)) return { ...config, uid: '' };

    const settings = unpack(config.cluster);
    const timeout = timeoutOf(config.timeout);
    const ended = new AbortController();
    const api = new Transport(
      settings,
      sharedCredentials(settings, config.credentials ?? context.provider.secrets),
      {
        // The wait's own deadline comes first, since it has more to say.
        timeout: 2 * timeout,
        signal: ended.signal,
        newCluster:
          !config.kind && !isDeepStrictEqual(prior && placeOf(unpack(prior.cluster)), placeOf(settings)),
      },
    );
    try {
      return {
        ...config,
        uid: (await pursue(goal, api, { ...config, timeout, signal: context.signal })) ?? '',
      };
    } finally {
      ended.abort();
    }
  },
};
