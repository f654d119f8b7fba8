import type {
  AutoscalingGroupInstanceRefresh,
  AutoscalingGroupMixedInstancesPolicy,
  AutoscalingGroupTag,
} from '@cdktf/provider-aws/lib/autoscaling-group';
import type { LaunchTemplate } from '@cdktf/provider-aws/lib/launch-template';
import { TerraformIterator, Token, type IResolvable } from 'cdktf';
import type { Construct } from 'constructs';
import { KUBERNETES_EFFECT } from '../../cluster/node-metadata';
import { hcl } from '../../terraform/expression';
import { Input } from '../../terraform/input';
import { terraformData } from '../../terraform/terraform-data';
import { aws } from '../bindings';
import { need } from '../facts';
import { NodeMode } from '../user-data/options';
import { planGroup, type GroupContext, type GroupPlan } from './group-plan';
import { launchTemplateFor, versionOf } from './launch-template';
import type { SelfManagedNodeGroup } from './node-group';
import { CapacityType, type SelfManagedNodeGroupOptions } from './node-group-options';

/** Kubelet may set labels under this prefix. Those under eks.amazonaws.com would pass for a managed group's. */
const GROUP_LABEL = 'node.kubernetes.io/nodegroup';

const AUTOSCALER = 'k8s.io/cluster-autoscaler';
const MAX_PROFILE_PREFIX = 102;
const ON_DEMAND_SHARE = { [CapacityType.ON_DEMAND]: 100, [CapacityType.SPOT]: 0 };

function imageOf(
  group: Construct,
  { account, facts }: GroupContext,
  plan: GroupPlan,
  tracks = false,
): string {
  const { amiId } = plan.image;
  if (amiId !== undefined) {
    if (tracks)
      throw new Input(group).problem('trackNewestImage is set, but the image has an amiId. Keep one.');
    return amiId;
  }
  const name = plan.image.ssmParameter(plan.pinnedVersion ?? need(group, facts, 'version'));
  const { DataAwsSsmParameter } = aws('data-aws-ssm-parameter');
  // Its `value` is sensitive, which would hide a change of image in the plan.
  const newest = new DataAwsSsmParameter(group, 'Image', { provider: account.provider, name }).insecureValue;
  if (tracks) return newest;
  // AWS publishes an image every week or so, and each would roll the nodes in some unrelated apply.
  const kept = terraformData(group, 'KeptImage', { input: newest, triggers_replace: name }, 'input');
  return kept.getStringAttribute('input');
}

/** How the cluster autoscaler finds the group and, while there is no node to look at, what one would be like. */
function autoscalerTags(
  clusterName: string,
  { minSize }: GroupPlan,
  { labels, taints }: SelfManagedNodeGroupOptions,
): Record<string, string> {
  const tags = { [`${AUTOSCALER}/enabled`]: 'true', [`${AUTOSCALER}/${clusterName}`]: 'owned' };
  if (minSize > 0) return tags;
  for (const [key, value] of Object.entries(labels!))
    tags[`${AUTOSCALER}/node-template/label/${key}`] = value;
  for (const { key, value = '', effect } of taints ?? []) {
    tags[`${AUTOSCALER}/node-template/taint/${key}`] = `${value}:${KUBERNETES_EFFECT[effect]}`;
  }
  return tags;
}

function instancesOf(
  { instanceTypes, capacityType }: GroupPlan,
  template: LaunchTemplate,
): AutoscalingGroupMixedInstancesPolicy {
  const each = Token.isUnresolved(instanceTypes) ? TerraformIterator.fromList(instanceTypes) : undefined;
  return {
    launchTemplate: {
      launchTemplateSpecification: {
        launchTemplateId: template.id,
        version: versionOf(template),
      },
      override:
        each?.dynamic({ instance_type: each.value as string }) ??
        instanceTypes.map((instanceType) => ({ instanceType })),
    },
    instancesDistribution: {
      onDemandPercentageAboveBaseCapacity: Token.isUnresolved(capacityType)
        ? Token.asNumber(hcl`${ON_DEMAND_SHARE}[${capacityType}]`)
        : ON_DEMAND_SHARE[capacityType],
      spotAllocationStrategy: 'price-capacity-optimized',
    },
  };
}

function refreshOf(input: Input, plan: GroupPlan, isOn = true): AutoscalingGroupInstanceRefresh | undefined {
  const { maxUnavailablePercentage: share } = plan;
  if (!isOn) {
    if (share === undefined) return undefined;
    throw input.problem('maxUnavailablePercentage limits a refresh, but instanceRefresh is false. Keep one.');
  }
  const maxHealthyPercentage = Token.isUnresolved(share)
    ? Token.asNumber(hcl`(100 + ${share})`)
    : 100 + (share ?? 10);
  return { strategy: 'Rolling', preferences: { minHealthyPercentage: 100, maxHealthyPercentage } };
}

function tagBlocks(tags: Record<string, string>): AutoscalingGroupTag[] | IResolvable {
  if (!Token.isUnresolved(tags)) {
    // Terraform compares these as a set, so the order in the program does not matter.
    return Object.entries(tags).map(([key, value]) => ({ key, value, propagateAtLaunch: true }));
  }
  const each = TerraformIterator.fromMap(tags);
  return each.dynamic({ key: each.key, value: each.value as string, propagate_at_launch: true });
}

export function selfManagedGroup(
  group: Construct,
  context: GroupContext,
  options: SelfManagedNodeGroupOptions,
): [Omit<SelfManagedNodeGroup, 'ready'>, GroupPlan] {
  const { account, facts, roles } = context;
  const input = new Input(group);
  const plan = planGroup(group, context, options);
  const { name, role, minSize, maxSize } = plan;
  const { createAccessEntry = true } = options;
  if (plan.instanceTypes.length === 0) throw input.wrong('instanceTypes', [], 'at least one type');
  if (createAccessEntry && !facts.hasAccessEntries) {
    throw input.problem(
      'Self-managed nodes join through an access entry, but authenticationMode is CONFIG_MAP. Use ' +
        'API_AND_CONFIG_MAP, or map an existing role in aws-auth and set createAccessEntry to false.',
    );
  }
  if (!createAccessEntry && role.resource) {
    throw input.problem(
      'createAccessEntry is false, but a new role has no other. Give role: Role.existing(arn).',
    );
  }

  const instanceProfile = new (aws('iam-instance-profile').IamInstanceProfile)(group, 'InstanceProfile', {
    ...account.tagged(options.tags),
    namePrefix: account.prefix(name, MAX_PROFILE_PREFIX),
    role: role.name,
  });
  const nodeSelector = { [GROUP_LABEL]: name };
  if (Token.isUnresolved(options.labels)) {
    throw input.problem(
      'labels is a token, but user data needs the keys at synth. Give a map; values may be tokens.',
    );
  }
  const labelled = { ...options, labels: { ...options.labels, ...nodeSelector } };
  const launchTemplate = launchTemplateFor(group, context, plan, labelled, NodeMode.SELF_MANAGED, {
    imageId: imageOf(group, context, plan, options.trackNewestImage),
    iamInstanceProfile: { arn: instanceProfile.arn },
  });
  const discovery = {
    [`kubernetes.io/cluster/${account.clusterName}`]: 'owned',
    ...autoscalerTags(account.clusterName, plan, labelled),
  };
  const resource = new (aws('autoscaling-group').AutoscalingGroup)(group, 'Resource', {
    provider: account.provider,
    namePrefix: `${facts.name}-${name}-`,
    minSize,
    maxSize,
    // Left out, it starts at the minimum and is the autoscaler's from then on.
    desiredCapacity: plan.fixedSize,
    vpcZoneIdentifier: plan.subnetIds,
    mixedInstancesPolicy: instancesOf(plan, launchTemplate),
    instanceRefresh: refreshOf(input, plan, options.instanceRefresh),
    tag: tagBlocks(account.tagged(discovery, options.tags).tags!),
    waitForCapacityTimeout: options.holdWorkloads === false ? '0' : undefined,
  });
  roles.admit(resource, role, createAccessEntry);
  return [
    { name, nodeSelector, roleArn: role.arn, role: role.resource, resource, launchTemplate, instanceProfile },
    plan,
  ];
}
