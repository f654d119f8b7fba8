import { ContainerCluster } from '@cdktf/provider-google/lib/container-cluster';
import { ContainerNodePool } from '@cdktf/provider-google/lib/container-node-pool';
import { DataGoogleClientConfig } from '@cdktf/provider-google/lib/data-google-client-config';
import { GoogleProvider } from '@cdktf/provider-google/lib/provider';
import { ConfigMapV1Data } from '@cdktf/provider-kubernetes/lib/config-map-v1-data';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { App, Fn, LocalBackend } from 'cdktf';
import { GkeStack } from '../../../stacks/gke';
import { sharedApiServer } from '../../support/api-server';
import { googleClouds, KUBE_DNS, systemSettings } from '../../support/gke';
import { Project } from '../../support/project';

const startCloud = googleClouds();
const apiServer = sharedApiServer({ controllers: true });

describe('GKE makes the kube-dns ConfigMap 10 s after the nodes', () => {
  test('the usual hand-written configuration fails, saying that it does not exist', async () => {
    const cloud = await startCloud({ api: await apiServer() });
    cloud.timing.kubeDns = 10_000;
    const project = new Project({ env: cloud.env });
    await project.synth((stack) => {
      new GoogleProvider(stack, 'google');
      const cluster = new ContainerCluster(stack, 'cluster', {
        name: 'by-hand',
        location: 'europe-west1-b',
        removeDefaultNodePool: true,
        initialNodeCount: 1,
      });
      const pool = new ContainerNodePool(stack, 'pool', { name: 'pool', cluster: cluster.id, nodeCount: 1 });
      new KubernetesProvider(stack, 'kubernetes', {
        host: `https://${cluster.endpoint}`,
        clusterCaCertificate: Fn.base64decode(cluster.masterAuth.clusterCaCertificate),
        token: new DataGoogleClientConfig(stack, 'client').accessToken,
      });
      new ConfigMapV1Data(stack, 'dns', {
        metadata: { name: 'kube-dns', namespace: 'kube-system' },
        data: { stubDomains: JSON.stringify({ 'corp.example': ['10.0.0.3'] }) },
        force: true,
        dependsOn: [cluster, pool],
      });
    });

    const run = await project.terraform.fails('apply');
    await cloud.stop();

    expect(run.errors).toContain('The ConfigMap "kube-dns" does not exist');
  });

  test('the example converges, although the API also goes away after the pool is added, and is destroyed', async () => {
    const api = await apiServer();
    await api.admin.delete(KUBE_DNS);
    const cloud = await startCloud({ api });
    Object.assign(cloud.timing, { kubeDns: 10_000, outageAfterPool: 5000 });
    const project = new Project({ env: cloud.env });
    const app = new App({ outdir: project.folder });
    new LocalBackend(new GkeStack(app, 'gke'), { path: `${project.folder}/gke.tfstate` });
    app.synth();
    const terraform = project.terraformFor('gke');
    await terraform.init();

    const apply = await terraform.converge();

    const cluster = cloud.cluster('kubeready-demo');
    expect(await systemSettings(cluster, 'kube-dns')).toEqual({
      stubDomains: { 'corp.example': ['10.0.0.3'] },
    });
    expect(await api.admin.get('/api/v1/namespaces/apps/configmaps/greeting')).toBeDefined();
    expect(apply.startOf(/^kubernetes_namespace/)).toBeGreaterThanOrEqual(apply.endOf(/KubeDns/));

    const destroy = await terraform.destroy();

    const order = [
      /^kubernetes_/,
      /KubeDns/,
      /^google_container_node_pool/,
      /^google_container_cluster/,
      /^google_project_iam/,
    ];
    order.slice(1).forEach((later, index) => {
      expect(destroy.startOf(later)).toBeGreaterThanOrEqual(destroy.endOf(order[index]));
    });
    expect(cloud.clusters).toEqual([]);
    expect(await systemSettings(cluster, 'kube-dns')).toEqual({});
  });
});
