import * as fs from 'node:fs';
import * as path from 'node:path';
import { AwsProvider, type AwsProviderConfig } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack } from 'cdktf';
import { connectionEksToTerraform } from '../../../.gen/providers/kubeready/connection';
import { waitCredentialsToTerraform } from '../../../.gen/providers/kubeready/wait';
import { awsIdentity } from '../../../lib/eks/aws-identity';
import { eksSource, signToken } from '../../../provider/cluster/credentials/eks';
import { createRole, type AwsSandbox, type Identity } from '../../../sandbox/aws';
import { verifyToken } from '../../../sandbox/aws/eks/tokens';
import { temporaryFolder } from '../../../sandbox/tools';
import { sharedAws } from '../../support/aws';

const sandbox = sharedAws();
const environment = { ...process.env };
const folder = temporaryFolder('aws');

let aws: AwsSandbox;
let other: Identity;
let role: string;
let guarded: string;

function file(name: string, content: string): string {
  fs.writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

const keysOf = ({ accessKeyId, secretAccessKey }: Identity) =>
  `aws_access_key_id = ${accessKeyId}\naws_secret_access_key = ${secretAccessKey}\n`;

const audience = (region = aws.region) => ({ name: 'prod', region, tokenLife: 60_000 });

/** From an AWS provider's props, through the library and our provider, to whom EKS takes the token for. */
async function principalOf(config: AwsProviderConfig): Promise<string | undefined> {
  const stack = new TerraformStack(new App({ outdir: folder }), 'stack');
  const { settings, secrets } = awsIdentity(stack, audience(), new AwsProvider(stack, 'aws', config));
  const source = await eksSource(
    connectionEksToTerraform(settings.eks),
    waitCredentialsToTerraform(secrets) ?? {},
  );
  return verifyToken((await source.fetch()).token!, audience(), aws.sts)?.principalArn;
}

beforeAll(async () => {
  aws = await sandbox();
  other = aws.sts.addUser(aws.region, 'other');
  role = await createRole(aws.moto, aws.region, 'deploy');
  guarded = await createRole(aws.moto, aws.region, 'guarded', 'open-sesame');
});

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/^AWS_|_proxy$/i.test(name)) delete process.env[name];
  Object.assign(process.env, aws.env, {
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_CONFIG_FILE: file('no-config', ''),
    AWS_SHARED_CREDENTIALS_FILE: file('no-credentials', ''),
  });
});

afterAll(() => void Object.assign(process.env, environment));

describe("a token is for the AWS provider's identity", () => {
  test('with nothing configured: the keys in the environment, even beside AWS_PROFILE', async () => {
    process.env.AWS_SHARED_CREDENTIALS_FILE = file('ambient', `[other]\n${keysOf(other)}`);
    process.env.AWS_PROFILE = 'other';
    expect(await principalOf({})).toBe(aws.deployer.principalArn);
  });

  test('with static keys', async () => {
    const keys = { accessKey: other.accessKeyId, secretKey: other.secretAccessKey };
    expect(await principalOf(keys)).toBe(other.principalArn);
  });

  test('with a profile in a shared file, saved on Windows', async () => {
    const credentials = file('crlf', `[other]\n${keysOf(other)}`.replaceAll('\n', '\r\n'));
    expect(await principalOf({ profile: 'other', sharedCredentialsFiles: [credentials] })).toBe(
      other.principalArn,
    );
  });

  test('with a profile that assumes a role', async () => {
    const profile = `[profile ops]\nrole_arn = ${guarded}\nexternal_id = open-sesame\nsource_profile = other\n`;
    const sharedConfigFiles = [file('config', `${profile}[profile other]\n${keysOf(other)}`)];
    expect(await principalOf({ profile: 'ops', sharedConfigFiles })).toBe(guarded);
  });

  test("with a profile that assumes a role at the provider's own STS endpoint", async () => {
    process.env.AWS_ENDPOINT_URL = 'http://127.0.0.1:1';
    const profile = `[profile ops]\nrole_arn = ${role}\nsource_profile = other\n`;
    const sharedConfigFiles = [file('endpoint', `${profile}[profile other]\n${keysOf(other)}`)];
    expect(await principalOf({ profile: 'ops', sharedConfigFiles, endpoints: [{ sts: aws.url }] })).toBe(
      role,
    );
  });

  test('with a chain of roles and an external id', async () => {
    const first = { roleArn: role, sessionName: 'ci', duration: '1h', tags: { Team: 'a' } };
    expect(await principalOf({ assumeRole: [first, { roleArn: guarded, externalId: 'open-sesame' }] })).toBe(
      guarded,
    );
    await expect(principalOf({ assumeRole: [first, { roleArn: guarded }] })).rejects.toThrow(
      /Not authorized/,
    );
  });

  test('with a role block that names no role', async () => {
    expect(await principalOf({ assumeRole: [{ roleArn: '' }] })).toBe(aws.deployer.principalArn);
  });

  test.each([
    ['a value', () => ({ webIdentityToken: 'jwt' })],
    ['a file', () => ({ webIdentityTokenFile: file('jwt', 'jwt\n') })],
  ])('with a web identity whose token is %s', async (_, token) => {
    expect(await principalOf({ assumeRoleWithWebIdentity: [{ roleArn: role, ...token() }] })).toBe(role);
  });

  test("with a profile that does not exist: nobody, and not the environment's keys", async () => {
    await expect(principalOf({ profile: 'missing' })).rejects.toThrow(/missing/);
  });
});

describe('token signing', () => {
  test.each([
    ['eu-west-1', 'amazonaws.com'],
    ['us-gov-west-1', 'amazonaws.com'],
    ['cn-north-1', 'amazonaws.com.cn'],
    ['us-iso-east-1', 'c2s.ic.gov'],
    ['us-isob-east-1', 'sc2s.sgov.gov'],
    ['eu-isoe-west-1', 'cloud.adc-e.uk'],
    ['us-isof-south-1', 'csp.hci.ic.gov'],
    ['eusc-de-east-1', 'amazonaws.eu'],
  ])('in %s names STS under %s', async (region, suffix) => {
    const token = await signToken({ cluster_name: 'prod', region }, other);
    expect(new URL(Buffer.from(token.split('.')[1], 'base64url').toString()).host).toBe(
      `sts.${region}.${suffix}`,
    );
    expect(verifyToken(token, audience(region), aws.sts)).toBe(other);
  });

  test('is checked by the sandbox: secret, cluster, partition and age', async () => {
    const settings = { cluster_name: 'prod', region: aws.region };
    const token = await signToken(settings, other);
    const verdicts = [
      verifyToken(await signToken(settings, { ...other, secretAccessKey: 'wrong' }), audience(), aws.sts),
      verifyToken(token, { ...audience(), name: 'staging' }, aws.sts),
      verifyToken(token, audience('cn-north-1'), aws.sts),
      verifyToken(token, { ...audience(), tokenLife: 0 }, aws.sts),
    ];
    expect(verdicts).toEqual([undefined, undefined, undefined, undefined]);
  });
});
