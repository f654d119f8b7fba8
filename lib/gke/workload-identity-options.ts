/** A Kubernetes service account, and who it is to Google Cloud. */
export interface WorkloadIdentityOptions {
  /** The namespace of the Kubernetes service account. */
  readonly namespace: string;

  /** The name of the Kubernetes service account. */
  readonly serviceAccount: string;

  /**
   * The email address of a Google service account that it may act as.
   * @default - none; grant roles to `member` directly
   */
  readonly googleServiceAccount?: string;
}

/** What a binding gives to the resources that use it. Both values are ready only once the binding is. */
export interface WorkloadIdentity {
  /** The Kubernetes service account as a member of an IAM policy. */
  readonly member: string;

  /** The annotations that the Kubernetes service account needs. */
  readonly annotations: Record<string, string>;
}
