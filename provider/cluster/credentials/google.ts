import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { GoogleAuth, Impersonated, OAuth2Client, type AuthClient, type JWTInput } from 'google-auth-library';
import type { GkeSettings, Secrets } from '../settings';
import type { Credential, CredentialSource } from './source';

/** The Google provider's. Without the second, RBAC knows a service account only by its number. */
const SCOPES = ['cloud-platform', 'userinfo.email'].map((name) => `https://www.googleapis.com/auth/${name}`);
const CREDENTIALS_VARIABLES = ['GOOGLE_CREDENTIALS', 'GOOGLE_CLOUD_KEYFILE_JSON', 'GCLOUD_KEYFILE_JSON'];
const TOKEN_VARIABLE = 'GOOGLE_OAUTH_ACCESS_TOKEN';
const transporterOptions = { timeout: 30_000 };

/** The credentials that are there before any impersonation. */
interface Origin {
  readonly description: string;
  readonly accessToken?: string;
  readonly credentials?: string;
}

/** The Google provider's order: its block beats the environment, and in each a token beats a key. */
function originOf({ google_access_token: accessToken, google_credentials: credentials }: Secrets): Origin {
  if (accessToken) return { description: 'the configured Google access token', accessToken };
  if (credentials) return { description: 'the configured Google credentials', credentials };
  const { env } = process;
  if (env[TOKEN_VARIABLE])
    return { description: `the token in ${TOKEN_VARIABLE}`, accessToken: env[TOKEN_VARIABLE] };
  const name = CREDENTIALS_VARIABLES.find((variable) => env[variable]);
  if (name) return { description: `the credentials in ${name}`, credentials: env[name] };
  return { description: "Google's application default credentials" };
}

/** The Google provider takes a path wherever it takes a token or a key. */
function contentOf(pathOrContent: string): string {
  const file = pathOrContent.replace(/^~(?=[/\\])/, homedir);
  return (existsSync(file) ? readFileSync(file, 'utf8') : pathOrContent).trim();
}

function parseCredentials(pathOrContent: string): JWTInput {
  const content = contentOf(pathOrContent);
  try {
    return JSON.parse(content) as JWTInput;
  } catch {
    // The parser's message would quote the secret.
    throw new Error('they are neither JSON nor the path of a JSON file');
  }
}

async function originClient(origin: Origin, settings: GkeSettings, scopes: string[]): Promise<AuthClient> {
  if (origin.accessToken) {
    const credentials = { access_token: contentOf(origin.accessToken) };
    return new OAuth2Client({ credentials, universeDomain: settings.universe_domain, transporterOptions });
  }
  return new GoogleAuth({
    credentials: origin.credentials ? parseCredentials(origin.credentials) : undefined,
    scopes,
    universeDomain: settings.universe_domain,
    clientOptions: { transporterOptions },
    // Without one, the library runs gcloud and asks the metadata server for a project that we do not need.
    projectId: 'unused',
  }).getClient();
}

function impersonate(
  sourceClient: AuthClient,
  account: string,
  settings: GkeSettings,
  scopes: string[],
): AuthClient {
  const email = (name: string): string => name.trim().split('/').at(-1)!;
  const endpoint = settings.iam_credentials_endpoint ?? process.env.GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT;
  return new Impersonated({
    sourceClient,
    targetPrincipal: email(account),
    targetScopes: scopes,
    delegates: settings.impersonate_service_account_delegates?.map(
      (name) => `projects/-/serviceAccounts/${email(name)}`,
    ),
    // The Google provider's setting ends in the API version, which the library adds itself.
    endpoint: endpoint?.replace(/(\/v1)?\/?$/, '') || undefined,
  });
}

/** Gets tokens as the Google provider would with the same settings and environment. */
export function googleSource(settings: GkeSettings, secrets: Secrets): CredentialSource {
  const origin = originOf(secrets);
  const scopes = settings.scopes?.length ? settings.scopes : SCOPES;
  const account = settings.impersonate_service_account || process.env.GOOGLE_IMPERSONATE_SERVICE_ACCOUNT;
  let holder = origin.description;
  return {
    get identity() {
      return account ? `${account}, impersonated by ${holder}` : holder;
    },
    // A client is not kept: it would hand out a rejected token again, and miss a file that was renewed.
    async fetch(): Promise<Credential> {
      const source = await originClient(origin, settings, scopes);
      if ('email' in source && source.email) holder = `${source.email as string} (${origin.description})`;
      const client = account ? impersonate(source, account, settings, scopes) : source;
      // Unlike getAccessToken, this also covers the self-signed tokens of other universes.
      const authorization = (await client.getRequestHeaders()).get('authorization') ?? '';
      return {
        token: authorization.replace(/^Bearer /, ''),
        expiresAt: client.credentials.expiry_date ?? undefined,
      };
    },
  };
}
