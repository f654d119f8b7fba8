import * as fs from 'node:fs';
import * as path from 'node:path';
import { build, type Plugin } from 'esbuild';
import { Program, PROJECT_ROOT, temporaryFolder, type Variables } from '../../sandbox/tools';
import type { Job } from './apps/job';

export interface Cost {
  /** Seconds, over all threads and Node processes. */
  readonly cpu: number;
  /** The peak of the largest process, in MiB. */
  readonly memory: number;
}

/** Users run the library and its bindings as they are shipped: compiled, and not bundled with their app. */
const fromDist: Plugin = {
  name: 'dist',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^(\.\.\/)+(lib$|\.gen\/)/ }, (request) => ({
      path: path.join(PROJECT_ROOT, 'dist', request.path.replace(/^(\.\.\/)+/, '')),
      external: true,
    })),
};

export async function run(
  command: string,
  args: string[],
  cwd: string,
  env: Variables = process.env,
): Promise<void> {
  const program = new Program(command, args, { cwd, env });
  if ((await program.exited) !== 0) {
    throw new Error(`${command} ${args.join(' ')} failed:\n${program.stdout}${program.stderr}`);
  }
}

/** One of the apps, compiled into a project of its own. A loader such as tsx would distort every figure. */
export class SynthProgram {
  static async compile(app: string, job: Job, env: Variables = {}): Promise<SynthProgram> {
    const folder = temporaryFolder('synth');
    await build({
      entryPoints: { main: path.join(__dirname, 'apps', app), meter: path.join(__dirname, 'apps/meter.ts') },
      outdir: folder,
      bundle: true,
      platform: 'node',
      packages: 'external',
      plugins: [fromDist],
    });
    const settings = {
      language: 'typescript',
      app: 'node main.js',
      projectId: 'bench',
      sendCrashReports: false,
    };
    fs.writeFileSync(path.join(folder, 'cdktf.json'), JSON.stringify(settings));
    fs.writeFileSync(path.join(folder, 'job.json'), JSON.stringify(job));
    return new SynthProgram(folder, env);
  }

  private constructor(
    private readonly folder: string,
    private readonly env: Variables,
  ) {}

  /** Synthesizes from nothing, in a new Node process with these arguments. */
  async measure(args = ['main.js']): Promise<Cost> {
    const meterFile = path.join(this.folder, 'meter.txt');
    for (const name of ['meter.txt', 'cdktf.out', 'cdk.out']) {
      fs.rmSync(path.join(this.folder, name), { recursive: true, force: true });
    }
    await run(process.execPath, args, this.folder, {
      NODE_PATH: path.join(PROJECT_ROOT, 'node_modules'),
      NODE_OPTIONS: `--require ${JSON.stringify(path.join(this.folder, 'meter.js'))}`,
      METER_FILE: meterFile,
      ...this.env,
    });
    const lines = fs.readFileSync(meterFile, 'utf8').trim().split('\n');
    const figures = lines.map((line) => line.split(' ').map(Number));
    return {
      cpu: figures.reduce((sum, [cpu]) => sum + cpu, 0),
      memory: Math.max(...figures.map(([, memory]) => memory)),
    };
  }

  /** How many blocks of each type the last CDKTF synth wrote. */
  blockCounts(): Record<string, number> {
    const stack = this.read<Record<string, Record<string, object>>>('cdktf.out/stacks/main/cdk.tf.json');
    return Object.fromEntries(
      ['resource', 'data', 'ephemeral', 'provider'].flatMap((kind) =>
        Object.entries(stack[kind] ?? {}).map(([type, blocks]) => [
          `${kind}.${type}`,
          Object.keys(blocks).length,
        ]),
      ),
    );
  }

  /** How many resources of a type the last AWS CDK synth wrote. */
  templateCount(type: string): number {
    const { Resources } = this.read<{ Resources: Record<string, { Type: string }> }>(
      'cdk.out/main.template.json',
    );
    return Object.values(Resources).filter(({ Type }) => Type === type).length;
  }

  private read<T>(file: string): T {
    return JSON.parse(fs.readFileSync(path.join(this.folder, file), 'utf8')) as T;
  }
}
