import type { Api } from '../cluster/api';
import { credentialsFor } from '../cluster/credentials';
import { Discovery } from '../cluster/discovery';
import { normalize } from '../cluster/normalize';
import { clusterName, type Secrets, type Settings } from '../cluster/settings';
import { emptyApi, refusingApi } from '../cluster/stand-ins';
import { Transport } from '../cluster/transport';
import { Problem } from '../problem';
import { object, string, wholeResource, type Values } from '../protocol/schema';
import { isKnown, knownPart, UNKNOWN, type MaybeUnknown, type Pending } from '../protocol/values';
import { settingsOf, unpack, type Connection } from './connection';
import { connectionSchema, secretAttributes } from './connection-schema';
import { DEFAULT_TIMEOUT, timeoutOf } from './waiting';

export const providerSchema = {
  version: 0,
  description:
    'A block with a `cluster` serves its gateway, manifests and teardown. Connections and waits need none.',
  attributes: {
    cluster: wholeResource(connectionSchema)('A whole `kubeready_connection` resource.'),
    timeout: string(`How long one outage is ridden out. The default is "${DEFAULT_TIMEOUT}".`),
    credentials: object(secretAttributes)('Secrets for the connection.', { sensitive: true }),
  },
};

type Config = Pending<Values<typeof providerSchema.attributes>>;

/** Which cluster a provider block stands for, given what the plan knows. */
export type Resolution =
  | { readonly is: 'there'; readonly settings: Settings }
  | { readonly is: 'unmade' | 'replaced'; readonly name: string };

/** Takes each unknown value from the past. A list goes whole, since its items may have moved. */
function fillIn(value: unknown, past: unknown): unknown {
  if (isKnown(value)) return value;
  if (value === UNKNOWN || Array.isArray(value) || typeof past !== 'object') return past;
  const entries = Object.entries(value as object);
  return Object.fromEntries(
    entries.map(([key, item]) => [key, fillIn(item, (past as Record<string, unknown>)[key])]),
  );
}

export function resolveCluster(connection: MaybeUnknown<Connection>): Resolution {
  if (connection === UNKNOWN) return { is: 'unmade', name: clusterName({}) };
  const settings = settingsOf(connection);
  // Known inputs are used alone. Falling back on the past would write to a cluster that the user has left.
  if (isKnown<Settings>(settings)) return { is: 'there', settings: normalize(settings) };
  const name = clusterName(knownPart<Settings>(settings));
  if (typeof connection.previous !== 'string') return { is: 'unmade', name };
  const previous = unpack(connection.previous);
  const { cluster_id: id } = settings;
  if (id === UNKNOWN || (id && previous.cluster_id && id !== previous.cluster_id))
    return { is: 'replaced', name };
  return { is: 'there', settings: normalize(fillIn(settings, previous) as Settings) };
}

const unmade = (name: string): Problem =>
  new Problem(
    `Nothing can be read from ${name} yet`,
    'It is not made yet, and something asked its API while planning. kubernetes_manifest always does: use cluster.addManifest (kubeready_manifest), which needs no cluster to plan. A data source must depend on a wait.',
  );

const replacementRefused = (name: string): Problem =>
  new Problem(
    `This plan replaces ${name}, which holds objects`,
    'Either a change forces a new cluster, or it was deleted outside Terraform. The state is unchanged. Undo the change, or set allow_replacement (allowReplacement in the library) to make the cluster and all its objects anew.',
  );

/** One configured provider block. */
export class Session {
  /** Terraform refreshes only while it plans, and not always then. */
  hasRefreshed = false;
  readonly secrets: Secrets | undefined;
  readonly replacing: boolean = false;
  /** Absent unless the cluster is there. */
  readonly settings?: Settings;
  private readonly cluster?: { readonly api: Api; readonly discovery: Discovery };

  constructor({ cluster, timeout, credentials }: Config, signal: AbortSignal) {
    this.secrets = credentials === UNKNOWN ? undefined : credentials && knownPart<Secrets>(credentials);
    const options = { timeout: timeoutOf(timeout === UNKNOWN ? undefined : timeout), signal };
    if (cluster === undefined) return;

    const resolution = resolveCluster(cluster);
    let api: Api;
    if (resolution.is !== 'there') {
      const { is, name } = resolution;
      this.replacing = is === 'replaced' && cluster !== UNKNOWN && cluster.allow_replacement === true;
      api = this.replacing
        ? emptyApi(name)
        : refusingApi(name, (is === 'unmade' ? unmade : replacementRefused)(name));
    } else if (isKnown(credentials)) {
      this.settings = resolution.settings;
      api = new Transport(resolution.settings, credentialsFor(resolution.settings, this.secrets), options);
    } else {
      const name = clusterName(resolution.settings);
      const detail =
        'They are never stored, so they must be known while planning. Take them from a variable or the environment.';
      api = refusingApi(name, new Problem(`The credentials for ${name} are not known yet`, detail));
    }
    this.cluster = { api, discovery: new Discovery(api, signal) };
  }

  get api(): Api {
    return this.connected().api;
  }

  get discovery(): Discovery {
    return this.connected().discovery;
  }

  private connected(): NonNullable<Session['cluster']> {
    if (this.cluster) return this.cluster;
    throw new Problem(
      'The provider block has no cluster',
      'Set `provider` to a kubeready block that has `cluster`.',
    );
  }
}
