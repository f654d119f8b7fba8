import { TerraformStack } from 'cdktf';
import type { Construct } from 'constructs';
import type * as ClusterModule from '../../.gen/providers/rke/cluster';
import { RkeProvider } from '../../.gen/providers/rke/provider';
import { findProvider } from '../terraform/cloud-provider';
import { lateRequire } from '../late-require';
import { withoutStackTraces } from '../terraform/stack-traces';
import { onceComplete } from '../terraform/synthesis';

const rke = lateRequire<{ cluster: typeof ClusterModule }>('../.gen/providers/rke/');

/** The provider is looked for at synth, so that users may make their own before or after the cluster. */
function ensureProvider(scope: Construct): void {
  if (!findProvider(scope, 'rke')) new RkeProvider(TerraformStack.of(scope), 'kubeready-rke');
}

/** Makes an `rke_cluster`, and the RKE provider if the stack has none: it needs no settings. */
export function rkeCluster(
  scope: Construct,
  id: string,
  config: ClusterModule.ClusterConfig,
): ClusterModule.Cluster {
  const resource = withoutStackTraces(() => new (rke('cluster').Cluster)(scope, id, config));
  onceComplete(scope, () => ensureProvider(scope));
  return resource;
}
