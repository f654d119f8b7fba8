import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/**
 * Runs a shell command once this process is gone, however it ends. Returns a function that runs it sooner.
 *
 * The shell waits on a pipe, which the kernel closes even after SIGKILL.
 */
export function afterExit(command: string, argument: string): () => void {
  const watcher = spawn('/bin/sh', ['-c', `read -r _; ${command}`, argument], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watcher.unref();
  (watcher.stdin as Socket).unref().on('error', () => {});
  return () => watcher.stdin.end();
}
