import { X509Certificate } from 'node:crypto';
import { Problem } from '../../problem';
import { clusterName, type Secrets, type Settings } from '../settings';
import { execSource } from './exec';
import { Credentials, type CredentialSource } from './source';

/** Loads a cloud's SDK with the first credential, so that the provider starts without it. */
function lazy(identity: string, load: () => Promise<CredentialSource>): CredentialSource {
  let source: CredentialSource | undefined;
  return {
    get identity() {
      return source?.identity ?? identity;
    },
    fetch: async () => (source ??= await load()).fetch(),
  };
}

function tokenSource(identity: string, token: string | undefined): CredentialSource {
  return {
    identity,
    fetch: () =>
      token ? Promise.resolve({ token: token.trim() }) : Promise.reject(new Error('it is not set')),
  };
}

/** Each secret belongs to one kind of identity. With another it would be ignored, so it is refused. */
function checkSecrets({ eks, gke, exec, token_env }: Settings, secrets: Secrets): void {
  const fits = { aws: eks, google: gke, exec, token: !(eks ?? gke ?? exec ?? token_env) };
  for (const [name, value] of Object.entries(secrets)) {
    if (value !== undefined && !fits[name.split('_')[0] as keyof typeof fits]) {
      throw new Problem(
        `credentials.${name} would not be used`,
        'The connection names another kind of identity.',
        ['credentials', name],
      );
    }
  }
}

function sourceFor(settings: Settings, secrets: Secrets): CredentialSource | undefined {
  const { eks, gke, exec, token_env } = settings;
  if (eks) return lazy('AWS credentials', async () => (await import('./eks.js')).eksSource(eks, secrets));
  if (gke)
    return lazy('Google credentials', async () => (await import('./google.js')).googleSource(gke, secrets));
  if (exec) return execSource(exec, settings, secrets);
  if (token_env) return tokenSource(`the token in ${token_env}`, process.env[token_env]);
  return secrets.token === undefined ? undefined : tokenSource('the configured bearer token', secrets.token);
}

export function credentialsFor(settings: Settings, secrets: Secrets = {}): Credentials {
  checkSecrets(settings, secrets);
  const source = sourceFor(settings, secrets);
  const { client_certificate: cert, client_key: key } = settings;
  const holder = cert && `the client certificate ${new X509Certificate(cert).subject.replaceAll('\n', ', ')}`;
  return new Credentials(clusterName(settings), {
    get identity() {
      return (
        [holder, source?.identity].filter(Boolean).join(' with ') ||
        'anonymous, as no credential is configured'
      );
    },
    fetch: async () => ({ cert, key, ...(await source?.fetch()) }),
  });
}
