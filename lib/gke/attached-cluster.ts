import type { Construct } from 'constructs';
import { invalid } from '../terraform/errors';
import { BaseCluster } from './base-cluster';
import { google } from './bindings';
import type { ClusterAttributes } from './cluster-props';

/** A cluster that something else manages. */
export class AttachedCluster extends BaseCluster {
  public constructor(scope: Construct, id: string, attributes: ClusterAttributes) {
    super(scope, id, attributes);
    const [setting] =
      Object.entries(attributes.endpointAccess.options).find(([, value]) => value !== undefined) ?? [];
    if (setting) {
      throw invalid(
        this,
        `endpointAccess has ${setting}, but fromAttributes cannot change a cluster. Leave it out.`,
      );
    }
    const { name, location, project, provider } = this._place;
    const forStandard = attributes.dns ? 'dns' : attributes.ipMasquerade && 'ipMasquerade';
    const resource = new (google('data-google-container-cluster').DataGoogleContainerCluster)(
      this,
      'Resource',
      {
        provider,
        project,
        location,
        name,
        dependsOn: attributes.dependsOn,
        lifecycle: forStandard && {
          postcondition: [
            {
              condition: '${self.enable_autopilot != true}',
              errorMessage: `Autopilot does not support ${forStandard}. Leave it out.`,
            },
          ],
        },
      },
    );
    this._attach({ ...this._place, resource });
  }
}
