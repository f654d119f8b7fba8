import type {
  AutoscalingGroupInstanceRefresh,
  AutoscalingGroupMixedInstancesPolicy,
  AutoscalingGroupTag,
} from '@cdktf/provider-aws/lib/autoscaling-group';
import type { LaunchTemplate } from '@cdktf/provider-aws/lib/launch-template';
import { Fn, Op, TerraformIterator, Token, type IResolvable } from 'cdktf';
import type { Construct } from 'constructs';
import { Input } from '../../terraform/input';
import { aws } from '../bindings';
import { need } from '../facts';
import { NodeMode } from '../user-data/options';
import { planGroup, type GroupContext, type GroupPlan } from './group-plan';
import { launchTemplateFor } from './launch-template';
import type { SelfManagedNodeGroup } from './node-group';
import { CapacityType, type SelfManagedNodeGroupOptions } from './node-group-options';

/** Kubelet may set labels under this prefix. Those under eks.amazonaws.com would pass for a managed group's. */
const GROUP_LABEL = 'node.kubernetes.io/nodegroup';

const MAX_PROFILE_PREFIX = 102;
const ON_DEMAND_SHARE = { [CapacityType.ON_DEMAND]: 100, [CapacityType.SPOT]: 0 };

function newestImage(group: Construct, { account, facts }: GroupContext, plan: GroupPlan): string {
  const name = plan.image.ssmParameter(plan.pinnedVersion ?? need(group, facts, 'version'));
  const { DataAwsSsmParameter } = aws('data-aws-ssm-parameter');
  // Its `value` is sensitive, which would hide a change of image in the plan.
  return new DataAwsSsmParameter(group, 'Image', { provider: account.provider, name }).insecureValue;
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
        version: Fn.tostring(template.latestVersion),
      },
      override:
        each?.dynamic({ instanceType: each.value as string }) ??
        instanceTypes.map((instanceType) => ({ instanceType })),
    },
    instancesDistribution: {
      onDemandPercentageAboveBaseCapacity: Token.isUnresolved(capacityType)
        ? Token.asNumber(Fn.lookup(ON_DEMAND_SHARE, capacityType))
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
    ? Token.asNumber(Op.add(100, share))
    : 100 + (share ?? 10);
  return { strategy: 'Rolling', preferences: { minHealthyPercentage: 100, maxHealthyPercentage } };
}

function tagBlocks(tags: Record<string, string>): AutoscalingGroupTag[] | IResolvable {
  if (!Token.isUnresolved(tags)) {
    // Terraform compares these as a set, so the order in the program does not matter.
    return Object.entries(tags).map(([key, value]) => ({ key, value, propagateAtLaunch: true }));
  }
  const each = TerraformIterator.fromMap(tags);
  return each.dynamic({ key: each.key, value: each.value as string, propagateAtLaunch: true });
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
  const launchTemplate = launchTemplateFor(
    group,
    context,
    plan,
    { ...options, labels: { ...options.labels, ...nodeSelector } },
    NodeMode.SELF_MANAGED,
    {
      imageId: plan.image.amiId ?? newestImage(group, context, plan),
      iamInstanceProfile: { arn: instanceProfile.arn },
    },
  );
  const discovery = {
    [`kubernetes.io/cluster/${account.clusterName}`]: 'owned',
    [`k8s.io/cluster-autoscaler/${account.clusterName}`]: 'owned',
    'k8s.io/cluster-autoscaler/enabled': 'true',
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
