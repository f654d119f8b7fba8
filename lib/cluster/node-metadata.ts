import { Token } from 'cdktf';
import { hasToken, mapTokens } from '../terraform/text';
import { DNS_LABEL } from './formats';

/** What a taint does to pods that do not tolerate it. */
export enum TaintEffect {
  /** They are not scheduled on the node. */
  NO_SCHEDULE = 'NO_SCHEDULE',
  /** They are scheduled on the node only when no other fits. */
  PREFER_NO_SCHEDULE = 'PREFER_NO_SCHEDULE',
  /** They are not scheduled on the node, and those already there are evicted. */
  NO_EXECUTE = 'NO_EXECUTE',
}

/** A taint that nodes have from the moment they register. */
export interface Taint {
  /** The key, in the syntax of a label key. */
  readonly key: string;

  /**
   * The value, in the syntax of a label value.
   * @default - no value
   */
  readonly value?: string;

  /** What the taint does to pods that do not tolerate it. */
  readonly effect: TaintEffect;
}

/** Kubernetes' spelling of each effect. The enum's own values are how EKS and GKE spell them. */
export const KUBERNETES_EFFECT: Record<TaintEffect, string> = {
  [TaintEffect.NO_SCHEDULE]: 'NoSchedule',
  [TaintEffect.PREFER_NO_SCHEDULE]: 'PreferNoSchedule',
  [TaintEffect.NO_EXECUTE]: 'NoExecute',
};

// These are sources, not RegExps, because Terraform applies them to values known only after synth.
const NAME = '[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?';
export const LABEL_VALUE = `^(${NAME})?$`;
export const LABEL_KEY = `^(${DNS_LABEL}(\\.${DNS_LABEL})*/)?${NAME}$`;
export const RESERVED_LABEL = '^([^/]*\\.)?(kubernetes|k8s)\\.io/';
/** The reserved keys that kubelet accepts all the same. */
export const KUBELET_LABEL =
  '^(([^/]*\\.)?(kubelet|node)\\.kubernetes\\.io/.*|kubernetes\\.io/(hostname|os|arch)|' +
  'beta\\.kubernetes\\.io/(os|arch|instance-type)|(topology|failure-domain\\.beta)\\.kubernetes\\.io/(zone|region))$';

export const VALUE_RULE = "at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end";
export const KEY_RULE = `an optional lower-case domain and '/', then ${VALUE_RULE}`;
export const RESERVED_RULE =
  'kubelet does not start with a label under kubernetes.io or k8s.io; use node.kubernetes.io/ or a domain of your own';

const [key, value, reserved, kubelet] = [LABEL_KEY, LABEL_VALUE, RESERVED_LABEL, KUBELET_LABEL].map(
  (source) => new RegExp(source),
);

/** A token may be anything, so it is judged as one harmless letter. */
function sample(text: string): string {
  return mapTokens(text, () => 'x');
}

function pairProblem(prop: string, name: string, text: string): string | undefined {
  if (typeof name !== 'string' || !key.test(sample(name)) || sample(name).indexOf('/') > 253) {
    return `${prop} has the key ${JSON.stringify(name)}. Use ${KEY_RULE}.`;
  }
  if (typeof text !== 'string' || !value.test(sample(text))) {
    return `${prop} gives "${name}" the value ${JSON.stringify(text)}. Use a string of ${VALUE_RULE}.`;
  }
  return undefined;
}

/** Says what is wrong with labels that are set through the API, if anything. Tokens pass. */
export function labelSyntaxProblem(labels: Record<string, string> = {}): string | undefined {
  if (Token.isUnresolved(labels)) return undefined;
  return Object.entries(labels)
    .map(([name, text]) => pairProblem('labels', name, text))
    .find(Boolean);
}

/** Says what is wrong with labels that kubelet is to set, if anything. Tokens pass. */
export function labelsProblem(labels: Record<string, string> = {}): string | undefined {
  if (Token.isUnresolved(labels)) return undefined;
  const refused = Object.keys(labels).find(
    (name) => !hasToken(name) && reserved.test(name) && !kubelet.test(name),
  );
  return labelSyntaxProblem(labels) ?? (refused && `labels has the key "${refused}": ${RESERVED_RULE}.`);
}

/** Says what is wrong with a node's taints, if anything. Tokens pass. */
export function taintsProblem(taints: Taint[] = []): string | undefined {
  if (Token.isUnresolved(taints)) return undefined;
  const seen = new Set<string>();
  for (const taint of taints) {
    const problem = pairProblem('taints', taint.key, taint.value ?? '');
    if (problem) return problem;
    if (!Object.hasOwn(KUBERNETES_EFFECT, taint.effect)) {
      return `taints gives "${taint.key}" the effect ${JSON.stringify(taint.effect)}. Use a member of TaintEffect.`;
    }
    const identity = `${taint.key}:${taint.effect}`;
    if (seen.has(identity)) return `taints has "${taint.key}" twice with ${taint.effect}. Keep one.`;
    seen.add(identity);
  }
  return undefined;
}

/** Says what is wrong with the labels and taints that nodes register with, if anything. */
export function metadataProblem(node: {
  labels?: Record<string, string>;
  taints?: Taint[];
}): string | undefined {
  return labelsProblem(node.labels) ?? taintsProblem(node.taints);
}
