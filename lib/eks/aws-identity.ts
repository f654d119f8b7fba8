import type { AwsProvider, AwsProviderAssumeRole } from '@cdktf/provider-aws/lib/provider';
import { Token, type IResolvable, type TerraformProvider } from 'cdktf';
import type { Construct } from 'constructs';
import type { DirectAuth, Identity } from '../cluster/target';
import { identityProvider, type ProviderKind } from '../terraform/cloud-provider';
import { invalid } from '../terraform/errors';

const AWS: ProviderKind = {
  type: 'aws',
  className: 'AwsProvider',
  prop: 'awsProvider',
  identityArguments:
    /^(access_key|secret_key|token|profile|shared_\w+|assume_role\w*|sts_region|custom_ca_bundle|use_fips_endpoint|endpoints|https?_proxy|insecure|ec2_metadata_\w+)$/,
};

export interface Audience {
  readonly name: string;
  readonly region: string;
}

/** Reads from an AWS provider whatever makes our tokens be for the same principal. */
class Mirror {
  private readonly aws: AwsProvider;

  constructor(
    private readonly scope: Construct,
    private readonly audience: Audience,
    given: TerraformProvider | undefined,
  ) {
    this.aws = identityProvider(scope, AWS, given) as AwsProvider;
  }

  settings(): Identity['settings'] {
    const { aws, audience } = this;
    const [web] = this.blocks('assumeRoleWithWebIdentity', aws.assumeRoleWithWebIdentity);
    const roles = this.roles();
    if (aws.ec2MetadataServiceEndpoint ?? aws.ec2MetadataServiceEndpointMode) {
      throw this.refuse('names a metadata endpoint', 'Use the AWS_EC2_METADATA_SERVICE_ENDPOINT variables');
    }
    const assumes = web !== undefined || roles.length > 0;
    if (assumes && aws.insecure === true) throw this.refuse('is insecure', 'Give it a customCaBundle');
    const endpoints = this.blocks('endpoints', aws.endpoints);
    const eks = {
      clusterName: audience.name,
      region: audience.region,
      profile: aws.profile,
      sharedConfigFile: this.only('sharedConfigFiles', aws.sharedConfigFiles),
      sharedCredentialsFile: this.only('sharedCredentialsFiles', aws.sharedCredentialsFiles),
      webIdentity: web && {
        roleArn: web.roleArn,
        tokenFile: web.webIdentityTokenFile,
        sessionName: web.sessionName,
        duration: web.duration,
        policy: web.policy,
        policyArns: web.policyArns,
      },
      assumeRole: roles.length > 0 ? roles.map((role) => ({ ...role, roleArn: role.roleArn! })) : undefined,
      stsEndpoint: endpoints.find(({ sts }) => sts)?.sts,
      stsRegion: aws.stsRegion,
      useFipsEndpoint: aws.useFipsEndpoint,
      proxyUrl: aws.httpsProxy ?? aws.httpProxy,
      caBundleFile: aws.customCaBundle,
    };
    return { eks };
  }

  secrets(): Identity['secrets'] {
    const { aws } = this;
    const [web] = this.blocks('assumeRoleWithWebIdentity', aws.assumeRoleWithWebIdentity);
    const secrets = {
      awsAccessKey: aws.accessKey,
      awsSecretKey: aws.secretKey,
      awsSessionToken: aws.token,
      awsWebIdentityToken: web?.webIdentityToken,
    };
    return Object.values(secrets).some((secret) => secret !== undefined) ? secrets : undefined;
  }

  /** The AWS CLI can be told of one role, and nothing more about it. */
  direct(): DirectAuth {
    const { aws } = this;
    const [role, second] = this.roles();
    const details = Object.entries(role ?? {}).filter(
      ([name, value]) => value !== undefined && !['roleArn', 'sessionName', 'duration'].includes(name),
    );
    const obstacle =
      (second && 'a chain of roles') ??
      (details.length > 0 ? `assumeRole.${details[0][0]}` : undefined) ??
      (this.blocks('assumeRoleWithWebIdentity', aws.assumeRoleWithWebIdentity)[0] && 'a web identity');
    if (obstacle) {
      throw this.refuse(
        `has ${obstacle}`,
        'With Readiness.OFF the AWS CLI signs, so put that in an AWS profile',
      );
    }
    const env = Object.entries({
      AWS_ACCESS_KEY_ID: aws.accessKey,
      AWS_SECRET_ACCESS_KEY: aws.secretKey,
      AWS_SESSION_TOKEN: aws.accessKey && (aws.token ?? ''),
      AWS_CONFIG_FILE: this.only('sharedConfigFiles', aws.sharedConfigFiles),
      AWS_SHARED_CREDENTIALS_FILE: this.only('sharedCredentialsFiles', aws.sharedCredentialsFiles),
      AWS_ENDPOINT_URL_STS: role && this.blocks('endpoints', aws.endpoints).find(({ sts }) => sts)?.sts,
    }).filter((pair): pair is [string, string] => pair[1] !== undefined);
    const exec = tokenCommand(this.audience, [
      // The CLI puts its flag before keys, where the provider puts keys first.
      ...(aws.profile && !aws.accessKey ? ['--profile', aws.profile] : []),
      ...(role ? ['--role-arn', role.roleArn!] : []),
    ]);
    return { exec: { ...exec, env: env.length > 0 ? Object.fromEntries(env) : undefined } };
  }

  private roles(): AwsProviderAssumeRole[] {
    return this.blocks('assumeRole', this.aws.assumeRole).filter(({ roleArn }) => roleArn);
  }

  private blocks<T>(prop: string, value: T[] | IResolvable | undefined): T[] {
    if (!Token.isUnresolved(value)) return (value ?? []) as T[];
    throw this.refuse(`has a token for ${prop}`, 'Give a list; the values in it may be tokens');
  }

  private only(prop: string, files: string[] | undefined): string | undefined {
    if (this.blocks(prop, files).length <= 1) return files?.[0];
    throw this.refuse(`has several ${prop}`, 'Merge them into one file');
  }

  private refuse(what: string, fix: string): Error {
    const provider = this.aws.node.path;
    return invalid(
      this.scope,
      `The AWS provider ${provider} ${what}, so tokens cannot be signed as its identity. ${fix}.`,
    );
  }
}

/** The AWS CLI as a credential plugin. A profile's own output format would otherwise apply. */
export function tokenCommand(
  { name, region }: Audience,
  more: string[] = [],
): NonNullable<DirectAuth['exec']> {
  return {
    apiVersion: 'client.authentication.k8s.io/v1beta1',
    command: 'aws',
    args: ['eks', 'get-token', '--cluster-name', name, '--region', region, '--output', 'json', ...more],
  };
}

/** The identity of an AWS provider. It is read late, as the provider may be declared after the cluster. */
export function awsIdentity(scope: Construct, audience: Audience, provider?: TerraformProvider): Identity {
  // Finding the provider walks the whole stack, and every wait asks.
  let found: Mirror | undefined;
  const mirror = (): Mirror => (found ??= new Mirror(scope, audience, provider));
  return {
    get settings() {
      return mirror().settings();
    },
    get secrets() {
      return mirror().secrets();
    },
    direct: () => mirror().direct(),
  };
}
