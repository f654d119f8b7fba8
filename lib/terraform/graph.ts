import { TerraformElement, TerraformResource, TerraformStack, Token, type ITerraformDependable } from 'cdktf';
import type { IConstruct } from 'constructs';
import {
  addressOf,
  fixedAddressOf,
  impliedProvider,
  isModule,
  isOrderable,
  kindOf,
  namedProviders,
  type Orderable,
} from './blocks';
import { elementsUnder, resolveTokens } from './elements';
import { hasToken } from './text';

/** Two or three names with dots between, which is how every address begins. */
const REFERENCE = /(?<![\w.-])([a-z][\w-]*\.[\w-]+)(\.[\w-]+)?/gi;

/** What depends on what in a stack, as Terraform will see it. Elements are looked into only when a walk meets them. */
export class StackGraph {
  readonly elements: TerraformElement[];
  private readonly kinds: Set<string | undefined>;
  private readonly byKind = new Map<string, Map<string, TerraformElement>>();
  private readonly parents = new Map<TerraformElement, TerraformElement[]>();
  private readonly named = new Map<unknown, TerraformElement[]>();

  constructor(private readonly stack: TerraformStack) {
    this.elements = elementsUnder(stack);
    this.kinds = new Set(this.elements.map(kindOf));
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

  /** Kinds are indexed one at a time, since each address costs a hash and most walks meet few kinds. */
  private at(address: string): TerraformElement[] {
    const kind = address.replace(/\.[^.]*$/, '');
    if (!this.kinds.has(kind)) return [];
    if (!this.byKind.has(kind)) {
      const alike = this.elements.filter((element) => kindOf(element) === kind);
      this.byKind.set(kind, new Map(alike.map((element) => [addressOf(element), element])));
    }
    const element = this.byKind.get(kind)!.get(address);
    return element ? [element] : [];
  }
}

/** Whether a value comes only from constants, variables and data sources, and so is known in every plan. */
export function isKnownWhilePlanning(scope: IConstruct, value: string): boolean {
  const graph = new StackGraph(TerraformStack.of(scope));
  const sources = [...graph.withAncestors(graph.referenced(value))];
  return !sources.some((source) => isModule(source) || TerraformResource.isTerraformResource(source));
}
