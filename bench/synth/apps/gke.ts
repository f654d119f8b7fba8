import { GoogleProvider } from '@cdktf/provider-google/lib/provider';
import { App, TerraformStack } from 'cdktf';
import { gke } from '../../../lib';
import { job, names } from './job';
import { addObjects } from './objects';

const app = new App();
const stack = new TerraformStack(app, 'main');
new GoogleProvider(stack, 'google', { project: 'bench' });
const cluster = new gke.Cluster(stack, 'gke', {
  name: 'bench',
  location: 'europe-west1',
  network: 'main',
  subnetwork: 'nodes',
  endpointAccess: gke.EndpointAccess.dns(),
});
for (const name of names('pool', job.groups)) {
  cluster.addNodePool(name, { machineType: 'e2-standard-4', minSize: 1, maxSize: 3, labels: { team: name } });
}
addObjects(stack, cluster.kubernetesProvider);
app.synth();
