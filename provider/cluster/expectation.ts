import type { JSONPathQuery, JSONValue } from 'json-p3';
import { messageOf, Problem, type Path } from '../problem';
import type { KubeObject } from './api';
import { rolloutShortfall, ROLLOUT_KINDS } from './rollout';

/** What each object must be like. The fields are spelt as users write them. */
export interface Expectation {
  readonly kind?: string;
  readonly condition?: string;
  readonly fields?: Record<string, string>;
  readonly present?: string[];
  readonly rollout?: boolean;
}

export interface Test {
  /** Such as `Ready=True`. */
  readonly wanted: string;
  /** What the object is like instead, or nothing if it passes. */
  shortfall(object: KubeObject): string | undefined;
}

interface Condition {
  readonly type?: string;
  readonly status?: string;
  readonly reason?: string;
  readonly message?: string;
  readonly observedGeneration?: number;
}

const MAX_SHOWN = 200;

const same = (one: unknown, other: string): boolean => String(one).toLowerCase() === other.toLowerCase();

function conditionTest(text: string): Test {
  const [type, status = 'True', ...rest] = text.split('=').map((part) => part.trim());
  if (!type || rest.length > 0 || !/^(true|false|unknown)$/i.test(status)) {
    throw new Problem('The condition is not valid', `Got "${text}". Use a type, or such as "Ready=False".`, [
      'condition',
    ]);
  }
  return {
    wanted: `${type}=${status}`,
    shortfall(object) {
      const conditions = (object.status as { conditions?: Condition[] } | undefined)?.conditions;
      const found = Array.isArray(conditions) ? conditions.find((one) => same(one?.type, type)) : undefined;
      if (!found) return `no ${type} condition`;
      if ((found.observedGeneration || Infinity) < (object.metadata.generation ?? 0)) {
        return `a ${type} condition from before its last change`;
      }
      if (same(found.status, status)) return undefined;
      const why = [found.reason, found.message].filter(Boolean).join(': ').slice(0, MAX_SHOWN);
      return `${found.type}=${found.status}${why && ` (${why})`}`;
    },
  };
}

/** Takes `status.phase`, `.status.phase`, kubectl's `{.status.phase}` and standard JSONPath. */
function query(text: string, path: Path): JSONPathQuery {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most starts of the provider never need it
  const { compile } = require('json-p3') as typeof import('json-p3');
  const bare = text.trim().replace(/^\{(.*)\}$/, '$1');
  try {
    return compile(bare.startsWith('$') ? bare : /^[.[]/.test(bare) ? `$${bare}` : `$.${bare}`);
  } catch (error) {
    throw new Problem(
      'The field path is not valid',
      `Got "${text}" (${messageOf(error)}). Use JSONPath, such as status.phase or metadata.labels['example.com/name'].`,
      path,
    );
  }
}

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

function fieldTest(field: string, expected: string): Test {
  const compiled = query(field, ['fields']);
  return {
    wanted: field,
    shortfall(object) {
      const values = compiled
        .query(object as unknown as JSONValue)
        .values()
        .map(asText);
      if (values.includes(expected)) return undefined;
      if (values.length === 0) return `no ${field}`;
      if (object.kind === 'Secret') return `another ${field}`;
      return `${field} = ${values.join(', ').slice(0, MAX_SHOWN)}, not ${expected}`;
    },
  };
}

function presenceTest(field: string, index: number): Test {
  const compiled = query(field, ['present', index]);
  const isEmpty = (value: unknown): boolean => ['', 'null', '[]', '{}'].includes(asText(value));
  return {
    wanted: field,
    shortfall: (object) =>
      compiled
        .query(object as unknown as JSONValue)
        .values()
        .every(isEmpty)
        ? `no ${field}`
        : undefined,
  };
}

/** Throws if the expectation makes no sense. */
export function testsOf({ kind, condition, fields = {}, present = [], rollout }: Expectation): Test[] {
  if (rollout && kind !== undefined && !ROLLOUT_KINDS.some((name) => same(name, kind.trim()))) {
    throw new Problem(`A ${kind} has no rollout`, `Use one of ${ROLLOUT_KINDS.join(', ')}, or a condition.`, [
      'rollout',
    ]);
  }
  return [
    ...(condition === undefined ? [] : [conditionTest(condition)]),
    ...Object.entries(fields).map(([field, expected]) => fieldTest(field, expected)),
    ...present.map(presenceTest),
    ...(rollout ? [{ wanted: 'a complete rollout', shortfall: rolloutShortfall }] : []),
  ];
}
