import { TerraformResource, TerraformStack, Token, type TerraformElement } from 'cdktf';
import type { IConstruct } from 'constructs';
import { resolveTokens } from '../terraform/elements';
import { hcl } from '../terraform/expression';
import { addressOf, isModule, StackGraph } from '../terraform/graph';
import { hasToken } from '../terraform/text';

/** A name for a value that holds from one synth to the next, which a token's own text does not. */
export function stableKey(scope: IConstruct, value: string): string {
  return hasToken(value) ? resolveTokens(scope, value).replace(/[^\w.:/-]+/g, '') : value;
}

/** Whether a value comes only from constants, variables and data sources, and so is known in every plan. */
export function isKnownWhilePlanning(scope: IConstruct, value: string): boolean {
  const graph = new StackGraph(TerraformStack.of(scope));
  const sources = [...graph.withAncestors(graph.referenced(value))];
  return !sources.some((source) => isModule(source) || TerraformResource.isTerraformResource(source));
}

/** `hcl` writes an undefined field as null, where JSON leaves it out. */
function defined(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Token.isUnresolved(value)) return value;
  if (Array.isArray(value)) return value.map(defined);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(fields.map(([key, field]) => [key, defined(field)]));
}

/** A JSON document that may hold tokens anywhere. */
export function json(value: unknown): string {
  return hcl`jsonencode(${defined(value)})`;
}

/** Addresses go in as plain text, which costs far less than tokens on thousands of groups. */
export function dependOn(resource: TerraformResource, dependencies: TerraformElement[]): void {
  if (dependencies.length > 0) (resource.dependsOn ??= []).push(...dependencies.map(addressOf));
}
