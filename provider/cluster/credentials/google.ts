import { GoogleAuth } from 'google-auth-library';
import type { GkeSettings, Secrets } from '../settings';
import type { CredentialSource } from './source';

const SCOPES = ['cloud-platform', 'userinfo.email'].map((name) => `https://www.googleapis.com/auth/${name}`);

export function googleSource(settings: GkeSettings, secrets: Secrets): CredentialSource {
  if (settings.impersonate_service_account ?? secrets.google_credentials) {
    throw new Error('only an access token or the application default credentials can be used');
  }
  const token = secrets.google_access_token ?? process.env.GOOGLE_OAUTH_ACCESS_TOKEN;
  if (token)
    return { identity: 'the Google access token', fetch: () => Promise.resolve({ token: token.trim() }) };
  const auth = new GoogleAuth({ scopes: settings.scopes ?? SCOPES });
  return {
    identity: 'the application default credentials',
    fetch: async () => ({ token: (await auth.getAccessToken()) ?? '', expiresAt: Date.now() + 120_000 }),
  };
}
