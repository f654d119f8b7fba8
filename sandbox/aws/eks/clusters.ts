import { randomBytes } from 'node:crypto';
import { inUse, invalidParameter, invalidRequest } from '../errors';
import { arn, dnsSuffixOf, nameIn } from '../regions';
import { addAccessEntry, addAccessPolicy } from './access';
import { finishedUpdate, type Call, type Operations } from './operation';
import { minorOf, timestamps, type ClusterShape } from './shapes';

const MODES = ['CONFIG_MAP', 'API_AND_CONFIG_MAP', 'API'];

async function networkOf({ eks, region }: Call, input: ClusterShape, id: string): Promise<object> {
  const subnets = await eks.moto.subnets(region, input.resourcesVpcConfig.subnetIds);
  if (new Set(subnets.map((subnet) => subnet.availabilityZone)).size < 2) {
    throw invalidParameter('Subnets specified must be in at least two different AZs');
  }
  const { vpcId } = subnets[0];
  const group = { GroupName: `eks-cluster-sg-${input.name}-${id}`, GroupDescription: 'EKS', VpcId: vpcId };
  const { groupId } = await eks.moto.query<{ groupId: string }>(region, 'ec2', 'CreateSecurityGroup', group);
  const services =
    input.kubernetesNetworkConfig?.ipFamily === 'ipv6'
      ? { serviceIpv6Cidr: 'fd12:3456:789a::/108' }
      : { ipFamily: 'ipv4', serviceIpv4Cidr: '172.20.0.0/16' };
  return {
    kubernetesNetworkConfig: { ...services, ...input.kubernetesNetworkConfig },
    resourcesVpcConfig: {
      publicAccessCidrs: ['0.0.0.0/0'],
      ...input.resourcesVpcConfig,
      vpcId,
      clusterSecurityGroupId: groupId,
    },
  };
}

async function create(call: Call): Promise<object> {
  const { eks, region, caller } = call;
  const input = call.body as ClusterShape;
  if (eks.clusters.has(input.name)) throw inUse(`Cluster already exists with name: ${input.name}`);
  if (!(await eks.moto.attachedPolicies(region, nameIn(input.roleArn))).includes('AmazonEKSClusterPolicy')) {
    throw invalidParameter(`${input.roleArn} lacks AmazonEKSClusterPolicy`);
  }
  const id = randomBytes(16).toString('hex').toUpperCase();
  const defaults = {
    bootstrapSelfManagedAddons: true,
    upgradePolicy: { supportType: 'EXTENDED' },
    identity: { oidc: { issuer: `https://oidc.eks.${region}.${dnsSuffixOf(region)}/id/${id}` } },
  };
  const cluster = await eks.launch(region, {
    ...defaults,
    ...input,
    ...timestamps(),
    ...(await networkOf(call, input, id)),
    arn: arn(region, 'eks', `cluster/${input.name}`),
    status: 'ACTIVE',
    version: input.version ?? '1.34',
    accessConfig: { authenticationMode: input.accessConfig?.authenticationMode ?? 'CONFIG_MAP' },
    tags: input.tags ?? {},
  });
  if (input.accessConfig?.bootstrapClusterCreatorAdminPermissions ?? true) {
    addAccessEntry(cluster, { principalArn: caller.principalArn });
    const policyArn = 'cluster-access-policy/AmazonEKSClusterAdminPolicy';
    addAccessPolicy(cluster, caller.principalArn, { policyArn, accessScope: { type: 'cluster' } });
  }
  return { cluster: cluster.shape };
}

async function remove({ eks, cluster }: Call): Promise<object> {
  if (cluster.shape.deletionProtection) throw invalidRequest('The cluster has deletion protection enabled');
  if (cluster.nodeGroups.size > 0) throw inUse('Cluster has nodegroups attached');
  await eks.terminate(cluster.shape.name);
  return { cluster: cluster.shape };
}

function upgrade({ cluster: { shape }, body }: Call): object {
  const { version } = body as ClusterShape;
  if (minorOf(version) !== minorOf(shape.version) + 1) {
    throw invalidParameter(`Unsupported Kubernetes minor version update from ${shape.version} to ${version}`);
  }
  shape.version = version;
  return finishedUpdate();
}

function configure({ cluster: { shape }, body }: Call): object {
  const { resourcesVpcConfig, ...changes } = body as Partial<ClusterShape>;
  const [from, to] = [shape, changes].map(({ accessConfig }) => accessConfig?.authenticationMode);
  if (to && MODES.indexOf(to) !== MODES.indexOf(from!) + 1) {
    throw invalidParameter(`Unsupported authentication mode update from ${from} to ${to}`);
  }
  Object.assign(shape, changes);
  Object.assign(shape.resourcesVpcConfig, resourcesVpcConfig);
  return finishedUpdate();
}

export const CLUSTERS: Operations = {
  CreateCluster: ['POST /clusters', create],
  ListClusters: ['GET /clusters', ({ eks }) => ({ clusters: [...eks.clusters.keys()] })],
  DescribeCluster: ['GET /clusters/*', ({ cluster }) => ({ cluster: cluster.shape })],
  DeleteCluster: ['DELETE /clusters/*', remove],
  UpdateClusterVersion: ['POST /clusters/*/updates', upgrade],
  UpdateClusterConfig: ['POST /clusters/*/update-config', configure],
  AssociateEncryptionConfig: ['POST /clusters/*/encryption-config/associate', configure],
  DescribeUpdate: ['GET /clusters/*/updates/*', ({ names }) => finishedUpdate(names[0])],
};
