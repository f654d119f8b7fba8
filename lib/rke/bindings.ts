import { Aspects, TerraformProvider, TerraformStack } from 'cdktf';
import type { Construct } from 'constructs';
import type * as ClusterModule from '../../.gen/providers/rke/cluster';
import { RkeProvider } from '../../.gen/providers/rke/provider';

/** The provider is looked for at synth, so that users may make their own before or after the cluster. */
function ensureProvider(scope: Construct): void {
  const stack = TerraformStack.of(scope);
  const present = stack.node
    .findAll()
    .some((it) => TerraformProvider.isTerraformProvider(it) && it.terraformResourceType === 'rke');
  if (!present) new RkeProvider(stack, 'kubeready-rke');
}

/** Makes an `rke_cluster`, and the RKE provider if the stack has none: it needs no settings. */
export function rkeCluster(
  scope: Construct,
  id: string,
  config: ClusterModule.ClusterConfig,
): ClusterModule.Cluster {
  // The binding is nearly a megabyte, which users of other clouds should not load.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { Cluster } = require('../../.gen/providers/rke/cluster') as typeof ClusterModule;
  const resource = new Cluster(scope, id, config);
  Aspects.of(resource).add({ visit: ensureProvider });
  return resource;
}
