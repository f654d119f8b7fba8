import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import {
  fromEnv,
  fromIni,
  fromNodeProviderChain,
  fromTemporaryCredentials,
  fromWebToken,
} from '@aws-sdk/credential-providers';
import { partition } from '@aws-sdk/util-endpoints';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import type { AwsCredentialIdentity, AwsCredentialIdentityProvider } from '@smithy/types';
import { parseDuration } from '../../duration';
import { httpsAgent, proxyFor } from '../proxy';
import type { AwsRole, AwsSession, EksSettings, Secrets } from '../settings';

export interface AwsIdentity {
  readonly description: string;
  readonly provider: AwsCredentialIdentityProvider;
}

interface ClientConfig {
  readonly region: string;
  readonly endpoint?: string;
  readonly useFipsEndpoint?: boolean;
  readonly requestHandler: NodeHttpHandler;
}

const expandHome = (file: string | undefined): string | undefined => file?.replace(/^~(?=\/)/, homedir());

/** The SDK for JavaScript reads neither proxy variables nor AWS_CA_BUNDLE, where Terraform's does. */
async function stsClient(settings: EksSettings): Promise<ClientConfig> {
  const region = settings.sts_region ?? settings.region;
  const { AWS_ENDPOINT_URL_STS, AWS_ENDPOINT_URL, AWS_CA_BUNDLE } = process.env;
  const address = settings.sts_endpoint || AWS_ENDPOINT_URL_STS || AWS_ENDPOINT_URL;
  const url = new URL(address || `https://sts.${region}.${partition(region).dnsSuffix}`);
  const agent = await httpsAgent(proxyFor(url, settings.proxy_url));
  const bundle = expandHome(settings.ca_bundle_file ?? AWS_CA_BUNDLE);
  if (bundle) agent.options = { ...agent.options, ca: readFileSync(bundle) };
  const requestHandler = new NodeHttpHandler({
    httpsAgent: agent,
    connectionTimeout: 10_000,
    socketTimeout: 30_000,
  });
  return {
    region,
    endpoint: settings.sts_endpoint,
    useFipsEndpoint: settings.use_fips_endpoint,
    requestHandler,
  };
}

function sessionParameters(session: AwsSession): {
  RoleSessionName: string;
  DurationSeconds?: number;
  Policy?: string;
  PolicyArns?: { arn: string }[];
} {
  return {
    RoleSessionName: session.session_name || 'kubeready',
    DurationSeconds: session.duration
      ? Math.round(parseDuration(session.duration, ['eks']) / 1000)
      : undefined,
    Policy: session.policy || undefined,
    PolicyArns: session.policy_arns?.map((arn) => ({ arn })),
  };
}

function webIdentity(settings: EksSettings, secrets: Secrets, clientConfig: ClientConfig): AwsIdentity {
  const { env } = process;
  const web = settings.web_identity ?? {};
  const roleArn = web.role_arn || env.AWS_ROLE_ARN;
  const file = expandHome(web.token_file || env.AWS_WEB_IDENTITY_TOKEN_FILE);
  const session = sessionParameters({ ...web, session_name: web.session_name || env.AWS_ROLE_SESSION_NAME });
  return {
    description: `the role ${roleArn}, assumed with a web identity`,
    provider: () => {
      const token =
        secrets.aws_web_identity_token ||
        env.TF_AWS_WEB_IDENTITY_TOKEN ||
        (file && readFileSync(file, 'utf8'));
      if (!roleArn || !token) throw new Error('a web identity needs a role and a token');
      return fromWebToken({
        roleArn,
        webIdentityToken: token.trim(),
        roleSessionName: session.RoleSessionName,
        durationSeconds: session.DurationSeconds,
        policy: session.Policy,
        policyArns: session.PolicyArns,
        clientConfig,
      })();
    },
  };
}

/** In the order of Terraform's AWS provider. The SDK for JavaScript would put AWS_PROFILE before keys. */
function baseIdentity(settings: EksSettings, secrets: Secrets, clientConfig: ClientConfig): AwsIdentity {
  const { env } = process;
  if (settings.web_identity) return webIdentity(settings, secrets, clientConfig);
  if (secrets.aws_access_key) {
    const keys = {
      accessKeyId: secrets.aws_access_key.trim(),
      secretAccessKey: secrets.aws_secret_key?.trim() ?? '',
      sessionToken: secrets.aws_session_token?.trim() || undefined,
    };
    return { description: 'the configured AWS keys', provider: () => Promise.resolve(keys) };
  }
  const files = {
    configFilepath: expandHome(settings.shared_config_file),
    filepath: expandHome(settings.shared_credentials_file),
    ignoreCache: true,
    // A profile's SSO session has its own region and endpoint.
    clientConfig: { requestHandler: clientConfig.requestHandler },
    parentClientConfig: { region: clientConfig.region },
    // Its role is assumed where the provider's own roles are.
    roleAssumer: (masterCredentials: AwsCredentialIdentity, params: { RoleArn: string }) =>
      fromTemporaryCredentials({ masterCredentials, params, clientConfig })(),
  };
  if (!settings.profile && env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY) {
    return { description: 'the AWS keys in the environment', provider: fromEnv() };
  }
  if (!settings.profile && env.AWS_WEB_IDENTITY_TOKEN_FILE)
    return webIdentity(settings, secrets, clientConfig);
  const profile = settings.profile || env.AWS_PROFILE || env.AWS_DEFAULT_PROFILE;
  const caller = { callerClientConfig: { region: () => Promise.resolve(clientConfig.region) } };
  // A named profile that fails must not fall through to the machine's own role.
  const provider = profile ? fromIni({ ...files, profile }) : fromNodeProviderChain(files);
  return {
    description: profile ? `the AWS profile "${profile}"` : 'the default AWS credentials',
    provider: () => provider(caller),
  };
}

function assume(source: AwsIdentity, role: AwsRole, clientConfig: ClientConfig): AwsIdentity {
  const params = {
    ...sessionParameters(role),
    RoleArn: role.role_arn,
    ExternalId: role.external_id || undefined,
    SourceIdentity: role.source_identity || undefined,
    Tags: role.tags && Object.entries(role.tags).map(([Key, Value]) => ({ Key, Value })),
    TransitiveTagKeys: role.transitive_tag_keys,
  };
  return {
    description: `the role ${role.role_arn}, assumed by ${source.description}`,
    provider: fromTemporaryCredentials({ masterCredentials: source.provider, params, clientConfig }),
  };
}

/** The identity that an AWS provider with these settings has. */
export async function awsIdentity(settings: EksSettings, secrets: Secrets): Promise<AwsIdentity> {
  const clientConfig = await stsClient(settings);
  // The AWS provider skips a block with no role, which modules use to make the role optional.
  return (settings.assume_role ?? [])
    .filter((role) => role.role_arn)
    .reduce(
      (source, role) => assume(source, role, clientConfig),
      baseIdentity(settings, secrets, clientConfig),
    );
}
