import { createHash } from 'node:crypto';

/** ConfigMaps, named after what makes them. */
const OBJECTS = ['typed-1', 'typed-2', 'typed-3', 'manifest-1', 'manifest-2', 'release'];

const FAULTS = ['outage', 'reset', 'slow', '401', '429', '5xx', 'expiry', 'kill'] as const;

/** What the program asks for. A run changes the previous seed's into its own. */
export interface Wish {
  readonly seed: number;
  /** The value in each ConfigMap that is to exist. */
  readonly objects: Readonly<Record<string, string>>;
  /** Which of the cluster's two addresses to use. */
  readonly address: number;
  /** The input that is unknown while planning. */
  readonly unknown?: 'endpoint' | 'ca' | 'credentials';
}

export interface Trouble {
  readonly kind: (typeof FAULTS)[number];
  /** It begins with the request that has this index, among all, the writes or helm's writes. */
  readonly at: number;
  readonly among: 'requests' | 'writes' | 'helm';
  readonly milliseconds: number;
  readonly serverError: number;
}

/** A hash, so that a seed means the same whatever was drawn before it. */
function pick<T>(choices: readonly T[], ...key: (string | number)[]): T {
  return choices[createHash('sha256').update(key.join()).digest().readUInt32BE() % choices.length];
}

export function wishOf(seed: number): Wish {
  // A release costs the most to change, so it and the address stay for some seeds.
  const era = Math.floor(seed / 2);
  const objects = OBJECTS.flatMap((name) => {
    const value =
      name === 'release'
        ? pick(['a', 'b', undefined, undefined], name, era)
        : pick(['a', 'b', 'c', undefined], name, seed);
    return value ? [[name, value] as const] : [];
  });
  const isUnknown = pick([true, false, false, false], 'is unknown', seed);
  return {
    seed,
    objects: Object.fromEntries(objects),
    address: pick([0, 1], 'address', era),
    unknown: isUnknown ? pick(['endpoint', 'ca', 'credentials'] as const, 'unknown', seed) : undefined,
  };
}

export function troublesOf(seed: number): Trouble[] {
  // Helm writes after all others, so it would hardly ever meet a fault that is not aimed at it.
  const helmWrites = wishOf(seed).objects.release !== wishOf(seed - 1).objects.release;
  const places = ['requests', 'writes', ...(helmWrites ? (['helm', 'helm'] as const) : [])] as const;
  return Array.from({ length: pick([1, 1, 2], 'faults', seed) }, (_, index) => {
    const among = pick(places, 'among', seed, index);
    return {
      kind: pick(FAULTS, 'kind', seed, index),
      at: pick([...Array(among === 'requests' ? 14 : 3).keys()], 'at', seed, index),
      among,
      milliseconds: pick([200, 600, 1200], 'length', seed, index),
      serverError: pick([500, 502, 503, 504], 'status', seed, index),
    };
  });
}
