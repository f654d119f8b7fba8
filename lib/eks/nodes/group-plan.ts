import { Token } from 'cdktf';
import type { Construct } from 'constructs';
import { Input } from '../../terraform/input';
import { hasToken } from '../../terraform/text';
import type { Account } from '../account';
import { Accelerator, ImageFamily } from '../ami-types';
import { need, type ClusterFacts } from '../facts';
import { GROUP_NAME, INSTANCE_TYPE, SUBNET, VERSION } from '../formats';
import type { ProvidedRole } from '../iam/provided-role';
import { imageProblem, instanceArchitecture } from '../image-fit';
import { NodeImage } from '../node-image';
import { CapacityType, type CommonNodeGroupOptions } from './node-group-options';
import type { NodeRoles } from './node-roles';

/** What a node group needs from its cluster. */
export interface GroupContext {
  readonly account: Account;
  readonly facts: ClusterFacts;
  readonly roles: NodeRoles;
}

/** The options that both kinds of group share, checked and with their defaults. */
export interface GroupPlan {
  readonly name: string;
  readonly instanceTypes: string[];
  readonly image: NodeImage;
  /** Only if the nodes do not follow the control plane. */
  readonly pinnedVersion?: string;
  readonly minSize: number;
  readonly maxSize: number;
  /** Absent when an autoscaler decides. */
  readonly fixedSize?: number;
  readonly startSize: number;
  readonly capacityType: CapacityType;
  readonly subnetIds: string[];
  readonly maxUnavailablePercentage?: number;
  readonly role: ProvidedRole;
}

const MAX_NODES = 100_000;
const MAX_SKEW = 3;

function acceleratorOf(instanceType: string): Accelerator | undefined {
  if (/^(inf|trn)\d/.test(instanceType)) return Accelerator.NEURON;
  // The GPUs of g4ad are AMD's.
  return /^(?!g4ad)(gr?|p)\d/.test(instanceType) ? Accelerator.NVIDIA : undefined;
}

function imageFor(instanceTypes: string[]): NodeImage {
  const architecture = instanceTypes.map(instanceArchitecture).find(Boolean);
  return NodeImage.al2023({ architecture, accelerator: instanceTypes.map(acceleratorOf).find(Boolean) });
}

function sizesOf(
  input: Input,
  options: CommonNodeGroupOptions,
): Pick<GroupPlan, `${'min' | 'max' | 'fixed' | 'start'}Size`> {
  const known = (size: number, otherwise: number): number => (Token.isUnresolved(size) ? otherwise : size);
  const missing = (['minSize', 'maxSize'] as const).find((prop) => options[prop] === undefined);
  if (missing) throw input.wrong(missing, undefined, 'a number of nodes');
  const minSize = input.integer('minSize', options.minSize, 0, MAX_NODES);
  const least = known(minSize, 0);
  const maxSize = input.integer('maxSize', options.maxSize, Math.max(least, 1), MAX_NODES);
  const desiredSize = input.integer('desiredSize', options.desiredSize, least, known(maxSize, MAX_NODES));
  const fixedSize = desiredSize ?? (minSize === maxSize ? minSize : undefined);
  return { minSize, maxSize, fixedSize, startSize: fixedSize ?? minSize };
}

function checkSkew(input: Input, nodes: string | undefined, controlPlane: string | undefined): void {
  if (!nodes || !controlPlane || hasToken(nodes) || hasToken(controlPlane)) return;
  const behind = Number(controlPlane.split('.')[1]) - Number(nodes.split('.')[1]);
  if (behind >= 0 && behind <= MAX_SKEW) return;
  throw input.problem(
    `version or releaseVersion puts the nodes on ${nodes}, and the control plane is on ${controlPlane}. ` +
      `Use the control plane's version, or one of the ${MAX_SKEW} before it.`,
  );
}

export function planGroup(
  group: Construct,
  context: GroupContext,
  options: CommonNodeGroupOptions,
): GroupPlan {
  const { facts, roles } = context;
  const input = new Input(group);
  const name = input.required('name', options.name ?? group.node.id, GROUP_NAME);
  const instanceTypes = input.all('instanceTypes', options.instanceTypes, INSTANCE_TYPE);
  const knownTypes = Token.isUnresolved(instanceTypes) ? [] : instanceTypes.filter((type) => !hasToken(type));
  const image = options.image ?? imageFor(knownTypes);
  const pinnedVersion = input.optional('version', options.version, VERSION);
  checkSkew(input, pinnedVersion, facts.version);
  const problem = imageProblem(image, pinnedVersion ?? facts.version, knownTypes);
  if (problem) throw input.problem(problem);
  if (image.amiId !== undefined && pinnedVersion !== undefined) {
    throw input.problem(
      "version is set, but an amiId decides the nodes' version by itself. Leave version out.",
    );
  }
  if (image.family === ImageFamily.WINDOWS && facts.isIpv6) {
    throw input.problem(
      'image is Windows, which EKS does not run in an IPv6 cluster. Use a Linux image, or IPv4.',
    );
  }
  const subnetIds = input.all('subnetIds', options.subnetIds ?? need(group, facts, 'subnetIds'), SUBNET);
  if (subnetIds.length === 0) throw input.wrong('subnetIds', subnetIds, 'at least one subnet');
  return {
    name,
    instanceTypes,
    image,
    pinnedVersion,
    ...sizesOf(input, options),
    capacityType: input.member('capacityType', options.capacityType ?? CapacityType.ON_DEMAND, CapacityType),
    subnetIds,
    maxUnavailablePercentage: input.integer(
      'maxUnavailablePercentage',
      options.maxUnavailablePercentage,
      1,
      100,
    ),
    role: roles.roleFor(group, name, image, options.role),
  };
}
