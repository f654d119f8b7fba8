import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { eks } from '../../../lib';
import { eksGroups, job, names, SUBNETS } from './job';
import { addObjects } from './objects';

const app = new App();
const stack = new TerraformStack(app, 'main');
new AwsProvider(stack, 'aws');
for (const name of names('cluster', job.clusters)) {
  const scope = new Construct(stack, name);
  const cluster = new eks.Cluster(scope, 'eks', {
    name,
    version: '1.34',
    subnetIds: SUBNETS,
    endpointAccess: eks.EndpointAccess.publicAndPrivate(),
  });
  for (const { name: group, script, amiId } of eksGroups) {
    cluster.addNodeGroup(group, {
      instanceTypes: ['m7i.large'],
      minSize: 1,
      maxSize: 3,
      labels: { team: group },
      image: eks.NodeImage.al2023({ amiId }),
      bootstrap: script === undefined ? undefined : { beforeKubelet: [script] },
    });
  }
  addObjects(scope, cluster.kubernetesProvider);
}
app.synth();
