import { generateKeyPairSync, randomUUID, verify, type KeyObject } from 'node:crypto';
import { ApiError, route, type Route } from './router';

const TOKEN_SECONDS = 3600;
const CLOUD_PLATFORM = 'https://www.googleapis.com/auth/cloud-platform';

/** What an access token stands for. */
export interface Grant {
  readonly email: string;
  readonly scopes: readonly string[];
  readonly expires: number;
}

interface TokenRequest {
  readonly assertion?: string;
  readonly refresh_token?: string;
}

/** Google's OAuth and IAM Credentials APIs: who holds which token, and who may act as whom. */
export class Identities {
  private readonly grants = new Map<string, Grant>();
  private readonly publicKeys = new Map<string, KeyObject>();
  private readonly refreshTokens = new Map<string, string>();
  private readonly tokenCreators = new Set<string>();

  readonly routes: Route[] = [
    route<TokenRequest>('POST /token', ({ body }) => ({
      access_token: body.assertion ? this.redeemAssertion(body.assertion) : this.refresh(body.refresh_token),
      token_type: 'Bearer',
      expires_in: TOKEN_SECONDS,
    })),
    route<{ scope: string[]; delegates?: string[] }>(
      'POST /v1/projects/-/serviceAccounts/([^/]+):generateAccessToken',
      ({ params: [target], body, token }) => {
        this.checkChain(this.caller(token), body.delegates ?? [], target);
        const accessToken = this.accessToken(target, body.scope);
        return { accessToken, expireTime: new Date(this.grantOf(accessToken)!.expires).toISOString() };
      },
    ),
  ];

  accessToken(email: string, scopes: readonly string[] = [CLOUD_PLATFORM]): string {
    const token = `ya29.${randomUUID()}`;
    this.grants.set(token, { email, scopes, expires: Date.now() + TOKEN_SECONDS * 1000 });
    return token;
  }

  /** The content of a new key file. */
  serviceAccountKey(email: string): string {
    const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    this.publicKeys.set(email, publicKey);
    return JSON.stringify({
      type: 'service_account',
      project_id: email.split(/[@.]/)[1],
      private_key_id: randomUUID(),
      private_key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
      client_email: email,
    });
  }

  /** The content of the file that `gcloud auth application-default login` leaves. */
  userCredentials(email: string): string {
    const token = randomUUID();
    this.refreshTokens.set(token, email);
    return JSON.stringify({
      type: 'authorized_user',
      client_id: 'id',
      client_secret: '-',
      refresh_token: token,
    });
  }

  /** Gives `caller` the Service Account Token Creator role on `target`. */
  allowImpersonation(caller: string, target: string): void {
    this.tokenCreators.add(`${caller} ${target}`);
  }

  /** Undefined for a token that is unknown or expired. */
  grantOf(token: string | undefined): Grant | undefined {
    const grant = this.grants.get(token ?? '');
    return grant && grant.expires > Date.now() ? grant : undefined;
  }

  /** Whose token this is, for an API that needs the cloud-platform scope. */
  caller(token: string | undefined): string {
    const grant = this.grantOf(token);
    if (!grant) throw new ApiError(401, 'Request had invalid authentication credentials.');
    if (!grant.scopes.includes(CLOUD_PLATFORM)) {
      throw new ApiError(403, 'Request had insufficient authentication scopes.');
    }
    return grant.email;
  }

  private redeemAssertion(jwt: string): string {
    const [header, payload, signature] = jwt.split('.');
    const claims = JSON.parse(Buffer.from(payload, 'base64url').toString()) as { iss: string; scope: string };
    const key = this.publicKeys.get(claims.iss);
    if (
      !key ||
      !verify('sha256', Buffer.from(`${header}.${payload}`), key, Buffer.from(signature, 'base64url'))
    ) {
      throw new ApiError(400, 'Invalid JWT Signature.');
    }
    return this.accessToken(claims.iss, claims.scope.split(' '));
  }

  private refresh(refreshToken = ''): string {
    const email = this.refreshTokens.get(refreshToken);
    if (!email) throw new ApiError(400, 'Token has been expired or revoked.');
    return this.accessToken(email);
  }

  private checkChain(caller: string, delegates: readonly string[], target: string): void {
    const emails = delegates.map((delegate) => {
      const email = /^projects\/-\/serviceAccounts\/([^/]+)$/.exec(delegate)?.[1];
      if (!email) throw new ApiError(400, `The delegate ${delegate} is not a resource name.`);
      return email;
    });
    let holder = caller;
    for (const next of [...emails, target]) {
      if (!this.tokenCreators.has(`${holder} ${next}`))
        throw new ApiError(403, `Permission 'iam.serviceAccounts.getAccessToken' denied on ${next}.`);
      holder = next;
    }
  }
}
