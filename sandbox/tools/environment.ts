import * as fs from 'node:fs';
import * as path from 'node:path';
import { PROVIDER_VERSIONS, type ProviderName } from './catalog';
import { tool, toolFolder } from './install';
import { temporaryFolder } from './temporary-folder';

/** `terraform` is the newest release, 1.11 the oldest that we support, and 1.10 one that we do not. */
export type Engine = 'terraform' | 'terraform-1.11' | 'terraform-1.10' | 'tofu';

export type Variables = Readonly<Record<string, string | undefined>>;

const REGISTRIES = ['registry.terraform.io', 'registry.opentofu.org'];

export const PLATFORM = `linux_${process.arch === 'x64' ? 'amd64' : process.arch}`;

export function enginePath(engine: Engine): string {
  return tool(engine, engine === 'tofu' ? 'tofu' : 'terraform');
}

/**
 * Puts a provider in the mirror of a home folder. `source` is such as `rancher/rke`.
 *
 * The mirror gets a launcher, not the program: Terraform hashes what it finds there in every command,
 * and the AWS provider has 1.2 GB.
 */
export function mirrorProvider(home: string, source: string, version: string, command: string[]): void {
  const words = command.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
  for (const registry of REGISTRIES) {
    const folder = path.join(home, '.terraform.d/plugins', registry, source, version, PLATFORM);
    fs.mkdirSync(folder, { recursive: true });
    const launcher = path.join(folder, `terraform-provider-${path.basename(source)}_v${version}`);
    fs.writeFileSync(launcher, `#!/bin/sh\nexec ${words.join(' ')} "$@"\n`, { mode: 0o755 });
  }
}

function makeHome(): string {
  const home = temporaryFolder('home');
  for (const [name, version] of Object.entries(PROVIDER_VERSIONS)) {
    const folder = path.join(toolFolder(`provider-${name as ProviderName}`), 'plugins', REGISTRIES[0]);
    const program = `hashicorp/${name}/${version}/${PLATFORM}/terraform-provider-${name}_v${version}`;
    mirrorProvider(home, `hashicorp/${name}`, version, [path.join(folder, program)]);
  }
  // A host with no services is never asked for anything. A provider_installation block would do that
  // too, but it stops Terraform from searching the stack folder, where our provider is.
  const hosts = [...REGISTRIES, 'kubeready.internal'].map((host) => `host "${host}" {\n  services = {}\n}\n`);
  fs.writeFileSync(path.join(home, '.terraformrc'), hosts.join(''));
  return home;
}

/** All the variables for Terraform or the cdktf CLI, with a new home. Of ours, only PATH is passed on. */
export function hermeticEnvironment(engine: Engine = 'terraform'): Record<string, string> {
  const program = enginePath(engine);
  return {
    PATH: [path.dirname(program), path.dirname(process.execPath), process.env.PATH].join(path.delimiter),
    HOME: makeHome(),
    TMPDIR: temporaryFolder('tmp'),
    TERRAFORM_BINARY_NAME: program,
    TF_IN_AUTOMATION: '1',
    TF_INPUT: '0',
    CHECKPOINT_DISABLE: '1',
    DISABLE_VERSION_CHECK: '1',
    AWS_EC2_METADATA_DISABLED: 'true',
    METADATA_SERVER_DETECTION: 'none',
    // The cloud providers spend much of their start collecting garbage while they build their schemas.
    GOGC: '400',
  };
}
