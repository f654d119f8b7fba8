import { partition } from '@aws-sdk/util-endpoints';
import { Hash } from '@smithy/hash-node';
import { SignatureV4 } from '@smithy/signature-v4';
import type { AwsCredentialIdentity } from '@smithy/types';
import type { EksSettings, Secrets } from '../settings';
import { awsIdentity } from './aws-identity';
import type { CredentialSource } from './source';

/** EKS takes a token for 15 minutes. Signing is cheap, so most of that is left for a clock that is off. */
const TOKEN_USE = 3 * 60_000;

/** A token is a signed request for `sts:GetCallerIdentity`, which EKS sends in our place. */
export async function signToken(
  { cluster_name, region }: EksSettings,
  credentials: AwsCredentialIdentity,
): Promise<string> {
  const hostname = `sts.${region}.${partition(region).dnsSuffix}`;
  const signer = new SignatureV4({ service: 'sts', region, credentials, sha256: Hash.bind(null, 'sha256') });
  const { query } = await signer.presign(
    {
      method: 'GET',
      protocol: 'https:',
      hostname,
      path: '/',
      query: { Action: 'GetCallerIdentity', Version: '2011-06-15' },
      headers: { host: hostname, 'x-k8s-aws-id': cluster_name },
    },
    { expiresIn: 60 },
  );
  const url = `https://${hostname}/?${new URLSearchParams(query as Record<string, string>).toString()}`;
  return `k8s-aws-v1.${Buffer.from(url).toString('base64url')}`;
}

export async function eksSource(settings: EksSettings, secrets: Secrets): Promise<CredentialSource> {
  const { description, provider } = await awsIdentity(settings, secrets);
  let keys: AwsCredentialIdentity | undefined;
  return {
    get identity() {
      return keys ? `${description}, access key ending in ${keys.accessKeyId.slice(-4)}` : description;
    },
    async fetch() {
      // A token dies with the keys that signed it. Keys with no expiry are read again, as a file may change.
      if (!keys?.expiration || keys.expiration.getTime() < Date.now() + TOKEN_USE) keys = await provider();
      const expiresAt = Math.min(Date.now() + TOKEN_USE, keys.expiration?.getTime() ?? Infinity);
      return { token: await signToken(settings, keys), expiresAt };
    },
  };
}
