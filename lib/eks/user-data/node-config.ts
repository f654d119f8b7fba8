import { refuse, show, type Checks } from './checks';
import { checkKubeletConfig } from './kubelet-config';
import { isLate } from './late';
import { checkShape, intendedName, type Shape, type Table } from './shape';

export interface NodeConfigSpec extends Table {
  readonly cluster?: Table;
  readonly containerd?: { readonly config?: string };
  readonly featureGates?: Table;
  readonly instance?: {
    readonly localStorage?: { readonly strategy?: string; readonly disabledMounts?: string[] };
  };
  readonly kubelet?: {
    readonly config?: Table;
    readonly flags?: string[];
    readonly maxPodsExpression?: string;
  };
}

const STRINGS: Shape = { list: 'string' };
const FEATURE_GATES = ['InstanceIdNodeName', 'FastImagePull'];
const OUR_FIELDS = ['name', 'apiServerEndpoint', 'certificateAuthority', 'cidr'];

/** The `spec` of node.eks.aws/v1alpha1. nodeadm drops a field that it does not know without a word. */
const SPEC: Shape = {
  fields: {
    cluster: { fields: { enableOutpost: 'boolean', id: 'string' } },
    containerd: { fields: { baseRuntimeSpec: { map: 'any' }, config: 'string' } },
    featureGates: { map: 'boolean' },
    instance: {
      fields: {
        environment: { map: { map: 'string' } },
        localStorage: { fields: { disabledMounts: STRINGS, mountPath: 'string', strategy: 'string' } },
        network: { fields: { domains: STRINGS, nameservers: STRINGS } },
      },
    },
    kubelet: { fields: { config: { map: 'any' }, flags: STRINGS, maxPodsExpression: 'string' } },
  },
};

export const NODE_CONFIG = 'bootstrap.nodeConfig';

function checkChoice(checks: Checks, field: string, value: string, choices: string[]): void {
  const rule = { must: new RegExp(`^(${choices.join('|')})$`), fix: `Use one of ${choices.join(', ')}.` };
  checks.text(`${NODE_CONFIG}.instance.localStorage.${field}`, value, rule);
}

export function checkedNodeConfig(checks: Checks, spec: NodeConfigSpec): NodeConfigSpec {
  if (spec.spec !== undefined) refuse(`${NODE_CONFIG} has a spec. Give only what is under it.`);
  const ours = OUR_FIELDS.find((field) => spec.cluster?.[field] !== undefined);
  if (ours) refuse(`${NODE_CONFIG}.cluster.${ours} is set from the cluster's own details. Leave it out.`);
  checkShape(spec, NODE_CONFIG, SPEC);
  if (spec.cluster?.enableOutpost === true && !spec.cluster.id) {
    refuse(
      `${NODE_CONFIG}.cluster has enableOutpost, which nodeadm refuses without an id. Add the cluster's id.`,
    );
  }
  const { strategy, disabledMounts = [] } = spec.instance?.localStorage ?? {};
  if (strategy !== undefined) checkChoice(checks, 'strategy', strategy, ['RAID0', 'RAID10', 'Mount']);
  checks.each('mount', disabledMounts, (mount) =>
    checkChoice(checks, 'disabledMounts', mount, ['Containerd', 'PodLogs', 'SOCI']),
  );
  checkKubeletConfig(`${NODE_CONFIG}.kubelet.config`, spec.kubelet?.config ?? {}, true);
  const gates = isLate(spec.featureGates) ? [] : Object.keys(spec.featureGates ?? {});
  const unknown = gates.find((gate) => !FEATURE_GATES.includes(gate));
  if (unknown !== undefined) {
    const fix = `Use ${intendedName(unknown, FEATURE_GATES) ?? FEATURE_GATES.join(' or ')}`;
    refuse(
      `${NODE_CONFIG}.featureGates has ${show(unknown)}, which nodeadm would ignore. ${fix}; kubelet's gates go in kubeletConfig.`,
    );
  }
  return spec;
}
