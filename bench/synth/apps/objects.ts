import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import type { ITerraformDependable, TerraformProvider } from 'cdktf';
import type { Construct } from 'constructs';
import { job, names } from './job';

export function addObjects(
  scope: Construct,
  provider: TerraformProvider,
  dependsOn?: ITerraformDependable[],
): void {
  for (const name of names('object', job.objects)) {
    new ConfigMapV1(scope, name, { provider, dependsOn, metadata: { name }, data: { owner: name } });
  }
}
