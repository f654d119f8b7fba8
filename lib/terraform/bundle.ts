import * as fs from 'node:fs';
import * as path from 'node:path';

/** Under a reserved name, so that no public registry can ever stand in for a missing plugin. */
export const BUNDLED_SOURCE = 'kubeready.internal/bundled/kubeready';

/** The provider is JavaScript, so one archive serves them all. */
export const PLATFORMS = ['linux_amd64', 'linux_arm64', 'darwin_amd64', 'darwin_arm64'];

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

/** Writes a provider to a filesystem mirror and returns its folder there. An archive keeps the run bit anywhere. */
export function writeToMirror(mirror: string, { version, archive }: Bundle, platforms = PLATFORMS): string {
  const folder = path.join(mirror, BUNDLED_SOURCE);
  fs.mkdirSync(folder, { recursive: true });
  for (const platform of platforms) {
    fs.copyFileSync(archive, path.join(folder, `terraform-provider-kubeready_${version}_${platform}.zip`));
  }
  return folder;
}
