import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { jsonBody } from '../../../provider/cluster/api';
import { parseManifest } from '../../../provider/cluster/documents';
import { Problem } from '../../../provider/problem';

const head = (name: string) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n`;
const [A, B] = ['a', 'b'].map((name) => `${head(name)}data:\n  script: |\n    one\n    two\n`);
const indent = (text: string) => `- ${text.trimEnd().replaceAll('\n', '\n  ')}\n`;
const valueOf = (text: string) => parseManifest(`${head('a')}value: ${text}`)[0].value;

test.each([
  ['CRLF', `${A}---\n${B}`.replaceAll('\n', '\r\n')],
  ['a BOM on each joined file', `\uFEFF${A}---\n\uFEFF${B}`],
  ['comments and empty documents', `# top\n---\n---\n# Source: a\n${A}--- # next\n${B}...\n---\nnull\n---\n`],
  ['a List', `apiVersion: v1\nkind: List\nitems:\n${indent(A)}${indent(B)}`],
  [
    'anchors and merge keys',
    `kind: List\nitems:\n- &a\n ${indent(A).slice(1)}- <<: *a\n  metadata: {name: b}\n`,
  ],
  ['JSON with tabs', JSON.stringify(parseManifest(`${A}---\n${B}`), undefined, '\t')],
  [
    'fields that the server wrote',
    `${A.replace('  name', '  uid: x\n  resourceVersion: "4"\n  creationTimestamp: null\n  name')}---\n${B}`,
  ],
])('%s gives the same objects', (_, text) => {
  expect(parseManifest(text)).toEqual(
    ['a', 'b'].map((name) => ({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name },
      data: { script: 'one\ntwo\n' },
    })),
  );
});

test.each([
  ['0644', 420],
  ['0o644', 420],
  ['yes', true],
  ['1e3', 1000],
  ['2024-01-01', '2024-01-01'],
  ['12:30', '12:30'],
  ['1.2.3', '1.2.3'],
  ['.', '.'],
  ['e3', 'e3'],
  ['08', 8],
  ['=', '='],
  ['!!binary aGk=', 'hi'],
  ['{80: x, on: y}', { 80: 'x', on: true }],
])('%s is read as kubectl reads it', (text, value) => expect(valueOf(text)).toEqual(value));

test('a large integer reaches the server unrounded', () => {
  expect(jsonBody(valueOf('[9007199254740993, "a"]') as object).toString()).toBe('[9007199254740993,"a"]');
});

test('stringData becomes data, which is what the server keeps', () => {
  const [secret] = parseManifest(
    '{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {a: YQ==}, stringData: {b: é}}',
  );
  expect(secret).toEqual({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 's' },
    data: { a: 'YQ==', b: 'w6k=' },
  });
});

test.each([
  [`${A}---\n${head('b')}data:\n  a: planted\n b: c\n`, /Line 16, /],
  [`${head('a')}data:\n\tplanted: b\n`, /Line 6, /],
  [`${head('a')}data: {a: planted, a: c}\n`, /Line 5, .*duplicate key/],
  [`${head('a')}data: *planted\n`, /Line 5, .*an alias has no anchor/],
  [`${head('a')}data: !planted x\n`, /Line 5, /],
  [`${A}---\nmetadata: {name: planted}\n`, /line 10: it has no kind/],
  [`${A}---\n${A}`, /ConfigMap a is there twice/],
  ['apiVersion: v1\nkind: Pod\nmetadata: {generateName: a-}', /needs a metadata.name/],
  ['./planted.yaml', /not the name of a file/],
  ['# nothing\n', /no object/],
])('%j is refused with its place, and is not quoted', (text, message) => {
  expect(() => parseManifest(text)).toThrow(message);
  expect(() => parseManifest(text)).not.toThrow('planted');
});

test('input past each limit is refused in a small heap', () => {
  const script = `
    const { parseManifest } = require('./provider/cluster/documents');
    const levels = (step) => Array.from({ length: 30 }, (_, n) => 'k' + (n + 1) + ': &a' + (n + 1) + ' ' + step('*a' + n)).join('\\n');
    for (const text of [
      'a: ' + 'x'.repeat(17 * 2 ** 20),
      'a: ' + '['.repeat(9e5),
      '- '.repeat(4e5) + 'a',
      'a: [' + '1,'.repeat(7e6) + ']',
      'k0: &a0 [x]\\n' + levels((alias) => '[' + Array(9).fill(alias) + ']'),
      'k0: &a0 {x: y}\\n' + levels((alias) => '{a: {<<: ' + alias + '}, b: {<<: ' + alias + '}, c: {<<: ' + alias + '}}'),
      'a: &a [*a]',
    ]) try { parseManifest(text) } catch (error) { console.log(error.detail) }`;
  const output = execFileSync(
    process.execPath,
    ['--max-old-space-size=160', '--import', 'tsx', '-e', script],
    { encoding: 'utf8', timeout: 120_000 },
  );
  expect(output.trim().split('\n')).toEqual(
    [/16 MiB/, /deeper than/, /deeper than/, /words and signs/, /aliases/, /aliases/, /no anchor/].map(
      (reason) => expect.stringMatching(reason),
    ),
  );
});

test('any value comes back from JSON and from YAML', () => {
  const values = fc
    .jsonValue({ stringUnit: 'grapheme' })
    .filter((value) => !/\d{16}|e\+\d|__proto__|"<<"/.test(JSON.stringify(value)));
  fc.assert(
    fc.property(values, fc.boolean(), (value, asJson) => {
      const json = JSON.stringify({ apiVersion: 'v1', kind: 'Thing', metadata: { name: 'a' }, value });
      const text = asJson
        ? json
        : stringify(JSON.parse(json), { version: '1.1', defaultStringType: 'QUOTE_DOUBLE' });
      expect(parseManifest(text)).toEqual([JSON.parse(json)]);
    }),
  );
});

test('a damaged manifest gives objects or a problem', () => {
  const pieces = fc.constantFrom(
    ...'-:?[]{},&*!|>"\'#%\n\t ',
    '---\n',
    '<<',
    '*a',
    '&a ',
    '!!set ',
    '\0',
    'items: ',
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(A.length), pieces), { maxLength: 6 }), (edits) => {
      const text = edits.reduce((sofar, [at, piece]) => sofar.slice(0, at) + piece + sofar.slice(at), A);
      try {
        expect(parseManifest(text)[0].metadata.name).toEqual(expect.any(String));
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    }),
    { numRuns: 2000 },
  );
});
