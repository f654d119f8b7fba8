import { Fn, Token } from 'cdktf';
import { CA_PEM, CLUSTER, render, type Family } from '../../support/user-data/inputs';

const TOKEN = Fn.lower('x');
const MAP_TOKEN = Token.asAnyMap(Fn.tomap({ a: 1 }));
const CRI = 'plugins."io.containerd.grpc.v1.cri"';
const cyclic: any = {};
cyclic.self = cyclic;

test.each<[string, unknown, string]>([
  ['endpoint', '', 'is ""'],
  ['endpoint', 'None', 'is "None"'],
  ['endpoint', 'https://None', 'is "https://None"'],
  ['endpoint', 'http://a.example.com', 'is "http://a.example.com"'],
  ['endpoint', undefined, 'is missing'],
  ['certificateAuthority', '', 'is ""'],
  ['certificateAuthority', 'None', 'is "None"'],
  [
    'certificateAuthority',
    CA_PEM.replace(/\n.*\n.*\n/, '\nMIIC\n'),
    'is \\d+ characters that hold no certificate',
  ],
  ['serviceCidr', '10.0.0.0', 'is "10.0.0.0"'],
  ['serviceCidr', '10.0.0.0/33', 'is "10.0.0.0/33"'],
  ['serviceCidr', '10/8', 'is "10/8"'],
  ['serviceCidr', '10.0.0.128/25', 'is "10.0.0.128/25"'],
  ['name', '--help', 'is "--help"'],
])('a bad cluster.%s is refused (%#)', (field, value, message) => {
  expect(() => render('al2', 'self-managed', { cluster: { ...CLUSTER, [field]: value } })).toThrow(
    new RegExp(`^UserData.render: cluster.${field} ${message}`),
  );
});

test('Windows is refused in an IPv6 cluster', () => {
  expect(() =>
    render('windows', 'self-managed', { cluster: { ...CLUSTER, serviceCidr: 'fd00::/108' } }),
  ).toThrow('IPv6');
});

test.each<[object, string]>([
  [{ labels: { 'node-role.kubernetes.io/worker': '' } }, 'kubelet does not start'],
  [{ labels: { a: "b'" } }, 'labels gives "a" the value'],
  [{ labels: { a: 'b\nc' } }, 'labels gives "a" the value'],
  [{ labels: { a: `${TOKEN} c` } }, 'labels gives "a" the value'],
  [{ labels: { 'a,b': 'c' } }, 'labels has the key "a,b"'],
  [{ labels: { a: 1 } }, 'labels.a is 1. Use a string'],
  [
    { taints: [{ key: 'a', effect: 'NoSchedule' }] },
    'taints[0].effect is "NoSchedule". Use one of NO_SCHEDULE',
  ],
  [{ taints: [...Array(2)].map(() => ({ key: 'a', effect: 'NO_EXECUTE' })) }, 'twice'],
  [
    {
      taints: [{ key: 'a', effect: 'NO_EXECUTE' }],
      bootstrap: { kubeletFlags: ['--register-with-taints=b:NoSchedule'] },
    },
    'but taints sets that too',
  ],
  [{ mode: 'managed' }, 'mode is "managed"'],
  [{ image: 'AL2' }, 'image is "AL2"'],
])('%j is refused', (options, message) => {
  expect(() => render('al2023', 'self-managed', options)).toThrow(message);
});

const BAD: Record<Family, [string, object, string][]> = {
  al2023: [
    ['one script in place of a list', { beforeKubelet: 'true' }, 'beforeKubelet is "true". Use a list'],
    [
      'a script that calls bootstrap.sh',
      { beforeKubelet: ['a\n  sudo /etc/eks/bootstrap.sh x'] },
      'beforeKubelet[0] bootstraps the node',
    ],
    [
      'a script that calls nodeadm',
      { afterKubelet: ['a', 'nodeadm init'] },
      'afterKubelet[1] bootstraps the node',
    ],
    ['a cloud-config as a script', { beforeKubelet: ['#cloud-config\na: b'] }, 'Use bootstrap.cloudConfig'],
    [
      'a NodeConfig as a script',
      { beforeKubelet: ['---\napiVersion: node.eks.aws/v1alpha1'] },
      'Use bootstrap.nodeConfig',
    ],
    ['a script in UTF-16', { beforeKubelet: [Buffer.from('true', 'utf16le').toString()] }, 'UTF-16'],
    ['a list token inside a script', { beforeKubelet: [`echo ${Fn.split(',', 'a')}`] }, 'Use Fn.join'],
    [
      'a runcmd that calls bootstrap.sh',
      { cloudConfig: { runcmd: [['/etc/eks/bootstrap.sh', 'a']] } },
      'runcmd bootstraps the node',
    ],
    [
      'a quantity that is a number',
      { kubeletConfig: { kubeReserved: { cpu: 1 } } },
      'kubeReserved.cpu is 1. Use a string',
    ],
    ['half a pod', { maxPods: 1.5 }, 'maxPods is "1.5"'],
    ['NaN pods', { maxPods: NaN }, 'maxPods is NaN'],
    ['maxPods twice', { maxPods: 9, kubeletFlags: ['--max-pods=8'] }, 'but bootstrap.maxPods sets that too'],
    [
      'maxPods in nodeConfig too',
      { maxPods: 9, nodeConfig: { kubelet: { config: { maxPods: 8 } } } },
      'nodeConfig.kubelet.config.maxPods is 8, but another option sets it to 9',
    ],
    [
      'an expression that maxPods beats',
      { maxPods: 9, nodeConfig: { kubelet: { maxPodsExpression: '1' } } },
      'has no effect beside maxPods',
    ],
    ['two flags in one item', { kubeletFlags: ['--v=1 --a=b'] }, 'kubeletFlags[0] is "--v=1 --a=b"'],
    [
      'a space beside a token in a flag',
      { kubeletFlags: [`--a=${TOKEN} b`] },
      'kubeletFlags[0] is "--a=<token> b"',
    ],
    [
      'a quote in a flag of nodeConfig',
      { nodeConfig: { kubelet: { flags: ['--a="b"'] } } },
      'nodeConfig.kubelet.flags[0]',
    ],
    [
      'a reserved label in a flag',
      { kubeletFlags: ['--node-labels=a=b,kubernetes.io/role=x'] },
      'kubelet does not start',
    ],
    ['a misspelt kubelet field', { kubeletConfig: { maxpods: 1 } }, 'Did you mean maxPods?'],
    ['an unknown kubelet field', { kubeletConfig: { evictionHrad: {} } }, 'which kubelet would ignore'],
    [
      'a misspelt NodeConfig field',
      { nodeConfig: { instance: { localstorage: {} } } },
      'Did you mean localStorage?',
    ],
    [
      'an unknown NodeConfig field',
      { nodeConfig: { kubelte: {} } },
      'nodeConfig.kubelte is not a known field',
    ],
    [
      'a misspelt feature gate',
      { nodeConfig: { featureGates: { fastImagePull: true } } },
      'Use FastImagePull',
    ],
    [
      'a NodeConfig value of the wrong type',
      { nodeConfig: { instance: { environment: { default: { A: 1 } } } } },
      'default.A is 1. Use a string',
    ],
    [
      'no such disk strategy',
      { nodeConfig: { instance: { localStorage: { strategy: 'raid0' } } } },
      'Use one of RAID0',
    ],
    ['a whole NodeConfig', { nodeConfig: { kind: 'NodeConfig', spec: {} } }, 'Give only what is under it'],
    ["a NodeConfig's own cluster", { nodeConfig: { cluster: { name: 'x' } } }, 'cluster.name is set from'],
    ['a NodeConfig that is one token', { nodeConfig: MAP_TOKEN }, 'not the whole of it'],
    [
      'a token that would have to be merged',
      { maxPods: 9, kubeletConfig: MAP_TOKEN },
      'cannot be merged at synth',
    ],
    ['broken TOML', { containerdConfig: 'a = 1\nb = ' }, 'is not TOML at line 2'],
    [
      'a version that the plugins contradict',
      { containerdConfig: `version = 3\n[${CRI}]` },
      'Leave version out',
    ],
    [
      "containerd's old mirrors",
      { containerdConfig: `[${CRI}.registry.mirrors."a"]` },
      'Use registryMirrors',
    ],
    [
      'a registry with a scheme',
      { registryMirrors: { 'https://a': ['https://b'] } },
      'without scheme or path',
    ],
    ['a mirror with a quote', { registryMirrors: { a: ['https://b"'] } }, 'A URL for "a"'],
    ['no mirror', { registryMirrors: { a: [] } }, 'has no URL for "a"'],
    [
      'a bad proxy, without showing its password',
      { proxy: { url: 'http://me:se cret@a' } },
      'proxy.url is "http://***@a"',
    ],
    [
      'two hosts in one item',
      { proxy: { url: 'http://a', noProxy: ['b c'] } },
      'one host, domain or CIDR an item',
    ],
    ['a function', { cloudConfig: { a: () => 1 } }, 'cloudConfig.a is a function'],
    ['an object that contains itself', { cloudConfig: cyclic }, 'contains itself'],
    [
      'input far past the limit',
      { beforeKubelet: ['#'.repeat(5_000_000)] },
      'characters at bootstrap.beforeKubelet[0]',
    ],
    [
      'too much text beside a token',
      { beforeKubelet: ['#'.repeat(17_000) + TOKEN] },
      'the user data is at least 1',
    ],
  ],
  al2: [
    ['a systemd specifier in a flag', { kubeletFlags: ['--a=%h'] }, 'kubeletFlags[0]'],
    [
      'settings for containerd 2',
      { containerdConfig: '[plugins."io.containerd.cri.v1.images"]' },
      'containerd 2',
    ],
    ['containerd settings that are one token', { containerdConfig: TOKEN }, 'merged at synth'],
    ['PowerShell', { beforeKubelet: ['<powershell>a</powershell>'] }, 'is PowerShell'],
  ],
  bottlerocket: [
    [
      'a kubelet field with no setting',
      { kubeletConfig: { readOnlyPort: 1 } },
      'kubeletConfig.readOnlyPort cannot take effect on Bottlerocket',
    ],
    ['mirrored disks', { localDisks: 'RAID10' }, 'Use LocalDisks.RAID0'],
    [
      'a setting in camel case',
      { bottlerocketSettings: { kubernetes: { maxPods: 1 } } },
      'Did you mean "max-pods"?',
    ],
    ['settings under settings', { bottlerocketSettings: { settings: {} } }, 'Give only what is under it'],
    [
      'another cluster',
      { bottlerocketSettings: { kubernetes: { 'cluster-name': 'x' } } },
      'another option sets it to "prod"',
    ],
    ['null', { bottlerocketSettings: { motd: null } }, 'motd is null'],
  ],
  windows: [
    ['bash', { beforeKubelet: ['#!/bin/bash\ntrue'] }, 'Use PowerShell'],
    [
      'a second bootstrap',
      { beforeKubelet: ['& $EKSBootstrapScriptFile -EKSClusterName a'] },
      'bootstraps the node',
    ],
    ['a tag in a flag', { kubeletFlags: ['--a=</powershell>'] }, 'kubeletFlags[0]'],
  ],
};

describe.each(Object.keys(BAD) as Family[])('%s refuses', (family) => {
  test.each(BAD[family])('%s', (_, bootstrap, message) => {
    expect(() => render(family, 'self-managed', { bootstrap })).toThrow(message);
  });
});

test.each<[Family, object]>([
  ['bottlerocket', { bottlerocketSettings: { motd: 'say "hi"' } }],
  ['bottlerocket', { bottlerocketSettings: { pki: { 'a.b': { trusted: true } } } }],
  ['bottlerocket', { bottlerocketSettings: { network: { hosts: [['10.0.0.1', ['a']]] } } }],
  ['al2023', { nodeConfig: { kubelet: { maxPodsExpression: '110' } } }],
])('%s refuses %j only where EKS merges it', (family, bootstrap) => {
  expect(() => render(family, 'managed', { bootstrap })).toThrow(/in a managed group without an amiId/);
  expect(render(family, 'managed with an AMI id', { bootstrap })).not.toBe(
    render(family, 'managed with an AMI id'),
  );
});

test('16,384 bytes fit, and one more is refused with the size', () => {
  const of = (length: number) =>
    render('al2023', 'self-managed', { bootstrap: { beforeKubelet: ['#'.repeat(length)] } });
  const room = 16_384 - Buffer.from(of(1), 'base64').length + 1;
  expect(Buffer.from(of(room), 'base64')).toHaveLength(16_384);
  expect(() => of(room + 1)).toThrow('the user data is 16385 bytes, and EC2 takes at most 16384');
});
