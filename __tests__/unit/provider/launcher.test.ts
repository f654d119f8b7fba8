import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { unzipSync } from 'fflate';
import { ENTRY_POINT } from '../../../cli/archive';
import { bundledProvider } from '../../../lib/terraform/bundle';
import { loopbackCertificate } from '../../../provider/certificate';
import { MAGIC_COOKIE } from '../../../provider/protocol/launch';
import { readProcessFile, temporaryFiles } from '../../../sandbox/tools';
import { isAnswered, WITH_PIPES } from '../../../sandbox/tools/plugin-call';
import { until } from '../../support/scenario';

const children: ChildProcess[] = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

const unpack = () => temporaryFiles('provider', unzipSync(fs.readFileSync(bundledProvider().archive)), 0o755);
const workingFolder = (pointer = '') => temporaryFiles('stack', { '.terraform/kubeready.pid': pointer });
const sharedProcess = (cwd: string) =>
  fs.readFileSync(path.join(cwd, '.terraform/kubeready.pid'), 'utf8').trim().split(' ')[1];
const lives = (pid: string) => readProcessFile(pid, 'cmdline') !== '';

const provider = unpack();

/** Starts the provider as Terraform does. This process is then its Terraform, unless `command` forks. */
async function launch(cwd: string, command: string[], { archive = provider, env = {} } = {}) {
  const certificate = loopbackCertificate();
  const terraform = { TF_PLUGIN_MAGIC_COOKIE: MAGIC_COOKIE, PLUGIN_CLIENT_CERT: certificate.cert };
  const child = spawn('bash', [...WITH_PIPES, ...command, path.join(archive, ENTRY_POINT)], {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { PATH: process.env.PATH, ...terraform, ...env },
  });
  children.push(child);
  // Terraform too waits for the pipes to close, and not only for the process to end.
  const closed = once(child, 'close').then(([code]) => code);
  const [first] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  const line = String(first);
  return {
    child,
    closed,
    line,
    certificate,
    answers: (caller: object = certificate) => isAnswered(line, caller),
    shutDown: () => isAnswered(line, certificate, '/plugin.GRPCController/Shutdown').then(() => closed),
  };
}

describe.each([[['sh']], [['bash', '--posix']]])('under %j', (shell) => {
  test('launches share one process, and each ends by itself', async () => {
    const cwd = workingFolder();
    const first = await launch(cwd, shell);
    const shared = sharedProcess(cwd);
    const others = await Promise.all([...Array(10)].map(() => launch(cwd, shell)));

    expect(await first.shutDown()).toBe(0);

    expect(await first.answers()).toBe(false);
    expect(await Promise.all(others.map((one) => one.answers()))).toEqual(others.map(() => true));
    expect(await Promise.all(others.map((one) => one.shutDown()))).toEqual(others.map(() => 0));
    expect(sharedProcess(cwd)).toBe(shared);
    await until(() => !lives(shared));
  });

  test('Ctrl-C ends neither a launch nor the shared process', async () => {
    const cwd = workingFolder();
    const one = await launch(cwd, shell);

    one.child.kill('SIGINT');
    process.kill(Number(sharedProcess(cwd)), 'SIGINT');

    expect(await one.answers()).toBe(true);
    expect(await one.shutDown()).toBe(0);
  });

  test('a launch that the shared process did not take gets one of its own, which says why', async () => {
    const one = await launch(workingFolder(), shell, { env: { TF_PLUGIN_MAGIC_COOKIE: '' } });

    expect(one.line).toContain('Terraform starts it by itself');
    expect(await one.closed).toBe(1);
  });
});

test.each([
  ['a shared process', {}],
  ['one of its own, for want of a data folder', { TF_DATA_DIR: 'missing' }],
])("a launch answers only the holder of its Terraform's certificate, in %s", async (_, env) => {
  const cwd = workingFolder();
  const [one, other] = [await launch(cwd, ['sh'], { env }), await launch(cwd, ['sh'], { env })];

  const callers = [{}, other.certificate, one.certificate];
  expect(await Promise.all(callers.map(one.answers))).toEqual([false, false, true]);
  expect(sharedProcess(cwd) === undefined).toBe('TF_DATA_DIR' in env);
  expect([await one.shutDown(), await other.shutDown()]).toEqual([0, 0]);
});

test('another archive gets its own process', async () => {
  const cwd = workingFolder();
  await launch(cwd, ['sh']);
  const first = sharedProcess(cwd);

  await launch(cwd, ['sh'], { archive: unpack() });

  expect(sharedProcess(cwd)).not.toBe(first);
});

test('another Terraform gets its own process, even if it has the same id in another container', async () => {
  const cwd = workingFolder();
  await launch(cwd, ['sh']);
  const ours = sharedProcess(cwd);

  const other = await launch(cwd, ['sh', '-c', `echo "$$ ${ours}" >.terraform/kubeready.pid; "$0"; exit`]);
  const theirs = sharedProcess(cwd);
  expect(theirs).not.toBe(ours);

  // A killed Terraform takes its launches and its process with it.
  other.child.kill('SIGKILL');
  await other.closed;
  await until(() => !lives(theirs));
  expect(lives(ours)).toBe(true);
});

test.each(['', 'junk', `${process.pid} ${process.pid}`, `${process.pid} 99999999`, `${process.pid} self`])(
  'a pointer of %j is passed over',
  async (pointer) => {
    const cwd = workingFolder(`${pointer}\n`);

    expect(await (await launch(cwd, ['sh'])).answers()).toBe(true);
    expect(readProcessFile(sharedProcess(cwd), 'cmdline')).toContain('--shared');
  },
);

test('after the shared process is killed, the next launch starts another', async () => {
  const cwd = workingFolder();
  await launch(cwd, ['sh']);
  const killed = sharedProcess(cwd);
  process.kill(Number(killed), 'SIGKILL');

  expect(await (await launch(cwd, ['sh'])).answers()).toBe(true);
});
