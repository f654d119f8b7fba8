import type { EksNodeGroupUpdateConfig } from '@cdktf/provider-aws/lib/eks-node-group';
import type { Construct } from 'constructs';
import { metadataProblem } from '../../cluster/node-metadata';
import { Input } from '../../terraform/input';
import { hasToken } from '../../terraform/text';
import { ImageFamily } from '../ami-types';
import { aws } from '../bindings';
import { RELEASE, TEMPLATE_ID, TEMPLATE_VERSION } from '../formats';
import { NodeMode } from '../user-data/options';
import { planGroup, type GroupContext, type GroupPlan } from './group-plan';
import { launchTemplateFor, TEMPLATE_OPTIONS, versionOf } from './launch-template';
import type { NodeGroup } from './node-group';
import type { ExistingLaunchTemplate, NodeGroupOptions } from './node-group-options';

const GROUP_LABEL = 'eks.amazonaws.com/nodegroup';

/** A pinned release pins the Kubernetes version too, or the next upgrade would move the nodes off it. */
function versionOfRelease(
  input: Input,
  release: string | undefined,
  options: NodeGroupOptions,
): string | undefined {
  const { image, version } = options;
  if (release === undefined) return version;
  if (image?.amiId !== undefined) {
    throw input.problem('releaseVersion and the amiId of image both choose the image. Keep one.');
  }
  // Bottlerocket numbers its releases by itself.
  if (hasToken(release) || image?.family === ImageFamily.BOTTLEROCKET) {
    if (version !== undefined || hasToken(release)) return version;
    throw input.problem(
      `releaseVersion "${release}" does not tell its Kubernetes version. Give version too.`,
    );
  }
  const implied = /^\d+\.\d+/.exec(release)?.[0];
  if (version === undefined || hasToken(version) || version.trim() === implied) return version ?? implied;
  throw input.problem(`releaseVersion is "${release}", but version is "${version}". Leave version out.`);
}

/** Whether the library makes the launch template. If not, nothing may be meant for it. */
function makesTemplate(input: Input, options: NodeGroupOptions): boolean {
  const { launchTemplate, withoutLaunchTemplate } = options;
  if (!launchTemplate && !withoutLaunchTemplate) return true;
  if (withoutLaunchTemplate && (launchTemplate || options.image?.amiId !== undefined)) {
    throw input.problem(
      'withoutLaunchTemplate is set, but launchTemplate or an amiId needs one. Leave it out.',
    );
  }
  const unused = TEMPLATE_OPTIONS.find((prop) => options[prop] !== undefined);
  if (unused) {
    const cause = launchTemplate ? 'launchTemplate' : 'withoutLaunchTemplate';
    throw input.problem(
      `${unused} would be lost, as it goes into the library's template and ${cause} is set. Keep one.`,
    );
  }
  const problem = metadataProblem(options);
  if (problem) throw input.problem(problem);
  return false;
}

function existingTemplate(
  input: Input,
  { launchTemplate }: NodeGroupOptions,
): ExistingLaunchTemplate | undefined {
  return (
    launchTemplate && {
      id: input.required('launchTemplate.id', launchTemplate.id, TEMPLATE_ID),
      version: input.required('launchTemplate.version', launchTemplate.version, TEMPLATE_VERSION),
    }
  );
}

function updateLimit(
  input: Input,
  plan: GroupPlan,
  { maxUnavailable }: NodeGroupOptions,
): EksNodeGroupUpdateConfig {
  const { maxUnavailablePercentage } = plan;
  if (maxUnavailablePercentage === undefined) {
    return { maxUnavailable: input.integer('maxUnavailable', maxUnavailable ?? 1, 1, 100) };
  }
  if (maxUnavailable === undefined) return { maxUnavailablePercentage };
  throw input.problem('maxUnavailable and maxUnavailablePercentage are both set. Keep one.');
}

export function managedGroup(
  group: Construct,
  context: GroupContext,
  options: NodeGroupOptions,
): [Omit<NodeGroup, 'ready'>, GroupPlan] {
  const { account, facts, roles } = context;
  const input = new Input(group);
  const releaseVersion = input.optional('releaseVersion', options.releaseVersion, RELEASE);
  const plan = planGroup(group, context, {
    ...options,
    version: versionOfRelease(input, releaseVersion, options),
  });
  const { name, image, role, instanceTypes, minSize, maxSize } = plan;
  const existing = existingTemplate(input, options);
  if (instanceTypes.length > 20 || (instanceTypes.length === 0 && !existing)) {
    throw input.wrong('instanceTypes', instanceTypes, 'from 1 to 20 types');
  }
  const launchTemplate = makesTemplate(input, options)
    ? launchTemplateFor(group, context, plan, options, NodeMode.MANAGED, { imageId: image.amiId })
    : undefined;
  const picksImage = image.amiId === undefined;

  const resource = new (aws('eks-node-group').EksNodeGroup)(group, 'Resource', {
    ...account.tagged(options.tags),
    clusterName: facts.name,
    nodeGroupName: name,
    nodeRoleArn: role.arn,
    subnetIds: plan.subnetIds,
    instanceTypes: instanceTypes.length > 0 ? instanceTypes : undefined,
    capacityType: plan.capacityType,
    // A guess at the image of a group that is being adopted could replace it.
    amiType: picksImage && (options.image || launchTemplate) ? image.amiType : undefined,
    version: picksImage ? (plan.pinnedVersion ?? facts.runningVersion) : undefined,
    releaseVersion,
    launchTemplate: launchTemplate ? { id: launchTemplate.id, version: versionOf(launchTemplate) } : existing,
    scalingConfig: { minSize, maxSize, desiredSize: plan.startSize },
    updateConfig: updateLimit(input, plan, options),
    forceUpdateVersion: options.forceUpdate,
    nodeRepairConfig: options.nodeRepair === undefined ? undefined : { enabled: options.nodeRepair },
    labels: options.labels,
    taint: options.taints,
    lifecycle:
      plan.fixedSize === undefined ? { ignoreChanges: ['scaling_config[0].desired_size'] } : undefined,
  });
  roles.admit(resource, role, false);
  const nodeSelector = { [GROUP_LABEL]: name };
  return [{ name, nodeSelector, roleArn: role.arn, role: role.resource, resource, launchTemplate }, plan];
}
