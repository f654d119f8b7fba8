import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { TOOL_SETS, type ToolSet, type ToolSetName } from './catalog';

export const PROJECT_ROOT = path.resolve(__dirname, '../..');

const TOOLS = path.join(PROJECT_ROOT, '.tools');

function findInstaller(): string | undefined {
  // An activated shell has these as functions, and names the programs only in the variables.
  return ['micromamba', 'mamba', 'conda', process.env.MAMBA_EXE, process.env.CONDA_EXE].find(
    (program) => program && spawnSync(program, ['--version']).status === 0,
  );
}

function createArguments(name: ToolSetName): string[] {
  const { packages, dependencies }: ToolSet = TOOL_SETS[name];
  const specs = Object.entries(packages).map(([packageName, version]) => `${packageName}==${version}`);
  return ['--override-channels', '-c', 'conda-forge', ...(dependencies ? [] : ['--no-deps']), ...specs];
}

const stampFile = (name: ToolSetName): string => path.join(TOOLS, name, '.installed');

/** Conda writes the folder's path into scripts, so a checkout that has moved needs its tools again. */
const stamp = (name: ToolSetName): string => [fs.realpathSync(TOOLS), ...createArguments(name)].join(' ');

function isInstalled(name: ToolSetName): boolean {
  return fs.existsSync(stampFile(name)) && fs.readFileSync(stampFile(name), 'utf8') === stamp(name);
}

/** Why this machine cannot have these tools and what to do about it, or undefined if it can. */
export function whyUnavailable(names: readonly ToolSetName[]): string | undefined {
  if (process.platform !== 'linux') return 'the sandbox runs only on Linux; use WSL or a Linux container';
  if (names.every(isInstalled) || findInstaller()) return undefined;
  return 'there is no micromamba, mamba or conda to fetch its tools; install one (https://mamba.readthedocs.io)';
}

function withLock(work: () => void): void {
  const lock = path.join(TOOLS, '.lock');
  for (;;) {
    try {
      // A link is made and given its content in one step.
      fs.symlinkSync(`/proc/${process.pid}`, lock);
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      const holderIsGone = !fs.existsSync(lock) && fs.lstatSync(lock, { throwIfNoEntry: false });
      if (holderIsGone) spawnSync('rm', ['-f', lock]);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    }
  }
  try {
    work();
  } finally {
    fs.unlinkSync(lock);
  }
}

function install(name: ToolSetName, installer: string): void {
  const prefix = path.join(fs.realpathSync(TOOLS), name);
  fs.rmSync(prefix, { recursive: true, force: true });
  const result = spawnSync(installer, ['create', '-y', '-q', '-p', prefix, ...createArguments(name)], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (result.status !== 0) {
    throw new Error(`${installer} could not install ${name}:\n${result.stdout}${result.stderr}`);
  }
  fs.writeFileSync(stampFile(name), stamp(name));
}

/** Fetches the sets that are missing or outdated. Several processes may call this at once. */
export function installTools(names: readonly ToolSetName[]): void {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const reason = whyUnavailable(missing);
  if (reason) throw new Error(`Cannot install ${missing.join(', ')}: ${reason}.`);
  const installer = findInstaller()!;
  fs.mkdirSync(TOOLS, { recursive: true });
  missing.forEach((name, index) =>
    withLock(() => {
      if (isInstalled(name)) return;
      const packages = Object.entries(TOOL_SETS[name].packages).map((pin) => pin.join(' '));
      process.stderr.write(`[${index + 1}/${missing.length}] Fetching ${packages.join(', ')} into .tools/\n`);
      install(name, installer);
    }),
  );
}

/** Where a set is, or will be, installed. */
export function toolFolder(name: ToolSetName): string {
  return path.join(TOOLS, name);
}

/** The path of a program, fetched first if need be: `tool('linters', 'shellcheck')`. */
export function tool(name: ToolSetName, program: string): string {
  installTools([name]);
  return path.join(toolFolder(name), 'bin', program);
}
