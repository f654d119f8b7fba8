import { appendFileSync, existsSync, readFileSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { acceptTerraform, PARENT_CHECK, type Launch } from './launch';

/** The descriptors that `launcher.sh` opens for this process. */
const HELD = { terraform: 3, requests: 5, waiting: 6 };
/** Those of each launcher that lead to Terraform. */
const LAUNCHER = { stdout: 7, stderr: 8 };

/** In milliseconds. It spans the gaps in one command, but not a wait for the user's approval. */
const LONGEST_IDLE = 3000;

/** Whether some work on another process succeeded. That process may end at any moment. */
function succeeds(work: () => unknown): boolean {
  try {
    return work() !== false;
  } catch {
    return false;
  }
}

/** One that has ended stays in /proc as a zombie, until its parent asks. */
const terraformLives = (): boolean =>
  succeeds(() => /\) [^ZX] [^)]*$/.test(readFileSync(`/proc/self/fd/${HELD.terraform}/stat`, 'utf8')));

const outputOf = (launcher: number | undefined, output: keyof typeof LAUNCHER): string =>
  `/proc/${launcher}/fd/${LAUNCHER[output]}`;

/** It keeps nothing open, since Terraform waits for the pipes of each launch to close. */
const writeTo = (output: string, text: string | Buffer): boolean =>
  succeeds(() => appendFileSync(output, text));

/** Makes the log, and a crash, come out of a launch that Terraform still listens to. */
function redirectErrors(launchers: ReadonlySet<number>): void {
  const write = (text: Buffer, _: unknown, done: () => void): void => {
    writeTo(outputOf([...launchers].at(-1), 'stderr'), text);
    done();
  };
  Object.defineProperty(process, 'stderr', { value: new Writable({ write }) });
  process.on('uncaughtException', (error) => {
    process.stderr.write(`${error.stack}\n`);
    process.exit(1);
  });
}

/** Takes the launches that `launcher.sh` passes on, until Terraform ends or has no use for the provider. */
export function shareProcess(serve: (launch: Launch) => void): void {
  acceptTerraform();
  const launchers = new Set<number>();
  redirectErrors(launchers);
  // A launcher that gets no line has not been served, and starts a process of its own.
  process.on('exit', () => writeSync(HELD.waiting, '\n'.repeat(launchers.size)));

  let lastUse = performance.now();
  setInterval(() => {
    // Terraform kills a launcher that it cannot shut down.
    launchers.forEach((launcher) => existsSync(outputOf(launcher, 'stdout')) || launchers.delete(launcher));
    if (launchers.size > 0) lastUse = performance.now();
    if (!terraformLives() || performance.now() - lastUse > LONGEST_IDLE) process.exit(0);
  }, PARENT_CHECK);

  createInterface(new Socket({ fd: HELD.requests, writable: false })).on('line', (request) => {
    const launcher = parseInt(request);
    // A confined Node may not reach its launchers. They would wait for it in vain.
    if (launchers.size === 0 && !writeTo(outputOf(launcher, 'stdout'), '')) process.exit(1);
    launchers.add(launcher);
    serve({
      terraformCertificate: request.replace(/^\d+ /, ''),
      print: (line) => writeTo(outputOf(launcher, 'stdout'), line),
      end() {
        launchers.delete(launcher);
        lastUse = performance.now();
        succeeds(() => process.kill(launcher));
      },
    });
  });
}
