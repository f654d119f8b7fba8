// These tests install from the npm registry, so `npm run test:install` runs them, and `npm test` does not.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { PROJECT_ROOT, temporaryFolder, Terraform, tool } from '../../../sandbox/tools';
import { sharedApiServer } from '../../support/api-server';
import { copyUsedBindings } from '../../support/bindings';
import { run } from '../../support/command';
import { codeBlocks } from '../../support/docs';
import { configMapPath, externalApp, packBuild, UserApp } from '../../support/user-app';

const PAGE = 'docs/languages.md';

const apiServer = sharedApiServer();
let tarball: string;
beforeAll(async () => void ({ tarball } = await packBuild()));

test('a CDK Terrain app with the documented package.json applies', async () => {
  const api = await apiServer();
  const app = new UserApp(JSON.parse(codeBlocks(PAGE, 'json')[0].code));
  await app.npmInstall('--prefer-offline', tarball);
  app.write('main.cjs', externalApp(await api.front(), 'terrain', { core: 'cdktn' }));

  await app.node('main.cjs');
  const terraform = new Terraform(app.stackFolder);
  await terraform.init();
  const apply = await terraform.converge();

  expect((await app.node('-p', "require('cdktf/package.json').name")).trim()).toBe('cdktn');
  const { resource } = JSON.parse(fs.readFileSync(path.join(app.stackFolder, 'cdk.tf.json'), 'utf8'));
  expect(resource.kubernetes_config_map_v1.map.depends_on).toContainEqual(
    expect.stringMatching(/^kubeready_teardown/),
  );
  expect(apply.startOf('kubernetes_config_map_v1.map')).toBeGreaterThanOrEqual(
    apply.endOf(/^kubeready_wait/),
  );
  expect(await api.admin.get(configMapPath('terrain'))).toBeDefined();
});

describe('jsii-pacmak', () => {
  const app = new UserApp();
  const modules = path.join(app.folder, 'node_modules');

  beforeAll(async () => {
    await app.npmInstall('--offline', '--legacy-peer-deps', tarball);
    for (const name of ['cdktf', 'constructs']) {
      fs.cpSync(path.join(PROJECT_ROOT, 'node_modules', name), path.join(modules, name), { recursive: true });
    }
    for (const cloud of ['aws', 'google', 'kubernetes']) {
      copyUsedBindings(`@cdktf/provider-${cloud}`, modules, ['provider', 'namespace-v1']);
    }
  });

  async function generate(installation: string, ...args: string[]) {
    const outdir = temporaryFolder('generated');
    const pacmak = path.join(installation, 'node_modules/jsii-pacmak/bin/jsii-pacmak');
    await app.node(pacmak, '--code-only', '--no-npmignore', '--outdir', outdir, ...args, app.library);
    return outdir;
  }

  test('generates the source of all four languages', async () => {
    const files = fs.readdirSync(await generate(PROJECT_ROOT), { recursive: true }) as string[];

    for (const file of [
      'cdktf_kubeready/eks/__init__.py',
      '/ExternalCluster.go',
      '/ExternalCluster.java',
      '/ExternalCluster.cs',
    ]) {
      expect(files.filter((name) => name.endsWith(file))).toHaveLength(1);
    }
  });

  test('generates a package with which the documented Python app synthesizes', async () => {
    // Generated code needs the runtime of its own release, and conda-forge has only this one.
    const generator = new UserApp();
    await generator.npmInstall('--prefer-offline', 'jsii-pacmak@1.85.0');
    const generated = await generate(generator.folder, '--targets', 'python', '--recurse');
    app.write('main.py', codeBlocks(PAGE, 'python')[0].code);

    await run(tool('python-jsii', 'python'), ['main.py'], {
      cwd: app.folder,
      env: {
        PATH: path.dirname(process.execPath),
        HOME: temporaryFolder('home'),
        PYTHONPATH: path.join(generated, 'python/src'),
      },
    });

    const { resource, ephemeral } = JSON.parse(
      fs.readFileSync(path.join(app.stackFolder, 'cdk.tf.json'), 'utf8'),
    );
    expect(Object.keys(resource.aws_eks_node_group)).toHaveLength(1);
    expect(Object.keys(ephemeral.kubeready_gateway)).toHaveLength(1);
    expect(resource.kubernetes_namespace_v1.apps.depends_on).toEqual(
      expect.arrayContaining(
        ['wait.prod_dns', 'teardown.prod'].map((name) => expect.stringContaining(`kubeready_${name}`)),
      ),
    );
    await new Terraform(app.stackFolder).init();
  });
});
