import type { EksPodIdentityAssociation } from '@cdktf/provider-aws/lib/eks-pod-identity-association';
import type { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import type { Role, RoleOptions } from './role';

/** Gives the pods of a service account an IAM role through EKS Pod Identity. */
export interface PodIdentityOptions {
  /** The service account's namespace. It need not exist yet. */
  readonly namespace: string;

  /** The service account's name. It need not exist yet, and needs no annotation. */
  readonly serviceAccount: string;

  /** The role. An existing one must trust `pods.eks.amazonaws.com`. */
  readonly role: Role;
}

/** A service account's IAM role, bound through EKS Pod Identity. */
export interface PodIdentity {
  /** The role's ARN. */
  readonly roleArn: string;

  /** The association. */
  readonly association: EksPodIdentityAssociation;

  /**
   * The role.
   * @default - absent for an existing role
   */
  readonly role?: IamRole;
}

/** A role that one service account assumes through the cluster's OIDC issuer. */
export interface IrsaRoleOptions extends RoleOptions {
  /** The service account's namespace. */
  readonly namespace: string;

  /** The service account's name. */
  readonly serviceAccount: string;
}

/** An IAM role for a service account (IRSA). */
export interface IrsaRole {
  /** The role's ARN. */
  readonly roleArn: string;

  /** The annotations that the service account needs. */
  readonly annotations: Record<string, string>;

  /** The role. */
  readonly role: IamRole;
}
