import { sign } from 'aws4';
import { dnsSuffixOf, partitionOf } from '../regions';
import type { Identity, Sts } from '../sts';

const PREFIX = 'k8s-aws-v1.';
const CLUSTER_HEADER = 'x-k8s-aws-id';
const PARAMETERS =
  /^(Action|Version|X-Amz-(Algorithm|Credential|Date|Expires|Security-Token|Signature|SignedHeaders))$/;

export interface Audience {
  readonly name: string;
  readonly region: string;
  /** In milliseconds. */
  readonly tokenLife: number;
}

function isStsHost(host: string, signingRegion: string, clusterRegion: string): boolean {
  if (partitionOf(signingRegion) !== partitionOf(clusterRegion)) return false;
  if (host === 'sts.amazonaws.com') return signingRegion === 'us-east-1';
  return ['sts', 'sts-fips'].some(
    (name) => host === `${name}.${signingRegion}.${dnsSuffixOf(signingRegion)}`,
  );
}

/**
 * Whose token this is, by the rules of aws-iam-authenticator. The signature is computed again with aws4,
 * which shares no code with the signer in the provider.
 */
export function verifyToken(token: string, audience: Audience, sts: Sts): Identity | undefined {
  const text = Buffer.from(token.slice(PREFIX.length), 'base64url').toString();
  if (!token.startsWith(PREFIX) || token.includes('=') || !URL.canParse(text)) return undefined;
  const { protocol, host, pathname, searchParams: query } = new URL(text);
  const names = [...query.keys()];
  const [accessKeyId, , region = ''] = (query.get('X-Amz-Credential') ?? '').split('/');
  const identity = sts.identify(accessKeyId);
  const signedAt = Date.parse(
    (query.get('X-Amz-Date') ?? '').replace(/^(....)(..)(..)T(..)(..)/, '$1-$2-$3T$4:$5:'),
  );
  const isWellFormed =
    protocol === 'https:' &&
    pathname === '/' &&
    isStsHost(host, region, audience.region) &&
    names.every((name) => PARAMETERS.test(name)) &&
    new Set(names).size === names.length &&
    query.get('Action') === 'GetCallerIdentity' &&
    query.get('X-Amz-SignedHeaders') === `host;${CLUSTER_HEADER}` &&
    Number(query.get('X-Amz-Expires') ?? NaN) <= 900;
  if (!identity || !isWellFormed || !(Date.now() - signedAt < audience.tokenLife)) return undefined;

  const signature = query.get('X-Amz-Signature');
  query.delete('X-Amz-Signature');
  const headers = { [CLUSTER_HEADER]: audience.name };
  const request = { host, path: `/?${query.toString()}`, service: 'sts', region, headers, signQuery: true };
  const expected = new URL(sign(request, identity).path!, text).searchParams;
  const matches =
    expected.get('X-Amz-Signature') === signature &&
    expected.get('X-Amz-Security-Token') === query.get('X-Amz-Security-Token');
  return matches ? identity : undefined;
}
