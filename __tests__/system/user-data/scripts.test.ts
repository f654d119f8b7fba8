import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, Fn, Lazy, TerraformOutput, TerraformStack, TerraformVariable, Token } from 'cdktf';
import fc from 'fast-check';
import { literal } from '../../../lib/terraform/literal';
import { temporaryFolder } from '../../../sandbox/tools';
import { Project } from '../../support/project';
import { evaluate, Later } from '../../support/user-data/evaluate';
import { CLUSTER, FAMILIES, placed, render, SAMPLES } from '../../support/user-data/inputs';
import { Machine } from '../../support/user-data/machine';
import { readArchives, readToml, readTomls } from '../../support/user-data/readers';
import { renderedOptions } from '../../support/user-data/table';
import { bootWindows } from '../../support/user-data/windows';

const TRAPS = [
  ...[
    '${X}',
    '$${x}',
    '%{x}',
    '%%{x}',
    '${',
    '$',
    '%',
    '}',
    '\\',
    '\\n',
    '\\u0041',
    '"',
    "'",
    '`',
    '$(false)',
    '$&',
    ' ',
    '\t',
    '\n',
  ],
  ...[
    '\n--//\n',
    '\n--//--\n',
    '\nKUBEREADY_EOF\n',
    '\nEOF\n',
    "\n'@\n",
    '</powershell>',
    '\nFrom x',
    '": ',
    ' # ',
    '1e+5',
    '-1.5e+200',
  ],
];
const UNICODE = ['é', '日本', '😀', '’', '\u00a0', '\u2028', '\u0085', '\x7f', '\x1b', '\rx'];

const textOf = (extra: string[]) =>
  fc.string({
    unit: fc.oneof(fc.constantFrom(...TRAPS, ...extra), fc.string({ maxLength: 3 })),
    maxLength: 6,
  });
const piecesOf = (extra: string[]) =>
  fc.array(
    fc.oneof(
      fc.record({ value: textOf(extra.length ? [...extra, 'xe\u0301'] : []), isToken: fc.constant(false) }),
      fc.record({ value: textOf(extra), isToken: fc.constant(true) }),
      fc.record({ value: fc.nat(), isToken: fc.constant(true) }),
    ),
    { minLength: 1, maxLength: 5 },
  );

type Pieces = { value: string | number; isToken: boolean }[];

const samples: Pieces[] = [
  [
    { value: [...TRAPS, ...UNICODE, 'e\u0301', '$'].join(''), isToken: false },
    { value: TRAPS.join(''), isToken: true },
  ],
  ...fc.sample(fc.oneof(piecesOf([]), piecesOf(UNICODE)), 40),
];
const valueOf = (pieces: Pieces) => pieces.map(({ value }) => value).join('');
const withTokens = (pieces: Pieces, later: Later) =>
  pieces.map(({ value, isToken }) => (isToken ? later.value(value) : value)).join('');

describe('random text and tokens, once real Terraform has evaluated them', () => {
  // `keep` copies the script and ends it, so none of the random text is run.
  const SHELL = '#!/bin/bash\nexec keep "$0"\n';
  const POWERSHELL = 'throw "stop"\n';
  const expected = (start: string) => samples.map((pieces) => start + valueOf(pieces));
  const BATCH = 7;
  const batches = Array.from({ length: Math.ceil(samples.length / BATCH) }, (_, index) =>
    samples.slice(index * BATCH, (index + 1) * BATCH),
  );
  const results = new Map<string, string[]>();

  beforeAll(async () => {
    const makers: Record<string, (texts: string[]) => string> = {
      before: (texts) =>
        render('al2023', 'managed', { bootstrap: { beforeKubelet: texts.map((text) => SHELL + text) } }),
      after: (texts) =>
        render('al2', 'self-managed', { bootstrap: { afterKubelet: texts.map((text) => SHELL + text) } }),
      container: (texts) =>
        render('bottlerocket', 'managed', {
          bootstrap: { beforeKubelet: texts.map((text) => SHELL + text) },
        }),
      windows: (texts) =>
        render('windows', 'self-managed', {
          bootstrap: { beforeKubelet: texts.map((text) => POWERSHELL + text) },
        }),
      yaml: (texts) =>
        render('al2023', 'managed', {
          bootstrap: { cloudConfig: { texts }, nodeConfig: { instance: { network: { domains: texts } } } },
        }),
      toml: (texts) =>
        render('bottlerocket', 'self-managed', { bootstrap: { bottlerocketSettings: { texts } } }),
    };
    const encoded = await evaluate((later) => {
      const texts = batches.map((batch) => batch.map((pieces) => withTokens(pieces, later)));
      return Object.values(makers).flatMap((make) => texts.map(make));
    });
    Object.keys(makers).forEach((name) => results.set(name, encoded.splice(0, batches.length)));
  });

  test.each(['before', 'after'])('are the bytes that run %s kubelet on Amazon Linux', (name) => {
    const machine = new Machine();
    readArchives(results.get(name)!).forEach((archive) => machine.boot(archive));
    expect(machine.keptScripts).toEqual(expected(SHELL));
  });

  test('are the bytes that run on Bottlerocket', () => {
    const machine = new Machine();
    for (const { settings } of readTomls(results.get('container')!)) {
      machine.run(
        Buffer.from(
          settings['bootstrap-containers']['kubeready-before-kubelet']['user-data'],
          'base64',
        ).toString(),
      );
    }
    expect(machine.keptScripts).toEqual(expected(SHELL));
  });

  test('are the text that runs on Windows, where no failure skips the bootstrap', () => {
    const boots = bootWindows(results.get('windows')!);
    expect(boots.flatMap(({ files }) => files)).toEqual(expected(`\ufeff${POWERSHELL}`));
    expect(boots.map(({ events }) => events)).toEqual(batches.map(() => ['kubelet']));
  });

  test('stay one value in YAML and TOML', () => {
    const archives = readArchives(results.get('yaml')!);
    expect(archives.flatMap(({ cloudConfig }) => cloudConfig.texts)).toEqual(expected(''));
    expect(archives.flatMap(({ nodeConfigs }) => nodeConfigs[0].spec.instance.network.domains)).toEqual(
      expected(''),
    );
    expect(readTomls(results.get('toml')!).flatMap(({ settings }) => settings.texts)).toEqual(expected(''));
  });
});

test('literal keeps random text and tokens unchanged in an ordinary attribute', async () => {
  const composed = samples.filter((pieces) => valueOf(pieces) === valueOf(pieces).normalize());
  const results = await evaluate((later) => composed.map((pieces) => literal(withTokens(pieces, later))));
  expect(results.map(String)).toEqual(composed.map(valueOf));
});

test('literal keeps the text of a Lazy unchanged', async () => {
  const text = 'say "${HOME}" %{if x} \\n $';
  const lazy = Lazy.stringValue({ produce: () => text });
  expect(await evaluate(() => [literal(lazy), literal(`${lazy}{a}`)])).toEqual([text, `${text}{a}`]);
});

describe('every kind of token gives the user data of its value', () => {
  const SCRIPT = 'echo "${HOME}" \\\n  \'%{x}\' $${y}\n';
  const saved = path.join(temporaryFolder('saved'), 'script.sh');
  const of = (script: string) => render('al2023', 'self-managed', { bootstrap: { beforeKubelet: [script] } });

  test.each(['terraform', 'terraform-1.11', 'tofu'] as const)('on %s', async (engine) => {
    fs.writeFileSync(saved, `\ufeff${SCRIPT.replaceAll('\n', '\r\n')}`);
    const results = await evaluate(
      (later, stack) => {
        const secret = new TerraformVariable(stack, 'secret', { default: 'echo', sensitive: true });
        const shouted = later.value('ECHO');
        return [
          of(Fn.file(saved)),
          of(later.value(`\n#!/bin/bash\r\n${SCRIPT}`)),
          of(`${secret.stringValue}${SCRIPT.slice(4)}`),
          of(Fn.rawString(SCRIPT)),
          of(Lazy.stringValue({ produce: () => SCRIPT })),
          of(Lazy.stringValue({ produce: () => Fn.lower(shouted) + SCRIPT.slice(4) })),
          of(Token.asString(Fn.conditional(later.value(true), 'echo', 'no')) + SCRIPT.slice(4)),
          Fn.trimspace(of(later.value(SCRIPT))),
        ];
      },
      { engine },
    );
    expect(results).toEqual(results.map(() => of(SCRIPT)));
  });

  test('from another stack', async () => {
    const project = new Project();
    await project.synth((stack, addStack) => {
      const later = new Later(addStack('other'));
      new TerraformOutput(stack, 'result', {
        value: of(Fn.trimprefix(later.value(SCRIPT), 'x')),
        sensitive: true,
      });
    });
    await project.terraformFor('other').apply();
    await project.terraform.apply();
    expect((await project.terraform.outputs()).result).toBe(of(SCRIPT));
  });

  test('in HCL output as in JSON', async () => {
    const stack = new TerraformStack(new App({ outdir: temporaryFolder('hcl') }), 'main');
    const word = Fn.lower('A');
    const all = FAMILIES.map((family) => {
      const options = Object.fromEntries(
        renderedOptions(family, 'self-managed').map((option) => [option, SAMPLES[option]]),
      );
      const make = (text: string) =>
        render(family, 'self-managed', {
          ...placed({ ...options, beforeKubelet: [SCRIPT + text] }),
          cluster: { ...CLUSTER, name: text },
        });
      new TerraformOutput(stack, family, { value: make(word) });
      return [family, make('a')];
    });
    const project = new Project();
    await project.write({ 'main.tf': stack.toHclTerraform().hcl });
    await project.terraform.apply();
    expect(await project.terraform.outputs()).toEqual(Object.fromEntries(all));
  });
});

test("a token in one of containerd's strings stays in that string", async () => {
  const value = 'a"\nroot = "/';
  const encoded = await evaluate((later) => {
    const bootstrap = {
      containerdConfig: `state = "x${later.value(value)}"\noom_score = ${later.value(7)}\nratio = 1.0`,
    };
    return [render('al2023', 'managed', { bootstrap }), render('al2', 'managed', { bootstrap })];
  });
  const [al2023, al2] = readArchives(encoded);
  const machine = new Machine();
  machine.boot(al2);
  for (const text of [
    al2023.nodeConfigs[0].spec.containerd.config,
    machine.read('/etc/eks/containerd/containerd-config.toml'),
  ]) {
    expect(readToml(text)).toMatchObject({ state: `x${value}`, oom_score: 7 });
    expect(text).toMatch(/^ratio = 1\.0$/m);
  }
});
