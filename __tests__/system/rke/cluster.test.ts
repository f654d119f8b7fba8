import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { TerraformVariable, Token, type TerraformStack } from 'cdktf';
import { rke, TaintEffect } from '../../../lib';
import type { Front } from '../../../sandbox/kube';
import { SSH_PORT, type Machine } from '../../../sandbox/rke';
import { sharedApiServer } from '../../support/api-server';
import { instance, withRke } from '../../support/rke';

const apiServer = sharedApiServer();

const LOGIN = { user: 'ubuntu', sshPort: SSH_PORT };

function configMaps(stack: TerraformStack, ...names: string[]) {
  for (const name of names) new ConfigMapV1(stack, name, { metadata: { name } });
}

async function uidOf(name: string) {
  const { admin } = await apiServer();
  return (await admin.get(`/api/v1/namespaces/default/configmaps/${name}`))?.metadata.uid;
}

/** In the order in which they are tried as endpoints. */
const inOrder = (machines: Machine[]) => machines.sort((a, b) => (a.address < b.address ? -1 : 1));

test('ours: a dead control-plane machine is replaced by one whose address is not known yet', async () => {
  const api = await apiServer();
  await withRke(api, async (sandbox, project) => {
    const [first, second, third, spare] = inOrder([0, 1, 2, 3].map(() => sandbox.machine()));
    await Promise.all([first.bootLate(), second.boot(), third.boot()]);
    const secret = 'not-really-a-private-key';
    project.terraform.env.TF_VAR_key = secret;
    const synth = (machines: Record<string, Machine>, ...objects: string[]) =>
      project.synth((stack) => {
        const key = new TerraformVariable(stack, 'key', { type: 'string' });
        const nodes = Object.entries(machines).map(([name, machine]) => [
          name,
          { ...instance(stack, name, machine), ...LOGIN, roles: rke.Role.ALL },
        ]);
        const sshKey = rke.SshKey.fromValue(key.stringValue);
        new rke.Cluster(stack, 'r', { name: 'r', sshKey, nodes: Object.fromEntries(nodes) });
        configMaps(stack, ...objects);
      });

    await synth({ a: first, b: second, c: third }, 'kept', 'dropped');
    expect(await project.terraform.run('plan', '-no-color')).not.toContain(secret);
    await project.terraform.apply();
    const uid = await uidOf('kept');
    expect(uid).toBeDefined();

    await synth({ c: third, a: first, b: second }, 'kept', 'dropped');
    expect((await project.terraform.plan()).changes).toEqual({});

    // The first endpoint is dead in the plan, and another dies during the wait for the nodes.
    // Probes overlap, so on a busy machine the wait may have chosen any of the others.
    first.powerOff();
    let lost: Front | undefined;
    const endanger = (front: Front) =>
      front.inject(() => (lost = front).refuse(), { when: ({ path }) => !lost && path === '/api/v1/nodes' });
    [second.api!, third.api!].forEach(endanger);
    sandbox.cluster.onEndpoint = endanger;
    await spare.bootLate();
    await synth({ a: spare, b: second, c: third }, 'kept', 'added');
    const { changes } = await project.terraform.converge();

    expect(changes).toMatchObject({ 'terraform_data.a': 'replace', 'rke_cluster.r': 'update' });
    expect(changes['kubernetes_config_map_v1.kept']).toBeUndefined();
    expect([await uidOf('kept'), await uidOf('dropped')]).toEqual([uid, undefined]);
    expect(await uidOf('added')).toBeDefined();
    expect(lost?.requests.at(-1)).toMatchObject({ path: '/api/v1/nodes', faulted: true });
  });
});

test('certificates are rotated, CA included, and a change that RKE would drop is refused', async () => {
  const api = await apiServer();
  await withRke(api, async (sandbox, project) => {
    const machine = await sandbox.machine().boot();
    const synth = (
      rotateCertificates: rke.CertificateRotation | undefined,
      tier: string,
      ...objects: string[]
    ) =>
      project.synth((stack) => {
        const only = { address: machine.address, ...LOGIN, roles: rke.Role.ALL, labels: { tier } };
        new rke.Cluster(stack, 'r', { name: 'r', nodes: { only }, rotateCertificates });
        configMaps(stack, ...objects);
      });
    await synth(undefined, 'old', 'before');
    await project.terraform.apply();
    const [oldCa, uid] = [machine.api!.ca.pem, await uidOf('before')];

    await synth({ certificateAuthority: true }, 'new', 'before');
    expect((await project.terraform.fails('apply')).errors).toContain('Remove rotateCertificates');
    expect(machine.api!.ca.pem).toBe(oldCa);

    await synth({ certificateAuthority: true }, 'old', 'before', 'after');
    await project.terraform.converge();
    expect(machine.api!.ca.pem).not.toBe(oldCa);
    expect(await uidOf('before')).toBe(uid);
    expect(await uidOf('after')).toBeDefined();

    await synth(undefined, 'new', 'before', 'after');
    await project.terraform.apply();
    expect((await api.admin.get('/api/v1/nodes/only'))!.metadata.labels!.tier).toBe('new');
  });
});

test('a node that stays NotReady is named, and the rest of the settings reach RKE unchanged', async () => {
  const api = await apiServer();
  await withRke(api, async (sandbox, project) => {
    const [control, ready, stuck] = await Promise.all([0, 1, 2].map(() => sandbox.machine().boot()));
    sandbox.cluster.notReady.add('stuck');
    const clusterYaml = 'addons: |\n  run: echo "${HOME}" %{x} \\n $${y}\nignore_docker_version: true\n';
    await project.synth((stack) => {
      const version = new TerraformVariable(stack, 'kubernetes', { default: 'v1.28.7-rancher1-1' });
      const labels = new TerraformVariable(stack, 'labels', { default: { team: 'ml' } });
      const cluster = new rke.Cluster(stack, 'r', {
        name: 'r',
        version: version.stringValue,
        nodeTimeout: '5s',
        clusterYaml,
        additionalArguments: { network: { plugin: 'calico', options: { note: '${kept}' } } },
        nodes: { control: { address: control.address, ...LOGIN, roles: rke.Role.ALL } },
      });
      cluster.addNodeGroup('gpu', {
        ...LOGIN,
        roles: [rke.Role.WORKER],
        labels: Token.asStringMap(labels.value),
        taints: [{ key: 'gpu', effect: TaintEffect.NO_SCHEDULE }],
        nodes: { Ready: { address: ready.address }, stuck: { address: stuck.address } },
      });
      configMaps(stack, 'held');
    });

    const { errors } = await project.terraform.fails('apply');
    expect(errors).toMatch(/node group "gpu"[^]*stuck/);
    expect(await uidOf('held')).toBeUndefined();
    expect(await api.admin.get('/api/v1/nodes/ready')).toMatchObject({
      metadata: { labels: { team: 'ml' } },
      spec: { taints: [{ key: 'gpu', effect: 'NoSchedule' }] },
    });
    expect((await project.terraform.state())['rke_cluster.r'].values).toMatchObject({
      cluster_yaml: clusterYaml,
      enable_cri_dockerd: true,
      ignore_docker_version: true,
      network: [{ plugin: 'calico', options: { note: '${kept}' } }],
    });
  });
});

test('a load balancer is used from a second stack when no control-plane node can be reached', async () => {
  await withRke(await apiServer(), async (sandbox, project) => {
    const [machine, bastion] = [await sandbox.machine().boot(), await sandbox.machine().bootLate()];
    const balancer = await sandbox.cluster.loadBalancer();
    sandbox.cluster.onEndpoint = (front) => front.refuse();
    sandbox.install(project.terraformFor('apps').env.HOME!);
    await project.synth((stack, addStack) => {
      const cluster = new rke.Cluster(stack, 'r', {
        name: 'r',
        bastion: { address: bastion.address, ...LOGIN },
        loadBalancer: {
          host: instance(stack, 'balancer', { address: balancer.host }).address,
          port: balancer.port,
        },
        nodes: { hidden: { address: machine.address, ...LOGIN, roles: rke.Role.ALL } },
      });
      const apps = addStack('apps');
      cluster.connectFrom(apps);
      configMaps(apps, 'balanced');
    });

    await project.terraform.apply();
    expect(balancer.connections).toEqual([]);
    await project.terraformFor('apps').apply();
    expect(await uidOf('balanced')).toBeDefined();
  });
});
