import { randomBytes } from 'node:crypto';
import { AwsError } from './errors';
import type { Moto } from './moto';
import { ACCOUNT, arn, nameIn } from './regions';
import { queryAnswer } from './xml';

export interface AccessKey {
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
  readonly sessionToken?: string;
}

/** Whose key it is. */
export interface Identity extends AccessKey {
  /** The user or role, as an access entry names it. */
  readonly principalArn: string;
  /** The user or role session, as GetCallerIdentity names it. */
  readonly callerArn: string;
}

interface TrustPolicy {
  readonly Statement: { Condition?: { StringEquals?: Record<string, string> } }[];
}

const random = (): string => randomBytes(8).toString('hex').toUpperCase();

/** STS, and the record of every key. moto would not tell us the secrets, which checking a token needs. */
export class Sts {
  private readonly identities = new Map<string, Identity>();

  constructor(private readonly moto: Moto) {}

  addUser(region: string, name: string): Identity {
    const user = arn(region, 'iam', `user/${name}`);
    return this.issue({ principalArn: user, callerArn: user });
  }

  identify(accessKeyId: string | undefined): Identity | undefined {
    return this.identities.get(accessKeyId ?? '');
  }

  async answer(region: string, caller: Identity | undefined, input: URLSearchParams): Promise<string> {
    const action = input.get('Action')!;
    if (action === 'AssumeRoleWithWebIdentity' && input.get('WebIdentityToken')) {
      return queryAnswer(action, await this.assumeRole(region, input));
    }
    if (!caller) throw new AwsError(403, 'InvalidClientTokenId', 'The security token is invalid.');
    if (action === 'AssumeRole') return queryAnswer(action, await this.assumeRole(region, input));
    if (action !== 'GetCallerIdentity')
      throw new AwsError(400, 'InvalidAction', `The sandbox has no ${action}.`);
    return queryAnswer(action, { Account: ACCOUNT, Arn: caller.callerArn, UserId: caller.accessKeyId });
  }

  /** Of the trust policy, only the external id is enforced. */
  private async assumeRole(region: string, input: URLSearchParams): Promise<object> {
    const roleArn = input.get('RoleArn')!;
    const denied = new AwsError(
      403,
      'AccessDenied',
      `Not authorized to perform sts:AssumeRole on ${roleArn}`,
    );
    const role = await this.moto.role(region, nameIn(roleArn));
    if (!role) throw denied;
    const trust = JSON.parse(decodeURIComponent(role.AssumeRolePolicyDocument)) as TrustPolicy;
    const externalIds = trust.Statement.map(({ Condition }) => Condition?.StringEquals?.['sts:ExternalId']);
    if (!externalIds.some((id) => id === undefined || id === input.get('ExternalId'))) throw denied;
    const callerArn = arn(region, 'sts', `assumed-role/${nameIn(roleArn)}/${input.get('RoleSessionName')}`);
    const session = this.issue({ principalArn: role.Arn, callerArn, sessionToken: `${random()}/+=` });
    return {
      AssumedRoleUser: { Arn: callerArn, AssumedRoleId: role.RoleId },
      Credentials: {
        AccessKeyId: session.accessKeyId,
        SecretAccessKey: session.secretAccessKey,
        SessionToken: session.sessionToken,
        Expiration: new Date(Date.now() + 3600_000).toISOString(),
      },
    };
  }

  private issue(owner: Omit<Identity, 'accessKeyId' | 'secretAccessKey'>): Identity {
    const identity = { ...owner, accessKeyId: `SBOX${random()}`, secretAccessKey: random() };
    this.identities.set(identity.accessKeyId, identity);
    return identity;
  }
}
