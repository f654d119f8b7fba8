import * as path from 'node:path';
import { Program, PROJECT_ROOT, type Variables } from '../../sandbox/tools';

export interface Place {
  readonly cwd?: string;
  readonly env?: Variables;
}

/** Runs a program to its end. `output` is both streams, with Terraform's line wrapping undone. */
export async function attempt(command: string, args: string[], place: Place = {}) {
  const program = new Program(command, args, place);
  const code = await program.exited;
  const { stdout, stderr } = program;
  return { code, stdout, stderr, output: (stdout + stderr).replace(/\s+/g, ' ') };
}

/** Runs a program that must succeed, and returns its standard output. */
export async function run(command: string, args: string[], place: Place = {}) {
  const { code, stdout, stderr } = await attempt(command, args, place);
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} gave ${code}:\n${stdout}${stderr}`);
  return stdout;
}

/** Runs the built `kubeready` command. */
export const kubeready = (args: string[], place: Place = {}) =>
  attempt(process.execPath, [path.join(PROJECT_ROOT, 'dist/cli.js'), ...args], place);
