import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { NamespaceV1 } from '@cdktf/provider-kubernetes/lib/namespace-v1';
import { Fn, TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
import type { Construct } from 'constructs';
import { rke } from '../lib';

/** An RKE1 cluster on five machines that have Docker, and some objects in it. */
export class RkeStack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);

    const addresses = new TerraformVariable(this, 'addresses', {
      type: 'map(string)',
      description: 'The addresses of control-1, control-2, control-3, worker-1 and worker-2.',
    });
    const sshPort = new TerraformVariable(this, 'ssh_port', { type: 'number', default: 22 });
    const machines = (...names: string[]): rke.NodeGroupOptions => ({
      user: 'ubuntu',
      sshPort: sshPort.numberValue,
      nodes: Object.fromEntries(
        names.map((name) => [name, { address: Fn.lookup(addresses.value, name) as string }]),
      ),
    });

    const cluster = new rke.Cluster(this, 'cluster', {
      name: 'example',
      sshKey: rke.SshKey.fromFile('~/.ssh/id_ed25519'),
    });
    cluster.addNodeGroup('control', {
      ...machines('control-1', 'control-2', 'control-3'),
      roles: [rke.Role.CONTROL_PLANE, rke.Role.ETCD],
    });
    cluster.addNodeGroup('general', {
      ...machines('worker-1', 'worker-2'),
      roles: [rke.Role.WORKER],
      labels: { tier: 'web' },
    });

    const provider = cluster.kubernetesProvider;
    const namespace = new NamespaceV1(this, 'apps', { provider, metadata: { name: 'apps' } });
    new ConfigMapV1(this, 'settings', {
      provider,
      metadata: { name: 'settings', namespace: namespace.metadata.name },
      data: { greeting: 'hello' },
    });

    new TerraformOutput(this, 'kubeconfig', { value: cluster.kubeconfig, sensitive: true });
  }
}
