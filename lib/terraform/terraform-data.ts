import { TerraformResource } from 'cdktf';
import type { Construct } from 'constructs';

interface Arguments {
  readonly input?: string;
  readonly triggers_replace?: string;
}

/** Terraform's own resource for keeping a value in state. `frozen` names an argument that keeps its last value. */
export function terraformData(
  scope: Construct,
  id: string,
  values: Arguments,
  frozen?: keyof Arguments,
): TerraformResource {
  const lifecycle = frozen && { ignoreChanges: [frozen] };
  const resource = new TerraformResource(scope, id, { terraformResourceType: 'terraform_data', lifecycle });
  for (const [name, value] of Object.entries(values)) resource.addOverride(name, value);
  return resource;
}
