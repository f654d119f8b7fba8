import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { PROJECT_ROOT, Program, temporaryFolder } from '../../../sandbox/tools';

async function npm(cwd: string, env: NodeJS.ProcessEnv, ...args: string[]) {
  const program = new Program('npm', ['--silent', ...args], {
    cwd,
    env: { ...env, npm_config_update_notifier: 'false' },
  });
  return { code: await program.exited, stdout: program.stdout, stderr: program.stderr };
}

test.concurrent('npm start deploys the EKS example past a late and refusing API server', async () => {
  const { code, stdout, stderr } = await npm(PROJECT_ROOT, process.env, 'start');

  expect(code === 0 ? '' : stdout + stderr).toBe('');
  expect(stdout).toMatch(/refuses connections.*answers 500.*answers 401.*answers 403.*lets our caller in/s);
  expect(stdout).toMatch(/Apply complete!.*The cluster now has:\s+Node .*Namespace .*npx cdktf deploy eks/s);
});

/** Our scripts in a checkout with no tools, whose builds and tests are trifles, on a machine with no conda. */
function bareCheckout() {
  const root = temporaryFolder('checkout');
  const write = (file: string, text: string) => {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), text);
  };
  for (const part of ['scripts', 'sandbox/tools']) {
    fs.cpSync(path.join(PROJECT_ROOT, part), path.join(root, part), { recursive: true });
  }
  fs.symlinkSync(path.join(PROJECT_ROOT, 'node_modules'), path.join(root, 'node_modules'));
  const scripts = {
    ...JSON.parse(fs.readFileSync(path.join(PROJECT_ROOT, 'package.json'), 'utf8')).scripts,
    'build:lib': 'mkdir -p dist/lib && : > dist/lib/index.js > .jsii',
    'build:programs': ': > dist/cli.js',
  };
  const projects = ['unit', 'system'].map((name) => ({ displayName: name, roots: [name], transform: {} }));
  write('package.json', JSON.stringify({ scripts, jest: { projects } }));
  write('provider/main.ts', '');
  write('unit/a.test.js', "test('passes', () => {}); test('is not asked for', () => { throw 1; });");
  write('system/b.test.js', "test('passes only with tools', () => { throw 1; });");

  const bin = temporaryFolder('bin');
  for (const name of ['node', 'npm', 'sh', 'mkdir']) {
    fs.symlinkSync(
      execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim(),
      path.join(bin, name),
    );
  }
  const test = (env = {}) => npm(root, { PATH: bin, HOME: root, ...env }, 'test', '--', '-t', 'passes');
  return { write, test };
}

test.concurrent(
  'without conda, npm test builds what is stale, runs the unit tests and says what it left out',
  async () => {
    const checkout = bareCheckout();
    const builds = (output: string) => output.match(/build:\w+/g);

    const fresh = await checkout.test();
    expect(fresh.stderr).toMatch(
      /1 passed.*\nLeft out the system tests: there is no micromamba.*install one.*\n$/s,
    );
    expect(builds(fresh.stderr)).toEqual(['build:lib', 'build:programs']);
    expect(fresh.code).toBe(0);

    checkout.write('provider/main.ts', '// changed');
    const inCi = await checkout.test({ CI: 'true' });
    expect(inCi.stderr).toMatch(/1 passed.*Left out the system tests/s);
    expect(builds(inCi.stderr)).toEqual(['build:programs']);
    expect(inCi.code).toBe(1);
  },
);
