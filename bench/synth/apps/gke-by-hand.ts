import { ContainerCluster } from '@cdktf/provider-google/lib/container-cluster';
import { ContainerNodePool } from '@cdktf/provider-google/lib/container-node-pool';
import { ProjectIamMember } from '@cdktf/provider-google/lib/project-iam-member';
import { GoogleProvider } from '@cdktf/provider-google/lib/provider';
import { ServiceAccount } from '@cdktf/provider-google/lib/service-account';
import { App, Fn, TerraformResource, TerraformStack } from 'cdktf';
import { KubereadyProvider } from '../../../.gen/providers/kubeready/provider';
import { job, names } from './job';
import { Link } from './link-by-hand';

const app = new App();
const stack = new TerraformStack(app, 'main');
new GoogleProvider(stack, 'google', { project: 'bench' });
new KubereadyProvider(stack, 'default');

function record(id: string, argument: string, value: string): TerraformResource {
  const resource = new TerraformResource(stack, id, { terraformResourceType: 'terraform_data' });
  resource.addOverride(argument, value);
  return resource;
}

const location = 'europe-west1';
const { email, member } = new ServiceAccount(stack, 'account', { accountId: 'gke-bench' });
const role = 'roles/container.defaultNodeServiceAccount';
const grant = new ProjectIamMember(stack, 'role', { project: 'bench', role, member });
const identity = { serviceAccount: email, oauthScopes: ['https://www.googleapis.com/auth/cloud-platform'] };
const cluster = new ContainerCluster(stack, 'cluster', {
  name: 'bench',
  location,
  network: 'main',
  subnetwork: 'nodes',
  removeDefaultNodePool: true,
  initialNodeCount: 1,
  nodeConfig: identity,
  controlPlaneEndpointsConfig: { dnsEndpointConfig: { allowExternalTraffic: true } },
  privateClusterConfig: { enablePrivateNodes: true },
  workloadIdentityConfig: { workloadPool: 'bench.svc.id.goog' },
  dependsOn: [grant],
});
record('endpoint-kind', 'input', 'DNS');
const clusterId = cluster.id;
const endpoints = [cluster.controlPlaneEndpointsConfig.dnsEndpointConfig.endpoint];
const link = new Link(stack, { name: 'bench', clusterId, endpoints, gke: {} });

for (const name of names('pool', job.groups)) {
  const pool = new ContainerNodePool(stack, name, {
    name,
    location,
    cluster: clusterId,
    initialNodeCount: 1,
    autoscaling: { minNodeCount: 1, maxNodeCount: 3 },
    management: { autoRepair: true, autoUpgrade: true },
    upgradeSettings: { strategy: 'SURGE', maxSurge: 1, maxUnavailable: 0 },
    nodeConfig: {
      ...identity,
      machineType: 'e2-standard-4',
      imageType: 'COS_CONTAINERD',
      diskSizeGb: 100,
      labels: { team: name },
      shieldedInstanceConfig: { enableSecureBoot: true, enableIntegrityMonitoring: true },
    },
    lifecycle: { ignoreChanges: ['initial_node_count'] },
    dependsOn: [link.connection, grant],
  });
  link.waitForNodes(name, pool, {
    labelSelector: `cloud.google.com/gke-nodepool=${name}`,
    minCount: Fn.lengthOf(pool.nodeLocations),
    triggers: { pool: record(`${name}-generation`, 'triggers_replace', pool.id).getStringAttribute('id') },
  });
}
link.addObjects();
app.synth();
