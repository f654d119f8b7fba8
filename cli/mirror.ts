import * as fs from 'node:fs';
import * as path from 'node:path';
import {
  archiveIn,
  BUNDLED_SOURCE,
  bundledProvider,
  IMPLIED_MIRROR,
  PLATFORMS,
  STANDALONE_MARK,
  writeToMirror,
} from '../lib/terraform/bundle';
import { editLockFile, pinInLockFile } from '../lib/terraform/lock-file';
import { lockHash } from './archive';
import { homeOf, Installation } from './cli-config';
import { findEngine } from './engine';
import { UsageError, type Report } from './report';
import { standaloneArchive } from './standalone';

export interface MirrorOptions {
  readonly standalone?: boolean;
  readonly node?: string;
  readonly configure?: boolean;
}

const OWN_COPY_FIRST =
  "A synthesized stack's own copy comes first, and needs Node. Give this command the stack's folder, or name the mirror in a provider_installation block.";

const holdsConfiguration = (folder: string): boolean =>
  fs.existsSync(folder) && fs.readdirSync(folder).some((name) => /\.(tf|tofu)(\.json)?$/.test(name));

function checkArguments(folder: string | undefined, { node, standalone }: MirrorOptions): void {
  if (node !== undefined && !standalone) throw new UsageError('--node needs --standalone.');
  if (folder?.trim() === '') throw new UsageError('The folder is empty text. Name one, or leave it out.');
  const isFile = (name: string): boolean => fs.existsSync(name) && fs.statSync(name).isFile();
  if (folder !== undefined && isFile(folder)) throw new Error(`${folder} is a file. Name a folder.`);
  if (node !== undefined && !isFile(node))
    throw new Error(`There is no file "${node}". Give --node the bin/node of a download from nodejs.org.`);
}

function write(mirror: string, { standalone, node }: MirrorOptions): string {
  const bundle = bundledProvider();
  const built = standalone ? standaloneArchive(bundle, node) : undefined;
  const folder = writeToMirror(mirror, bundle);
  if (!built) return `Wrote ${BUNDLED_SOURCE} ${bundle.version} to ${folder}`;
  const file = archiveIn(mirror, bundle.version, built.platform);
  fs.writeFileSync(file, built.zip);
  fs.writeFileSync(file + STANDALONE_MARK, '');
  return `Wrote ${BUNDLED_SOURCE} ${bundle.version}, standalone for ${built.platform}, to ${file}`;
}

/** A synthesized stack asks for one version, so another package's provider would never be taken. */
function requireSameVersion(stack: string): void {
  const shipped = path.join(stack, IMPLIED_MIRROR, BUNDLED_SOURCE);
  const { version } = bundledProvider();
  const isSynthesized = ['cdk.tf.json', 'cdk.tf'].some((name) => fs.existsSync(path.join(stack, name)));
  if (!isSynthesized || !fs.existsSync(shipped)) return;
  if (fs.readdirSync(shipped).some((name) => name.includes(`_${version}_`))) return;
  throw new Error(
    `${stack} was not synthesized with provider ${version}, which this is. Synthesize it again.`,
  );
}

/** The stack may have been initialised with the usual archive, which has the same version and other bytes. */
function relock(stack: string): void {
  const { version } = bundledProvider();
  const hashes = PLATFORMS.map((platform) =>
    lockHash(fs.readFileSync(archiveIn(path.join(stack, IMPLIED_MIRROR), version, platform))),
  );
  editLockFile(stack, (text) => pinInLockFile(text, BUNDLED_SOURCE, version, hashes));
  fs.rmSync(path.join(stack, '.terraform', 'providers', BUNDLED_SOURCE), { recursive: true, force: true });
}

function configure(installation: Installation, mirror: string): string {
  const backup = `${installation.file}.before-kubeready`;
  // The copy keeps the file's mode, which matters since it may hold registry tokens.
  fs.copyFileSync(installation.file, backup);
  fs.writeFileSync(installation.file, installation.changedFor(mirror));
  return `Changed the provider_installation block of ${installation.file}. Its old text is in ${backup}`;
}

/** Says what keeps Terraform from a mirror. With `--configure`, it changes that instead. */
function leadTo(mirror: string, installation: Installation, options: MirrorOptions): Report {
  const changes = installation.changesFor(mirror);
  if (changes.length === 0) return { lines: [], ok: true };
  if (options.configure) return { lines: [configure(installation, mirror)], ok: true };
  const lines = [
    `Terraform will not take it from there, because of the provider_installation block in ${installation.file}.`,
    'Run this again with --configure, or change the block yourself:',
    ...changes.map(({ description }) => `  - ${description}`),
  ];
  return { lines, ok: false };
}

/** `kubeready mirror`. With no folder, its job is that Terraform finds the provider, and it fails if that is not so. */
export function mirror(given: string | undefined, options: MirrorOptions, env: NodeJS.ProcessEnv): Report {
  checkArguments(given, options);
  const stack = given !== undefined && holdsConfiguration(given) ? given : undefined;
  if (stack) requireSameVersion(stack);

  const lines: string[] = [];
  let installation: Installation | undefined;
  try {
    installation = Installation.find(env, findEngine(env)?.isTofu ?? false);
  } catch (error) {
    // A folder that is named may be for another machine.
    if (given === undefined || options.configure) throw error;
    lines.push(`${(error as Error).message} So it is not known whether Terraform will look in ${given}.`);
  }

  const usual =
    installation?.mirrors.find((one) => path.isAbsolute(one)) ?? path.join(homeOf(env), `.${IMPLIED_MIRROR}`);
  const folder = stack ? path.join(stack, IMPLIED_MIRROR) : (given ?? usual);
  lines.push(write(folder, options));
  if (options.standalone && stack) relock(stack);
  if (options.standalone && !stack && !installation) lines.push(OWN_COPY_FIRST);
  if (!installation) return { lines, ok: true };

  const advice = leadTo((stack && installation.stackMirror) ?? folder, installation, options);
  return { lines: [...lines, ...advice.lines], ok: advice.ok || given !== undefined };
}
