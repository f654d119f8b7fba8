import type * as Toml from 'smol-toml' with { 'resolution-mode': 'import' };
import type * as Yaml from 'yaml';

/**
 * Loads modules when they are first used: a cloud's bindings are optional peers, and loading is most of a small
 * synth. A relative prefix starts from this folder, which is also that of the bundle in the package.
 */
export function lateRequire<Modules>(
  prefix: string,
): <Name extends keyof Modules & string>(name: Name) => Modules[Name] {
  const loaded: Partial<Modules> = {};
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return (name) => (loaded[name] ??= require(prefix + name) as Modules[typeof name]);
}

/** The parsers that most stacks never need. */
export const library = lateRequire<{ yaml: typeof Yaml; 'smol-toml': typeof Toml }>('');
