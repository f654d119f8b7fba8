import { createHash } from 'node:crypto';
import { unzipSync, zipSync, type ZipOptions } from 'fflate';

/** The file in an archive that Terraform runs. */
export const ENTRY_POINT = 'terraform-provider-kubeready';

export type Files = Record<string, Uint8Array>;

/** The same files give the same bytes anywhere. All of them can be run. */
export function zipArchive(files: Files, level: ZipOptions['level'] = 6): Uint8Array {
  // A zip holds local time, so this date is the same in every time zone.
  return zipSync(files, { level, mtime: new Date(2020, 0, 1), os: 3, attrs: 0o100755 * 0x10000 });
}

/** The hash by which a lock file knows an archive: that of a listing of its files, as in `go.sum`. */
export function lockHash(archive: Uint8Array): string {
  const files = unzipSync(archive);
  const listing = Object.keys(files)
    .sort()
    .map((name) => `${createHash('sha256').update(files[name]).digest('hex')}  ${name}\n`);
  return `h1:${createHash('sha256').update(listing.join('')).digest('base64')}`;
}
