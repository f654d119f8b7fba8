import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import * as fs from 'node:fs';
import { afterExit } from './after-exit';

const ORPHAN_GRACE = 15_000;

/** A file about a process, which is empty once the process has ended. */
export function readProcessFile(pid: string, name: string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** A program in a process group of its own, which cannot outlive this process. */
export class Program {
  readonly child: ChildProcess;
  /** The exit code, or null after a signal. */
  readonly exited: Promise<number | null>;
  stdout = '';
  stderr = '';
  private ended = false;
  private stopped = false;

  constructor(command: string, args: readonly string[], options: Pick<SpawnOptions, 'cwd' | 'env'> = {}) {
    this.child = spawn(command, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    this.child.stdout!.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr!.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.child.on('error', (error) => (this.stderr += error.message));
    const release = this.child.pid ? afterExit('kill -9 "-$0"', String(this.child.pid)) : () => {};
    this.exited = new Promise((resolve) =>
      this.child.on('close', (code) => {
        // Terraform's providers can outlive a Terraform that was killed. Tests get time to see whether they do.
        if (code === null && !this.stopped) setTimeout(release, ORPHAN_GRACE).unref();
        else release();
        this.ended = true;
        resolve(code);
      }),
    );
  }

  get running(): boolean {
    return !this.ended;
  }

  /** The ids of the living processes in the group whose command line has this text. */
  members(command = ''): string[] {
    return fs.readdirSync('/proc').filter((pid) => {
      const group = /\) \S \d+ (\d+) /.exec(readProcessFile(pid, 'stat'))?.[1];
      return Number(group) === this.child.pid && readProcessFile(pid, 'cmdline').includes(command);
    });
  }

  /** Signals the whole group, as Ctrl-C in a terminal does. `child.kill` signals the program alone. */
  signalGroup(signal: NodeJS.Signals): void {
    try {
      if (this.running && this.child.pid) process.kill(-this.child.pid, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.signalGroup('SIGKILL');
    await this.exited;
  }
}
