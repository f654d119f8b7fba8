import { spawnSync } from 'node:child_process';

export interface Engine {
  readonly program: string;
  readonly name: string;
  readonly version: string;
  readonly isTofu: boolean;
}

/** Runs an engine without its call home for a newer version. */
export function runEngine(
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv,
  options: { cwd?: string; input?: string } = {},
): { status: number | null; stdout: string | null; stderr: string | null } {
  const own = Object.entries(env).filter(([name]) => !/^TF_(CLI_ARGS|LOG|DATA_DIR|WORKSPACE)/.test(name));
  return spawnSync(program, args, {
    ...options,
    env: { ...Object.fromEntries(own), CHECKPOINT_DISABLE: '1' },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
}

/** The programs to try: the one that the cdktf CLI is told to run, or else the usual two. */
export const engineNames = (env: NodeJS.ProcessEnv): string[] =>
  env.TERRAFORM_BINARY_NAME ? [env.TERRAFORM_BINARY_NAME] : ['terraform', 'tofu'];

export function findEngine(env: NodeJS.ProcessEnv): Engine | undefined {
  for (const program of engineNames(env)) {
    const [, name, version] =
      /^(Terraform|OpenTofu) v(\S+)/m.exec(runEngine(program, ['version'], env).stdout ?? '') ?? [];
    if (name) return { program, name, version, isTofu: name === 'OpenTofu' };
  }
  return undefined;
}
