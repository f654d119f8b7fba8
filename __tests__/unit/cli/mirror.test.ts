import * as fs from 'node:fs';
import { unzipSync } from 'fflate';
import fc from 'fast-check';
import { Installation } from '../../../cli/cli-config';
import { mirror } from '../../../cli/mirror';
import { archiveIn, BUNDLED_SOURCE, bundledProvider } from '../../../lib/terraform/bundle';
import { temporaryFiles, temporaryFolder } from '../../../sandbox/tools';

/** A home folder with some files, and no engine on the PATH. */
function homeWith(files: Record<string, string | Buffer> = {}) {
  const HOME = temporaryFiles('home', files);
  return { HOME, PATH: HOME };
}

const archiveOf = (folder: string, platform = 'linux_amd64') =>
  archiveIn(folder, bundledProvider().version, platform);
const block = (methods: string) => `provider_installation {\n${methods}\n}\n`;

describe('the folder', () => {
  test("is by default the user's own mirror", () => {
    const env = homeWith();

    expect(mirror(undefined, {}, env).ok).toBe(true);
    expect(fs.existsSync(archiveOf(`${env.HOME}/.terraform.d/plugins`))).toBe(true);
  });

  test('is the mirror that a provider_installation block names', () => {
    const named = temporaryFolder('mirror');
    const env = homeWith({ '.terraformrc': block(`filesystem_mirror { path = ${JSON.stringify(named)} }`) });

    expect(mirror(undefined, {}, env).ok).toBe(true);
    expect(fs.existsSync(archiveOf(named))).toBe(true);
  });

  test('is the one that Terraform searches, when a root module is given', () => {
    const env = homeWith({ 'module/main.tf': '' });

    mirror(`${env.HOME}/module`, {}, env);

    expect(fs.existsSync(archiveOf(`${env.HOME}/module/terraform.d/plugins`))).toBe(true);
  });

  test("needs no change to a block that names each stack's own mirror", () => {
    const config = block('filesystem_mirror { path = "./terraform.d/plugins" }');
    const env = homeWith({ 'module/main.tf': '', '.terraformrc': config });

    expect(mirror(`${env.HOME}/module`, {}, env).lines).toEqual([expect.stringMatching(/^Wrote/)]);
    mirror(`${env.HOME}/module`, { configure: true }, env);
    expect(fs.readFileSync(`${env.HOME}/.terraformrc`, 'utf8')).toBe(config);
  });

  test('must be named if the CLI configuration cannot be read', () => {
    const env = homeWith({ '.terraformrc': '{ "provider_installation": [] }' });

    expect(() => mirror(undefined, {}, env)).toThrow('only HCL is understood');
    expect(mirror(`${env.HOME}/named`, {}, env).ok).toBe(true);
    expect(fs.existsSync(archiveOf(`${env.HOME}/named`))).toBe(true);
  });

  test('must not be empty text, or a stack of another version', () => {
    const env = homeWith({
      'stack/cdk.tf.json': '{}',
      [archiveIn('stack/terraform.d/plugins', '0.0.1', 'linux_amd64')]: '',
    });

    expect(() => mirror('', {}, env)).toThrow('The folder is empty text');
    expect(() => mirror(`${env.HOME}/stack`, {}, env)).toThrow('Synthesize it again');
  });
});

describe('a provider_installation block that keeps Terraform from the mirror', () => {
  const text = `# Ours {\ncredentials "example.com" {\n  token = "a } b"\n}\n${block('  direct {}')}`;

  test('is left alone, and the command says what to change', () => {
    const env = homeWith({ '.terraformrc': text });

    const { ok, lines } = mirror(undefined, {}, env);

    expect(ok).toBe(false);
    expect(lines.join('\n')).toMatch(/--configure[^]*add a filesystem_mirror[^]*exclude list of direct/);
    expect(fs.readFileSync(`${env.HOME}/.terraformrc`, 'utf8')).toBe(text);
  });

  test('is changed by --configure, once, with a backup', () => {
    const env = homeWith({ '.terraformrc': text });

    expect(mirror(undefined, { configure: true }, env).ok).toBe(true);
    expect(mirror(undefined, { configure: true }, env).lines).toHaveLength(1);

    expect(fs.readFileSync(`${env.HOME}/.terraformrc.before-kubeready`, 'utf8')).toBe(text);
    const added = `  filesystem_mirror {\n    path    = "${env.HOME}/.terraform.d/plugins"\n    include = ["${BUNDLED_SOURCE}"]\n  }`;
    expect(fs.readFileSync(`${env.HOME}/.terraformrc`, 'utf8')).toBe(
      text.replace('  direct {}', `${added}\n  direct {\n    exclude = ["${BUNDLED_SOURCE}"]\n  }`),
    );
  });

  test('needs no more change after one, and loses none of its text, however it is written', () => {
    const patterns = fc.subarray([
      'hashicorp/*',
      '*/*',
      '*/*/*',
      'Kubeready.internal/*/*',
      'example.com/*/*',
    ]);
    const list = (name: string) =>
      fc.option(
        patterns.map((all) => `${name} = ${JSON.stringify(all)}`),
        { nil: '' },
      );
    const head = fc.constantFrom(
      'direct {',
      'network_mirror {\nurl = "https://a.example/#"',
      'filesystem_mirror {\npath = "/a{"',
    );
    const method = fc.tuple(
      head,
      list('include'),
      fc.constantFrom('', '# exclude = []', '/* } */'),
      list('exclude'),
    );
    const { HOME } = homeWith();
    const read = (content: string) => {
      fs.writeFileSync(`${HOME}/.terraformrc`, content);
      return Installation.find({ HOME }, false)!;
    };
    fc.assert(
      fc.property(fc.array(method, { maxLength: 3 }), fc.constantFrom('\n', '\r\n'), (methods, lineEnd) => {
        const before = block(methods.map((lines) => `${lines.join('\n')}\n}`).join('\n')).replaceAll(
          '\n',
          lineEnd,
        );

        const after = read(before).changedFor('/mirror');

        expect(read(after).changesFor('/mirror')).toEqual([]);
        expect([...after].reduce((rest, one) => (rest[0] === one ? rest.slice(1) : rest), before)).toBe('');
      }),
    );
  });

  test('keeps dev_overrides first', () => {
    const env = homeWith({ '.terraformrc': block('dev_overrides {\n"a/b" = "/c"\n}') });

    expect(Installation.find(env, false)!.changedFor('/mirror')).toMatch(
      /dev_overrides[^]*filesystem_mirror/,
    );
  });
});

test.each([
  ['.terraformrc', false, true],
  ['.terraform.d/extra.tfrc', false, true],
  ['.tofurc', false, false],
  ['.tofurc', true, true],
  ['.terraformrc', true, true],
])('a block in %s, with OpenTofu %s, counts: %s', (name, isTofu, counts) => {
  const env = homeWith({ [name]: `\uFEFF${block('')}`, 'given.tfrc': '# provider_installation {}' });

  expect(Installation.find(env, isTofu) !== undefined).toBe(counts);
  expect(Installation.find({ ...env, TF_CLI_CONFIG_FILE: `${env.HOME}/given.tfrc` }, isTofu)).toBeUndefined();
});

describe('--standalone --node', () => {
  const header = (hex: string) => Buffer.concat([Buffer.from(hex, 'hex'), Buffer.from('NODE_OPTIONS')]);

  test.each([
    ['linux_arm64', `7f454c46${'00'.repeat(14)}b700`],
    ['darwin_amd64', 'cffaedfe07000001'],
    ['darwin_arm64', 'cffaedfe0c000001'],
  ])('reads %s from the program, and the stack accepts both archives', (platform, hex) => {
    const env = homeWith({ 'bin/node': header(hex), 'stack/cdk.tf.json': '{}' });

    mirror(`${env.HOME}/stack`, { standalone: true, node: `${env.HOME}/bin/node` }, env);

    const files = unzipSync(fs.readFileSync(archiveOf(`${env.HOME}/stack/terraform.d/plugins`, platform)));
    expect(Buffer.from(files['runtime/node'])).toEqual(header(hex));
    expect(fs.readFileSync(`${env.HOME}/stack/.terraform.lock.hcl`, 'utf8').match(/h1:/g)).toHaveLength(2);
  });

  test('refuses what is no Node, and --node alone', () => {
    const env = homeWith({ 'node.tar.gz': header('1f8b') });
    const node = `${env.HOME}/node.tar.gz`;

    expect(() => mirror(undefined, { standalone: true, node }, env)).toThrow(
      'is not Node for Linux or macOS',
    );
    expect(() => mirror(undefined, { node }, env)).toThrow('--node needs --standalone');
  });
});
