import {
  TerraformDataSource,
  TerraformElement,
  TerraformProvider,
  TerraformResource,
  type ITerraformDependable,
  type TerraformModule,
  type TerraformStack,
} from 'cdktf';
import { elementsUnder, resolveTokens } from './elements';

/** An element that takes `depends_on`. */
export type Orderable = TerraformResource | TerraformDataSource | TerraformModule;

/** Two or three names with dots between, which is how every address begins. */
const REFERENCE = /(?<![\w.-])([a-z][\w-]*\.[\w-]+)(\.[\w-]+)?/gi;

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

export function addressOf(element: TerraformElement): string {
  if (TerraformProvider.isTerraformProvider(element)) return providerAddress(element);
  return `${typeOf(element)}.${element.friendlyUniqueId}`;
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

/** What depends on what in a stack, as Terraform will see it. Elements are looked into only when a walk meets them. */
export class StackGraph {
  readonly elements: TerraformElement[];
  private byAddress?: Map<string, TerraformElement>;
  private readonly parents = new Map<TerraformElement, TerraformElement[]>();

  constructor(private readonly stack: TerraformStack) {
    this.elements = elementsUnder(stack);
  }

  /** The element behind something that can be depended on, unless it is in another stack. */
  elementOf(dependable: ITerraformDependable): TerraformElement | undefined {
    if (!TerraformElement.isTerraformElement(dependable)) return this.referenced(dependable.fqn)[0];
    return dependable.cdktfStack === this.stack ? dependable : undefined;
  }

  /** The elements themselves, and all that they depend on. */
  withAncestors(roots: Iterable<TerraformElement>): Set<TerraformElement> {
    const found = new Set(roots);
    for (const element of found) for (const parent of this.parentsOf(element)) found.add(parent);
    return found;
  }

  /** Addresses go in as plain text, which costs far less than tokens on thousands of objects. */
  addDependencies(element: Orderable, parents: readonly TerraformElement[]): void {
    if (parents.length === 0) return;
    element.dependsOn = [...new Set([...(element.dependsOn ?? []), ...parents.map(addressOf)])];
    this.parents.get(element)?.push(...parents);
  }

  private parentsOf(element: TerraformElement): TerraformElement[] {
    let parents = this.parents.get(element);
    if (!parents) {
      parents = this.referenced(element.toTerraform());
      if (isOrderable(element) && !isModule(element) && namedProviders(element).length === 0) {
        parents.push(...this.at(impliedProvider(element)));
      }
      this.parents.set(element, parents);
    }
    return parents;
  }

  /** The elements that a value refers to. */
  referenced(value: unknown): TerraformElement[] {
    const text = JSON.stringify(resolveTokens(this.stack, value)).replace(/\\(u....|.)/g, ' ');
    return [...text.matchAll(REFERENCE)].flatMap(([long, short]) => [...this.at(short), ...this.at(long)]);
  }

  private at(address: string): TerraformElement[] {
    this.byAddress ??= new Map(this.elements.map((element) => [addressOf(element), element]));
    const element = this.byAddress.get(address);
    return element ? [element] : [];
  }
}
