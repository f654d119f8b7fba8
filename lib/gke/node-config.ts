import type {
  ContainerNodePoolNodeConfig,
  ContainerNodePoolNodeConfigGuestAccelerator,
} from '@cdktf/provider-google/lib/container-node-pool';
import { Token } from 'cdktf';
import { metadataProblem } from '../cluster/node-metadata';
import type { Format, Input } from '../terraform/input';
import { mergeMaps } from '../terraform/literal';
import { COMPUTE_NAME, KMS_KEY, resourceLabels } from './formats';
import { NODE_SCOPES } from './node-account';
import { GpuDriver, NodeImage, type Gpu, type NodePoolOptions } from './node-pool-options';

/** GKE gives every node this label, with the name of its pool. */
export const POOL_LABEL = 'cloud.google.com/gke-nodepool';

/** The Google provider never sends an empty map, so without this a pool's last label could not be removed. */
const STANDING_LABEL = { 'managed-by': 'kubeready' };

const MACHINE_TYPE: Format = {
  pattern: /^[a-z][a-z0-9]*(-[a-z0-9]+)+$/,
  rule: 'a type such as "e2-standard-4"',
};
const PARTITION: Format = { pattern: /^\d+g\.\d+gb$/, rule: 'a size such as "1g.5gb"' };

function accelerator(input: Input, gpu: Gpu, image: NodeImage): ContainerNodePoolNodeConfigGuestAccelerator {
  const driver = input.member('gpu.driver', gpu.driver ?? GpuDriver.DEFAULT, GpuDriver);
  if (driver === GpuDriver.LATEST && image === NodeImage.UBUNTU) {
    throw input.wrong('gpu.driver', driver, 'GpuDriver.DEFAULT on Ubuntu, or NodeImage.COS');
  }
  const clients = input.integer('gpu.sharedClients', gpu.sharedClients, 2, 48);
  return {
    type: input.required('gpu.type', gpu.type, COMPUTE_NAME),
    count: input.integer('gpu.count', gpu.count ?? 1, 1, 16),
    gpuDriverInstallationConfig: { gpuDriverVersion: driver },
    gpuPartitionSize: input.optional('gpu.partitionSize', gpu.partitionSize, PARTITION),
    gpuSharingConfig: clients
      ? { gpuSharingStrategy: 'TIME_SHARING', maxSharedClientsPerGpu: clients }
      : undefined,
  };
}

function kubernetesMetadata(
  input: Input,
  { labels = {}, taints = [] }: NodePoolOptions,
): ContainerNodePoolNodeConfig {
  const problem = metadataProblem({ labels, taints });
  if (problem) throw input.problem(problem);
  if (POOL_LABEL in labels)
    throw input.problem(`labels has the key "${POOL_LABEL}", which GKE sets. Remove it.`);
  if (Token.isUnresolved(taints)) {
    throw input.problem('taints is a token. Write the list out; its keys and values may be tokens.');
  }
  return {
    labels: mergeMaps(STANDING_LABEL, labels),
    taint: taints.map(({ key, value = '', effect }) => ({ key, value, effect })),
  };
}

function disks(input: Input, { disk = {} }: NodePoolOptions): ContainerNodePoolNodeConfig {
  const localSsdCount = input.integer('disk.localSsdCount', disk.localSsdCount, 0, 32);
  return {
    diskSizeGb: input.integer('disk.sizeGb', disk.sizeGb ?? 100, 10, 65_536),
    diskType: input.optional('disk.type', disk.type, COMPUTE_NAME),
    bootDiskKmsKey: input.optional('disk.encryptionKey', disk.encryptionKey, KMS_KEY),
    ephemeralStorageLocalSsdConfig: localSsdCount ? { localSsdCount } : undefined,
  };
}

/** Defaults are written out, because the provider keeps the old value of a setting that is merely removed. */
export function nodeConfig(
  input: Input,
  options: NodePoolOptions,
  serviceAccount: string,
): ContainerNodePoolNodeConfig {
  const image = input.member('image', options.image ?? NodeImage.COS, NodeImage);
  const unsignedDriver = options.gpu !== undefined && image === NodeImage.UBUNTU;
  return {
    machineType: input.required('machineType', options.machineType ?? 'e2-medium', MACHINE_TYPE),
    imageType: image,
    spot: options.spot,
    guestAccelerator: options.gpu && [accelerator(input, options.gpu, image)],
    ...disks(input, options),
    ...kubernetesMetadata(input, options),
    resourceLabels: resourceLabels(input, options.resourceLabels),
    tags: input.all('networkTags', options.networkTags ?? [], COMPUTE_NAME),
    serviceAccount,
    oauthScopes: NODE_SCOPES,
    shieldedInstanceConfig: {
      enableSecureBoot: options.secureBoot ?? !unsignedDriver,
      enableIntegrityMonitoring: true,
    },
  };
}
