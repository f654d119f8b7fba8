import * as fs from 'node:fs';
import * as path from 'node:path';
import { gzipSync } from 'node:zlib';
import { NamespaceV1 } from '@cdktf/provider-kubernetes/lib/namespace-v1';
import { App, TerraformStack } from 'cdktf';
import fc from 'fast-check';
import { explain } from '../../../cli/explain';
import { readConfiguration } from '../../../cli/explain/configuration';
import { orderOf } from '../../../cli/explain/order';
import { Check, ClusterAuth, ExternalCluster } from '../../../lib';
import { temporaryFolder } from '../../../sandbox/tools';

const NO_ENGINE = { PATH: temporaryFolder('empty') };

function folderWith(configuration: object, folder = temporaryFolder('stack')) {
  fs.writeFileSync(path.join(folder, 'cdk.tf.json'), JSON.stringify(configuration));
  return folder;
}

const parentsIn = (folder: string) =>
  Object.fromEntries(
    orderOf(readConfiguration(folder)).map(({ block, after }) => [
      block.address,
      after.map((one) => one.block.address).sort(),
    ]),
  );

describe('a synthesized cluster', () => {
  const outdir = temporaryFolder('synth');
  const folder = path.join(outdir, 'stacks/main');
  const app = new App({ outdir });
  const stack = new TerraformStack(app, 'main');
  const cluster = new ExternalCluster(stack, 'prod', {
    endpoints: ['10.0.0.1'],
    auth: ClusterAuth.exec('login'),
  });
  cluster.addNodes('workers', { count: 3, labelSelector: 'pool=general' });
  const wait = cluster.waitFor(
    'odd',
    Check.field({ kind: 'Pod', name: 'web' }, 'status.message', 'say "hi"'),
  );
  new NamespaceV1(stack, 'apps', { metadata: { name: 'apps' }, dependsOn: [wait] });
  app.synth();

  test('shows as text what each wait is for, and what it follows', () => {
    const text = explain(folder, { format: 'text' }, NO_ENGINE).lines.join('\n');

    expect(text).toMatch(
      /prod\/workers\/ready .*\n +waits for at least 3 Node with pool=general: Ready, for up to 15m\n +follows prod\/Api\n/,
    );
    expect(text).toContain('waits for Pod web: status.message = say "hi"');
    expect(text).toMatch(/Stage 5\n {2}apps .*\n +follows prod\/odd\n +follows prod\/Teardown$/);
  });

  test('shows as Mermaid, where text stays text', () => {
    const [head, ...lines] = explain(folder, { format: 'mermaid' }, NO_ENGINE).lines;
    const idOf = (name: string) => lines.find((line) => line.includes(`"${name}<br>`))!.match(/n\d+/)![0];

    expect(head).toBe('flowchart TD');
    expect(lines).toContain(`  ${idOf('prod/odd')} --> ${idOf('apps')}`);
    for (const line of lines) expect(line).toMatch(/^ {2}n\d+(\["[^"]*"\]|\{\{"[^"]*"\}\}| --> n\d+)$/);
  });

  test('is named when its parent folder is given', () => {
    expect(() => explain(outdir, { format: 'text' }, NO_ENGINE)).toThrow(`such as ${folder}.`);
  });
});

test('order passes through locals, providers, ephemerals and modules, but not through plain text', () => {
  const folder = folderWith({
    locals: { id: '${a_thing.one.id}' },
    ephemeral: { a_door: { it: { id: '${local.id}' } } },
    provider: { b: [{ host: '${ephemeral.a_door.it.host}' }, { alias: 'other' }] },
    module: { part: { providers: { b: 'b' } } },
    resource: {
      a_thing: {
        one: {},
        text: { note: 'a_thing.one $${a_thing.one.id} ${upper("a_thing.one \\" a_thing.one")}' },
      },
      b_thing: {
        implied: {},
        named: { provider: 'b.other' },
        nested: { note: '${upper("${module.part.out}")}' },
      },
    },
  });

  expect(parentsIn(folder)).toEqual({
    'a_thing.one': [],
    'a_thing.text': [],
    'b_thing.implied': ['a_thing.one'],
    'b_thing.named': [],
    'b_thing.nested': ['module.part'],
    'module.part': ['a_thing.one'],
  });
});

test('the edges shown are the fewest that give the same order', () => {
  const folder = temporaryFolder('stack');
  fc.assert(
    fc.property(fc.array(fc.array(fc.nat(), { maxLength: 4 }), { maxLength: 12 }), (picks) => {
      const parents = picks.map((list, index) => [...new Set(index ? list.map((pick) => pick % index) : [])]);
      const ancestors = (index: number): number[] =>
        parents[index].flatMap((one) => [one, ...ancestors(one)]);
      const names = (list: number[]) => list.map((index) => `a_b.r${index}`).sort();
      const resources = parents.map((list, index) => [`r${index}`, { depends_on: names(list) }]).reverse();
      const direct = parents.map((list) => list.filter((one) => !list.flatMap(ancestors).includes(one)));

      expect(parentsIn(folderWith({ resource: { a_b: Object.fromEntries(resources) } }, folder))).toEqual(
        Object.fromEntries(direct.map((list, index) => [`a_b.r${index}`, names(list)])),
      );
    }),
  );
});

test('a cycle is named', () => {
  const a_b = {
    after: { depends_on: ['a_b.x'] },
    x: { depends_on: ['a_b.y'] },
    y: { depends_on: ['a_b.x'] },
  };

  expect(() => parentsIn(folderWith({ resource: { a_b } }))).toThrow(
    'cycle: a_b.x waits for a_b.y waits for a_b.x.',
  );
});

test("a variable's validation is no cycle", () => {
  const variable = { size: { validation: [{ condition: '${var.size > 0}', error_message: 'Too few.' }] } };
  const resource = { a_b: { x: { size: '${var.size}' } } };

  expect(parentsIn(folderWith({ variable, resource }))).toEqual({ 'a_b.x': [] });
});

test('a wait for SSH says what it is for', () => {
  const resource = { kubeready_ssh_wait: { a: { address: '10.0.0.11', timeout: '5m' } } };

  const { lines } = explain(folderWith({ resource }), { format: 'text' }, NO_ENGINE);

  expect(lines).toContain('      waits for SSH on 10.0.0.11, for up to 5m');
});

test('plain user data is decoded with no engine, and what cannot be shown is a failure', () => {
  const aws_launch_template = {
    plain: { user_data: Buffer.from('echo é').toString('base64') },
    packed: { user_data: gzipSync('echo packed').toString('base64') },
    late: { user_data: '${base64encode("x")}' },
    cut: { user_data: gzipSync('echo cut').subarray(0, 12).toString('base64') },
  };

  const report = explain(folderWith({ resource: { aws_launch_template } }), { format: 'text' }, NO_ENGINE);

  expect(report.lines).toEqual(expect.arrayContaining(['    echo é', '    echo packed']));
  expect(report).toMatchObject({
    ok: false,
    problems: [
      expect.stringMatching(/late.*need Terraform or OpenTofu/),
      expect.stringMatching(/cut.*cannot be unpacked/),
    ],
  });
});

test.each([
  ['cdk.tf', '', 'without --hcl'],
  ['cdk.tf.json', '{', 'Cannot read'],
  ['main.tf', '', 'has no cdk.tf.json'],
])('a folder with only %s is refused', (name, content, message) => {
  const folder = temporaryFolder('stack');
  fs.writeFileSync(path.join(folder, name), content);

  expect(() => explain(folder, { format: 'text' }, NO_ENGINE)).toThrow(message);
});
