import * as fs from 'node:fs';
import * as path from 'node:path';

export interface Requirement {
  readonly source?: string;
  readonly version?: string;
}

/** The hosts that Terraform and OpenTofu take for a source that names none. The cdktf CLI knows only the first. */
const DEFAULT_HOSTS = ['registry.terraform.io', 'registry.opentofu.org'];

const ENTRY = /^provider\s+"([^"]+)"\s*\{[^}]*\}\s*/gm;
const NOTE_START = '/* kubeready:';
const NOTE = /\/\* kubeready:[^]*?\*\/\s*/g;
const CONSTRAINT = /^(=|!=|>=|<=|>|<|~>)?\s*v?(\d+(?:\.\d+)*)(-[\w.-]+)?$/;

/** Whether a version meets a Terraform version constraint, such as `~> 3.1, != 3.2.0`. */
export function satisfies(version: string, constraints = ''): boolean {
  const [, , own = '', prerelease] = CONSTRAINT.exec(version) ?? [];
  const numbers = own.split('.').map(Number);
  return constraints.split(',').every((constraint) => {
    const [, operator = '=', bound, suffix] = CONSTRAINT.exec(constraint.trim()) ?? [];
    // Terraform explains a constraint that it cannot read.
    if (bound === undefined) return true;
    const limits = bound.split('.').map(Number);
    const order = numbers.map((number, place) => number - (limits[place] ?? 0)).find(Boolean) ?? 0;
    const same = order === 0 && prerelease === suffix;
    const fixed = limits.slice(0, Math.max(1, limits.length - 1));
    return {
      '=': same,
      '!=': !same,
      '>': order > 0,
      '>=': order >= 0,
      '<': order < 0,
      '<=': order <= 0,
      '~>': order >= 0 && fixed.every((number, place) => number === numbers[place]),
    }[operator];
  });
}

function addressesOf(name: string, source = name): string[] {
  const parts = source.toLowerCase().split('/');
  if (parts.length > 2) return [parts.join('/')];
  return DEFAULT_HOSTS.map((host) =>
    [host, ...(parts.length === 1 ? ['hashicorp'] : []), ...parts].join('/'),
  );
}

const argument = (entry: string, name: string): string | undefined =>
  new RegExp(`^\\s*${name}\\s*=\\s*"(.*)"`, 'm').exec(entry)?.[1];

const append = (text: string, block: string): string => `${text.trimEnd()}\n\n${block}\n`.trimStart();

/**
 * Readies a lock file for a plain `terraform init`: entries that no longer fit go, and the rest keep their hashes.
 *
 * Unless the cdktf CLI sees a fitting entry for every provider, it runs `providers lock`. That asks the origin of
 * every provider, and ours has none. The CLI also reads entries inside a comment, so a comment stands in for them.
 * Real entries would not do: they need a version, which a range does not give, and OpenTofu files them elsewhere.
 */
export function prepareLockFile(text: string, requirements: Record<string, Requirement>): string {
  const wanted = Object.entries(requirements).map(([name, { source, version }]) => ({
    addresses: addressesOf(name, source),
    version,
  }));
  const settled = new Set<string>();
  const kept = text.replace(NOTE, '').replace(ENTRY, (entry, address: string) => {
    const requirement = wanted.find(({ addresses }) => addresses.includes(address));
    if (!requirement) return entry;
    if (!satisfies(argument(entry, 'version') ?? '', requirement.version)) return '';
    // The CLI tests the first number of the new constraint against the old one.
    const first = `${/\d+(\.\d+)*/.exec(requirement.version ?? '')?.[0] ?? 0}.0.0`.split('.', 3).join('.');
    const constraints = argument(entry, 'constraints');
    if (constraints && satisfies(first, constraints)) settled.add(address);
    return entry;
  });
  const standIns = wanted
    .filter(({ addresses }) => !settled.has(addresses[0]))
    .map(({ addresses }) => `  provider "${addresses[0]}" {\n    constraints = ">= 0.0.0"\n  }\n`);
  if (standIns.length === 0) return kept;
  const reason = 'keeps the cdktf CLI from running `providers lock`, which cannot find a bundled provider.';
  return append(kept, `${NOTE_START} ${reason}\n${standIns.join('')}*/`);
}

/** Gives a provider a new entry, which accepts the packages with these hashes. */
export function pinInLockFile(text: string, address: string, version: string, hashes: string[]): string {
  const others = text.replace(ENTRY, (entry, its: string) => (its === address ? '' : entry));
  const lines = [`version     = "${version}"`, `constraints = "${version}"`, 'hashes = ['];
  lines.push(...[...new Set(hashes)].sort().map((hash) => `  "${hash}",`), ']');
  return append(others, `provider "${address}" {\n${lines.map((line) => `  ${line}\n`).join('')}}`);
}

/** Rewrites the lock file of a stack folder, if that changes it. */
export function editLockFile(folder: string, edit: (text: string) => string): void {
  const file = path.join(folder, '.terraform.lock.hcl');
  const before = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '') : '';
  const after = edit(before);
  if (after !== before) fs.writeFileSync(file, after);
}
