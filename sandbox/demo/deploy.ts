import * as fs from 'node:fs';
import * as path from 'node:path';
import { PROJECT_ROOT, Program, hermeticEnvironment, temporaryFolder } from '../tools';
import type { DemoCloud } from './cloud';

/** Runs `cdktf deploy` for a stack of the example app against a stand-in, and says whether it succeeded. */
export async function deploy(stack: string, cloud: DemoCloud): Promise<boolean> {
  // A folder of its own keeps the sandbox's state apart from that of a real deployment of the same stack.
  const cwd = temporaryFolder('demo');
  for (const name of ['cdktf.json', 'main.ts', 'node_modules']) {
    fs.symlinkSync(path.join(PROJECT_ROOT, name), path.join(cwd, name));
  }
  const env = hermeticEnvironment();
  cloud.prepare?.(env.HOME);

  const args = [require.resolve('cdktf-cli/bundle/bin/cdktf'), 'deploy', stack, '--auto-approve'];
  // CI stops the CLI from redrawing a status line, which would erase the sandbox's own lines.
  const display = { CI: 'true', FORCE_COLOR: process.stdout.isTTY ? '1' : '0' };
  const program = new Program(process.execPath, args, { cwd, env: { ...env, ...display, ...cloud.env } });
  program.child.stdout!.pipe(process.stdout);
  program.child.stderr!.pipe(process.stderr);
  return (await program.exited) === 0;
}
