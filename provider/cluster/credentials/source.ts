import { messageOf, Problem } from '../../problem';

/** A credential is not used in its last minute, since a request may be on its way that long. */
const EXPIRY_MARGIN = 60_000;
/** A credential plugin is not run for each of many refused requests. */
const SHORTEST_USE = 1000;

export interface Credential {
  readonly token?: string;
  readonly cert?: string;
  readonly key?: string;
  /** In milliseconds since 1970. Without it, the credential is used until it is rejected. */
  readonly expiresAt?: number;
}

export interface CredentialSource {
  /** Who the credentials stand for, as far as is known. Never a secret. */
  readonly identity: string;
  fetch(): Promise<Credential>;
}

/** Keeps a source's credential for as long as it is good. Nothing is fetched before it is needed. */
export class Credentials {
  private current?: Promise<Credential>;
  private fetchedAt = Infinity;
  private goodUntil = Infinity;

  constructor(
    private readonly cluster: string,
    private readonly source: CredentialSource,
  ) {}

  get identity(): string {
    return this.source.identity;
  }

  get(): Promise<Credential> {
    if (Date.now() > Math.max(this.goodUntil, this.fetchedAt + SHORTEST_USE)) this.current = undefined;
    return (this.current ??= this.fetch());
  }

  /** Notes that the cluster did not accept the credential. */
  rejected(): void {
    this.goodUntil = 0;
  }

  private async fetch(): Promise<Credential> {
    this.fetchedAt = Infinity;
    try {
      const credential = await this.source.fetch();
      if (credential.token !== undefined && !/^[!-~]+$/.test(credential.token)) {
        throw new Error('the token is empty, or has a space or another character that no token has');
      }
      this.goodUntil = (credential.expiresAt ?? Infinity) - EXPIRY_MARGIN;
      return credential;
    } catch (error) {
      this.goodUntil = 0;
      throw new Problem(
        `There is no credential for ${this.cluster}`,
        `Tried ${this.identity}: ${messageOf(error)}`,
      );
    } finally {
      this.fetchedAt = Date.now();
    }
  }
}
