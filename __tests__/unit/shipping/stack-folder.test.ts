import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, TerraformStack } from 'cdktf';
import { ClusterAuth, ExternalCluster, ProviderPlugin } from '../../../lib';
import { archiveIn, BUNDLED_SOURCE, bundledProvider } from '../../../lib/terraform/bundle';
import { PROJECT_ROOT, temporaryFolder } from '../../../sandbox/tools';
import { run } from '../../support/command';

const addCluster = (stack: TerraformStack) =>
  void new ExternalCluster(stack, 'prod', { endpoints: ['10.0.0.1'], auth: ClusterAuth.exec('login') });

/** Synthesizes a stack, and returns its files by name. */
function synth(program = addCluster, outdir = temporaryFolder('synth')) {
  const app = new App({ outdir });
  const stack = new TerraformStack(app, 'main');
  // CDKTF's default is the absolute path of the working folder.
  stack.addOverride('terraform.backend.local.path', 'terraform.tfstate');
  program(stack);
  app.synth();
  const folder = path.join(outdir, 'stacks/main');
  const names = fs.readdirSync(folder, { recursive: true }) as string[];
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(folder, name), 'latin1')]));
}

const archivesIn = (files: object) => Object.keys(files).filter((name) => name.endsWith('.zip'));

test('two folders get the same bytes, with no path of this machine', () => {
  const files = synth();

  expect(archivesIn(files)).toHaveLength(4);
  expect(synth()).toEqual(files);
  expect(Object.keys(files).filter((name) => files[name].includes(`${PROJECT_ROOT}/`))).toEqual([]);
});

test('a build in another folder and time zone gives the same provider', async () => {
  const cwd = temporaryFolder('build');
  for (const name of ['package.json', 'tsconfig.json', 'scripts', 'provider', 'cli', 'lib/terraform']) {
    fs.cpSync(path.join(PROJECT_ROOT, name), path.join(cwd, name), { recursive: true });
  }
  fs.symlinkSync(path.join(PROJECT_ROOT, 'node_modules'), path.join(cwd, 'node_modules'), 'junction');

  await run(process.execPath, ['--import', 'tsx', 'scripts/bundle-programs.ts'], {
    cwd,
    env: { TZ: 'Pacific/Auckland' },
  });

  const rebuilt = fs.readFileSync(path.join(cwd, 'dist/provider/provider.zip'));
  expect(rebuilt.equals(fs.readFileSync(bundledProvider().archive))).toBe(true);
});

test('a synth removes earlier versions, and mends a damaged archive', () => {
  const outdir = temporaryFolder('synth');
  const clean = synth(addCluster, outdir);
  const mirror = path.join(outdir, 'stacks/main/terraform.d/plugins');
  fs.writeFileSync(archiveIn(mirror, '0.0.1', 'linux_amd64'), 'old');
  fs.writeFileSync(archiveIn(mirror, bundledProvider().version, 'linux_amd64'), 'damaged');

  expect(synth(addCluster, outdir)).toEqual(clean);
});

test('ProviderPlugin.of ships the provider to a stack whose last cluster is gone', () => {
  const files = synth((stack) => void ProviderPlugin.of(stack));

  expect(archivesIn(files)).toHaveLength(4);
  expect(JSON.parse(files['cdk.tf.json']).terraform.required_providers.kubeready).toEqual({
    source: BUNDLED_SOURCE,
    version: bundledProvider().version,
  });
});

test('with a registry of your own, every block takes the provider from there and none is shipped', () => {
  const outdir = temporaryFolder('synth');
  synth(addCluster, outdir);

  const files = synth((stack) => {
    addCluster(stack);
    ProviderPlugin.of(stack).useRegistry('registry.example.com/platform/kubeready', '1.2.3');
  }, outdir);

  expect(archivesIn(files)).toEqual([]);
  expect(files['cdk.tf.json']).not.toContain(BUNDLED_SOURCE);
  expect(JSON.parse(files['cdk.tf.json']).terraform.required_providers.kubeready).toEqual({
    source: 'registry.example.com/platform/kubeready',
    version: '1.2.3',
  });
});

test.each([
  ['https://registry.example.com/platform/kubeready', '1.2.3', 'Use [HOST/]NAMESPACE/NAME'],
  ['platform/kubeready', 'latest', 'version is "latest"'],
])('useRegistry refuses %s at %s', (source, version, message) => {
  expect(() => synth((stack) => ProviderPlugin.of(stack).useRegistry(source, version))).toThrow(message);
});
