import { DefaultTokenResolver, StringConcat, TerraformElement, TerraformStack, Tokenization } from 'cdktf';
import type { IConstruct } from 'constructs';
import { hasToken } from './text';

/** The Terraform elements in and under a construct, without those of nested stacks. */
export function elementsUnder(scope: IConstruct, found: TerraformElement[] = []): TerraformElement[] {
  if (TerraformElement.isTerraformElement(scope)) found.push(scope);
  for (const child of scope.node.children) if (!TerraformStack.isStack(child)) elementsUnder(child, found);
  return found;
}

/** The first of those elements that passes a test. The walk stops there, which matters in a large stack. */
export function findElement<T extends TerraformElement>(
  scope: IConstruct,
  test: (element: TerraformElement) => element is T,
): T | undefined {
  if (TerraformElement.isTerraformElement(scope) && test(scope)) return scope;
  for (const child of scope.node.children) {
    const found = TerraformStack.isStack(child) ? undefined : findElement(child, test);
    if (found) return found;
  }
  return undefined;
}

const resolver = new DefaultTokenResolver(new StringConcat());

/** Turns the tokens in a value into Terraform expressions. */
export function resolveTokens<T>(scope: IConstruct, value: T): T {
  return Tokenization.resolve(value, { scope, resolver }) as T;
}

/** A name for a value that holds from one synth to the next, which a token's own text does not. */
export function stableKey(scope: IConstruct, value: string): string {
  return hasToken(value) ? resolveTokens(scope, value).replace(/[^\w.:/-]+/g, '') : value;
}

/**
 * Runs `settle` each time before an element is rendered, and leaves the element out if it returns false.
 *
 * `onceComplete` would be too late for this: CDKTF has looked for references to other stacks by then.
 */
export function beforeRendering(element: TerraformElement, settle: () => boolean | void): void {
  const render = element.toTerraform.bind(element);
  element.toTerraform = (): unknown => (settle() === false ? {} : render());
}

/** Makes a stack's only construct of some sort, or finds it. */
export function singleton<T extends IConstruct>(
  scope: IConstruct,
  id: string,
  make: (stack: TerraformStack, id: string) => T,
): T {
  const stack = TerraformStack.of(scope);
  return (stack.node.tryFindChild(id) as T | undefined) ?? make(stack, id);
}
