import * as fs from 'node:fs';
import * as path from 'node:path';
import { doctor } from '../../../cli/doctor';
import { temporaryFolder } from '../../../sandbox/tools';
import { kubeready } from '../../support/command';

const HEALTHY = { terraform: 'Terraform v1.11.0', node: 'v22.1.0' };

/** Runs the doctor on a PATH whose programs only print their versions. */
function examine(programs: Record<string, string>, variables = {}, config?: string) {
  const HOME = temporaryFolder('machine');
  for (const [name, version] of Object.entries(programs)) {
    fs.writeFileSync(path.join(HOME, name), `#!/bin/sh\necho '${version}'\n`, { mode: 0o755 });
  }
  if (config) fs.writeFileSync(path.join(HOME, '.terraformrc'), config);
  const { ok, lines } = doctor({ HOME, PATH: HOME, ...variables });
  return { ok, text: lines.join('\n') };
}

test('a healthy machine passes', () => {
  expect(examine(HEALTHY)).toEqual({ ok: true, text: expect.not.stringMatching(/FAIL|note/) });
});

test.each([
  [{ node: 'v22.1.0' }, {}, 'Cannot run terraform or tofu'],
  [HEALTHY, { TERRAFORM_BINARY_NAME: 'tofu' }, 'Cannot run tofu'],
  [{ ...HEALTHY, terraform: 'Terraform v1.9.8' }, {}, 'Terraform 1.9.8 is too old'],
  [{ terraform: HEALTHY.terraform }, {}, 'There is no node on the PATH'],
  [{ ...HEALTHY, node: 'v18.20.0' }, {}, 'Node v18.20.0 on the PATH is too old'],
  [HEALTHY, { KUBE_HOST: 'https://other', KUBE_INSECURE: 'true' }, 'Unset KUBE_HOST, KUBE_INSECURE.'],
  [HEALTHY, { TF_DISABLE_PLUGIN_TLS: '1' }, 'Unset TF_DISABLE_PLUGIN_TLS'],
])('%j with %j fails: %s', (programs, variables, finding) => {
  expect(examine(programs, variables)).toEqual({
    ok: false,
    text: expect.stringContaining(`FAIL  ${finding}`),
  });
});

test('masked variables are named, never shown, and no fault', () => {
  const { ok, text } = examine(HEALTHY, { KUBE_TOKEN: 'hunter2', KUBE_CONFIG_PATH: '/config' });

  expect(ok).toBe(true);
  expect(text).toContain('KUBE_CONFIG_PATH, KUBE_TOKEN');
  expect(text).not.toContain('hunter2');
});

test('a variable that must be unset is not also called masked', () => {
  const { text } = examine(HEALTHY, { KUBE_CTX: 'other' });

  expect(text).toContain('FAIL  Unset KUBE_CTX.');
  expect(text).not.toContain('Masked');
});

test('OpenTofu alone passes, with what the cdktf CLI needs to be told', () => {
  expect(examine({ tofu: 'OpenTofu v1.11.5', node: 'v22.1.0' })).toEqual({
    ok: true,
    text: expect.stringContaining('TERRAFORM_BINARY_NAME=tofu'),
  });
});

test("a provider_installation block that names each stack's own mirror passes", () => {
  const config = 'provider_installation {\n  filesystem_mirror { path = "./terraform.d/plugins" }\n}';

  expect(examine(HEALTHY, {}, config).ok).toBe(true);
});

test.each([
  ['provider_installation {\n  direct {}\n}', 'names no mirror that has provider'],
  ['provider_installation {\n  direct {\n}', 'the provider_installation block is not closed'],
])('the CLI configuration %j fails', (config, finding) => {
  expect(examine(HEALTHY, {}, config)).toEqual({ ok: false, text: expect.stringContaining(finding) });
});

test.each([
  [['--help'], 0, 'explain'],
  [['doctor', '--help'], 0, 'Exit codes'],
  [['explain', '--help'], 0, '--format'],
  [['mirror', '--help'], 0, '--standalone'],
  [['doctor'], 1, 'FAIL'],
  [['explain', 'nowhere'], 1, 'kubeready: nowhere does not exist'],
  [[], 2, 'Usage'],
  [['docter'], 2, 'Did you mean doctor'],
  [['explain', '.', '--format', 'dot'], 2, 'text, mermaid'],
])('kubeready %j exits with %d', async (args, code, text) => {
  const cwd = temporaryFolder('empty');

  const result = await kubeready(args, { cwd, env: { HOME: cwd, PATH: cwd } });

  expect(result).toMatchObject({ code, output: expect.stringContaining(text) });
});
