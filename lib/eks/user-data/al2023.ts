import { refuse, type Rule } from './checks';
import {
  afterKubeletCommands,
  archive,
  cloudConfigPart,
  commandsPart,
  documentPart,
  scriptParts,
} from './cloud-init';
import { mirrorCommands, parseContainerdConfig } from './containerd';
import { combine, compact, mergeOver, toToml, toYaml } from './documents';
import { checkedMaxPods } from './kubelet';
import { concat, each, isEmpty, join, type List } from './late';
import { checkedNodeConfig, NODE_CONFIG, type NodeConfigSpec } from './node-config';
import type { NodeSetup } from './node-setup';
import { LocalDisks } from './options';
import { checkedProxy, proxyVariables } from './proxy';
import type { Table } from './shape';

const ADDRESSES: Rule = { must: /^[0-9A-Fa-f.:,]+$/, fix: 'Use a list of IP addresses.' };

function clusterSpec(node: NodeSetup): Table {
  const { name, endpoint, certificateAuthority, serviceCidr } = node.cluster();
  return { name, apiServerEndpoint: endpoint, certificateAuthority, cidr: serviceCidr };
}

/** nodeadm merges the text over the image's settings. Writing it afresh keeps a comment from rolling nodes. */
function containerdConfig(prop: string, text: string | undefined): string | undefined {
  if (!text) return undefined;
  const config = parseContainerdConfig(prop, text);
  if (!config) return text;
  // nodeadm takes any text at all for version 2 settings, and migrates them.
  return isEmpty(config) ? undefined : toToml(config, true);
}

/** EKS's own NodeConfig sets `maxPods` and `clusterDNS`, and may come later than ours. A flag wins in any order. */
function flagsOverEks(
  node: NodeSetup,
  { config = {}, maxPodsExpression }: NonNullable<NodeConfigSpec['kubelet']>,
): List<string> {
  if (maxPodsExpression !== undefined) {
    refuse(
      `${NODE_CONFIG}.kubelet.maxPodsExpression cannot take effect on AL2023 in a managed group without an amiId, where EKS sets maxPods. Use bootstrap.maxPods, or give the image an amiId.`,
    );
  }
  const flags = [];
  if (config.maxPods !== undefined) {
    flags.push(
      `--max-pods=${node.maxPods ?? checkedMaxPods(node.checks, "kubelet's maxPods", config.maxPods)}`,
    );
  }
  if (config.clusterDNS) {
    const addresses = join(each('address', config.clusterDNS as string[], String), ',');
    flags.push(`--cluster-dns=${node.checks.text("kubelet's clusterDNS", addresses, ADDRESSES)}`);
  }
  return flags;
}

/** What the portable options come to, but for the flags. */
function portableSpec(node: NodeSetup): Table {
  const { kubeletConfig = {}, localDisks } = node.bootstrap;
  const proxy = checkedProxy(node);
  const maxPods = compact({ maxPods: node.maxPodsNumber() });
  const config = maxPods ? combine(maxPods, kubeletConfig, 'bootstrap.kubeletConfig') : kubeletConfig;
  return {
    cluster: node.eksBootstraps ? undefined : clusterSpec(node),
    containerd: compact({
      config: containerdConfig('bootstrap.containerdConfig', node.bootstrap.containerdConfig),
    }),
    instance: compact({
      // `default` reaches nodeadm itself and, through systemd, every service.
      environment: proxy && { default: proxyVariables(proxy) },
      localStorage: localDisks && { strategy: localDisks === LocalDisks.MOUNT ? 'Mount' : localDisks },
    }),
    kubelet: compact({ config }),
  };
}

function nodeConfigPart(node: NodeSetup): string {
  const given = checkedNodeConfig(node.checks, node.bootstrap.nodeConfig ?? {});
  const config = containerdConfig(`${NODE_CONFIG}.containerd.config`, given.containerd?.config);
  const passedThrough = mergeOver(given, { containerd: compact({ config }) });
  const spec: NodeConfigSpec = combine(portableSpec(node), passedThrough, NODE_CONFIG);
  const kubelet = spec.kubelet ?? {};
  if (kubelet.maxPodsExpression !== undefined && kubelet.config?.maxPods !== undefined) {
    refuse(`${NODE_CONFIG}.kubelet.maxPodsExpression has no effect beside maxPods. Keep one.`);
  }
  const flags = concat(
    node.eksBootstraps ? flagsOverEks(node, kubelet) : [],
    node.kubeletFlags(undefined),
    node.checkedFlags(`${NODE_CONFIG}.kubelet.flags`, kubelet.flags),
  );
  const whole = compact({
    ...spec,
    kubelet: compact({ ...kubelet, flags: isEmpty(flags) ? undefined : flags }),
  });
  const header = 'apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\n';
  return whole ? documentPart('application/node.eks.aws', header + toYaml({ spec: whole })) : '';
}

/** nodeadm writes its files before any script part runs, and starts kubelet after the last. */
export function renderAl2023(node: NodeSetup): string | undefined {
  return archive([
    nodeConfigPart(node),
    cloudConfigPart(node),
    commandsPart(mirrorCommands(node) + afterKubeletCommands(node.afterKubelet)),
    scriptParts(node.beforeKubelet),
  ]);
}
