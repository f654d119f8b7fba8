import type { ITerraformDependable, TerraformProvider } from 'cdktf';
import type { ConnectionConfig } from '../../.gen/providers/kubeready/connection';
import type { WaitCredentials } from '../../.gen/providers/kubeready/wait';

/** What the kubernetes and helm providers take as a caller, when they are wired without our provider. */
export interface DirectAuth {
  readonly token?: string;
  readonly clientCertificate?: string;
  readonly clientKey?: string;
  readonly exec?: {
    readonly apiVersion: string;
    readonly command: string;
    readonly args?: string[];
    readonly env?: Record<string, string>;
  };
}

/** Who calls a cluster's API. Its texts reach Terraform as they are, so whoever makes it escapes them. */
export interface Identity {
  /** What may be stored in state. */
  readonly settings: Pick<
    ConnectionConfig,
    'eks' | 'gke' | 'exec' | 'tokenEnv' | 'clientCertificate' | 'clientKey'
  >;
  /** What may not. */
  readonly secrets?: WaitCredentials;
  /** The same caller under `Readiness.OFF`. Throws if there is no way to be it. */
  direct(): DirectAuth;
}

/** All that one kind of cluster tells the shared base. */
export interface Target {
  /** What messages call the cluster. */
  readonly name: string;
  /** The id of the resource that creates the cluster, and nothing else. */
  readonly clusterId?: string;
  /** With or without `https://`. The list may be a token. */
  readonly endpoints: string[];
  /** PEM or base64 PEM. Without it, public roots are trusted. */
  readonly certificateAuthority?: string;
  /** The endpoint is public with no allow-list, so any runner can wait for it. */
  readonly reachableFromAnywhere: boolean;
  /** It is first read at synth, so a getter can look for a provider that is declared after the cluster. */
  readonly identity: Identity;
  /** The identity of another cloud provider, for `connectFrom`. */
  readonly identityOf?: (provider: TerraformProvider) => Identity;
}

/** A group of nodes that the cluster waits for. */
export interface NodeSet {
  /** A Kubernetes label selector for exactly these nodes. Without it, all nodes count. */
  readonly selector?: string;
  /** How many must be Ready. It may be a token. */
  readonly count: number;
  /** The resources that make the nodes. */
  readonly dependsOn: ITerraformDependable[];
  /** What messages call the group, such as `node group "general"`. */
  readonly description: string;
  /** What to check when the nodes do not come. */
  readonly hint: string;
  /** The wait runs again when one of these changes. */
  readonly triggers?: Record<string, string>;
  /** Whether workloads wait for these nodes. The default is true. */
  readonly holdWorkloads?: boolean;
  /** The default is 15 minutes. */
  readonly timeout?: string;
}
