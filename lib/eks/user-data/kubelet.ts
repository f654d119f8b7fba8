import {
  KEY_RULE,
  KUBELET_LABEL,
  KUBERNETES_EFFECT,
  LABEL_KEY,
  LABEL_VALUE,
  labelsProblem,
  RESERVED_LABEL,
  RESERVED_RULE,
  taintsProblem,
  VALUE_RULE,
  type Taint,
} from '../../cluster/node-metadata';
import { hcl } from '../../terraform/expression';
import { hasToken, mapTokens } from '../../terraform/text';
import { refuse, show, type Checks, type Rule } from './checks';
import { each, isEmpty, isLate, join, matches, plain, sorted, trim, type List } from './late';

const KEY: Rule = { must: new RegExp(LABEL_KEY), fix: `Use ${KEY_RULE}.` };
const VALUE: Rule = { must: new RegExp(LABEL_VALUE), fix: `Use ${VALUE_RULE}.` };
const EFFECT: Rule = { must: /^\w+$/, fix: `Use one of ${Object.keys(KUBERNETES_EFFECT).join(', ')}.` };
const MAX_PODS: Rule = { must: /^[1-9][0-9]{0,4}$/, fix: 'Use a whole number from 1 to 99999.' };

const FLAG_FIX =
  'Give one flag an item, as --name=value, without spaces or quotes; use kubeletConfig for such values.';
// Every image joins the flags with spaces. systemd would expand %x, and EC2Launch looks for tags.
const LINUX_FLAG: Rule = { must: /^--[a-z][-\w]*(=[!-~]*)?$/, mustNot: /["'\\]|%[%A-Za-z]/, fix: FLAG_FIX };
const WINDOWS_FLAG: Rule = { must: LINUX_FLAG.must, mustNot: /["']|<[/A-Za-z]/, fix: FLAG_FIX };

export function checkLabels(checks: Checks, labels: Record<string, string>): void {
  const problem = labelsProblem(labels);
  if (problem) refuse(problem);
  checks.each('label', labels, (value, key) => {
    if (hasToken(value)) checks.text(`The value of the label ${show(key)}`, value, VALUE);
    if (!hasToken(key)) return;
    checks.text('A key of labels', key, KEY);
    const [reserved, allowed] = [RESERVED_LABEL, KUBELET_LABEL].map((source) =>
      matches(key, new RegExp(source)),
    );
    checks.require(hcl`(!${reserved} || ${allowed})`, `A key of labels is not valid: ${RESERVED_RULE}.`);
  });
}

/** The fields of a taint, which is a token if its list is late. The effect is spelt as kubelet wants it. */
export function taintFields(taint: Taint): { key: string; value: string; effect: string } {
  if (!isLate(taint))
    return { key: taint.key, value: taint.value ?? '', effect: KUBERNETES_EFFECT[taint.effect] };
  return {
    key: hcl`${taint}.key`,
    value: hcl`try(coalesce(${taint}.value), "")`,
    effect: hcl`lookup(${KUBERNETES_EFFECT}, ${taint}.effect, "")`,
  };
}

export function checkedTaints(checks: Checks, taints: Taint[]): Taint[] {
  const problem = taintsProblem(taints);
  if (problem) refuse(problem);
  checks.each('taint', taints, (taint) => {
    const { key, value, effect } = taintFields(taint);
    checks.text('A key of taints', key, KEY);
    checks.text(`The value of the taint ${show(key)}`, value, VALUE);
    checks.text(`The effect of the taint ${show(key)}`, effect, EFFECT);
  });
  return isLate(taints) ? taints : sorted(taints, ({ key, effect }) => `${key} ${effect}`);
}

/** The number as text. */
export function checkedMaxPods(checks: Checks, prop: string, maxPods: unknown): string {
  return checks.text(prop, isLate(maxPods) ? hcl`tostring(${maxPods})` : JSON.stringify(maxPods), MAX_PODS);
}

export function checkedFlags(
  checks: Checks,
  prop: string,
  flags: List<string>,
  isWindows = false,
): List<string> {
  const rule = isWindows ? WINDOWS_FLAG : LINUX_FLAG;
  return checks.each('flag', flags, (given, index) => {
    const item = hasToken(index) ? `An item of ${prop}` : `${prop}[${index}]`;
    const known = mapTokens(given, () => '').trim();
    if (hasToken(given) && (/\s/.test(known) || rule.mustNot!.test(known)))
      refuse(`${item} is ${show(given)}. ${rule.fix}`);
    const flag = checks.text(item, trim(given), rule);
    const pairs = /^--node-labels=(.+)/.exec(flag)?.[1].split(',') ?? [];
    const problem = labelsProblem(
      Object.fromEntries(pairs.map((pair) => [...pair.split(/=(.*)/, 2), '']) as [string, string][]),
    );
    if (problem) refuse(`${item}: ${problem}`);
    return flag;
  });
}

/** Kubelet takes the last of two flags, and a flag over its config, so one of the two would have no effect. */
export function refuseOverlap(prop: string, flags: List<string>, name: string, rival: string): void {
  const flag = typeof flags === 'string' ? undefined : flags.find((item) => item.startsWith(`--${name}=`));
  if (flag) refuse(`${prop} has ${show(flag)}, but ${rival} sets that too. Set it in one place.`);
}

export function metadataFlags(labels: Record<string, string>, taints: Taint[]): string[] {
  const labelList = each('label', labels, (value, key) => `${key}=${value}`);
  const taintList = each('taint', taints, (taint) => {
    const { key, value, effect } = taintFields(taint);
    return `${key}=${value}:${effect}`;
  });
  return Object.entries({ 'node-labels': labelList, 'register-with-taints': taintList })
    .filter(([, list]) => !isEmpty(list))
    .map(([name, list]) => `--${name}=${plain(join(list, ','))}`);
}
