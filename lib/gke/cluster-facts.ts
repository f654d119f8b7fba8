import type { TerraformProvider, TerraformResource, TerraformDataSource } from 'cdktf';
import type { ReleaseChannel } from './maintenance-options';
import type { NodeAccount } from './node-account';

/** What the parts of a cluster need to know of it, whether it is made here or only looked up. */
export interface ClusterFacts {
  /** `google_container_cluster` or its data source. */
  readonly resource: TerraformResource | TerraformDataSource;
  /** The resource's id, if this stack makes the cluster. */
  readonly id?: string;
  readonly name: string;
  readonly location: string;
  /** The project as the user gave it, if they did. */
  readonly project: string | undefined;
  readonly provider: TerraformProvider | undefined;
  /** The nodes' service account, if the user gave one. */
  readonly nodeServiceAccount: string | undefined;
  /** Makes the account for nodes that have no other, or finds it. */
  readonly nodeAccount: () => NodeAccount;
  /** These three are undefined when they are not known at synth. */
  readonly autopilot?: boolean;
  readonly zones?: string[];
  readonly releaseChannel?: ReleaseChannel;
}

/** The part that comes from the props alone. */
export type Place = Pick<
  ClusterFacts,
  'name' | 'location' | 'project' | 'provider' | 'nodeServiceAccount' | 'nodeAccount'
>;
