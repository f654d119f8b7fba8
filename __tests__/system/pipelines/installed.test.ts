import * as fs from 'node:fs';
import * as path from 'node:path';
import { unzipSync } from 'fflate';
import { parse } from 'yaml';
import { zipArchive } from '../../../cli/archive';
import { bundledProvider } from '../../../lib/terraform/bundle';
import { hermeticEnvironment, PROJECT_ROOT, temporaryFolder, Terraform } from '../../../sandbox/tools';
import { sharedApiServer } from '../../support/api-server';
import { run } from '../../support/command';
import { codeBlocks } from '../../support/docs';
import { configMapPath, externalApp, packBuild, UserApp } from '../../support/user-app';

const apiServer = sharedApiServer();
const installed = new UserApp();
let files: string[];

beforeAll(async () => {
  const packed = await packBuild();
  files = packed.files;
  await installed.npmInstall('--offline', '--legacy-peer-deps', packed.tarball);
});

/** Another project with the same installation, and only the peers that it names. */
function newApp(peers: string[] = [], manifest?: object) {
  const app = new UserApp(manifest);
  const modules = ({ folder }: UserApp) => path.join(folder, 'node_modules');
  fs.cpSync(modules(installed), modules(app), { recursive: true, verbatimSymlinks: true });
  app.link('cdktf', 'constructs', '@cdktf/provider-kubernetes', ...peers);
  return app;
}

/** A checkout may be at `/src`, which must not be found in `./src/` or `github.com/a/src/`. */
const namesFolder = (text: string, folder: string) =>
  text
    .split(`${folder}/`)
    .slice(0, -1)
    .some((before) => !/[\w.}-]/.test(before.slice(-1)));

const lockOf = (app: UserApp) => fs.readFileSync(path.join(app.stackFolder, '.terraform.lock.hcl'), 'utf8');

test('the package holds the build and nothing of the sandbox, the tests or this machine', () => {
  const tops = new Set(files.map((file) => file.split('/')[0]));
  expect([...tops].sort()).toEqual(['.jsii', 'LICENSE', 'README.md', 'dist', 'node_modules', 'package.json']);

  const contents = files.flatMap((file) => {
    const bytes = fs.readFileSync(path.join(installed.library, file));
    return (file.endsWith('.zip') ? Object.values(unzipSync(bytes)) : [bytes]).map((one) => ({ file, one }));
  });
  const places = [PROJECT_ROOT, fs.realpathSync(path.join(PROJECT_ROOT, 'node_modules'))];
  const leaks = contents.filter(({ one }) =>
    places.some((place) => namesFolder(Buffer.from(one).toString(), place)),
  );
  expect(leaks.map(({ file }) => file)).toEqual([]);

  const assembly = JSON.parse(fs.readFileSync(path.join(installed.library, '.jsii'), 'utf8'));
  expect(Object.keys(assembly.dependencies)).toContain('@cdktf/provider-kubernetes');
  expect(Object.keys(assembly.dependencies)).not.toContain('@cdktf/provider-helm');
});

test('npx finds the command in an installed package', async () => {
  const output = await run('npx', ['--offline', '--no', 'kubeready', 'doctor'], {
    cwd: installed.folder,
    env: hermeticEnvironment(),
  });
  expect(output).toContain(`Provider ${bundledProvider().version}`);
});

test.concurrent.each(['terraform', 'tofu'] as const)(
  'with %s, the first cdktf deploy works with no flag, and so does the first after an upgrade',
  async (engine) => {
    const api = await apiServer();
    const front = await api.front();
    // The provider is unpacked under this project, and must not be taken for an ES module.
    const app = newApp([], { type: 'module' });
    const more = `stack.addOverride('terraform.required_providers.kubernetes.version', '~> 2.30');`;

    app.write('main.cjs', externalApp(front, `first-${engine}`));
    await app.deploy(engine);
    expect(await api.admin.get(configMapPath(`first-${engine}`))).toBeDefined();
    expect(lockOf(app)).toContain(bundledProvider().version);

    const archive = path.join(app.library, 'dist/provider/provider.zip');
    fs.writeFileSync(
      archive,
      zipArchive({ ...unzipSync(fs.readFileSync(archive)), NEWS: Buffer.from('new') }),
    );
    fs.writeFileSync(path.join(app.library, 'dist/provider/version'), '9.9.9');
    app.write('main.cjs', externalApp(front, `second-${engine}`, { more }));
    await app.deploy(engine);
    expect(await api.admin.get(configMapPath(`second-${engine}`))).toBeDefined();
    expect(lockOf(app)).toContain('9.9.9');
    expect(lockOf(app)).not.toContain(bundledProvider().version);
  },
);

test.concurrent('cdktf synth --hcl keeps the gateway, the waits and their order', async () => {
  const api = await apiServer();
  const front = await api.front();
  const app = newApp();
  const more = `
    const wait = cluster.waitFor('seen', Check.objectExists({ kind: 'ConfigMap', name: 'hcl' }), { dependsOn: [map] });
    const data = { text: 'a "quote", a \\\\, \${x} and\\na line' };
    cluster.addManifest('extra', { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'hcl-extra' }, data }, { dependsOn: [wait] });
  `;
  app.write('main.cjs', externalApp(front, 'hcl', { more }));

  await app.cdktf(['synth', '--hcl']);
  expect(fs.readFileSync(path.join(app.stackFolder, 'cdk.tf'), 'utf8')).toMatch(
    /resource "kubernetes_config_map_v1"[^]*depends_on\s*=\s*\[[^\]]*kubeready_teardown\.prod_Teardown/,
  );
  const terraform = new Terraform(app.stackFolder);
  await terraform.init();
  const apply = await terraform.converge();

  expect(apply.startOf('kubernetes_config_map_v1.map')).toBeGreaterThanOrEqual(
    apply.endOf(/kubeready_wait.prod_Api/),
  );
  expect(await api.admin.get(configMapPath('hcl-extra'))).toMatchObject({
    data: { text: 'a "quote", a \\, ${x} and\na line' },
  });
});

test.concurrent(
  'the commands of the documented GitHub workflow and Atlantis hook deploy a stack',
  async () => {
    const api = await apiServer();
    const app = newApp(['cdktf-cli']);
    fs.symlinkSync(
      require.resolve('cdktf-cli/bundle/bin/cdktf'),
      path.join(app.folder, 'node_modules/.bin/cdktf'),
    );
    app.write('main.cjs', externalApp(await api.front(), 'documented').replace(`'main'`, `'prod'`));
    const [{ jobs }, { repos }, { projects }] = codeBlocks('docs/pipelines.md', 'yaml').map(({ code }) =>
      parse(code),
    );
    const runSteps = async (steps: any[], workspace: string) => {
      const env = { ...hermeticEnvironment(), npm_config_offline: 'true' };
      for (const { run: script, 'working-directory': folder = '.' } of steps.filter((step) => step.run)) {
        // The dependencies are in place already.
        await run('bash', ['-ec', script.replace('npm ci', 'true')], {
          cwd: path.join(workspace, folder),
          env,
        });
      }
    };

    await runSteps(repos[0].pre_workflow_hooks, app.folder);
    expect(fs.readdirSync(path.join(app.folder, projects[0].dir))).toContain('terraform.d');

    await runSteps(jobs.plan.steps, app.folder);
    const otherRunner = temporaryFolder('runner');
    const artifact = jobs.plan.steps.at(-1).with.path;
    fs.copyFileSync(path.join(app.folder, artifact), path.join(otherRunner, artifact));
    await runSteps(jobs.apply.steps, otherRunner);
    expect(await api.admin.get(configMapPath('documented'))).toBeDefined();
  },
);

const CLOUDS = {
  aws: `new (require('@cdktf/provider-aws/lib/provider').AwsProvider)(stack, 'aws', { region: 'eu-west-1' });
    new eks.Cluster(stack, 'prod', {
      name: 'prod', version: '1.34', subnetIds: ['subnet-0123456a', 'subnet-0123456b'],
      endpointAccess: eks.EndpointAccess.publicAndPrivate(),
    }).addNodeGroup('general', { instanceTypes: ['m7i.large'], minSize: 1, maxSize: 2 });`,
  google: `new (require('@cdktf/provider-google/lib/provider').GoogleProvider)(stack, 'google', { project: 'example' });
    new gke.Cluster(stack, 'prod', {
      name: 'prod', location: 'europe-west1', network: 'default', subnetwork: 'default',
      endpointAccess: gke.EndpointAccess.dns(),
    }).addNodePool('general', { machineType: 'e2-standard-4', minSize: 1, maxSize: 2 });`,
};

test.each([
  ['aws', 'aws_eks_node_group'],
  ['google', 'google_container_node_pool'],
] as const)(
  'an ES module synthesizes with only the %s bindings, and loads few of them',
  async (cloud, type) => {
    const app = newApp([`@cdktf/provider-${cloud}`]);
    app.write(
      'main.mjs',
      `import { createRequire } from 'node:module';
    import { App, TerraformStack } from 'cdktf';
    import { eks, gke } from 'cdktf-kubeready';
    const require = createRequire(import.meta.url);
    const loaded = () => Object.keys(require.cache).filter((file) => /provider-(aws|google|helm)/.test(file));
    const before = loaded();
    const app = new App();
    const stack = new TerraformStack(app, 'main');
    ${CLOUDS[cloud]}
    app.synth();
    console.log(JSON.stringify({ before, after: loaded().length }));`,
    );

    const { before, after } = JSON.parse(await app.node('main.mjs'));

    expect(before).toEqual([]);
    expect(after).toBeLessThan(30);
    expect(fs.readFileSync(path.join(app.stackFolder, 'cdk.tf.json'), 'utf8')).toContain(`"${type}"`);
  },
);
