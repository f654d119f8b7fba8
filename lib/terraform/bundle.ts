import * as fs from 'node:fs';
import * as path from 'node:path';

/** Under a reserved name, so that no public registry can ever stand in for a missing plugin. */
export const BUNDLED_SOURCE = 'kubeready.internal/bundled/kubeready';

/** The first version with ephemeral resources and write-only attributes, in Terraform and in OpenTofu. */
export const REQUIRED_ENGINE = '>= 1.11.0';

/** The provider is JavaScript, so one archive serves them all. */
export const PLATFORMS = ['linux_amd64', 'linux_arm64', 'darwin_amd64', 'darwin_arm64'];

/** The mirror that Terraform searches under its working folder and, with a leading dot, under the home folder. */
export const IMPLIED_MIRROR = path.join('terraform.d', 'plugins');

/** A file with this after an archive's name says that the archive has its own Node. Terraform passes it by. */
export const STANDALONE_MARK = '.standalone';

export interface Bundle {
  /** It changes with every byte of the archive, since a lock file pins the bytes of a version. */
  readonly version: string;
  readonly archive: string;
}

export function bundleFolder(): string {
  return path.join(path.dirname(require.resolve('cdktf-kubeready/package.json')), 'dist', 'provider');
}

let bundle: Bundle | undefined;

/** The provider that came with this package. */
export function bundledProvider(): Bundle {
  if (!bundle) {
    const version = fs.readFileSync(path.join(bundleFolder(), 'version'), 'utf8');
    bundle = { version, archive: path.join(bundleFolder(), 'provider.zip') };
  }
  return bundle;
}

/** Where a filesystem mirror keeps one archive of the provider. */
export function archiveIn(mirror: string, version: string, platform: string): string {
  return path.join(mirror, BUNDLED_SOURCE, `terraform-provider-kubeready_${version}_${platform}.zip`);
}

/**
 * Writes a provider to a filesystem mirror and returns its folder there. An archive keeps the run bit anywhere.
 * A standalone archive of the same version stays: it is the same program, and lock files may pin it.
 */
export function writeToMirror(mirror: string, { version, archive }: Bundle): string {
  const folder = path.join(mirror, BUNDLED_SOURCE);
  fs.mkdirSync(folder, { recursive: true });
  // Not a copy of the file, which would be as read-only as the package may be, and stop the next synth.
  const content = fs.readFileSync(archive);
  for (const platform of PLATFORMS) {
    const file = archiveIn(mirror, version, platform);
    if (!fs.existsSync(file) || !fs.existsSync(file + STANDALONE_MARK)) fs.writeFileSync(file, content);
  }
  return folder;
}

/** Removes from a mirror all versions of the provider but one, or all. */
export function pruneMirror(mirror: string, version?: string): void {
  const folder = path.join(mirror, BUNDLED_SOURCE);
  for (const name of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
    if (name.split('_')[1] !== version || !version) fs.rmSync(path.join(folder, name), { recursive: true });
  }
}
