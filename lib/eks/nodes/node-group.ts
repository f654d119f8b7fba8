import type { AutoscalingGroup } from '@cdktf/provider-aws/lib/autoscaling-group';
import type { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import type { IamInstanceProfile } from '@cdktf/provider-aws/lib/iam-instance-profile';
import type { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import type { LaunchTemplate } from '@cdktf/provider-aws/lib/launch-template';
import type { Wait } from '../../cluster/wait';

/** What both kinds of node group tell of themselves. */
export interface CommonNodeGroup {
  /** The group's name. */
  readonly name: string;

  /** The labels that tell this group's nodes from all others, for a pod's `nodeSelector`. */
  readonly nodeSelector: Record<string, string>;

  /** The wait for the group's nodes, for a `dependsOn`. */
  readonly ready: Wait;

  /** The ARN of the nodes' role. */
  readonly roleArn: string;

  /**
   * The nodes' role, which other groups may share.
   * @default - absent for an existing role
   */
  readonly role?: IamRole;
}

/** A node group that EKS manages. */
export interface NodeGroup extends CommonNodeGroup {
  /** The node group. */
  readonly resource: EksNodeGroup;

  /**
   * The launch template.
   * @default - absent if the library made none
   */
  readonly launchTemplate?: LaunchTemplate;
}

/** An Auto Scaling group of nodes. */
export interface SelfManagedNodeGroup extends CommonNodeGroup {
  /** The Auto Scaling group. */
  readonly resource: AutoscalingGroup;

  /** The launch template. */
  readonly launchTemplate: LaunchTemplate;

  /** The instance profile. */
  readonly instanceProfile: IamInstanceProfile;
}
