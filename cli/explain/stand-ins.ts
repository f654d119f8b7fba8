import type { Body } from './configuration';
import type { Reference } from './references';

const CERTIFICATE = '-----BEGIN CERTIFICATE-----\nMIKnownAfterApply\n-----END CERTIFICATE-----\n';

/** User data checks its input, so a stand-in must have the right form. Names tell which; the ranges are for examples. */
const BY_NAME: [RegExp, string][] = [
  [/certificate|authority|(\b|_)ca(\b|_|cert|data)/i, Buffer.from(CERTIFICATE).toString('base64')],
  [/ipv6_?cidr/i, '2001:db8::/108'],
  [/cidr/i, '198.51.100.0/24'],
  [/endpoint|url/i, 'https://known-after-apply.invalid'],
  [/proxy/i, 'http://known-after-apply.invalid'],
];

const BY_TYPE: [RegExp, unknown][] = [
  [/^(list|set|tuple)/, []],
  [/^(map|object)/, {}],
  [/^number/, 1],
  [/^bool/, false],
];

/** The value that the configuration itself gives to what is referred to, if it is plain. */
export function configuredValue({ block, attribute }: Reference): unknown {
  const { kind, body } = block;
  if (kind === 'module' || body.sensitive === true) return undefined;
  const value = attribute
    .split(/[.["\]]+/)
    .filter(Boolean)
    // A block that occurs once is an object in the configuration, and a list in expressions.
    .reduce(
      (item, name) => (name === '0' && !Array.isArray(item) ? item : (item as Body | undefined)?.[name]),
      kind === 'var' ? body.default : body,
    );
  const isPlain =
    kind === 'var' || (typeof value !== 'object' && !/[$%]\{/.test(JSON.stringify(value) ?? ''));
  return isPlain ? (value ?? undefined) : undefined;
}

/** A value in place of one that only an apply knows. */
export function standInFor({ block, attribute }: Reference): unknown {
  const type = block.kind === 'var' && attribute === '' ? String(block.body.type) : '';
  const name = attribute || block.address;
  const [, value] =
    BY_TYPE.find(([pattern]) => pattern.test(type)) ?? BY_NAME.find(([pattern]) => pattern.test(name)) ?? [];
  return value ?? `${block.address}${attribute}`.replace(/\W+/g, '-').replace(/-$/, '').slice(0, 63);
}
