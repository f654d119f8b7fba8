import {
  TerraformDataSource,
  TerraformElement,
  TerraformProvider,
  TerraformResource,
  type ITerraformDependable,
  type TerraformModule,
  TerraformStack,
  Token,
} from 'cdktf';
import type { IConstruct } from 'constructs';
import { elementsUnder, resolveTokens } from './elements';
import { hasToken } from './text';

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

/** Not from `friendlyUniqueId`, since reading that makes a later `overrideLogicalId` do nothing. */
function addressOf(element: TerraformElement): string {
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

/** What depends on what in a stack, as Terraform will see it. Elements are looked into only when a walk meets them. */
export class StackGraph {
  readonly elements: TerraformElement[];
  private byAddress?: Map<string, TerraformElement>;
  private readonly parents = new Map<TerraformElement, TerraformElement[]>();
  private readonly named = new Map<unknown, TerraformElement[]>();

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

  addDependencies(element: Orderable, parents: readonly TerraformElement[]): void {
    if (parents.length === 0) return;
    element.dependsOn = [...new Set([...(element.dependsOn ?? []), ...parents.map(fixedAddressOf)])];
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

  /** The elements that a value refers to. Only its tokens are resolved: resolving all of it costs as much as synth. */
  referenced(value: unknown, found: TerraformElement[] = []): TerraformElement[] {
    if (typeof value === 'string') {
      // Every address has a dot, and so has every token.
      if (value.includes('.')) found.push(...this.namedIn(value));
    } else if (Token.isUnresolved(value)) {
      found.push(...this.namedIn(value));
    } else if (typeof value === 'object' && value !== null) {
      for (const [key, item] of Object.entries(value)) {
        if (item !== undefined) this.referenced(item, this.referenced(key, found));
      }
    }
    return found;
  }

  private namedIn(value: unknown): TerraformElement[] {
    let named = this.named.get(value);
    if (!named) {
      const resolved =
        typeof value === 'string' && !hasToken(value) ? value : resolveTokens(this.stack, value);
      const text = JSON.stringify(resolved ?? null).replace(/\\(u....|.)/g, ' ');
      named = [...text.matchAll(REFERENCE)].flatMap(([long, short]) => [...this.at(short), ...this.at(long)]);
      this.named.set(value, named);
    }
    return named;
  }

  private at(address: string): TerraformElement[] {
    this.byAddress ??= new Map(this.elements.map((element) => [addressOf(element), element]));
    const element = this.byAddress.get(address);
    return element ? [element] : [];
  }
}

/** Whether a value comes only from constants, variables and data sources, and so is known in every plan. */
export function isKnownWhilePlanning(scope: IConstruct, value: string): boolean {
  const graph = new StackGraph(TerraformStack.of(scope));
  const sources = [...graph.withAncestors(graph.referenced(value))];
  return !sources.some((source) => isModule(source) || TerraformResource.isTerraformResource(source));
}
