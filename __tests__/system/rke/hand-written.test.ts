import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { Cluster } from '../../../.gen/providers/rke/cluster';
import { RkeProvider } from '../../../.gen/providers/rke/provider';
import { SSH_PORT, type Machine } from '../../../sandbox/rke';
import { sharedApiServer } from '../../support/api-server';
import { instance, withRke } from '../../support/rke';

const apiServer = sharedApiServer();

test('hand-written: replacing a node fails with "cannot load Kubernetes client config"', async () => {
  await withRke(await apiServer(), async (sandbox, project) => {
    const synth = (machine: Machine) =>
      project.synth((stack) => {
        new RkeProvider(stack, 'rke');
        const { address } = instance(stack, 'machine', machine);
        const cluster = new Cluster(stack, 'cluster', {
          enableCriDockerd: true,
          nodes: [{ address, port: `${SSH_PORT}`, user: 'ubuntu', role: ['controlplane', 'etcd', 'worker'] }],
        });
        new KubernetesProvider(stack, 'kubernetes', {
          host: cluster.apiServerUrl,
          clusterCaCertificate: cluster.caCrt,
          clientCertificate: cluster.clientCert,
          clientKey: cluster.clientKey,
        });
        new ConfigMapV1(stack, 'settings', { metadata: { name: 'hand-written' } });
      });

    await synth(await sandbox.machine().boot());
    await project.terraform.converge();

    await synth(await sandbox.machine().boot());
    const { errors } = await project.terraform.fails('apply');
    expect(errors).toContain('cannot load Kubernetes client config');
  });
});
