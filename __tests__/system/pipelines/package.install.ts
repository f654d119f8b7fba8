// These tests install from the npm registry, so `npm run test:install` runs them, and `npm test` does not.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundledProvider } from '../../../lib/terraform/bundle';
import { peerDependencies } from '../../../package.json';
import { PROJECT_ROOT, temporaryFolder } from '../../../sandbox/tools';
import { sharedApiServer } from '../../support/api-server';
import { run } from '../../support/command';
import { configMapPath, externalApp, NPM_QUIET, UserApp } from '../../support/user-app';

const BUILD_TIMEOUT = 20 * 60_000;

const apiServer = sharedApiServer();

/** What a commit of the checkout would hold. */
async function copySources() {
  const copy = temporaryFolder('sources');
  const listing = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: PROJECT_ROOT,
  });
  for (const file of listing
    .split('\0')
    .filter((one) => one && fs.existsSync(path.join(PROJECT_ROOT, one)))) {
    fs.cpSync(path.join(PROJECT_ROOT, file), path.join(copy, file));
  }
  return copy;
}

test(
  'an install from a git URL builds the same provider, brings no cloud bindings, and deploys',
  async () => {
    const cwd = await copySources();
    const author = [
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
    ];
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']])
      await run('git', args, { cwd });
    const app = new UserApp();

    await app.npmInstall('--prefer-offline', `git+${pathToFileURL(cwd)}`);

    const built = fs.readFileSync(path.join(app.library, 'dist/provider/provider.zip'));
    expect(built.equals(fs.readFileSync(bundledProvider().archive))).toBe(true);
    expect(fs.readdirSync(path.join(app.folder, 'node_modules/@cdktf'))).toEqual(['provider-kubernetes']);
    const api = await apiServer();
    app.write('main.cjs', externalApp(await api.front(), 'from-git'));
    await app.deploy();
    expect(await api.admin.get(configMapPath('from-git'))).toBeDefined();
  },
  BUILD_TIMEOUT,
);

/** Bindings drop a prop that they do not know, so both the compiler and the output are asked. */
test('the oldest bindings in the peer ranges compile the library, and give the same stacks', async () => {
  const cwd = await copySources();
  const synth = async () => {
    await run(process.execPath, ['--import', 'tsx', 'main.ts'], { cwd });
    return fs.readdirSync(path.join(cwd, 'cdktf.out/stacks')).map((name) => {
      const stack = JSON.parse(
        fs.readFileSync(path.join(cwd, 'cdktf.out/stacks', name, 'cdk.tf.json'), 'utf8'),
      );
      return { ...stack, terraform: undefined };
    });
  };
  fs.cpSync(path.join(PROJECT_ROOT, 'dist/provider'), path.join(cwd, 'dist/provider'), { recursive: true });
  fs.symlinkSync(path.join(PROJECT_ROOT, 'node_modules'), path.join(cwd, 'node_modules'));
  const pinned = await synth();

  // Node and the compiler look under lib/ and stacks/ first.
  for (const [name, range] of Object.entries(peerDependencies).filter(([one]) => one.startsWith('@cdktf/'))) {
    const folder = path.join(cwd, 'lib/node_modules', name);
    fs.mkdirSync(folder, { recursive: true });
    const oldest = `${name}@${range.replace('^', '')}`;
    const tarball = await run('npm', ['pack', '--silent', '--prefer-offline', ...NPM_QUIET, oldest], {
      cwd: folder,
    });
    await run('tar', ['xzf', tarball.trim(), '--strip-components=1', 'package/package.json', 'package/lib'], {
      cwd: folder,
    });
  }
  fs.symlinkSync(path.join(cwd, 'lib/node_modules'), path.join(cwd, 'stacks/node_modules'));

  await run(
    process.execPath,
    [require.resolve('typescript/bin/tsc'), '-p', 'tsconfig.lib.json', '--noEmit'],
    { cwd },
  );
  expect(await synth()).toEqual(pinned);
  expect(fs.readFileSync(path.join(cwd, 'cdktf.out/stacks/eks/cdk.tf.json'), 'utf8')).not.toContain(
    '"6.25.0"',
  );
});
