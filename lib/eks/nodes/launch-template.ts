import type {
  LaunchTemplate,
  LaunchTemplateBlockDeviceMappings,
  LaunchTemplateConfig,
} from '@cdktf/provider-aws/lib/launch-template';
import { Token } from 'cdktf';
import type { Construct } from 'constructs';
import { hcl } from '../../terraform/expression';
import { Input } from '../../terraform/input';
import { mergeMaps } from '../../terraform/literal';
import { hasToken } from '../../terraform/text';
import { ImageFamily } from '../ami-types';
import { aws } from '../bindings';
import { need } from '../facts';
import { KEY_ARN, SECURITY_GROUP, VOLUME_TYPE } from '../formats';
import type { NodeImage } from '../node-image';
import { NodeMode } from '../user-data/options';
import { nodeGroupUserData } from '../user-data/render';
import type { GroupContext, GroupPlan } from './group-plan';
import type { CommonNodeGroupOptions, NodeDisk } from './node-group-options';

/** The options that end up nowhere but in the launch template. */
export const TEMPLATE_OPTIONS = [
  'bootstrap',
  'disk',
  'securityGroupIds',
  'metadataHopLimit',
  'instanceTags',
] as const;

const MAX_NAME_PREFIX = 99;
const DEFAULT_DISK_GIB = 50;
const BOTTLEROCKET_SYSTEM_GIB = 4;

function disksOf(input: Input, image: NodeImage, disk: NodeDisk = {}): LaunchTemplateBlockDeviceMappings[] {
  const volumeType = input.required('disk.type', disk.type ?? 'gp3', VOLUME_TYPE);
  if (disk.throughput !== undefined && volumeType !== 'gp3' && !hasToken(volumeType)) {
    throw input.problem(`disk.throughput is set, which a ${volumeType} volume does not take. Use gp3.`);
  }
  if (disk.iops === undefined ? volumeType.startsWith('io') : volumeType === 'gp2') {
    throw input.wrong('disk.iops', disk.iops, 'a number for io1 and io2, and none for gp2');
  }
  const secured = {
    encrypted: 'true',
    kmsKeyId: input.optional('disk.kmsKeyArn', disk.kmsKeyArn, KEY_ARN),
    deleteOnTermination: 'true',
  };
  const ebs = {
    ...secured,
    volumeType,
    volumeSize: input.integer('disk.sizeGib', disk.sizeGib ?? DEFAULT_DISK_GIB, 1, 65_536),
    iops: input.integer('disk.iops', disk.iops, 100, 256_000),
    throughput: input.integer('disk.throughput', disk.throughput, 125, 2000),
  };
  const system = {
    deviceName: '/dev/xvda',
    ebs: { ...secured, volumeType: 'gp3', volumeSize: BOTTLEROCKET_SYSTEM_GIB },
  };
  return [
    ...(image.family === ImageFamily.BOTTLEROCKET ? [system] : []),
    { deviceName: image.diskDevice, ebs },
  ];
}

/** The launch template of a group. Unless it must, it refers to nothing, and is made while the cluster is. */
export function launchTemplateFor(
  group: Construct,
  { account, facts }: GroupContext,
  { name, image }: GroupPlan,
  options: CommonNodeGroupOptions,
  mode: NodeMode,
  machine: Pick<LaunchTemplateConfig, 'imageId' | 'iamInstanceProfile'>,
): LaunchTemplate {
  const input = new Input(group);
  const userData = nodeGroupUserData(group, {
    image,
    mode,
    cluster: {
      name: account.clusterName,
      endpoint: facts.endpoint,
      certificateAuthority: facts.certificateAuthority,
      get serviceCidr() {
        return need(group, facts, 'serviceCidr');
      },
    },
    bootstrap: options.bootstrap,
    labels: options.labels,
    taints: options.taints,
  });

  const more = input.all('securityGroupIds', options.securityGroupIds ?? [], SECURITY_GROUP);
  // EKS adds the cluster's security group only to a managed group whose template lists none.
  const listsGroups = mode === NodeMode.SELF_MANAGED || more.length > 0;
  const own = listsGroups ? [need(group, facts, 'clusterSecurityGroupId')] : undefined;
  const tags = mergeMaps({ Name: `${account.clusterName}-${name}` }, options.instanceTags);
  const taggedTypes = options.instanceTags ? ['instance', 'volume', 'network-interface'] : ['instance'];
  // EKS cannot move a group between its own images and an amiId. Another name replaces the template, and so the group.
  const kind = mode === NodeMode.MANAGED && image.amiId !== undefined ? 'ami-' : '';

  return new (aws('launch-template').LaunchTemplate)(group, 'LaunchTemplate', {
    ...account.tagged(options.tags),
    ...machine,
    namePrefix: kind + account.prefix(name, MAX_NAME_PREFIX - kind.length),
    userData: userData.base64,
    vpcSecurityGroupIds:
      own && (Token.isUnresolved(more) ? Token.asList(hcl`concat(${own}, ${more})`) : [...own, ...more]),
    blockDeviceMappings: disksOf(input, image, options.disk),
    metadataOptions: {
      httpEndpoint: 'enabled',
      httpTokens: 'required',
      httpPutResponseHopLimit: input.integer('metadataHopLimit', options.metadataHopLimit ?? 1, 1, 64),
    },
    tagSpecifications: taggedTypes.map((resourceType) => ({
      resourceType,
      tags,
    })),
    lifecycle: userData.preconditions.length > 0 ? { precondition: userData.preconditions } : undefined,
  });
}

/** The number of the newest version. With `$Latest`, no change of the template would reach the nodes. */
export function versionOf(template: LaunchTemplate): string {
  return template.getStringAttribute('latest_version');
}
