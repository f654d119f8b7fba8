import {
  TerraformStack,
  type ITerraformDependable,
  type TerraformProvider,
  type TerraformResource,
} from 'cdktf';
import type { Construct } from 'constructs';
import { Manifest } from '../../.gen/providers/kubeready/manifest';
import { invalid } from '../terraform/errors';
import { hcl } from '../terraform/expression';
import { optionalLiteral } from '../terraform/literal';
import { manifestText, type ManifestText } from './manifest-text';

/** Options for `addManifest`. */
export interface ManifestOptions {
  /**
   * What must be there first, such as the chart that installs the CRD.
   * @default - only the cluster's API and nodes
   */
  readonly dependsOn?: ITerraformDependable[];

  /**
   * The namespace of objects that name none.
   * @default 'default'
   */
  readonly namespace?: string;

  /**
   * Own only the given fields of objects that someone else makes. They are waited for, and never made or deleted.
   * @default false
   */
  readonly patch?: boolean;

  /**
   * Take fields over from other managers.
   * @default false - a conflict is an error that names the manager
   */
  readonly force?: boolean;

  /**
   * Hide the manifest in plans.
   * @default - hidden if it may hold a Secret
   */
  readonly sensitive?: boolean;

  /**
   * The name that owns the fields.
   * @default - made from the names of the stack and the manifest
   */
  readonly fieldManager?: string;

  /**
   * How long to wait for kinds, namespaces and finalizers.
   * @default - the cluster's `timeout`
   */
  readonly timeout?: string;
}

const SECRET = /\bSecret\b|kind\W+(secret|SECRET)\b/;

export function addManifest(
  scope: Construct,
  id: string,
  manifest: unknown,
  options: ManifestOptions & { readonly provider: TerraformProvider },
): TerraformResource {
  let content: ManifestText;
  try {
    content = manifestText(manifest);
  } catch (error) {
    throw invalid(
      scope,
      `manifest "${id}" cannot be used: ${(error as Error).message}. Give YAML, an object or a list.`,
    );
  }
  const {
    sensitive = content.opaque || SECRET.test(content.text),
    namespace,
    fieldManager,
    ...rest
  } = options;
  const resource = new Manifest(scope, id, {
    ...rest,
    [sensitive ? 'yaml' : 'visibleYaml']: hcl`${content.text}`,
    namespace: optionalLiteral(namespace),
  });
  // Not `friendlyUniqueId`, which would stop `overrideLogicalId` from working.
  const stack = TerraformStack.of(scope);
  const name = `${stack.node.id}.${stack.getLogicalId(resource)}`.replace(/[^\w.-]/g, '-').slice(-100);
  resource.fieldManager = optionalLiteral(fieldManager) ?? `kubeready.${name}`;
  return resource;
}
