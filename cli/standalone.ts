/*
 * The provider with its own Node. A Node single executable would still need the runner's C and C++ libraries,
 * which the stock Terraform and Atlantis images, being Alpine, lack. So the archive carries those too.
 */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { PLATFORMS, type Bundle } from '../lib/terraform/bundle';
import { ENTRY_POINT, zipArchive, type Files } from './archive';
import { OWN_PLATFORM, platformOf } from './platform';

/** Before version 2.34, glibc loads these only when it first resolves a name, so they are not among the loaded ones. */
const RESOLVERS = ['libnss_dns.so.2', 'libnss_files.so.2', 'libresolv.so.2'];

const LOADER = /^ld-(linux|musl)/;

/** The shared libraries of the Node that runs this, with their loader. */
function ownLibraries(): string[] {
  if (
    Object.entries(process.config.variables).some(([name, on]) => /^node_shared/.test(name) && on === true)
  ) {
    throw new Error(
      `${process.execPath} was built to use other files of this system, so it cannot be carried. Run this with a Node from nodejs.org, or give one to --node.`,
    );
  }
  if (process.platform !== 'linux') return [];
  const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
  const linked = sharedObjects.filter((file) => path.isAbsolute(file));
  const resolvers = linked
    .filter((file) => path.basename(file) === 'libc.so.6')
    .flatMap((libc) => RESOLVERS.map((name) => path.join(path.dirname(libc), name)));
  return [...linked, ...resolvers.filter((file) => fs.existsSync(file))];
}

/** Makes a launcher run the Node beside it. It sets no variable that a credential plugin would inherit. */
function withOwnNode(launcher: Uint8Array, loader: string | undefined): Buffer {
  const runtime = '"${0%/*}/runtime"';
  const prefix = loader ? `${runtime}/'${loader}' --library-path ${runtime} ` : '';
  return Buffer.from(strFromU8(launcher).replace('set -- node', () => `set -- ${prefix}${runtime}/node`));
}

/** @param otherNode A Node for another platform. It is carried without libraries. */
export function standaloneArchive(bundle: Bundle, otherNode?: string): { platform: string; zip: Uint8Array } {
  const node = otherNode ?? process.execPath;
  const libraries = otherNode ? [] : ownLibraries();
  const program = fs.readFileSync(node);
  // The macOS installer's Node is for both processors, so our own is not asked.
  const platform = !otherNode && PLATFORMS.includes(OWN_PLATFORM) ? OWN_PLATFORM : platformOf(node, program);
  const loader = libraries.map((file) => path.basename(file)).find((name) => LOADER.test(name));
  const files: Files = { ...unzipSync(fs.readFileSync(bundle.archive)), 'runtime/node': program };
  files[ENTRY_POINT] = withOwnNode(files[ENTRY_POINT], loader);
  const licence = path.join(fs.realpathSync(node), '../../LICENSE');
  for (const file of fs.existsSync(licence) ? [...libraries, licence] : libraries) {
    files[`runtime/${path.basename(file)}`] = fs.readFileSync(file);
  }
  return { platform, zip: zipArchive(files, 1) };
}
