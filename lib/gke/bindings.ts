import type * as Cluster from '@cdktf/provider-google/lib/container-cluster';
import type * as NodePool from '@cdktf/provider-google/lib/container-node-pool';
import type * as DataCluster from '@cdktf/provider-google/lib/data-google-container-cluster';
import type * as DataProject from '@cdktf/provider-google/lib/data-google-project';
import type * as ProjectMember from '@cdktf/provider-google/lib/project-iam-member';
import type * as Account from '@cdktf/provider-google/lib/service-account';
import type * as AccountMember from '@cdktf/provider-google/lib/service-account-iam-member';
import { lateRequire } from '../late-require';

interface Modules {
  'container-cluster': typeof Cluster;
  'container-node-pool': typeof NodePool;
  'data-google-container-cluster': typeof DataCluster;
  'data-google-project': typeof DataProject;
  'project-iam-member': typeof ProjectMember;
  'service-account': typeof Account;
  'service-account-iam-member': typeof AccountMember;
}

export const google = lateRequire<Modules>('@cdktf/provider-google/lib/');
