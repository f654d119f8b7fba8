import { randomUUID } from 'node:crypto';
import { KUBERNETES_EFFECT } from '../../../lib/cluster/node-metadata';
import { found, inUse, invalidParameter } from '../errors';
import { arn, nameIn } from '../regions';
import { addAccessEntry } from './access';
import type { EksCluster } from './cluster';
import { finishedUpdate, type Call, type Operations } from './operation';
import { minorOf, timestamps, type NodeGroupShape, type TaintShape } from './shapes';
import { whyCannotJoin, whyCannotMerge } from './user-data';

interface ConfigUpdate extends Partial<Pick<NodeGroupShape, 'scalingConfig'>> {
  labels?: { addOrUpdateLabels?: Record<string, string>; removeLabels?: string[] };
  taints?: { addOrUpdateTaints?: TaintShape[]; removeTaints?: TaintShape[] };
}

function groupOf({ cluster, names }: Call): NodeGroupShape {
  return found(cluster.nodeGroups.get(names[0]), `node group found for name: ${names[0]}`);
}

function checkSizes({ minSize, maxSize, desiredSize }: NodeGroupShape['scalingConfig']): void {
  if (minSize > desiredSize) {
    throw invalidParameter(`Minimum capacity ${minSize} can't be greater than desired size ${desiredSize}`);
  }
  if (desiredSize > maxSize) {
    throw invalidParameter(`Desired capacity ${desiredSize} can't be greater than max size ${maxSize}`);
  }
}

function runNodes(cluster: EksCluster, group: NodeGroupShape): Promise<void> {
  cluster.machines.fleets.set(group.nodegroupArn, {
    size: group.health?.issues.length ? 0 : group.scalingConfig.desiredSize,
    revision: `${group.releaseVersion} ${group.launchTemplate?.version}`,
    roleArn: group.nodeRole,
    labels: { ...group.labels, 'eks.amazonaws.com/nodegroup': group.nodegroupName },
    taints: group.taints.map((taint) => ({ ...taint, effect: KUBERNETES_EFFECT[taint.effect] })),
  });
  return cluster.machines.reconcile();
}

/** The image that a request asks for, and whether its nodes could join. */
async function imageOf({ eks, cluster, region }: Call, input: Partial<NodeGroupShape>): Promise<object> {
  const { launchTemplate: spec, version = cluster.shape.version, amiType = 'AL2023_x86_64_STANDARD' } = input;
  const template = spec && (await eks.moto.launchTemplate(region, spec.id, spec.version));
  if (minorOf(version) > minorOf(cluster.shape.version)) {
    throw invalidParameter(`Nodegroup version ${version} is above the cluster's ${cluster.shape.version}`);
  }
  if (template?.iamInstanceProfile)
    throw invalidParameter('Launch template must not have an instance profile');
  if (
    template?.imageId &&
    (input.version || input.releaseVersion || (input.amiType ?? 'CUSTOM') !== 'CUSTOM')
  ) {
    throw invalidParameter('You cannot specify a version, release or AMI type when using a custom AMI');
  }
  const message = template?.imageId
    ? whyCannotJoin(template.userData, cluster.shape)
    : whyCannotMerge(template?.userData, amiType);
  return {
    version,
    amiType: template?.imageId ? 'CUSTOM' : amiType,
    releaseVersion: template?.imageId ?? input.releaseVersion ?? `${version}.0-20260101`,
    launchTemplate: spec && { ...spec, name: template!.name },
    health: { issues: message ? [{ code: 'NodeCreationFailure', message }] : [] },
  };
}

async function create(call: Call): Promise<object> {
  const { eks, cluster, region } = call;
  const input = call.body as NodeGroupShape;
  const { nodegroupName: name, nodeRole } = input;
  if (cluster.nodeGroups.has(name)) throw inUse(`NodeGroup already exists with name ${name}`);
  checkSizes(input.scalingConfig);
  if (!(await eks.moto.attachedPolicies(region, nameIn(nodeRole))).includes('AmazonEKSWorkerNodePolicy')) {
    throw invalidParameter(`${nodeRole} lacks AmazonEKSWorkerNodePolicy`);
  }
  const defaults = {
    clusterName: cluster.shape.name,
    capacityType: 'ON_DEMAND',
    instanceTypes: ['t3.medium'],
    labels: {},
    taints: [],
    tags: {},
    updateConfig: { maxUnavailable: 1 },
    resources: { autoScalingGroups: [{ name: `eks-${name}` }] },
  };
  const group = {
    ...defaults,
    ...input,
    ...timestamps(),
    ...(await imageOf(call, input)),
    nodegroupArn: arn(region, 'eks', `nodegroup/${cluster.shape.name}/${name}/${randomUUID()}`),
    status: 'CREATING',
  };
  // EKS makes this entry if there is none, and never removes it.
  if (!cluster.accessEntries.has(nodeRole)) {
    const type = group.amiType.startsWith('WINDOWS') ? 'EC2_WINDOWS' : 'EC2_LINUX';
    addAccessEntry(cluster, { principalArn: nodeRole, type });
  }
  cluster.nodeGroups.set(name, group);
  await runNodes(cluster, group);
  return { nodegroup: group };
}

/** A new group stays CREATING until there is a CNI, as its nodes cannot turn Ready before. */
async function describe(call: Call): Promise<object> {
  const group = groupOf(call);
  if (group.status === 'CREATING') {
    if (group.health?.issues.length) group.status = 'CREATE_FAILED';
    else if (group.scalingConfig.desiredSize === 0 || (await call.cluster.hasNetwork()))
      group.status = 'ACTIVE';
  }
  return { nodegroup: group };
}

async function configure(call: Call): Promise<object> {
  const group = groupOf(call);
  const { labels, taints, scalingConfig: sizes, ...changes } = call.body as ConfigUpdate;
  const scalingConfig = { ...group.scalingConfig, ...sizes };
  checkSizes(scalingConfig);
  Object.assign(group, changes, { scalingConfig });
  labels?.removeLabels?.forEach((key) => delete group.labels[key]);
  Object.assign(group.labels, labels?.addOrUpdateLabels);
  const added = taints?.addOrUpdateTaints ?? [];
  const gone = [...added, ...(taints?.removeTaints ?? [])];
  const stays = (old: TaintShape): boolean =>
    !gone.some(({ key, effect }) => key === old.key && effect === old.effect);
  group.taints = [...group.taints.filter(stays), ...added];
  await runNodes(call.cluster, group);
  return finishedUpdate();
}

async function upgrade(call: Call): Promise<object> {
  const group = groupOf(call);
  const { amiType, launchTemplate } = group;
  Object.assign(group, await imageOf(call, { amiType, launchTemplate, ...(call.body as object) }));
  await runNodes(call.cluster, group);
  return finishedUpdate();
}

async function remove(call: Call): Promise<object> {
  const group = groupOf(call);
  call.cluster.nodeGroups.delete(group.nodegroupName);
  call.cluster.machines.fleets.delete(group.nodegroupArn);
  await call.cluster.machines.reconcile();
  return { nodegroup: group };
}

const ALL = '/clusters/*/node-groups';

export const NODE_GROUPS: Operations = {
  CreateNodegroup: [`POST ${ALL}`, create],
  ListNodegroups: [`GET ${ALL}`, ({ cluster }) => ({ nodegroups: [...cluster.nodeGroups.keys()] })],
  DescribeNodegroup: [`GET ${ALL}/*`, describe],
  UpdateNodegroupConfig: [`POST ${ALL}/*/update-config`, configure],
  UpdateNodegroupVersion: [`POST ${ALL}/*/update-version`, upgrade],
  DeleteNodegroup: [`DELETE ${ALL}/*`, remove],
};
