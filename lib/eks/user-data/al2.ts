import { refuse } from './checks';
import {
  afterKubeletCommands,
  archive,
  cloudConfigPart,
  commandsPart,
  OUR_FOLDER,
  part,
  scriptParts,
  UNITS,
  AFTER_KUBELET_UNIT,
} from './cloud-init';
import { CRI_V2, isVersion3, mirrorCommands, parseContainerdConfig } from './containerd';
import { mergeOver, toJson, toToml } from './documents';
import { isEmpty, join } from './late';
import type { NodeSetup } from './node-setup';
import { checkedProxy, proxyVariables, type Proxy } from './proxy';
import { BASH, saveAndRunScripts, writeFile } from './shell';

/** The image's settings. A drop-in would not do: containerd lets it replace a plugin's whole section. */
const CONTAINERD_DEFAULTS = {
  version: 2n,
  root: '/var/lib/containerd',
  state: '/run/containerd',
  imports: ['/etc/containerd/config.d/*.toml'],
  grpc: { address: '/run/containerd/containerd.sock' },
  plugins: {
    [CRI_V2]: {
      // bootstrap.sh puts the region's pause image here.
      sandbox_image: 'SANDBOX_IMAGE',
      cni: { bin_dir: '/opt/cni/bin', conf_dir: '/etc/cni/net.d' },
      registry: { config_path: '/etc/containerd/certs.d:/etc/docker/certs.d' },
      containerd: {
        default_runtime_name: 'runc',
        discard_unpacked_layers: true,
        runtimes: { runc: { runtime_type: 'io.containerd.runc.v2', options: { SystemdCgroup: true } } },
      },
    },
  },
};

const CONTAINERD_FILE = 'containerd-config.toml';

/** Only a boothook is early enough to reach cloud-final, which runs every script, EKS's included. */
function proxyPart(proxy: Proxy): string {
  const lines = Object.entries(proxyVariables(proxy)).map(([name, value]) => `${name}=${value}\n`);
  const file = `${OUR_FOLDER}/proxy.env`;
  const body = `${BASH}${writeFile(OUR_FOLDER, 'proxy.env', lines.join(''))}chmod 600 ${file}
for unit in {cloud-config,cloud-final,containerd,sandbox-image,kubelet}.service ${AFTER_KUBELET_UNIT}; do
  mkdir -p "${UNITS}/$unit.d"
  printf '[Service]\\nEnvironmentFile=${file}\\n' >"${UNITS}/$unit.d/kubeready-proxy.conf"
done
systemctl daemon-reload
`;
  return part('text/cloud-boothook', body);
}

function containerdCommands({ bootstrap, eksBootstraps }: NodeSetup): string {
  const prop = 'bootstrap.containerdConfig';
  if (!bootstrap.containerdConfig) return '';
  const config =
    parseContainerdConfig(prop, bootstrap.containerdConfig) ??
    refuse(
      `${prop} has a token outside a TOML string, but on AL2 it is merged at synth. Give the text itself, or use NodeImage.al2023().`,
    );
  if (isVersion3(config)) refuse(`${prop} names plugins of containerd 2, which AL2 lacks. Use "${CRI_V2}".`);
  // EKS passes no --containerd-config-file, so the file goes where that flag would copy it.
  const folder = eksBootstraps ? '/etc/eks/containerd' : OUR_FOLDER;
  return writeFile(folder, CONTAINERD_FILE, toToml(mergeOver(CONTAINERD_DEFAULTS, config), true));
}

/** bootstrap.sh overwrites fields such as `evictionHard` and then starts kubelet, so the merge is part of that start. */
function kubeletConfigCommands({ bootstrap: { kubeletConfig = {} } }: NodeSetup): string {
  if (isEmpty(kubeletConfig)) return '';
  const [config, merge] = [
    '/etc/kubernetes/kubelet/kubelet-config.json',
    `${OUR_FOLDER}/merge-kubelet-config`,
  ];
  const script = `${BASH}jq -s '.[0] * .[1]' ${config} ${OUR_FOLDER}/kubelet-config.json >${config}.new\nmv ${config}.new ${config}\n`;
  return [
    writeFile(OUR_FOLDER, 'kubelet-config.json', toJson(kubeletConfig)),
    writeFile(OUR_FOLDER, 'merge-kubelet-config', script),
    `chmod 700 ${merge}\n`,
    writeFile(`${UNITS}/kubelet.service.d`, '40-kubeready-config.conf', `[Service]\nExecStartPre=${merge}\n`),
  ].join('');
}

function bootstrapCommands(node: NodeSetup): string {
  const cluster = node.cluster();
  const flags = node.kubeletFlags(node.maxPods);
  // With these the script asks the EKS API nothing. It takes each value only as the next word.
  const options = {
    'apiserver-endpoint': cluster.endpoint,
    'b64-cluster-ca': cluster.certificateAuthority,
    'ip-family': cluster.ipFamily,
    [`service-${cluster.ipFamily}-cidr`]: cluster.serviceCidr,
    'dns-cluster-ip': cluster.dnsAddress,
    'use-max-pods': node.maxPods && 'false',
    'containerd-config-file': node.bootstrap.containerdConfig && `${OUR_FOLDER}/${CONTAINERD_FILE}`,
    'local-disks': node.bootstrap.localDisks?.toLowerCase(),
    'kubelet-extra-args': join(flags, ' '),
  };
  // Every value is checked to hold no quote.
  const words = Object.entries(options).map(([name, value]) => (value ? ` \\\n  --${name} '${value}'` : ''));
  const after = isEmpty(node.afterKubelet) ? '' : saveAndRunScripts('$0.after-kubelet', node.afterKubelet);
  return `/etc/eks/bootstrap.sh '${cluster.name}'${words.join('')}\n${after}`;
}

/** What is left to do when EKS's own script follows ours. */
function commandsBeforeEks({ bootstrap: { localDisks }, afterKubelet }: NodeSetup): string {
  return (
    afterKubeletCommands(afterKubelet) + (localDisks ? `setup-local-disks ${localDisks.toLowerCase()}\n` : '')
  );
}

export function renderAl2(node: NodeSetup): string | undefined {
  const proxy = checkedProxy(node);
  // An image with cached container images has started containerd before the boothook.
  const restart = proxy ? 'systemctl try-restart containerd.service\n' : '';
  return archive([
    proxy ? proxyPart(proxy) : '',
    cloudConfigPart(node),
    commandsPart(mirrorCommands(node) + containerdCommands(node) + kubeletConfigCommands(node) + restart),
    scriptParts(node.beforeKubelet),
    commandsPart(node.eksBootstraps ? commandsBeforeEks(node) : bootstrapCommands(node)),
  ]);
}
