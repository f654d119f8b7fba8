import type { Taint } from '../../cluster/node-metadata';
import { hcl } from '../../terraform/expression';
import { hasToken } from '../../terraform/text';
import { refuse, show } from './checks';
import { eachRegistry } from './containerd';
import { combine, compact, toToml } from './documents';
import { taintFields } from './kubelet';
import { base64, each, isEmpty, isFragile, isLate, matches } from './late';
import type { NodeSetup } from './node-setup';
import { LocalDisks } from './options';
import { checkedProxy } from './proxy';
import { isTable, type Table } from './shape';
import { BASH, saveAndRunScripts } from './shell';

const PROP = 'bootstrap.bottlerocketSettings';

/** The `KubeletConfiguration` fields whose setting has the same name in kebab case, and the same form. */
const SAME_NAME = `
  allowedUnsafeSysctls clusterDomain containerLogMaxFiles containerLogMaxSize containerLogMaxWorkers
  containerLogMonitorInterval cpuManagerPolicy cpuManagerReconcilePeriod eventBurst evictionHard
  evictionMaxPodGracePeriod evictionSoft evictionSoftGracePeriod imageGCHighThresholdPercent
  imageGCLowThresholdPercent imageMaximumGCAge imageMinimumGCAge kubeAPIBurst kubeReserved maxParallelImagePulls
  maxPods memoryManagerPolicy podPidsLimit registryBurst seccompDefault serverTLSBootstrap shutdownGracePeriod
  singleProcessOOMKill systemReserved topologyManagerPolicy topologyManagerScope
`;

function kebabCase(name: string): string {
  return name
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3-$2$4')
    .toLowerCase()
    .replaceAll('_', '-');
}

const KUBELET_SETTINGS = new Map([
  ...SAME_NAME.trim()
    .split(/\s+/)
    .map((field) => [field, kebabCase(field)] as const),
  ['clusterDNS', 'cluster-dns-ip'],
  ['cpuCFSQuota', 'cpu-cfs-quota-enforced'],
  ['eventRecordQPS', 'event-qps'],
  ['kubeAPIQPS', 'kube-api-qps'],
  ['registryPullQPS', 'registry-qps'],
  ['reservedSystemCPUs', 'reserved-cpus'],
  ['shutdownGracePeriodCriticalPods', 'shutdown-grace-period-for-critical-pods'],
]);

function kubeletSettings(config: Table): Table {
  const prop = 'bootstrap.kubeletConfig';
  if (isLate(config))
    refuse(
      `${prop} is a token, but on Bottlerocket its fields are renamed at synth. Use tokens only as their values.`,
    );
  const fields = Object.entries(config).filter(([field]) => field !== 'apiVersion' && field !== 'kind');
  const rename = (field: string): string =>
    KUBELET_SETTINGS.get(field) ??
    refuse(
      `${prop}.${field} cannot take effect on Bottlerocket, which has no setting of that form. Look for one to put in bottlerocketSettings, or use NodeImage.al2023().`,
    );
  return Object.fromEntries(fields.map(([field, value]) => [rename(field), value]));
}

function taintSettings(taints: Taint[]): unknown {
  const pairs = each('taint', taints, (taint) => {
    const { key, value, effect } = taintFields(taint);
    return [key, `${value}:${effect}`];
  });
  // Two tokens may turn out to be one key, which TOML allows only once.
  if (typeof pairs === 'string' || pairs.some(([key]) => hasToken(key))) {
    return hcl`{for pair in ${pairs} : pair[0] => pair[1]...}`;
  }
  const byKey = new Map<string, string[]>();
  for (const [key, text] of pairs) (byKey.get(key) ?? byKey.set(key, []).get(key)!).push(text);
  return Object.fromEntries(byKey);
}

function clusterSettings(node: NodeSetup): Table {
  const { name, endpoint, certificateAuthority, dnsAddress } = node.cluster();
  return {
    'cluster-name': name,
    'api-server': endpoint,
    'cluster-certificate': certificateAuthority,
    'cluster-dns-ip': dnsAddress,
  };
}

/** Bootstrap containers all start at once, so scripts that must keep their order share one. */
function scriptContainer({ beforeKubelet: scripts }: NodeSetup): Table | undefined {
  if (isEmpty(scripts)) return undefined;
  const isSingle = typeof scripts !== 'string' && scripts.length === 1 && !isFragile(scripts[0]);
  const script = isSingle
    ? scripts[0]
    : `${BASH}folder=$(mktemp -d)\n${saveAndRunScripts('$folder/before-kubelet', scripts)}`;
  // With no source, Bottlerocket uses its default bootstrap container, which runs its user data.
  return { 'kubeready-before-kubelet': { mode: 'once', essential: false, 'user-data': base64(script) } };
}

function diskCommands({ bootstrap: { localDisks } }: NodeSetup): Table | undefined {
  if (localDisks === undefined) return undefined;
  if (localDisks !== LocalDisks.RAID0) {
    refuse(
      `bootstrap.localDisks is ${localDisks}, which cannot take effect on Bottlerocket. Use LocalDisks.RAID0.`,
    );
  }
  const storage = ['apiclient', 'ephemeral-storage'];
  const folders = ['/var/lib/containerd', '/var/lib/kubelet', '/var/log/pods'];
  const commands = [
    [...storage, 'init'],
    [...storage, 'bind', '--dirs', ...folders],
  ];
  return { 'kubeready-local-disks': { mode: 'always', essential: true, commands } };
}

function portableSettings(node: NodeSetup): Table {
  const proxy = checkedProxy(node);
  const mirrors = eachRegistry(node, (registry, endpoint) => ({ registry, endpoint }));
  return {
    kubernetes: compact({
      ...kubeletSettings(node.bootstrap.kubeletConfig ?? {}),
      ...compact({ 'max-pods': node.maxPodsNumber() }),
      'node-labels': node.labels,
      'node-taints': taintSettings(node.taints),
    }),
    network: proxy && { 'https-proxy': proxy.url, 'no-proxy': proxy.direct },
    'container-registry': isEmpty(mirrors) ? undefined : { mirrors },
    'bootstrap-containers': scriptContainer(node),
    'bootstrap-commands': diskCommands(node),
  };
}

/** Bottlerocket's own names are in kebab case, and it does not boot with one that it does not know. */
function checkNames(settings: Table): void {
  if (!isTable(settings)) refuse(`${PROP} is a token. Tokens may be its values, but not the whole of it.`);
  if (settings.settings !== undefined) refuse(`${PROP} has the key "settings". Give only what is under it.`);
  const kubernetes = isTable(settings.kubernetes) ? settings.kubernetes : {};
  const wrong = Object.keys({ ...settings, ...kubernetes }).find((name) => /[^-a-z0-9]/.test(name));
  if (wrong === undefined) return;
  const fix = wrong.includes('.')
    ? 'Nest objects in place of the dots.'
    : `Did you mean ${show(kebabCase(wrong))}?`;
  refuse(`${PROP} has the key ${show(wrong)}, which Bottlerocket does not know. ${fix}`);
}

const NOT_MERGED =
  'which EKS cannot merge on Bottlerocket in a managed group without an amiId. Give the image an amiId.';

function checkValues(value: unknown, prop: string, eksMerges: boolean): void {
  if (value === null) refuse(`${prop} is null, which Bottlerocket's TOML cannot hold. Leave it out.`);
  if (isLate(value) || typeof value !== 'object') return;
  const items = Object.entries(value);
  items.forEach(([key, item]) => checkValues(item, `${prop}.${key}`, eksMerges));
  const typeOf = (item: unknown): string =>
    Number.isInteger(item) ? 'integer' : Array.isArray(item) ? 'list' : typeof item;
  const types = Array.isArray(value) ? value.filter((item) => !isLate(item)).map(typeOf) : [];
  if (eksMerges && new Set(types).size > 1) refuse(`${prop} is a list of mixed types, ${NOT_MERGED}`);
}

/** EKS's merger reads only a part of TOML. */
function checkMergeable(node: NodeSetup, toml: string): void {
  const line = toml.split('\n').find((text) => /^\[.*"|\\"/.test(text));
  if (line)
    refuse(`The settings need an escaped quote or a quoted table name in ${show(line)}, ${NOT_MERGED}`);
  if (hasToken(toml))
    node.checks.require(hcl`!${matches(toml, /\\"/)}`, `A setting holds a double quote, ${NOT_MERGED}`);
}

export function renderBottlerocket(node: NodeSetup): string | undefined {
  const { bottlerocketSettings = {}, kubeletConfig = {} } = node.bootstrap;
  checkNames(bottlerocketSettings);
  checkValues(bottlerocketSettings, PROP, node.eksBootstraps);
  checkValues(kubeletConfig, 'bootstrap.kubeletConfig', node.eksBootstraps);
  let settings = combine(portableSettings(node), bottlerocketSettings, PROP);
  if (!node.eksBootstraps) {
    const cluster = clusterSettings(node);
    // The DNS address is only a default: node-local DNS needs another.
    if ((settings.kubernetes as Table | undefined)?.['cluster-dns-ip'] !== undefined)
      delete cluster['cluster-dns-ip'];
    settings = combine({ kubernetes: cluster }, settings, PROP);
  }
  if (!compact(settings)) return undefined;
  const toml = toToml({ settings: compact(settings) });
  if (node.eksBootstraps) checkMergeable(node, toml);
  return toml;
}
