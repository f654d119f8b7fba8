/** Settings for a key that the library makes. */
export interface NewKeyOptions {
  /**
   * For how many days, from 7 to 30, a destroyed key can still be restored.
   * @default 30
   */
  readonly deletionWindowDays?: number;

  /**
   * The key policy, as a JSON document.
   * @default - AWS's, which leaves access to the account's IAM policies
   */
  readonly policy?: string;
}

/** The KMS key that wraps the data of the Kubernetes API. A cluster's key can be set once, and never changed. */
export class SecretsEncryption {
  /** A new key that rotates every year. */
  public static newKey(options: NewKeyOptions = {}): SecretsEncryption {
    return new SecretsEncryption(undefined, options);
  }

  /** A symmetric key that is managed elsewhere. */
  public static existingKey(keyArn: string): SecretsEncryption {
    return new SecretsEncryption(keyArn, undefined);
  }

  private constructor(
    /** The ARN of an existing key. */
    public readonly keyArn: string | undefined,
    /** The settings of a new key. */
    public readonly options: NewKeyOptions | undefined,
  ) {}
}
