import * as fs from 'node:fs';
import * as path from 'node:path';
import type { Front } from '../../sandbox/kube';
import { hermeticEnvironment, PROJECT_ROOT, temporaryFolder, type Engine } from '../../sandbox/tools';
import { run } from './command';

export const NPM_QUIET = ['--no-audit', '--no-fund', '--no-update-notifier'];

/**
 * `npm pack` of what is built. It packs a copy without `prepare`, since a build in the checkout would pull
 * dist/ from under other tests.
 */
export async function packBuild() {
  const copy = temporaryFolder('pack');
  const manifest = JSON.parse(fs.readFileSync(path.join(PROJECT_ROOT, 'package.json'), 'utf8'));
  const entries = fs
    .readdirSync(PROJECT_ROOT)
    .filter((name) => !/^(node_modules|\.tools|\.git|cdktf\.out)$/.test(name));
  for (const name of [
    ...entries,
    ...Object.keys(manifest.dependencies).map((one) => `node_modules/${one}`),
  ]) {
    fs.cpSync(path.join(PROJECT_ROOT, name), path.join(copy, name), { recursive: true });
  }
  delete manifest.scripts.prepare;
  fs.writeFileSync(path.join(copy, 'package.json'), JSON.stringify(manifest));
  const [packed] = JSON.parse(await run('npm', ['pack', '--json', '--offline', ...NPM_QUIET], { cwd: copy }));
  return {
    tarball: path.join(copy, packed.filename),
    files: packed.files.map((file: any) => file.path) as string[],
  };
}

/** An app whose stack `main` puts one ConfigMap on a cluster. `more` runs before synth. */
export const externalApp = (front: Front, name: string, { core = 'cdktf', more = '' } = {}) => `
  const { App, TerraformStack } = require('${core}');
  const { ConfigMapV1 } = require('@cdktf/provider-kubernetes/lib/config-map-v1');
  const { Check, ClusterAuth, ExternalCluster } = require('cdktf-kubeready');
  const app = new App();
  const stack = new TerraformStack(app, 'main');
  const cluster = new ExternalCluster(stack, 'prod', {
    endpoints: ['${front.url}'],
    certificateAuthority: '${front.ca.base64}',
    auth: ClusterAuth.token('${front.token}'),
  });
  const map = new ConfigMapV1(stack, 'map', { provider: cluster.kubernetesProvider, metadata: { name: '${name}' } });
  ${more}
  app.synth();
`;

export const configMapPath = (name: string) => `/api/v1/namespaces/default/configmaps/${name}`;

/** A user's CDKTF project, outside the checkout. */
export class UserApp {
  readonly folder = temporaryFolder('user app');
  readonly stackFolder = path.join(this.folder, 'cdktf.out/stacks/main');
  readonly library = path.join(this.folder, 'node_modules/cdktf-kubeready');

  constructor(manifest: object = {}) {
    this.write('package.json', JSON.stringify({ private: true, ...manifest }));
    const settings = {
      language: 'typescript',
      app: 'node main.cjs',
      projectId: 'test',
      sendCrashReports: 'false',
    };
    this.write('cdktf.json', JSON.stringify(settings));
  }

  write(name: string, content: string) {
    fs.writeFileSync(path.join(this.folder, name), content);
  }

  has(dependency: string) {
    return fs.existsSync(path.join(this.folder, 'node_modules', dependency));
  }

  npmInstall(...args: string[]) {
    return run('npm', ['install', ...NPM_QUIET, ...args], { cwd: this.folder });
  }

  /** Takes packages from the checkout: the bindings have hundreds of megabytes. */
  link(...dependencies: string[]) {
    for (const name of dependencies) {
      const link = path.join(this.folder, 'node_modules', name);
      fs.mkdirSync(path.dirname(link), { recursive: true });
      fs.symlinkSync(path.join(PROJECT_ROOT, 'node_modules', name), link);
    }
  }

  node(...args: string[]) {
    return run(process.execPath, args, { cwd: this.folder, env: { PATH: process.env.PATH } });
  }

  cdktf(args: string[], engine?: Engine) {
    const cli = require.resolve('cdktf-cli/bundle/bin/cdktf');
    return run(process.execPath, [cli, ...args], { cwd: this.folder, env: hermeticEnvironment(engine) });
  }

  deploy(engine?: Engine) {
    return this.cdktf(['deploy', '--auto-approve'], engine);
  }
}
