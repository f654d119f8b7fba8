import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { Cluster } from '../../../.gen/providers/rke/cluster';
import { RkeProvider } from '../../../.gen/providers/rke/provider';
import { rke } from '../../../lib';
import { SSH_PORT, type Machine } from '../../../sandbox/rke';
import { sharedApiServer } from '../../support/api-server';
import { instance, withRke } from '../../support/rke';

const apiServer = sharedApiServer();

test('hand-written: replacing a node fails with "cannot load Kubernetes client config" until wrapped', async () => {
  const api = await apiServer();
  await withRke(api, async (sandbox, project) => {
    const synth = (machine: Machine, wiring: 'by hand' | 'wrapped') =>
      project.synth((stack) => {
        new RkeProvider(stack, 'rke');
        const { address } = instance(stack, 'machine', machine);
        const node = { port: `${SSH_PORT}`, user: 'ubuntu', role: ['controlplane', 'etcd', 'worker'] };
        const nodes = [address, survivor.address].map((address) => ({ address, ...node }));
        const resource = new Cluster(stack, 'own', { enableCriDockerd: true, nodes });
        new ConfigMapV1(stack, 'settings', { metadata: { name: 'settings' } });
        if (wiring === 'wrapped') return rke.Cluster.fromResource(stack, 'r', { resource });
        return new KubernetesProvider(stack, 'kubernetes', {
          host: resource.apiServerUrl,
          clusterCaCertificate: resource.caCrt,
          clientCertificate: resource.clientCert,
          clientKey: resource.clientKey,
        });
      });
    const [old, replacement, survivor] = await Promise.all([0, 1, 2].map(() => sandbox.machine().boot()));

    await synth(old, 'by hand');
    await project.terraform.apply();
    await synth(replacement, 'by hand');
    expect((await project.terraform.fails('apply')).errors).toContain('cannot load Kubernetes client config');

    await synth(old, 'wrapped');
    const wrapping = await project.terraform.apply();
    expect(Object.keys(wrapping.changes).filter((address) => !address.startsWith('kubeready_'))).toEqual([]);
    await synth(replacement, 'wrapped');
    const apply = await project.terraform.converge();
    expect(apply.startOf(/kubeready_wait.r_nodes/)).toBeGreaterThanOrEqual(apply.endOf('rke_cluster.own'));
    expect(await api.admin.get(`/api/v1/nodes/${replacement.address}`)).toBeDefined();
  });
});
