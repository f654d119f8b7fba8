import { normalize, normalizePart } from '../cluster/normalize';
import type { Settings } from '../cluster/settings';
import { Problem } from '../problem';
import type { Resource } from '../protocol/provider';
import type { Values } from '../protocol/schema';
import { isKnown, knownPart, UNKNOWN, type Pending } from '../protocol/values';
import { connectionSchema, settingsAttributes } from './connection-schema';

export type Connection = Values<typeof connectionSchema.attributes>;

export function settingsOf(connection: Pending<Connection>): Pending<Settings> {
  const entries = Object.entries(connection).filter(([name]) => name in settingsAttributes);
  return Object.fromEntries(entries) as Pending<Settings>;
}

/** Keys are sorted at every depth, so that the same settings are always the same text. */
function pack(settings: Settings): string {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return JSON.stringify(normalize(settings), sorted);
}

export function unpack(packed: string): Settings {
  try {
    return normalize(JSON.parse(packed) as Settings);
  } catch {
    throw new Problem('The cluster is not a connection', 'Use the `current` of a kubeready_connection.', [
      'cluster',
    ]);
  }
}

export const connection: Resource<typeof connectionSchema.attributes, unknown> = {
  schema: connectionSchema,

  plan(prior, config) {
    const settings = settingsOf(config);
    normalizePart(knownPart(settings));
    const current = isKnown<Settings>(settings) ? pack(settings) : UNKNOWN;
    // Terraform plans again during apply and demands the same answer, so an update leaves `previous` alone.
    return { state: { ...config, current, previous: prior ? prior.previous : current } };
  },

  apply({ prior, config }) {
    const current = pack(settingsOf(config) as Settings);
    return { ...config, current, previous: prior ? prior.previous : current };
  },

  read: (state) => ({ ...state, previous: state.current }),
};
