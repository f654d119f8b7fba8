import * as path from 'node:path';
import { App, TerraformResource, TerraformStack, TerraformVariable, Testing } from 'cdktf';
import fc from 'fast-check';
import { RkeProvider } from '../../../.gen/providers/rke/provider';
import { Readiness, rke, TaintEffect } from '../../../lib';

const { Role, SshKey } = rke;
const NODE = { address: '10.0.0.11', user: 'ubuntu', roles: Role.ALL };
const BASTION = { address: 'jump.example', user: 'jump' };

type More = (cluster: rke.Cluster, stack: TerraformStack) => unknown;

function synth(props: any = {}, more?: More) {
  const stack = new TerraformStack(new App({ outdir: Testing.app().outdir }), 'main');
  const given = typeof props === 'function' ? props(stack) : props;
  const cluster = new rke.Cluster(stack, 'r', { name: 'r', nodes: { a: NODE }, ...given });
  more?.(cluster, stack);
  const config = JSON.parse(Testing.synth(stack, true));
  const all = (type: string) => Object.values<any>(config.resource[type] ?? {});
  return { config, all, cluster: config.resource.rke_cluster.r, outdir: App.of(stack).outdir };
}

const withNode = (node: object) => ({ nodes: { a: { ...NODE, ...node } } });

test('Terraform addresses stay as they are', () => {
  const { config } = synth({}, (cluster) =>
    cluster.addNodeGroup('api', { nodes: { b: { ...NODE, address: 'b' } } }),
  );
  const addresses = Object.entries<any>(config.resource).flatMap(([type, all]) =>
    Object.keys(all).map((name) => `${type}.${name}`),
  );
  expect(addresses.sort()).toEqual([
    'kubeready_connection.r_Connection_2ED90C50',
    'kubeready_ssh_wait.r_machines_a_4398EA32',
    'kubeready_ssh_wait.r_machines_b_95A3E4F3',
    'kubeready_wait.r_Api_3636C390',
    'kubeready_wait.r_node-groups_api_ready_AD3601E3',
    'kubeready_wait.r_node-groups_default_ready_2D804047',
    'rke_cluster.r',
    'terraform_data.r_settings_DCBF1A37',
  ]);
});

test('the order of nodes, groups, roles and taints does not matter', () => {
  const taints = ['x', 'y'].map((key) => ({ key, effect: TaintEffect.NO_EXECUTE }));
  const shuffled = <T>(items: T[]) => fc.shuffledSubarray(items, { minLength: items.length });
  const describe = (groups: string[], names: string[], roles: rke.Role[], given: typeof taints) => {
    const { cluster, config } = synth({ nodes: undefined }, (made) => {
      for (const group of groups) {
        const nodes = Object.fromEntries(names.map((name) => [name + group, { address: name + group }]));
        made.addNodeGroup(group, { user: 'u', roles, taints: given, nodes });
      }
    });
    return [cluster.nodes, config.resource.kubeready_wait, config.resource.kubeready_ssh_wait];
  };
  const [groups, names] = [
    ['g', 'h'],
    ['a', 'b', 'c'],
  ];
  const expected = describe(groups, names, Role.ALL, taints);
  fc.assert(
    fc.property(shuffled(groups), shuffled(names), shuffled(Role.ALL), shuffled(taints), (...order) => {
      expect(describe(...order)).toEqual(expected);
    }),
    { numRuns: 10 },
  );
});

test("a node takes its group's settings, and its own win", () => {
  const taint = { key: 'gpu', effect: TaintEffect.NO_SCHEDULE };
  const { cluster } = synth({ sshKey: SshKey.fromFile('~/cluster') }, (made) =>
    made.addNodeGroup('gpu', {
      user: 'core',
      roles: [Role.WORKER],
      sshPort: 2200,
      labels: { tier: 'group', 'node-role.kubernetes.io/ingress': 'true' },
      taints: [{ ...taint, value: 'group' }],
      nodes: {
        b: {
          address: 'b',
          sshKey: SshKey.fromFile('/own', '/own.pub'),
          labels: { tier: 'own' },
          taints: [taint],
        },
      },
    }),
  );
  expect(cluster.nodes[0].ssh_key_path).toBe('~/cluster');
  expect(cluster.nodes[1]).toEqual({
    address: 'b',
    hostname_override: 'b',
    user: 'core',
    role: ['worker'],
    port: '2200',
    ssh_key_path: '/own',
    ssh_cert_path: '/own.pub',
    labels: {
      tier: 'own',
      'node-role.kubernetes.io/ingress': 'true',
      'kubeready.internal/node-group': 'gpu',
    },
    taints: [{ key: 'gpu', value: '', effect: 'NoSchedule' }],
  });
});

test('input as it is typed or saved gives the same cluster as clean input', () => {
  const clean = {
    version: 'v1.28.7-rancher1-1',
    clusterYaml: 'a: 1\nb: 2\n',
    ...withNode({ address: 'a.example' }),
  };
  const typed = {
    version: ' 1.28.7-rancher1-1 ',
    clusterYaml: '\uFEFFa: 1\r\nb: 2\r\n',
    nodes: { A: { ...NODE, address: ' A.Example\n', user: 'ubuntu ' } },
  };
  expect(synth(typed).config.resource).toEqual(synth(clean).config.resource);
});

test("a relative key path is found from the stack's folder", () => {
  const { cluster, outdir } = synth({ sshKey: SshKey.fromFile('keys/id') });
  const given = cluster.nodes[0].ssh_key_path;
  expect(path.isAbsolute(given)).toBe(false);
  expect(path.resolve(outdir, 'stacks/main', given)).toBe(path.resolve('keys/id'));
});

test('a key in plain text is refused without being shown', () => {
  const key = '-----BEGIN OPENSSH PRIVATE KEY-----\nsecret';
  for (const use of [() => SshKey.fromValue(key), () => SshKey.fromFile(key), () => synth({ sshKey: key })]) {
    expect(use).toThrow(/SshKey\.from/);
    expect(use).not.toThrow(/secret/);
  }
});

test.each([
  [undefined, true],
  ['v1.23.16-rancher2-3', false],
  ['v1.24.17-rancher1-1', true],
])('version %s sets enable_cri_dockerd to %s', (version, enabled) => {
  expect(synth({ version }).cluster.enable_cri_dockerd).toBe(enabled);
});

test('a new machine at an old address runs RKE and both waits again', () => {
  const { cluster, all } = synth(withNode({ machineId: 'i-2' }));
  expect(cluster.nodes[0].node_name).toBe('i-2');
  expect(all('kubeready_ssh_wait')[0].triggers).toEqual({ machine: 'i-2' });
  expect(all('kubeready_wait').find(({ kind }) => kind === 'Node').triggers.a).toContain('i-2');
});

test('the wait for SSH follows dependsOn', () => {
  const { all } = synth((stack: TerraformStack) => ({
    dependsOn: [new TerraformResource(stack, 'rule', { terraformResourceType: 'terraform_data' })],
  }));
  expect(all('kubeready_ssh_wait')[0].depends_on).toEqual(['terraform_data.rule']);
});

test('behind a bastion, nothing but the bastion is contacted', () => {
  const { all } = synth({ bastion: BASTION });
  expect(all('kubeready_ssh_wait').map(({ address }) => address)).toEqual(['jump.example']);
  expect(all('kubeready_wait')).toEqual([]);
});

test('Readiness.OFF needs no kubeready provider, and wires the client certificate directly', () => {
  const { config } = synth({ readiness: Readiness.OFF });
  expect(Object.keys(config.provider).sort()).toEqual(['kubernetes', 'rke']);
  expect(Object.keys(config.resource).sort()).toEqual(['rke_cluster', 'terraform_data']);
  expect(config.provider.kubernetes[0].client_key).toBe('${rke_cluster.r.client_key}');
});

test('an IPv6 load balancer is bare in the certificate, and in brackets in its endpoint', () => {
  const { cluster, all } = synth({
    loadBalancer: { host: '[FD00::1]' },
    subjectAlternativeNames: ['*.example'],
  });
  expect(cluster.authentication.sans).toEqual(['fd00::1', '*.example']);
  expect(all('kubeready_connection')[0].endpoints).toContain('"https://[fd00::1]:6443"');
});

test('authentication in clusterYaml is left alone when it names the load balancer', () => {
  const { cluster } = synth({ loadBalancer: { host: 'lb' }, clusterYaml: 'authentication: {sans: [lb]}' });
  expect(cluster.authentication).toBeUndefined();
});

test('the empty keys that `rke config` writes are no conflict', () => {
  const clusterYaml = 'bastion_host: {address: ""}\nkubernetes_version: ""\nauthentication: {sans: []}';
  expect(synth({ clusterYaml, loadBalancer: { host: 'lb' } }).cluster.authentication.sans).toEqual(['lb']);
});

test("the user's own RKE provider is the only one, even if it is made later", () => {
  const { config } = synth({}, (_, stack) => new RkeProvider(stack, 'own', { debug: true }));
  expect(config.provider.rke).toEqual([{ debug: true }]);
  expect(synth().config.terraform.required_providers.rke).toEqual({
    source: 'rancher/rke',
    version: '1.7.5',
  });
});

test.each([
  { clusterYaml: 'services: {etcd: {external_urls: [https://etcd]}}' },
  { additionalArguments: { services: [{ etcd: { external_urls: ['https://etcd'] } }] } },
])('an external etcd needs no etcd node: %j', (props) => {
  const { cluster } = synth({ ...props, ...withNode({ roles: [Role.WORKER, Role.CONTROL_PLANE] }) });
  expect(cluster.nodes[0].role).toEqual(['controlplane', 'worker']);
});

test.each<[object, string]>([
  [withNode({ roles: [Role.ETCD, Role.WORKER] }), 'No node has Role.CONTROL_PLANE'],
  [withNode({ roles: [Role.CONTROL_PLANE, Role.WORKER] }), 'No node has Role.ETCD'],
  [withNode({ roles: [Role.CONTROL_PLANE, Role.ETCD] }), 'No node has Role.WORKER'],
  [withNode({ roles: ['worker'] }), 'nodes.a.roles is ["worker"]'],
  [withNode({ user: undefined }), 'nodes.a.user is missing'],
  [withNode({ address: 'fd00::1' }), 'RKE cannot connect to a bare IPv6 address'],
  [withNode({ address: '10.0.0.1:22' }), 'with no scheme or port'],
  [withNode({ address: '10.0.0.256' }), 'nodes.a.address is "10.0.0.256"'],
  [withNode({ sshPort: 0 }), 'nodes.a.sshPort is 0'],
  [withNode({ labels: { a: 'b c' } }), 'nodes.a.labels gives "a" the value "b c"'],
  [withNode({ labels: { 'node-role.kubernetes.io/etcd': 'true' } }), 'follows from roles'],
  [{ nodes: [NODE] }, 'nodes is not a plain map'],
  [{ nodes: { a_b: NODE } }, 'A key of nodes is "a_b"'],
  [{ nodes: { a: NODE, b: NODE } }, 'The nodes a and b have the same address'],
  [{ nodes: { a: NODE, b: { ...NODE, address: 'b', hostname: 'A' } } }, 'have the same hostname'],
  [{ version: '1.28' }, 'version is "1.28"'],
  [{ sshAgent: true, sshKey: SshKey.fromFile('/key') }, 'ignore sshKey'],
  [{ readiness: Readiness.OFF, sshTimeout: '1m' }, 'sshTimeout does nothing under Readiness.OFF'],
  [{ loadBalancer: { host: 'https://lb' } }, 'loadBalancer.host is "https://lb"'],
  [{ rotateCertificates: { certificateAuthority: true, services: [rke.Service.ETCD] } }, 'Remove services'],
  [{ rotateCertificates: { services: [] } }, 'at least one Service'],
  [{ clusterYaml: './cluster.yml' }, 'not its path'],
  [{ clusterYaml: 'a: [' }, 'clusterYaml is not YAML'],
  [{ clusterYaml: 'kubernetes_version: v1.28.7-rancher1-1' }, 'Move it to version'],
  [{ clusterYaml: 'upgrade_strategy: {drain: true}' }, 'Move it to additionalArguments'],
  [{ clusterYaml: 'authentication: {sans: [x]}', loadBalancer: { host: 'lb' } }, 'Add "lb" to its sans'],
  [{ clusterYaml: 'dns: {provider: none}', additionalArguments: { dns: {} } }, 'would replace the one'],
  [{ additionalArguments: { upgradeStrategy: {} } }, 'such as "upgrade_strategy"'],
  [{ additionalArguments: { bastion_host: {} } }, 'Use the prop bastion'],
])('%j is refused', (props, message) => {
  expect(() => synth(props)).toThrow(message);
});

test.each<[string, More]>([
  ['There are two node groups "default"', (cluster) => cluster.addNodeGroup('default', { nodes: {} })],
  [
    'main/r/node-groups/g: The nodes a and a have the same name',
    (cluster) => cluster.addNodeGroup('g', { nodes: { a: NODE } }),
  ],
  [
    'A key of nodes is a token',
    (cluster, stack) =>
      cluster.addNodeGroup('g', { nodes: { [new TerraformVariable(stack, 'v', {}).stringValue]: NODE } }),
  ],
  [
    'resource is "terraform_data". Use an rke_cluster',
    (_, stack) => {
      const resource = new TerraformResource(stack, 'other', { terraformResourceType: 'terraform_data' });
      rke.Cluster.fromResource(stack, 'wrapped', { resource });
    },
  ],
])('refused: %s', (message, more) => {
  expect(() => synth({}, more)).toThrow(message);
});
