import type { Precondition } from 'cdktf';
import type { IConstruct } from 'constructs';
import { metadataProblem } from '../../cluster/node-metadata';
import { invalid } from '../../terraform/errors';
import { hcl } from '../../terraform/expression';
import { literal } from '../../terraform/literal';
import { hasToken } from '../../terraform/text';
import { ImageFamily } from '../ami-types';
import { renderAl2 } from './al2';
import { renderAl2023 } from './al2023';
import { renderBottlerocket } from './bottlerocket';
import { Refusal, refuse, type Check } from './checks';
import { checkedCluster } from './cluster-details';
import { checkedOptions } from './input';
import { base64, bind, knownBytes } from './late';
import { NodeSetup } from './node-setup';
import type { UserDataOptions } from './options';
import { SHRINK } from './shape';
import { eksBootstraps, refuseUnsupported } from './support';
import { renderWindows } from './windows';

export interface LaunchTemplateUserData {
  /** For `user_data`, as it is. Absent when the node needs none. */
  readonly base64?: string;
  /** For `lifecycle.precondition`. */
  readonly preconditions: Precondition[];
}

const MAX_BYTES = 16_384;

const RENDERERS: Record<ImageFamily, (node: NodeSetup) => string | undefined> = {
  [ImageFamily.AL2]: renderAl2,
  [ImageFamily.AL2023]: renderAl2023,
  [ImageFamily.BOTTLEROCKET]: renderBottlerocket,
  [ImageFamily.WINDOWS]: renderWindows,
};

const tooBig = (size: string | number): string =>
  `the user data is ${size} bytes, and EC2 takes at most ${MAX_BYTES}. ${SHRINK}`;

/** Terraform has no function that raises an error, but `tobool` quotes a string that it cannot convert. */
function guarded(value: string, checks: Check[]): string {
  const tests = checks.map(({ condition, message }) => hcl`tobool(${condition} ? "true" : ${message})`);
  return hcl`(alltrue(${tests}) ? ${value} : "")`;
}

function withSizeCheck(owner: string, encoded: string): string {
  return bind(encoded, (bound) => {
    // `length` counts characters, so bytes are counted from the base64. A size gives no secret away.
    const bytes = hcl`floor(length(trim(${bound}, "=")) * 3 / 4)`;
    const message = `${owner}: ${tooBig(hcl`nonsensitive(sensitive(${bytes}))`)}`;
    return guarded(bound, [{ condition: hcl`nonsensitive(sensitive(${bytes} <= ${MAX_BYTES}))`, message }]);
  });
}

/** The base64, and what Terraform must check of the input before it uses that. */
function renderWithChecks(owner: string, given: UserDataOptions): { encoded?: string; checks: Check[] } {
  const options = checkedOptions(given);
  refuseUnsupported(options);
  const node = new NodeSetup(options);
  const text = RENDERERS[options.image.family](node);
  const checks = node.checks.late.map((check) => ({ ...check, message: `${owner}: ${check.message}` }));
  if (text === undefined) return { checks };
  const bytes = knownBytes(text);
  if (bytes > MAX_BYTES) refuse(tooBig(hasToken(text) ? `at least ${bytes}` : bytes));
  return { encoded: hasToken(text) ? withSizeCheck(owner, base64(text)) : base64(text), checks };
}

/** User data that checks itself, since there is no resource to put preconditions on. */
export function standaloneUserData(options: UserDataOptions): string {
  const owner = 'UserData.render';
  try {
    // The details are required here, so a mistake in them shows even while the image has no use for them.
    checkedCluster(options.cluster);
    const { encoded = '', checks } = renderWithChecks(owner, options);
    return checks.length ? guarded(encoded, checks) : encoded;
  } catch (error) {
    throw error instanceof Refusal ? new Error(`${owner}: ${error.message}`) : error;
  }
}

/** User data for a node group of ours, which gives labels and taints to the EKS API too when it is managed. */
export function nodeGroupUserData(scope: IConstruct, options: UserDataOptions): LaunchTemplateUserData {
  if (eksBootstraps(options)) {
    const problem = metadataProblem(options);
    if (problem) throw invalid(scope, problem);
    if (options.bootstrap === undefined) return { preconditions: [] };
    // EKS passes them to kubelet, and changes them without replacing nodes.
    options = { ...options, labels: undefined, taints: undefined };
  }
  try {
    const { encoded, checks } = renderWithChecks(scope.node.path, options);
    const preconditions = checks.map(({ condition, message }) => ({
      condition,
      errorMessage: literal(message),
    }));
    return { base64: encoded, preconditions };
  } catch (error) {
    throw error instanceof Refusal ? invalid(scope, error.message) : error;
  }
}
