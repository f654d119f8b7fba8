import { Token } from 'cdktf';
import { hcl } from '../terraform/expression';
import type { Format, Input } from '../terraform/input';
import type { NetworkOptions } from './network-options';
import type { IpMasqueradeOptions } from './ip-masquerade-options';

export const AGENT = { name: 'ip-masq-agent', namespace: 'kube-system' };

/** The agent's limit is 64, and one is the pod range. */
const MOST_CIDRS = 63;
const IMAGE: Format = { pattern: /^[a-z0-9][-\w./:@]*$/, rule: 'a container image', keepCase: true };

/** Refuses settings that no agent would read, where the pod range already tells. */
export function checkAgent(
  input: Input,
  props: NetworkOptions & { ipMasquerade?: IpMasqueradeOptions },
): void {
  // A range that GKE chooses for a Standard cluster lies in 10.0.0.0/8.
  const { ipMasquerade, podRangeName, podCidr = '10.' } = props;
  if (!ipMasquerade || ipMasquerade.agentImage || podRangeName || !podCidr.trim().startsWith('10.')) return;
  throw input.problem(
    'ipMasquerade would do nothing, as GKE runs no ip-masq-agent when the pod range lies in 10.0.0.0/8. ' +
      'Set ipMasquerade.agentImage, for example to "gke.gcr.io/ip-masq-agent:v2.12.6-gke.15".',
  );
}

function agentDaemonSet(image: string): object {
  const labels = { 'k8s-app': AGENT.name };
  const container = {
    name: AGENT.name,
    image,
    // GKE's own rules jump to this chain.
    args: ['--masq-chain=IP-MASQ'],
    securityContext: { capabilities: { drop: ['ALL'], add: ['NET_ADMIN', 'NET_RAW'] } },
    volumeMounts: [{ name: 'config', mountPath: '/etc/config' }],
  };
  const spec = {
    hostNetwork: true,
    priorityClassName: 'system-node-critical',
    automountServiceAccountToken: false,
    nodeSelector: { 'kubernetes.io/os': 'linux' },
    tolerations: [{ operator: 'Exists' }],
    containers: [container],
    volumes: [
      { name: 'config', configMap: { name: AGENT.name, items: [{ key: 'config', path: AGENT.name }] } },
    ],
  };
  return {
    apiVersion: 'apps/v1',
    kind: 'DaemonSet',
    metadata: AGENT,
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
  };
}

/** The agent's ConfigMap, and the agent itself if an image is given. */
export function ipMasqueradeObjects(input: Input, options: IpMasqueradeOptions, podCidr: string): object[] {
  const cidrs = input.cidrs('ipMasquerade.nonMasqueradeCidrs', options.nonMasqueradeCidrs);
  if (!Token.isUnresolved(cidrs) && cidrs.length > MOST_CIDRS) {
    throw input.problem(
      `ipMasquerade.nonMasqueradeCidrs has ${cidrs.length} ranges. Use at most ${MOST_CIDRS}.`,
    );
  }
  const seconds = input.integer('ipMasquerade.resyncSeconds', options.resyncSeconds ?? 60, 1, 86_400);
  const settings = {
    // Without the pod range, pods would see each other's nodes, and network policies would not match.
    nonMasqueradeCIDRs: hcl`distinct(concat(${[podCidr]}, tolist(${cidrs})))`,
    masqLinkLocal: options.masqueradeLinkLocal ?? false,
    resyncInterval: `${seconds}s`,
  };
  const data = { config: hcl`jsonencode(${settings})` };
  const image = input.optional('ipMasquerade.agentImage', options.agentImage, IMAGE);
  return [
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: AGENT, data },
    ...(image ? [agentDaemonSet(image)] : []),
  ];
}
