import { setTimeout as sleep } from 'node:timers/promises';
import { unusedAddress } from '../kube';
import { Program, tool } from '../tools';
import { AwsError } from './errors';
import { parseXml } from './xml';

export interface Role {
  readonly Arn: string;
  readonly RoleId: string;
  /** URL-encoded JSON. */
  readonly AssumeRolePolicyDocument: string;
}

export interface LaunchTemplate {
  readonly imageId?: string;
  readonly userData?: string;
  readonly iamInstanceProfile?: { readonly arn?: string; readonly name?: string };
}

interface Failure {
  readonly Error?: { Code: string; Message: string };
  readonly Errors?: Failure;
}

/** The moto server, which plays all of AWS that needs no stand-in, and the questions that stand-ins ask it. */
export class Moto {
  static async start(): Promise<Moto> {
    const { host, port, address } = await unusedAddress();
    const env = { MOTO_IAM_LOAD_MANAGED_POLICIES: 'true', MOTO_EC2_LOAD_DEFAULT_AMIS: 'false' };
    const program = new Program(tool('moto', 'moto_server'), ['-H', host, '-p', String(port)], { env });
    while (!program.stderr.includes('Running on')) {
      if (!program.running) throw new Error(`moto has ended:\n${program.stderr}`);
      await sleep(50);
    }
    return new Moto(`http://${address}`, program);
  }

  private constructor(
    readonly url: string,
    private readonly program: Program,
  ) {}

  /** Calls an action of a service with the query protocol, such as IAM, EC2 or Auto Scaling. */
  async query<T>(region: string, service: string, action: string, input: Record<string, string>): Promise<T> {
    // moto reads service and region from this header, and checks no signature.
    const authorization = `AWS4-HMAC-SHA256 Credential=sandbox/20250101/${region}/${service}/aws4_request`;
    const body = new URLSearchParams({ Action: action, ...input });
    const response = await fetch(this.url, { method: 'POST', headers: { authorization }, body });
    const answer = parseXml<Failure & Record<string, unknown>>(await response.text());
    if (response.ok) return (answer[`${action}Result`] ?? answer) as T;
    const { Code, Message } = (answer.Errors ?? answer).Error!;
    throw new AwsError(400, Code, Message);
  }

  async role(region: string, name: string): Promise<Role | undefined> {
    try {
      return (await this.query<{ Role: Role }>(region, 'iam', 'GetRole', { RoleName: name })).Role;
    } catch (error) {
      if ((error as AwsError).code === 'NoSuchEntity') return undefined;
      throw error;
    }
  }

  async attachedPolicies(region: string, role: string): Promise<string[]> {
    type Answer = { AttachedPolicies: { member?: { PolicyName: string }[] } };
    const answer = await this.query<Answer>(region, 'iam', 'ListAttachedRolePolicies', { RoleName: role });
    return (answer.AttachedPolicies.member ?? []).map((policy) => policy.PolicyName);
  }

  async roleOfProfile(region: string, name: string): Promise<string | undefined> {
    type Answer = { InstanceProfile: { Roles: { member?: Role[] } } };
    const answer = await this.query<Answer>(region, 'iam', 'GetInstanceProfile', {
      InstanceProfileName: name,
    });
    return answer.InstanceProfile.Roles.member?.[0].Arn;
  }

  async launchTemplate(
    region: string,
    id: string,
    version: string,
  ): Promise<LaunchTemplate & { name: string }> {
    type Version = { launchTemplateName: string; launchTemplateData: LaunchTemplate };
    const input = { LaunchTemplateId: id, 'LaunchTemplateVersion.1': version };
    const action = 'DescribeLaunchTemplateVersions';
    const answer = await this.query<{ launchTemplateVersionSet: { item: Version[] } }>(
      region,
      'ec2',
      action,
      input,
    );
    const [{ launchTemplateName, launchTemplateData }] = answer.launchTemplateVersionSet.item;
    return { name: launchTemplateName, ...launchTemplateData };
  }

  async subnets(region: string, ids: string[]): Promise<{ vpcId: string; availabilityZone: string }[]> {
    type Answer = { subnetSet: { item: { vpcId: string; availabilityZone: string }[] } };
    const input = Object.fromEntries(ids.map((id, index) => [`SubnetId.${index + 1}`, id]));
    return (await this.query<Answer>(region, 'ec2', 'DescribeSubnets', input)).subnetSet.item;
  }

  stop(): Promise<void> {
    return this.program.stop();
  }
}
