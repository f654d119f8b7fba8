import { GoogleProvider } from '@cdktf/provider-google/lib/provider';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { TerraformOutput, TerraformVariable } from 'cdktf';
import { gke } from '../../../lib';
import { PROJECT } from '../../../sandbox/gke';
import { sharedApiServer } from '../../support/api-server';
import { googleClouds, systemSettings } from '../../support/gke';
import { Project } from '../../support/project';

const startCloud = googleClouds();
const apiServer = sharedApiServer();

test('Autopilot and private clusters converge, and other stacks use them', async () => {
  const api = await apiServer();
  const cloud = await startCloud({ api, insideVpc: true });
  const nodeServiceAccount = cloud.iam.addAccount(PROJECT, 'nodes');
  const project = new Project({ env: cloud.env });
  const place = { name: 'private', location: 'europe-west1-b', nodeServiceAccount };

  await project.synth((stack, addStack) => {
    new GoogleProvider(stack, 'google');
    const network = { network: 'default', subnetwork: 'default' };
    const offices = new TerraformVariable(stack, 'offices', {
      type: 'list(string)',
      default: ['10.1.0.0/16'],
    });
    const autopilot = new gke.Cluster(stack, 'auto', {
      ...network,
      name: 'auto',
      location: 'europe-west1',
      autopilot: true,
      endpointAccess: gke.EndpointAccess.dns(),
      nodeServiceAccount,
    });
    const { member } = autopilot.bindWorkloadIdentity('app', { namespace: 'web', serviceAccount: 'app' });
    new TerraformOutput(stack, 'member', { value: member });
    new gke.Cluster(stack, 'private', {
      ...network,
      ...place,
      zones: ['europe-west1-b', 'europe-west1-c'],
      endpointAccess: gke.EndpointAccess.privateOnly({
        allowedCidrs: offices.listValue,
        controlPlaneCidr: '172.16.0.0/28',
      }),
    }).addNodePool('fixed');

    const workloads = addStack('workloads');
    const provider = autopilot.connectFrom(workloads).kubernetesProvider;
    new ConfigMapV1(workloads, 'remote', { provider, metadata: { name: 'remote' } });

    const team = addStack('team');
    new GoogleProvider(team, 'google');
    const attached = gke.Cluster.fromAttributes(team, 'private', {
      ...place,
      endpointAccess: gke.EndpointAccess.privateOnly(),
      dns: { upstreamNameservers: ['10.0.0.53'] },
    });
    attached.addNodePool('team', { minSize: 0, maxSize: 2 });

    const mistaken = addStack('mistaken');
    new GoogleProvider(mistaken, 'google');
    gke.Cluster.fromAttributes(mistaken, 'auto', {
      name: 'auto',
      location: 'europe-west1',
      endpointAccess: gke.EndpointAccess.dns(),
      dns: { upstreamNameservers: ['10.0.0.53'] },
    });
  });

  await project.terraform.converge();

  expect(cloud.cluster('auto').record).toMatchObject({
    autopilot: { enabled: true },
    autoscaling: { autoprovisioningNodePoolDefaults: { serviceAccount: nodeServiceAccount } },
  });
  expect((await project.terraform.outputs()).member).toBe(`serviceAccount:${PROJECT}.svc.id.goog[web/app]`);
  const cluster = cloud.cluster('private');
  expect(cluster.record.controlPlaneEndpointsConfig.ipEndpointsConfig).toMatchObject({
    enablePublicEndpoint: false,
    authorizedNetworksConfig: {
      cidrBlocks: [{ cidrBlock: '10.1.0.0/16' }],
      privateEndpointEnforcementEnabled: true,
    },
  });
  // Nothing in that stack uses the private cluster's API.
  expect(cluster.endpoints.fronts.private!.connections).toEqual([]);

  await project.terraformFor('workloads').converge();
  await project.terraformFor('team').converge();

  expect(await api.admin.get('/api/v1/namespaces/default/configmaps/remote')).toBeDefined();
  expect([...cluster.pools.keys()]).toEqual(['fixed', 'team']);
  expect(await systemSettings(cluster, 'kube-dns')).toEqual({ upstreamNameservers: ['10.0.0.53'] });
  expect((await project.terraformFor('mistaken').fails('plan')).errors).toContain(
    'Autopilot does not support dns',
  );
});
