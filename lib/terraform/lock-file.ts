export interface Requirement {
  readonly source?: string;
  readonly version?: string;
}

const EXACT_VERSION = /^=?\s*(\d+\.\d+\.\d+(-[\w.-]+)?)$/;

function addressOf(name: string, source = name): string {
  const parts = source.toLowerCase().split('/');
  return [...['registry.terraform.io', 'hashicorp'].slice(0, 3 - parts.length), ...parts].join('/');
}

/**
 * Gives each provider with an exact version an entry in a lock file. `terraform init` adds the hashes.
 *
 * Where one is missing or outdated, the cdktf CLI runs `providers lock`. That asks the origin of every
 * provider, and ours has none. Entries that fit are kept as they are, with their hashes.
 */
export function seedLockFile(text: string, requirements: Record<string, Requirement>): string {
  let result = text;
  for (const [name, requirement] of Object.entries(requirements)) {
    const version = EXACT_VERSION.exec(requirement.version ?? '')?.[1];
    if (!version) continue;
    const head = `provider "${addressOf(name, requirement.source)}" {`;
    const start = result.indexOf(head);
    const existing = start < 0 ? '' : result.slice(start, result.indexOf('}', start) + 1);
    if (/\bversion\s*=\s*"(.*)"/.exec(existing)?.[1] === version && existing.includes('constraints'))
      continue;
    const entry = `${head}\n  version     = "${version}"\n  constraints = "${version}"\n}`;
    result = existing ? result.replace(existing, () => entry) : `${result}${result && '\n'}${entry}\n`;
  }
  return result;
}
