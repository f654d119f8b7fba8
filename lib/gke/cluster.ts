import type { ContainerCluster } from '@cdktf/provider-google/lib/container-cluster';
import type { GoogleProvider } from '@cdktf/provider-google/lib/provider';
import type { Construct } from 'constructs';
import { defaultProvider } from '../terraform/cloud-provider';
import { Input } from '../terraform/input';
import { AttachedCluster } from './attached-cluster';
import { BaseCluster } from './base-cluster';
import { google } from './bindings';
import { autopilotConfig, checkAutopilot, commonConfig, otherZones, standardConfig } from './cluster-config';
import type { ClusterAttributes, ClusterProps } from './cluster-props';
import { zones as checkedZones } from './formats';
import { checkAgent } from './ip-masquerade';
import { ReleaseChannel } from './maintenance-options';

/** A GKE cluster, Standard or Autopilot, that can be used in the apply that makes it. */
export class Cluster extends BaseCluster {
  /** A cluster that exists already. `endpointAccess` only says which of its endpoints to use. */
  public static fromAttributes(scope: Construct, id: string, attributes: ClusterAttributes): BaseCluster {
    return new AttachedCluster(scope, id, attributes);
  }

  /** The `google_container_cluster`, for settings that have no prop. */
  public readonly resource: ContainerCluster;

  public constructor(scope: Construct, id: string, props: ClusterProps) {
    super(scope, id, props);
    const input = new Input(this);
    const { name, location, project, provider, nodeServiceAccount, nodeAccount } = this._place;
    if (props.autopilot) checkAutopilot(input, props, location);
    checkAgent(input, props);
    const zones = checkedZones(input, 'zones', props.zones, location);
    const account = nodeServiceAccount === undefined ? nodeAccount() : undefined;
    const email = nodeServiceAccount ?? account!.email;
    const knownProject =
      project ?? ((provider ?? defaultProvider(this, 'google')) as GoogleProvider | undefined)?.project;

    this.resource = new (google('container-cluster').ContainerCluster)(this, 'Resource', {
      provider,
      project,
      location,
      name,
      nodeLocations: otherZones(input, zones, location),
      ...commonConfig(input, props, location, knownProject),
      ...(props.autopilot
        ? autopilotConfig(email)
        : standardConfig(email, knownProject ?? account?.project ?? this.lookUpProject())),
      dependsOn: [...(props.dependsOn ?? []), ...(account ? [account.baseRole] : [])],
    });
    this._attach({
      ...this._place,
      resource: this.resource,
      id: this.resource.id,
      autopilot: props.autopilot,
      zones,
      releaseChannel: props.releaseChannel ?? ReleaseChannel.REGULAR,
    });
  }

  /** `google_client_config` knows it too, but would put an access token in state. */
  private lookUpProject(): string {
    const { DataGoogleProject } = google('data-google-project');
    return new DataGoogleProject(this, 'Project', { provider: this._place.provider }).projectId;
  }
}
