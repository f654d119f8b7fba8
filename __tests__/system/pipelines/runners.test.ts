import * as fs from 'node:fs';
import * as path from 'node:path';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { App, TerraformStack } from 'cdktf';
import { unzipSync, zipSync } from 'fflate';
import { parse } from 'yaml';
import { ClusterAuth, ExternalCluster, Readiness, type ExternalClusterProps } from '../../../lib';
import { archiveIn, BUNDLED_SOURCE, bundledProvider, PLATFORMS } from '../../../lib/terraform/bundle';
import { Proxy } from '../../../sandbox/network';
import {
  enginePath,
  PLATFORM,
  PROJECT_ROOT,
  temporaryFiles,
  temporaryFolder,
  Terraform,
  type TerraformOptions,
} from '../../../sandbox/tools';
import { sharedApiServer } from '../../support/api-server';
import { attempt, kubeready, run } from '../../support/command';
import { quotedErrors } from '../../support/docs';
import { configMapPath } from '../../support/user-app';

const apiServer = sharedApiServer();

/** Synthesizes a stack with one ConfigMap, and returns its folder. */
async function synth(
  name: string,
  props: Partial<ExternalClusterProps> = {},
  outdir = temporaryFolder('synth'),
) {
  const front = await (await apiServer()).front();
  const app = new App({ outdir });
  const stack = new TerraformStack(app, 'main');
  const cluster = new ExternalCluster(stack, 'prod', {
    endpoints: [front.url],
    certificateAuthority: front.ca.pem,
    auth: ClusterAuth.token(front.token),
    ...props,
  });
  new ConfigMapV1(stack, 'map', { provider: cluster.kubernetesProvider, metadata: { name } });
  stack.addOverride('terraform.backend.local.path', 'terraform.tfstate');
  app.synth();
  return path.join(outdir, 'stacks/main');
}

const expectOnCluster = async (name: string) =>
  expect(await (await apiServer()).admin.get(configMapPath(name))).toBeDefined();

/** What an artifact store does: the files arrive in another folder, with no modes and no `.terraform`. */
function move(folder: string) {
  const names = (fs.readdirSync(folder, { recursive: true }) as string[]).filter(
    (name) => !name.startsWith('.terraform/') && fs.statSync(path.join(folder, name)).isFile(),
  );
  const zip = zipSync(
    Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(folder, name))])),
    { level: 0 },
  );
  fs.rmSync(folder, { recursive: true });
  return temporaryFiles('moved here', unzipSync(zip), 0o644);
}

/** The command fails with an error that the troubleshooting page quotes. */
async function expectFailure(command: Promise<unknown>, text: string) {
  const message = await command.then(
    () => 'It succeeded.',
    (error) => error.message.replace(/\s+/g, ' '),
  );
  expect(message).toContain(text);
  expect(quotedErrors().all.join('\n')).toContain(text);
}

async function mirror({ env, folder }: Terraform, ...args: string[]) {
  const { code, output } = await kubeready(['mirror', ...args], { env, cwd: folder });
  expect({ code, output }).toMatchObject({ code: 0 });
}

test.concurrent(
  'Terraform 1.11 plans in one folder and applies in another, after the run bits are lost',
  async () => {
    const options: TerraformOptions = { engine: 'terraform-1.11' };
    const planner = new Terraform(move(await synth('moved')), options);
    await planner.init();
    await planner.plan('-out=tfplan');

    const applier = new Terraform(move(planner.folder), options);
    await applier.init('-lockfile=readonly');
    await applier.apply('tfplan');

    await expectOnCluster('moved');
  },
);

test.concurrent('one folder and one hash serve Linux and macOS on both architectures', async () => {
  const terraform = new Terraform(await synth('platforms'));
  const platforms = PLATFORMS.map((platform) => `-platform=${platform}`);

  const output = await terraform.run(
    'providers',
    'lock',
    '-no-color',
    '-fs-mirror=terraform.d/plugins',
    ...platforms,
    BUNDLED_SOURCE,
  );

  for (const platform of ['linux_amd64', 'linux_arm64', 'darwin_amd64', 'darwin_arm64']) {
    expect(output).toContain(`Retrieved ${BUNDLED_SOURCE} ${bundledProvider().version} for ${platform}`);
  }
  expect(
    fs.readFileSync(path.join(terraform.folder, '.terraform.lock.hcl'), 'utf8').match(/h1:/g),
  ).toHaveLength(1);
});

describe('one kubeready mirror command', () => {
  const NOT_FOUND = 'could not connect to kubeready.internal';
  let refuser: Proxy;
  beforeAll(async () => void (refuser = await Proxy.connect()));
  afterAll(() => refuser.stop());

  /** Terraform that really looks for our host, through a proxy that lets nothing out. */
  function offline(folder: string, config: (plugins: string) => string = () => '') {
    const terraform = new Terraform(folder, { env: { HTTPS_PROXY: refuser.url } });
    const home = terraform.env.HOME!;
    fs.writeFileSync(path.join(home, '.terraformrc'), config(path.join(home, '.terraform.d/plugins')));
    return terraform;
  }

  test('fixes -chdir', async () => {
    const chdir = `-chdir=${await synth('chdir')}`;
    const terraform = offline(temporaryFolder('elsewhere'));
    await expectFailure(terraform.run(chdir, 'init', '-no-color'), NOT_FOUND);

    await mirror(terraform);

    await terraform.run(chdir, 'init');
    await terraform.run(chdir, 'apply', '-auto-approve');
    await expectOnCluster('chdir');
  });

  test('fixes a provider_installation block', async () => {
    const terraform = offline(
      await synth('block'),
      (plugins) => `provider_installation {
        filesystem_mirror {
          path    = "${plugins}"
          include = ["hashicorp/*"]
        }
        network_mirror { url = "https://mirror.invalid/", exclude = ["hashicorp/*"] }
        direct { exclude = ["hashicorp/*"] }
      }`,
    );
    const doctor = async () => (await kubeready(['doctor'], { env: terraform.env })).code;
    await expectFailure(terraform.init(), 'Failed to query available provider packages');
    expect(await doctor()).toBe(1);

    await mirror(terraform, '--configure');

    await terraform.init();
    expect(await doctor()).toBe(0);
  });

  test('fixes an air gap, where all providers come from one folder', async () => {
    const terraform = offline(await synth('gap'));
    const plugins = temporaryFolder('plugins');
    fs.cpSync(path.join(terraform.env.HOME!, '.terraform.d/plugins'), plugins, { recursive: true });
    await expectFailure(
      terraform.init(`-plugin-dir=${plugins}`),
      'was not found in any of the search locations',
    );

    await mirror(terraform, plugins);

    await terraform.init(`-plugin-dir=${plugins}`);
  });
});

test.concurrent('a runner with no Node is told so, and applies once the provider is standalone', async () => {
  const outdir = temporaryFolder('synth');
  const env = { PATH: path.dirname(enginePath('terraform')) };
  const before = new Terraform(await synth('standalone', {}, outdir), { env });
  await before.init();
  await expectFailure(before.plan(), 'The kubeready provider needs Node 20 or later');

  await mirror(before, '--standalone', '.');
  // The next synth must keep it.
  const runner = new Terraform(await synth('standalone', {}, outdir), { env });
  await runner.init();
  await runner.apply();
  await expectOnCluster('standalone');

  // So it runs on Alpine too: no library comes from the machine.
  const { version } = bundledProvider();
  const unpacked = path.join(runner.folder, '.terraform/providers', BUNDLED_SOURCE, version, PLATFORM);
  const { stderr } = await attempt(path.join(unpacked, 'terraform-provider-kubeready'), [], {
    env: { LD_DEBUG: 'libs' },
  });
  const loaded = [...stderr.split('transferring control')[1].matchAll(/calling init: (.*)/g)].map(
    ([, file]) => file,
  );
  expect(loaded).toContainEqual(expect.stringContaining('libstdc++'));
  expect(loaded.filter((file) => !file.startsWith(unpacked))).toEqual([]);
});

test.concurrent(
  'the release workflow lays out archives, manifest and checksums as a registry names them',
  async () => {
    const cwd = temporaryFolder('release');
    await kubeready(['mirror', 'archives'], { cwd, env: { HOME: cwd } });
    const workflow = parse(fs.readFileSync(path.join(PROJECT_ROOT, '.github/workflows/release.yml'), 'utf8'));
    const layOut = ['-eo', 'pipefail', '-c', workflow.jobs.registry.steps.find((step: any) => step.run).run];

    await run('bash', layOut, { cwd });

    const name = `terraform-provider-kubeready_${bundledProvider().version}`;
    const built = workflow.jobs.provider.strategy.matrix.include.map(
      ({ platform }: any) => `${name}_${platform}.zip`,
    );
    const checked = await run('sha256sum', ['-c', `${name}_SHA256SUMS`], { cwd: path.join(cwd, 'release') });
    expect(checked.trim().split('\n').sort()).toEqual(
      [...built, `${name}_manifest.json`].map((file) => `${file}: OK`).sort(),
    );

    fs.rmSync(path.join(cwd, 'release'), { recursive: true });
    fs.writeFileSync(archiveIn(path.join(cwd, 'archives'), '9.9.9', PLATFORM), '');
    expect(await attempt('bash', layOut, { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('different versions'),
    });
  },
);

test.concurrent(
  'Readiness.OFF gives a cdk.tf.json that stands alone, even on an engine too old for the provider',
  async () => {
    const folder = await synth('off', { readiness: Readiness.OFF });
    expect(fs.readdirSync(folder)).toEqual(['cdk.tf.json']);
    const terraform = new Terraform(folder, { engine: 'terraform-1.10' });

    await terraform.init();
    await terraform.converge();

    await expectOnCluster('off');
  },
);

test.concurrent(
  'a deployed stack can turn to Readiness.OFF once its state has forgotten our resources',
  async () => {
    const before = new Terraform(await synth('turned'));
    await before.init();
    await before.apply();
    const ours = Object.keys(await before.state()).filter((address) => address.startsWith('kubeready_'));
    await before.run('state', 'rm', ...ours);

    const after = new Terraform(await synth('turned', { readiness: Readiness.OFF }));
    fs.cpSync(path.join(before.folder, 'terraform.tfstate'), path.join(after.folder, 'terraform.tfstate'));
    await after.init();

    expect((await after.plan()).changes).toEqual({});
  },
);

test.concurrent('an engine that is too old says so at init, and so does the doctor', async () => {
  const terraform = new Terraform(await synth('old'), { engine: 'terraform-1.10' });

  await expectFailure(terraform.init(), 'Unsupported Terraform Core version');

  const doctor = await kubeready(['doctor'], { env: terraform.env });
  expect(doctor).toMatchObject({ code: 1, output: expect.stringContaining('Terraform 1.10.3 is too old') });
});

test.concurrent('the plain HCL example converges on OpenTofu', async () => {
  const api = await apiServer();
  const front = await api.front();
  const env = { CLUSTER_TOKEN: front.token, TF_VAR_endpoint: front.url, TF_VAR_ca_certificate: front.ca.pem };
  const terraform = new Terraform(temporaryFolder('hcl'), { engine: 'tofu', env });
  fs.cpSync(path.join(PROJECT_ROOT, 'examples/hcl/main.tf'), path.join(terraform.folder, 'main.tf'));
  await api.nodes.join('one');

  await terraform.run('fmt', '-check', '-diff');
  await mirror(terraform);
  await terraform.init();
  await terraform.converge();

  await expectOnCluster('greeting');
  expect(await api.admin.get('/api/v1/namespaces/default/serviceaccounts/greeter')).toBeDefined();
});

test.concurrent(
  'the production EKS example is valid as HCL, with the same resources as in JSON',
  async () => {
    const synthExamples = async (hcl: boolean) => {
      const outdir = temporaryFolder('examples');
      const env = { CDKTF_OUTDIR: outdir, SYNTH_HCL_OUTPUT: String(hcl) };
      await run(process.execPath, ['--import', 'tsx', 'main.ts'], { cwd: PROJECT_ROOT, env });
      return path.join(outdir, 'stacks/eks-production');
    };
    const read = (folder: string, name: string) => fs.readFileSync(path.join(folder, name), 'utf8');
    const { resource, ephemeral } = JSON.parse(read(await synthExamples(false), 'cdk.tf.json'));
    const terraform = new Terraform(await synthExamples(true));

    await terraform.init();
    await terraform.run('validate');

    const companion = JSON.parse(read(terraform.folder, 'kubeready.tf.json'));
    expect(companion.ephemeral).toEqual(ephemeral);
    for (const type of ['aws_launch_template', 'aws_eks_node_group', 'kubeready_wait']) {
      expect(companion.resource[type]).toEqual(resource[type]);
    }
  },
);
