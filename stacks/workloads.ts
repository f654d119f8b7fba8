import * as path from 'node:path';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { Release } from '@cdktf/provider-helm/lib/release';
import { AssetType, TerraformAsset, TerraformStack } from 'cdktf';
import type { Construct } from 'constructs';
import { Check, eks } from '../lib';
import { ExampleNetwork } from './eks-network';

const GREETING = `
apiVersion: example.com/v1
kind: Greeting
metadata:
  name: hello
spec:
  text: One apply, every time
`;

/** From an empty account to a chart with a CRD and a resource of that kind, in one apply. */
export class WorkloadsStack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    new AwsProvider(this, 'aws');

    const cluster = new eks.Cluster(this, 'demo', {
      name: 'kubeready-workloads',
      version: '1.34',
      subnetIds: new ExampleNetwork(this, 'network').subnetIds,
      endpointAccess: eks.EndpointAccess.publicAndPrivate(),
    });
    cluster.addNodeGroup('general', { instanceTypes: ['t3.medium'], minSize: 2, maxSize: 4 });

    const source = new TerraformAsset(this, 'source', {
      path: path.join(__dirname, 'charts/greetings'),
      type: AssetType.DIRECTORY,
    });
    const chart = new Release(this, 'greetings', {
      provider: cluster.addHelmProvider(),
      name: 'greetings',
      chart: source.path,
    });
    const crd = cluster.waitFor('crd', Check.crdEstablished('greetings.example.com'), { dependsOn: [chart] });
    cluster.addManifest('hello', GREETING, { dependsOn: [crd] });
  }
}
