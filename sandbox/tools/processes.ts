import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import * as fs from 'node:fs';
import type { Socket } from 'node:net';
import * as os from 'node:os';
import * as path from 'node:path';

/**
 * Runs a shell command once this process is gone, however it ends. Returns a function that runs it sooner.
 *
 * The shell waits on a pipe, which the kernel closes even after SIGKILL.
 */
function afterExit(command: string, argument: string): () => void {
  const watcher = spawn('/bin/sh', ['-c', `read -r _; ${command}`, argument], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watcher.unref();
  (watcher.stdin as Socket).unref().on('error', () => {});
  return () => watcher.stdin.end();
}

let root: string | undefined;

/** A new folder that is removed when this process ends. */
export function temporaryFolder(label: string): string {
  if (!root) {
    root = fs.mkdtempSync(path.join(os.tmpdir(), 'kubeready-'));
    // The pause lets the programs that write there be killed first.
    afterExit('sleep 1; rm -rf "$0"', root);
  }
  return fs.mkdtempSync(path.join(root, `${label}-`));
}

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
