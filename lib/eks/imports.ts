import { TerraformElement, type TerraformResource } from 'cdktf';
import type { Construct } from 'constructs';
import { hcl } from '../terraform/expression';
import type { ControlPlane } from './control-plane';
import type { Parts } from './parts';

/** The `import` blocks of everything in a cluster that EKS names for us. They are written at synth. */
export class Imports extends TerraformElement {
  constructor(
    scope: Construct,
    private readonly controlPlane: ControlPlane,
    private readonly parts: Parts,
  ) {
    super(scope, 'Imports');
  }

  override toTerraform(): object {
    const { resource, logGroup } = this.controlPlane;
    const { account, managedGroups, addons, access } = this.parts;
    const block = (target: TerraformResource, id: string, key = ''): object => ({
      to: `${target.terraformResourceType}.${target.friendlyUniqueId}${key}`,
      id,
      provider: account.provider?.fqn,
    });
    const within = (name: string): string => `${account.clusterName}:${name}`;
    const blocks = [
      block(resource, account.clusterName),
      logGroup && block(logGroup, logGroup.nameInput!),
      ...managedGroups.map((group) => block(group.resource, within(group.name))),
      ...[...addons.installed.values()].map((addon) => block(addon.resource, within(addon.name))),
      // Policies need no import: associating one again changes nothing.
      access && {
        ...block(access.entries, within(hcl`each.value[0].principal`), '[each.key]'),
        for_each: access.principals,
      },
    ];
    return { import: blocks.filter(Boolean) };
  }
}
