import type * as Cluster from '@cdktf/provider-google/lib/container-cluster';
import type * as NodePool from '@cdktf/provider-google/lib/container-node-pool';
import type * as DataCluster from '@cdktf/provider-google/lib/data-google-container-cluster';
import type * as DataProject from '@cdktf/provider-google/lib/data-google-project';
import type * as ProjectMember from '@cdktf/provider-google/lib/project-iam-member';
import type * as Account from '@cdktf/provider-google/lib/service-account';
import type * as AccountMember from '@cdktf/provider-google/lib/service-account-iam-member';

interface Modules {
  'container-cluster': typeof Cluster;
  'container-node-pool': typeof NodePool;
  'data-google-container-cluster': typeof DataCluster;
  'data-google-project': typeof DataProject;
  'project-iam-member': typeof ProjectMember;
  'service-account': typeof Account;
  'service-account-iam-member': typeof AccountMember;
}

/** Loads a binding when it is first used, because `@cdktf/provider-google` is an optional peer. */
export function google<Name extends keyof Modules>(name: Name): Modules[Name] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require(`@cdktf/provider-google/lib/${name}`) as Modules[Name];
}
