import { createPrivateKey, X509Certificate } from 'node:crypto';
import { Problem, type Path } from '../problem';
import { parseDuration } from '../duration';
import type { Settings } from './settings';

const MAX_PEM_LENGTH = 1024 * 1024;
const PEM_BLOCK = /-----BEGIN ([A-Z0-9 ]+)-----([A-Za-z0-9+/=\s]*)-----END \1-----/g;

/** What scripts and templates print for a value that they did not get. */
const NOTHING = /^(none|null|nil|<nil>|undefined)?$/i;

function refuseNothing(text: string | undefined, what: string, path: Path): string {
  const value = text?.trim() ?? '';
  if (!NOTHING.test(value.replace(/^https:\/\//i, ''))) return value;
  const received = value ? `"${value}"` : 'empty';
  throw new Problem(
    `The ${what} is ${received}`,
    'Whatever supplies it had no value yet. Check that source.',
    path,
  );
}

function endpoint(text: string, index: number): string {
  const path = ['endpoints', index];
  const value = refuseNothing(text, 'endpoint', path);
  const bare = /^[0-9a-f]*(:[0-9a-f]*){2,}$/i.test(value) ? `[${value}]` : value;
  const address = bare.includes('://') ? bare : `https://${bare}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== 'https:' || url.username || url.password || url.search || url.hash) {
    throw new Problem(
      'The endpoint is not an https address',
      `Got ${JSON.stringify(value.replace(/[^/]*@/, ''))}. Use https://HOST[:PORT][/PATH], with no user or query.`,
      path,
    );
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

/** The PEM blocks in a text that is PEM or base64 PEM, however its lines are broken or indented. */
function pemBlocks(text: string, label: RegExp): string[] {
  if (text.length > MAX_PEM_LENGTH) throw new Error(`it has over ${MAX_PEM_LENGTH} characters`);
  const pem = text.includes('-----BEGIN') ? text : Buffer.from(text, 'base64').toString();
  const blocks = [...pem.matchAll(PEM_BLOCK)].filter(([, name]) => label.test(name));
  if (blocks.length === 0) throw new Error('it holds no such PEM block');
  return blocks.map(([, name, body]) => {
    const lines = body.replace(/\s/g, '').replace(/.{1,64}/g, '$&\n');
    return `-----BEGIN ${name}-----\n${lines}-----END ${name}-----\n`;
  });
}

function pem(text: string, attribute: string, kind: 'certificate' | 'private key'): string {
  const value = refuseNothing(text, attribute, [attribute]);
  try {
    const blocks = pemBlocks(value, kind === 'certificate' ? /^CERTIFICATE$/ : /PRIVATE KEY$/);
    blocks.forEach((block) =>
      kind === 'certificate' ? new X509Certificate(block) : createPrivateKey(block),
    );
    return blocks.join('');
  } catch (error) {
    const detail = `Give it as PEM or base64 PEM, not encrypted and not as a path (${(error as Error).message}).`;
    throw new Problem(`The ${attribute} is not a ${kind}`, detail, [attribute]);
  }
}

function proxy(text: string): string {
  const value = text.trim();
  if (URL.canParse(value) && /^(https?|socks5h?):\/\//i.test(value)) return value;
  throw new Problem('The proxy_url is not usable', 'Use http://, https:// or socks5://, then HOST:PORT.', [
    'proxy_url',
  ]);
}

function checkIdentity({ eks, gke, exec, token_env }: Partial<Settings>): void {
  const given = Object.entries({ eks, gke, exec, token_env }).filter(([, value]) => value !== undefined);
  if (given.length > 1) {
    const names = given.map(([name]) => name);
    throw new Problem('There is more than one identity', `Keep one of ${names.join(' and ')}.`, [names[1]]);
  }
  if (eks) {
    refuseNothing(eks.cluster_name, 'cluster_name', ['eks', 'cluster_name']);
    if (!/^[a-z]+(-[a-z0-9]+)+$/.test(eks.region)) {
      throw new Problem('The region is not valid', `Got "${eks.region}". Use one such as eu-west-1.`, [
        'eks',
        'region',
      ]);
    }
    for (const session of [eks.web_identity, ...(eks.assume_role ?? [])]) {
      if (session?.duration) parseDuration(session.duration, ['eks']);
    }
  }
}

const ifGiven = <T>(value: T | undefined, convert: (given: T) => T): T | undefined =>
  value === undefined ? undefined : convert(value);

/** Checks the settings that are there, and spells them one way, so that a respelling changes nothing. */
export function normalizePart(settings: Partial<Settings>): Partial<Settings> {
  if (settings.endpoints?.length === 0) {
    throw new Problem('There is no endpoint', 'The list is empty. Check what supplies it.', ['endpoints']);
  }
  checkIdentity(settings);
  return {
    ...settings,
    endpoints: ifGiven(settings.endpoints, (list) => [...new Set(list.map(endpoint))]),
    ca_certificate: ifGiven(settings.ca_certificate, (text) => pem(text, 'ca_certificate', 'certificate')),
    client_certificate: ifGiven(settings.client_certificate, (text) =>
      pem(text, 'client_certificate', 'certificate'),
    ),
    client_key: ifGiven(settings.client_key, (text) => pem(text, 'client_key', 'private key')),
    tls_server_name: settings.tls_server_name?.trim().toLowerCase() || undefined,
    proxy_url: ifGiven(settings.proxy_url?.trim() || undefined, proxy),
    token_env: settings.token_env?.trim(),
  };
}

export function normalize(settings: Settings): Settings {
  const result = normalizePart({ ...settings, endpoints: settings.endpoints ?? [] }) as Settings;
  const { client_certificate: certificate, client_key: key } = result;
  if (!certificate !== !key) {
    const missing = key ? 'client_certificate' : 'client_key';
    throw new Problem(`The ${missing} is missing`, 'A client certificate and its key go together.', [
      missing,
    ]);
  }
  if (certificate && key && !new X509Certificate(certificate).checkPrivateKey(createPrivateKey(key))) {
    throw new Problem('The client_key does not fit', 'It is not the key of client_certificate.', [
      'client_key',
    ]);
  }
  return result;
}
