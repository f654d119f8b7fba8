import { GoogleProvider } from '@cdktf/provider-google/lib/provider';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { NamespaceV1 } from '@cdktf/provider-kubernetes/lib/namespace-v1';
import { TerraformOutput, TerraformStack } from 'cdktf';
import type { Construct } from 'constructs';
import { gke } from '../lib';

const LOCATION = 'europe-west1-b';

/**
 * A cluster in the project's default network, its nodes, DNS settings and some objects in one apply.
 * Project and credentials come from the environment.
 */
export class GkeStack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    new GoogleProvider(this, 'google');

    const cluster = new gke.Cluster(this, 'demo', {
      name: 'kubeready-demo',
      location: LOCATION,
      network: 'default',
      subnetwork: 'default',
      endpointAccess: gke.EndpointAccess.dns(),
      // This goes into a ConfigMap that GKE makes some time after the cluster.
      dns: { stubDomains: { 'corp.example': ['10.0.0.3'] } },
      deletionProtection: false,
    });
    cluster.addNodePool('general', { machineType: 'e2-standard-2', minSize: 2, maxSize: 4 });

    // Ordinary resources: the cluster orders them after its API, its nodes and its DNS settings.
    const provider = cluster.kubernetesProvider;
    const apps = new NamespaceV1(this, 'apps', { provider, metadata: { name: 'apps' } });
    new ConfigMapV1(this, 'greeting', {
      provider,
      metadata: { name: 'greeting', namespace: apps.metadata.name },
      data: { text: 'One apply, every time' },
    });

    new TerraformOutput(this, 'endpoint', { value: cluster.endpoint });
    new TerraformOutput(this, 'connect', {
      value: `gcloud container clusters get-credentials ${cluster.clusterName} --location ${LOCATION} --dns-endpoint`,
    });
  }
}
