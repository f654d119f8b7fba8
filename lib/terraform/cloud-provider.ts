import { TerraformProvider, TerraformStack } from 'cdktf';
import type { Construct } from 'constructs';
import { findElement } from './elements';
import { invalid } from './errors';

/** One cloud's Terraform provider. */
export interface ProviderKind {
  /** Such as `google`. */
  readonly type: string;
  /** The class of its bindings. */
  readonly className: string;
  /** The prop by which users pass one. */
  readonly prop: string;
  /** The arguments that decide who it is. */
  readonly identityArguments: RegExp;
}

/** A provider block of a type in a construct's stack. */
export function findProvider(
  scope: Construct,
  type: string,
  test: (provider: TerraformProvider) => boolean = () => true,
): TerraformProvider | undefined {
  return findElement(
    TerraformStack.of(scope),
    (element): element is TerraformProvider =>
      TerraformProvider.isTerraformProvider(element) &&
      element.terraformResourceType === type &&
      test(element),
  );
}

/** The provider that a resource with no `provider` argument gets. */
export function defaultProvider(scope: Construct, type: string): TerraformProvider | undefined {
  return findProvider(scope, type, ({ alias }) => !alias);
}

/** The provider whose identity a cluster takes. Its props are all that there is to that identity. */
export function identityProvider(
  scope: Construct,
  kind: ProviderKind,
  given?: TerraformProvider,
): TerraformProvider {
  const provider = given ?? defaultProvider(scope, kind.type);
  if (!provider) {
    throw invalid(
      scope,
      `The stack has no ${kind.className} without an alias. Add one, or pass ${kind.prop}.`,
    );
  }
  if (provider.terraformResourceType !== kind.type) {
    throw invalid(
      scope,
      `${kind.prop} is a provider of type ${provider.terraformResourceType}. Use ${kind.className}.`,
    );
  }
  const { rawOverrides } = provider as unknown as { rawOverrides: object };
  const hidden = Object.keys(rawOverrides).find((name) => kind.identityArguments.test(name));
  if (hidden) {
    throw invalid(
      scope,
      `${provider.node.path} sets ${hidden} by an override, so the cluster cannot take its identity. Set it as a prop.`,
    );
  }
  return provider;
}
