import {
  TerraformDataSource,
  TerraformProvider,
  TerraformResource,
  type TerraformElement,
  type TerraformModule,
} from 'cdktf';

/** An element that takes `depends_on`. */
export type Orderable = TerraformResource | TerraformDataSource | TerraformModule;

/** CDKTF has no public way to tell what sort of block an element is. */
const typeOf = (element: TerraformElement): string | undefined =>
  (element as unknown as { _elementType?: string })._elementType;

export const isModule = (element: TerraformElement): element is TerraformModule =>
  typeOf(element) === 'module';

export const isOrderable = (element: TerraformElement): element is Orderable =>
  TerraformResource.isTerraformResource(element) ||
  TerraformDataSource.isTerraformDataSource(element) ||
  isModule(element);

/** Such as `kubernetes.prod`, or `kubernetes` for a default block. */
export const providerAddress = ({ terraformResourceType: type, alias }: TerraformProvider): string =>
  alias === undefined ? type : `${type}.${alias}`;

/** An address without its last name, such as `data.aws_region`. */
export const kindOf = (element: TerraformElement): string | undefined =>
  TerraformProvider.isTerraformProvider(element) ? element.terraformResourceType : typeOf(element);

/** Not from `friendlyUniqueId`, since reading that makes a later `overrideLogicalId` do nothing. */
export function addressOf(element: TerraformElement): string {
  if (TerraformProvider.isTerraformProvider(element)) return providerAddress(element);
  const ids = element as unknown as { _friendlyUniqueId?: string; _logicalIdOverride?: string };
  return `${typeOf(element)}.${ids._friendlyUniqueId ?? ids._logicalIdOverride ?? element.cdktfStack.getLogicalId(element)}`;
}

/** An address for `depends_on`, as plain text, which costs far less than a token on thousands of resources. */
export function fixedAddressOf(element: TerraformElement): string {
  // From here on CDKTF refuses `overrideLogicalId`, which would leave the text pointing at nothing.
  void element.fqn;
  return addressOf(element);
}

export function dependOn(resource: TerraformResource, dependencies: TerraformElement[]): void {
  if (dependencies.length > 0) (resource.dependsOn ??= []).push(...dependencies.map(fixedAddressOf));
}

/** The provider blocks that an element is given as objects. */
export function providersOf(element: Orderable): TerraformProvider[] {
  if (!isModule(element)) return element.provider ? [element.provider] : [];
  return (element.providers ?? []).map((given) => ('provider' in given ? given.provider : given));
}

/** The addresses of the provider blocks that an element names, also through an override. */
export function namedProviders(element: Orderable): string[] {
  const { provider, providers } = (
    element as unknown as { rawOverrides: { provider?: string; providers?: object } }
  ).rawOverrides;
  const overridden = [provider, ...(Object.values(providers ?? {}) as unknown[])].filter(
    (name) => typeof name === 'string',
  );
  return overridden.length > 0 ? overridden : providersOf(element).map(providerAddress);
}

/** The provider that Terraform takes for a resource that names none. */
export const impliedProvider = (element: TerraformResource | TerraformDataSource): string =>
  element.terraformResourceType.split('_')[0];
