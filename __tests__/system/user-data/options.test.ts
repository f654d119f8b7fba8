import { evaluate, type Later } from '../../support/user-data/evaluate';
import {
  CLUSTER,
  FAMILIES,
  MODES,
  placed,
  render,
  SAMPLES,
  type Family,
  type Mode,
  type Option,
} from '../../support/user-data/inputs';
import { KUBELET_CONFIG, Machine } from '../../support/user-data/machine';
import { readArchives, readToml, readTomls, shellCheck, type Archive } from '../../support/user-data/readers';
import { renderedOptions } from '../../support/user-data/table';
import { bootWindows, type WindowsBoot } from '../../support/user-data/windows';

const CRI = 'io.containerd.grpc.v1.cri';
const BEFORE = ['before-1', 'before-2', 'before-3'];
const AFTER = ['after-1', 'after-2'];
const LABELS = '--node-labels=example.com/on=true,tier=web';
const TAINTS = ['example.com/gpu=:NoSchedule', 'example.com/gpu=a100:NoExecute'];
const DIRECT = [
  'localhost',
  '169.254.169.254',
  'fd00:ec2::254',
  '.internal',
  CLUSTER.endpoint.slice(8),
  '192.168.0.0/16',
  '10.0.0.0/16',
];

/** Three ways to give the same values. */
const FORMS = {
  'plain values': () => SAMPLES,
  'a token for each value': (later: Later) => ({
    ...later.leaves(SAMPLES),
    taints: SAMPLES.taints.map(({ effect, ...rest }) => ({ effect, ...later.leaves(rest) })),
    labels: { [later.value('example.com/on')]: later.value('true'), tier: `w${later.value('eb')}` },
    registryMirrors: {
      [`${later.value('docker')}.io`]: later.leaves(SAMPLES.registryMirrors['docker.io']),
      '*': [`http://all:${later.value(5000)}`],
    },
    containerdConfig: `${SAMPLES.containerdConfig}# ${later.value('a comment')}`,
    localDisks: SAMPLES.localDisks,
  }),
  'a token for each list and map': (later: Later) => ({
    ...Object.fromEntries(Object.entries(SAMPLES).map(([option, value]) => [option, later.value(value)])),
    kubeletConfig: {
      ...SAMPLES.kubeletConfig,
      evictionHard: later.value(SAMPLES.kubeletConfig.evictionHard),
    },
    proxy: { ...SAMPLES.proxy, noProxy: later.value(SAMPLES.proxy.noProxy) },
    nodeConfig: {
      featureGates: later.value({ FastImagePull: true }),
      instance: { network: { domains: later.value(['on', '0755']) } },
    },
    bottlerocketSettings: {
      ...SAMPLES.bottlerocketSettings,
      kernel: later.value(SAMPLES.bottlerocketSettings.kernel),
    },
    containerdConfig: SAMPLES.containerdConfig,
    localDisks: SAMPLES.localDisks,
  }),
};

const cases = Object.keys(FORMS).flatMap((form) =>
  MODES.map((mode) => [mode, form] as [Mode, keyof typeof FORMS]),
);
const archives = new Map<string, Archive>();
const settings = new Map<string, any>();
const windows = new Map<string, WindowsBoot>();
const shellScripts: string[] = [];

beforeAll(async () => {
  const encoded = await evaluate((later) =>
    FAMILIES.flatMap((family) =>
      cases.map(([mode, form]) => {
        const values: Partial<Record<Option, unknown>> = FORMS[form](later);
        const options = Object.fromEntries(
          renderedOptions(family, mode).map((option) => [option, values[option]]),
        );
        return render(family, mode, {
          ...placed(options),
          cluster: form === 'plain values' ? CLUSTER : later.leaves(CLUSTER),
        });
      }),
    ),
  );
  const read = <T>(family: Family, into: Map<string, T>, reader: (encoded: string[]) => T[]) =>
    reader(encoded.slice(FAMILIES.indexOf(family) * cases.length).slice(0, cases.length)).forEach(
      (result, index) => into.set([family, ...cases[index]].join(), result),
    );
  read('al2023', archives, readArchives);
  read('al2', archives, readArchives);
  read('bottlerocket', settings, readTomls);
  read('windows', windows, bootWindows);
});

function expectMetadata(flags: string[]) {
  const items = (name: string) =>
    flags.filter((flag) => flag.startsWith(name)).map((flag) => flag.slice(name.length).split(',').sort());
  expect(items('--node-labels=')).toEqual([LABELS.slice(14).split(',')]);
  expect(items('--register-with-taints=')).toEqual([TAINTS]);
  expect(flags.slice(-2)).toEqual(SAMPLES.kubeletFlags);
}

function expectProxy(variables: Record<string, string>) {
  const { url } = SAMPLES.proxy;
  expect(variables).toMatchObject({
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    http_proxy: url,
    https_proxy: url,
    no_proxy: variables.NO_PROXY,
  });
  expect(variables.NO_PROXY.split(',')).toEqual(expect.arrayContaining(DIRECT));
}

function expectMirrors(machine: Machine) {
  const hosts = (folder: string) =>
    Object.entries(readToml(machine.read(`/etc/containerd/certs.d/${folder}/hosts.toml`)).host);
  const capabilities = ['pull', 'resolve'];
  expect(hosts('docker.io')).toEqual([
    ['https://z.example.com', { capabilities, override_path: false }],
    ['https://a.example.com/v2/hub', { capabilities, override_path: true }],
  ]);
  expect(hosts('_default')).toEqual([['http://all:5000', { capabilities, override_path: false }]]);
}

describe.each(cases)('%s, from %s: every option takes effect and the node bootstraps once', (mode, form) => {
  const own = mode !== 'managed';
  const key = (family: Family) => [family, mode, form].join();

  test('AL2023', () => {
    const archive = archives.get(key('al2023'))!;
    const machine = new Machine();
    machine.boot(archive, 'systemctl start kubelet');
    machine.runQueuedUnits();

    expect(machine.events).toEqual([...BEFORE, 'kubelet', ...AFTER]);
    expect(archive.nodeConfigs).toEqual([
      { apiVersion: 'node.eks.aws/v1alpha1', kind: 'NodeConfig', spec: expect.anything() },
    ]);
    const { cluster, kubelet, containerd, instance, featureGates } = archive.nodeConfigs[0].spec;
    const { name, endpoint, certificateAuthority, serviceCidr } = CLUSTER;
    expect(cluster).toEqual(
      own ? { name, apiServerEndpoint: endpoint, certificateAuthority, cidr: serviceCidr } : undefined,
    );
    expect(kubelet.config).toEqual({ ...SAMPLES.kubeletConfig, maxPods: 58 });
    expect(kubelet.flags.includes('--max-pods=58')).toBe(!own);
    expectMetadata(kubelet.flags);
    expect(readToml(containerd.config)).toEqual({
      plugins: { [CRI]: { containerd: { discard_unpacked_layers: false } } },
    });
    expectProxy(instance.environment.default);
    expect(instance.localStorage).toEqual({ strategy: 'RAID0' });
    expect({ featureGates, instance }).toMatchObject(SAMPLES.nodeConfig);
    expect(archive.cloudConfig).toEqual(SAMPLES.cloudConfig);
    expectMirrors(machine);
    shellScripts.push(machine.read('/etc/kubeready/after-kubelet'));
  });

  test('AL2', () => {
    const archive = archives.get(key('al2'))!;
    const machine = new Machine();
    machine.boot(archive, own ? undefined : '/etc/eks/bootstrap.sh from-eks');

    expect(machine.events).toEqual([
      ...BEFORE,
      ...(own ? [] : ['disks raid0']),
      'bootstrap.sh',
      'kubelet',
      ...AFTER,
    ]);
    const [name, ...words] = machine.bootstrapArguments;
    const options = Object.fromEntries(
      words.flatMap((word, index) => (index % 2 ? [] : [[word, words[index + 1]]])),
    );
    const containerd = readToml(
      machine.read(options['--containerd-config-file'] ?? '/etc/eks/containerd/containerd-config.toml'),
    );
    expect(containerd.plugins[CRI]).toMatchObject({
      sandbox_image: 'SANDBOX_IMAGE',
      containerd: {
        discard_unpacked_layers: false,
        runtimes: { runc: { options: { SystemdCgroup: true } } },
      },
    });
    ['cloud-final', 'containerd', 'sandbox-image', 'kubelet'].forEach((unit) =>
      expectProxy(machine.environmentOf(unit)),
    );
    expect(archive.cloudConfig).toEqual(SAMPLES.cloudConfig);
    expectMirrors(machine);
    if (!own) return;

    expect(name).toBe('prod');
    expect(options).toMatchObject({
      '--apiserver-endpoint': CLUSTER.endpoint,
      '--b64-cluster-ca': CLUSTER.certificateAuthority,
      '--ip-family': 'ipv4',
      '--service-ipv4-cidr': '192.168.0.0/16',
      '--dns-cluster-ip': '192.168.0.10',
      '--use-max-pods': 'false',
      '--local-disks': 'raid0',
    });
    expect(options['--kubelet-extra-args'].split(' ')).toContain('--max-pods=58');
    expectMetadata(options['--kubelet-extra-args'].split(' '));
    expect(JSON.parse(machine.read(KUBELET_CONFIG))).toEqual({
      evictionHard: { 'memory.available': '7%', 'nodefs.available': '10%' },
      imageGCHighThresholdPercent: 70,
    });
    shellScripts.push(machine.read('/etc/kubeready/merge-kubelet-config'));
  });

  test('Bottlerocket', () => {
    const all = settings.get(key('bottlerocket')).settings;
    const cluster = {
      'cluster-name': 'prod',
      'api-server': CLUSTER.endpoint,
      'cluster-certificate': CLUSTER.certificateAuthority,
      'cluster-dns-ip': '192.168.0.10',
    };
    expect(all.kubernetes).toEqual({
      ...(own ? cluster : {}),
      'max-pods': 58,
      'eviction-hard': { 'memory.available': '7%' },
      'image-gc-high-threshold-percent': 70,
      'node-labels': SAMPLES.labels,
      'node-taints': { 'example.com/gpu': expect.arrayContaining([':NoSchedule', 'a100:NoExecute']) },
    });
    expect(all.network).toEqual({
      'https-proxy': SAMPLES.proxy.url,
      'no-proxy': expect.arrayContaining(DIRECT),
    });
    expect(
      Object.fromEntries(
        all['container-registry'].mirrors.map((mirror: any) => [mirror.registry, mirror.endpoint]),
      ),
    ).toEqual(SAMPLES.registryMirrors);
    expect(all['bootstrap-commands']['kubeready-local-disks'].commands[0]).toEqual([
      'apiclient',
      'ephemeral-storage',
      'init',
    ]);
    expect(all).toMatchObject(SAMPLES.bottlerocketSettings);

    const containers: any[] = Object.values(all['bootstrap-containers']);
    expect(containers).toMatchObject([{ mode: 'once' }]);
    const script = Buffer.from(containers[0]['user-data'], 'base64').toString();
    const machine = new Machine();
    machine.run(script);
    expect(machine.events).toEqual(BEFORE);
    expect(machine.errors).toMatch(/before-kubelet-1 failed with status 3/);
    shellScripts.push(script);
  });

  test('Windows', () => {
    const { events, parameters } = windows.get(key('windows'))!;
    expect(events).toEqual(own ? [...BEFORE, 'kubelet', ...AFTER] : BEFORE);
    if (!own) return;
    expect(parameters).toMatchObject({
      EKSClusterName: 'prod',
      APIServerEndpoint: CLUSTER.endpoint,
      Base64ClusterCA: CLUSTER.certificateAuthority,
      ServiceCIDR: '192.168.0.0/16',
      DNSClusterIP: '192.168.0.10',
    });
    expect(parameters.KubeletExtraArgs.split(' ')).toContain('--max-pods=58');
    expectMetadata(parameters.KubeletExtraArgs.split(' '));
  });
});

test('ShellCheck finds nothing in any script', () => {
  const parts = [...archives.values()].flatMap(({ boothooks, scripts }) => [...boothooks, ...scripts]);
  expect(shellCheck([...parts, ...shellScripts])).toBe('');
  expect(shellCheck(['#!/bin/bash\nrm $1'])).toContain('SC2086');
});

test('scripts after kubelet wait for it when nodeadm fails, and run when it does start', () => {
  const machine = new Machine();
  machine.boot(archives.get('al2023,self-managed,plain values')!);
  expect(machine.events).toEqual(BEFORE);
  expect(machine.read('/systemctl')).toContain('enable kubeready-after-kubelet.service');

  machine.run('#!/bin/sh\nsystemctl start kubelet');
  machine.runQueuedUnits();
  expect(machine.events).toEqual([...BEFORE, 'kubelet', ...AFTER]);
});
