import type { Block, Configuration } from './configuration';

export interface Reference {
  readonly block: Block;
  /** What follows the block's address, such as `.certificate_authority[0].data`. */
  readonly attribute: string;
}

/** What matters in plain text, and what matters in an expression. Escapes are matched to be passed over. */
const IN_TEMPLATE = /\$\$\{|%%\{|[$%]\{/g;
const IN_STRING = /\\.|\$\$\{|%%\{|[$%]\{|"/g;
const IN_CODE = /["{}]|(?<![\w.-])[a-z_][\w-]*(?:\.[\w-]+|\[\d+\]|\["[\w-]*"\])+/gi;

function referenceOf(configuration: Configuration, traversal: string): Reference | undefined {
  const names = traversal.split(/[.[]/);
  const block =
    configuration.get(names.slice(0, 3).join('.')) ?? configuration.get(names.slice(0, 2).join('.'));
  return block && { block, attribute: traversal.slice(block.address.length) };
}

/** Rewrites the references in one string of a configuration. Text that only looks like one is left alone. */
function rewrite(configuration: Configuration, text: string, replace: (found: Reference) => string): string {
  const modes = [IN_TEMPLATE];
  let result = '';
  let copied = 0;
  let at = 0;
  for (;;) {
    const mode = modes.at(-1)!;
    mode.lastIndex = at;
    const match = mode.exec(text);
    if (!match) return result + text.slice(copied);
    const [found] = match;
    at = match.index + found.length;
    if (/^[$%]?\{$/.test(found)) modes.push(IN_CODE);
    else if (found === '}' || (found === '"' && mode === IN_STRING)) modes.pop();
    else if (found === '"') modes.push(IN_STRING);
    else if (mode === IN_CODE) {
      const reference = referenceOf(configuration, found);
      if (!reference) continue;
      result += text.slice(copied, match.index) + replace(reference);
      copied = at;
    }
  }
}

/** Rewrites the references anywhere in a value. */
export function mapReferences(
  configuration: Configuration,
  value: unknown,
  replace: (found: Reference) => string,
): unknown {
  if (typeof value === 'string') return rewrite(configuration, value, replace);
  if (typeof value !== 'object' || value === null) return value;
  const map = (item: unknown): unknown => mapReferences(configuration, item, replace);
  if (Array.isArray(value)) return value.map(map);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [map(key) as string, map(item)]));
}

/** The addresses of the provider blocks that a block names, or that its type implies. */
function providersOf({ kind, type, body }: Block): string[] {
  if (kind === 'provider' || kind === 'local') return [];
  const names =
    kind === 'module' ? Object.values(body.providers ?? {}) : [body.provider ?? type.split('_')[0]];
  return names.map((name) => `provider.${String(name)}`);
}

/** The blocks that Terraform handles before this one: those it refers to, `depends_on`, and its providers. */
export function parentsOf(configuration: Configuration, block: Block): Block[] {
  // A variable's validation refers to the variable, and its value depends on nothing.
  if (block.kind === 'var') return [];
  const dependsOn = ((block.body.depends_on ?? []) as string[]).map((one) =>
    one.includes('${') ? one : `\${${one}}`,
  );
  const parents = new Set<Block>();
  mapReferences(configuration, [block.body, dependsOn], (reference) => {
    parents.add(reference.block);
    return '';
  });
  const providers = providersOf(block).flatMap((address) => configuration.get(address) ?? []);
  return [...new Set([...parents, ...providers])];
}
