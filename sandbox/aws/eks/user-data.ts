import { library } from '../../../lib/late-require';
import type { ClusterShape } from './shapes';

type Bottlerocket = { settings?: { kubernetes?: { 'node-labels'?: Record<string, string> } } };

const decode = (base64: string): string => Buffer.from(base64, 'base64').toString();

/** The document, followed by whatever it holds in base64. Nothing is run. */
function readable(userData: string): string {
  const text = decode(userData);
  return [text, ...(text.match(/(?:[A-Za-z0-9+/]{40,}\n?)+[A-Za-z0-9+/]*/g) ?? []).map(decode)].join('\n');
}

/** Why a node that EKS does not bootstrap would fail to join with this user data, if it would. */
export function whyCannotJoin(userData: string | undefined, cluster: ClusterShape): string | undefined {
  const text = readable(userData ?? '');
  const needed = { name: cluster.name, endpoint: cluster.endpoint, CA: cluster.certificateAuthority?.data };
  const missing = Object.entries(needed).find(([, value]) => !text.includes(value!));
  return missing && `The user data lacks the cluster's ${missing[0]}.`;
}

/** Why EKS could not merge its own bootstrap into this user data, if so. */
export function whyCannotMerge(userData: string | undefined, amiType: string): string | undefined {
  const isMime = !userData || /^Content-Type: multipart\//im.test(decode(userData));
  return amiType.startsWith('AL2') && !isMime ? 'User data was not in the MIME multipart format.' : undefined;
}

/** The labels that a node with this user data registers with. */
export function labelsIn(userData: string | undefined): Record<string, string> {
  const text = decode(userData ?? '');
  if (/^\[settings[.\]]/m.test(text)) {
    return (library('smol-toml').parse(text) as Bottlerocket).settings?.kubernetes?.['node-labels'] ?? {};
  }
  const flags = [...readable(userData ?? '').matchAll(/--node-labels=([\w./=,-]+)/g)];
  const pairs = flags.flatMap(([, list]) => list.split(',').map((pair) => pair.split('=')));
  return Object.fromEntries(pairs) as Record<string, string>;
}
