export type { EksCluster, EksFaults } from './eks/cluster';
export * from './fixtures';
export * from './regions';
export * from './sandbox';
export type { AccessKey, Identity } from './sts';
