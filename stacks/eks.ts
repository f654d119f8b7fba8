import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { NamespaceV1 } from '@cdktf/provider-kubernetes/lib/namespace-v1';
import { TerraformOutput, TerraformStack } from 'cdktf';
import type { Construct } from 'constructs';
import { eks } from '../lib';
import { ExampleNetwork } from './eks-network';

/** A cluster, its nodes and some objects in one apply. Region and credentials come from the environment. */
export class EksStack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    new AwsProvider(this, 'aws');

    const cluster = new eks.Cluster(this, 'demo', {
      name: 'kubeready-demo',
      version: '1.34',
      subnetIds: new ExampleNetwork(this, 'network').subnetIds,
      endpointAccess: eks.EndpointAccess.publicAndPrivate(),
    });
    cluster.addNodeGroup('general', { instanceTypes: ['t3.medium'], minSize: 2, maxSize: 4 });

    // Ordinary resources: the cluster orders them after its API and its nodes.
    const provider = cluster.kubernetesProvider;
    const apps = new NamespaceV1(this, 'apps', { provider, metadata: { name: 'apps' } });
    new ConfigMapV1(this, 'greeting', {
      provider,
      metadata: { name: 'greeting', namespace: apps.metadata.name },
      data: { text: 'One apply, every time' },
    });

    new TerraformOutput(this, 'endpoint', { value: cluster.endpoint });
    new TerraformOutput(this, 'connect', {
      value: `aws eks update-kubeconfig --name ${cluster.clusterName}`,
    });
  }
}
