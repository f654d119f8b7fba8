import type { GoogleProvider } from '@cdktf/provider-google/lib/provider';
import type { TerraformProvider } from 'cdktf';
import type { Construct } from 'constructs';
import type { DirectAuth, Identity } from '../cluster/target';
import { identityProvider, type ProviderKind } from '../terraform/cloud-provider';
import { invalid } from '../terraform/errors';
import { hasToken } from '../terraform/text';

const GOOGLE: ProviderKind = {
  type: 'google',
  className: 'GoogleProvider',
  prop: 'googleProvider',
  identityArguments:
    /^(access_token|(external_)?credentials|impersonate_\w+|scopes|universe_domain|iam_credentials_custom_endpoint)$/,
};

function refusal(scope: Construct, provider: GoogleProvider, what: string, fix: string): Error {
  return invalid(scope, `${provider.node.path} ${what}, so the cluster cannot take its identity. ${fix}.`);
}

/** Under `Readiness.OFF`, Google's credential plugin has only the application default credentials. */
function direct(scope: Construct, provider: GoogleProvider): DirectAuth {
  const { accessToken, credentials, impersonateServiceAccount } = provider;
  const fix = 'Use Readiness.AUTO, or name a credentials file in GOOGLE_APPLICATION_CREDENTIALS';
  if (impersonateServiceAccount) throw refusal(scope, provider, 'impersonates under Readiness.OFF', fix);
  if (accessToken) return { token: accessToken };
  if (credentials && (hasToken(credentials) || /^\s*[{~]/.test(credentials))) {
    throw refusal(scope, provider, 'has credentials that are not a plain path under Readiness.OFF', fix);
  }
  return {
    exec: {
      apiVersion: 'client.authentication.k8s.io/v1beta1',
      command: 'gke-gcloud-auth-plugin',
      // Otherwise it would take whoever is logged in to gcloud, whom the Google provider never uses.
      args: ['--use_application_default_credentials'],
      env: credentials ? { GOOGLE_APPLICATION_CREDENTIALS: credentials } : undefined,
    },
  };
}

/**
 * The identity of a Google provider. Its texts are copied unescaped, so that Terraform reads both alike.
 * It is read at synth, as the provider may be declared after the cluster.
 */
export function googleIdentity(scope: Construct, given?: TerraformProvider): Identity {
  let found: GoogleProvider | undefined;
  const provider = (): GoogleProvider => {
    found ??= identityProvider(scope, GOOGLE, given) as GoogleProvider;
    const external = found.externalCredentials;
    if (!external || (Array.isArray(external) && external.length === 0)) return found;
    throw refusal(
      scope,
      found,
      'has externalCredentials',
      'Give it a credentials file of type external_account',
    );
  };
  return {
    get settings() {
      const google = provider();
      return {
        gke: {
          impersonateServiceAccount: google.impersonateServiceAccount,
          impersonateServiceAccountDelegates: google.impersonateServiceAccountDelegates,
          scopes: google.scopes,
          universeDomain: google.universeDomain,
          iamCredentialsEndpoint: google.iamCredentialsCustomEndpoint,
        },
      };
    },
    get secrets() {
      const { accessToken, credentials } = provider();
      return { googleAccessToken: accessToken, googleCredentials: credentials };
    },
    direct: () => direct(scope, provider()),
  };
}
