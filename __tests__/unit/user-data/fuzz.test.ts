import { App, Fn, TerraformOutput, TerraformStack, Token } from 'cdktf';
import fc from 'fast-check';
import { UserData } from '../../../lib/eks/user-data';
import { temporaryFolder } from '../../../sandbox/tools';
import {
  CLUSTER,
  FAMILIES,
  MODES,
  OPTIONS,
  optionsFor,
  placed,
  SAMPLES,
} from '../../support/user-data/inputs';
import { renderedOptions } from '../../support/user-data/table';

const TOKENS = [
  Fn.lower('a'),
  Fn.lengthOf([1]),
  Fn.split(',', 'a'),
  Token.asAnyMap(Fn.tomap({ a: 1 })),
  Fn.conditional(true, 1, 2),
];
const NAMES = [
  '__proto__',
  'constructor',
  'length',
  'kubelet',
  'config',
  'flags',
  'maxPods',
  'clusterDNS',
  'cluster',
  'containerd',
  'kubernetes',
  'instance',
  'localStorage',
  'featureGates',
];
const SYNTAX = [
  '\n',
  '\r',
  '\0',
  '\ud800',
  '"',
  "'",
  '[',
  ']',
  '=',
  '.',
  '#!',
  '--',
  '${',
  '%{',
  '/',
  ':',
  'https://',
  '[plugins]',
  'a = ',
  `${TOKENS[0]}`,
  `${TOKENS[1]}`,
];

const text = fc.string({
  unit: fc.oneof(fc.constantFrom(...SYNTAX), fc.string({ unit: 'binary', maxLength: 2 })),
  maxLength: 6,
});
const key = fc.oneof(fc.constantFrom(...NAMES), text);
const junk = fc.oneof(
  text,
  fc.constantFrom<unknown>(...TOKENS),
  fc.anything({
    key,
    maxDepth: 3,
    maxKeys: 3,
    withBigInt: true,
    withDate: true,
    withMap: true,
    withNullPrototype: true,
    withSparseArray: true,
  }),
);

/** Replaces or adds to one place in a value. `steps` picks the way down. */
function mutate(value: any, steps: number[], name: string, replacement: unknown): unknown {
  if (steps.length === 0) return replacement;
  if (typeof value === 'string' && typeof replacement === 'string')
    return value.slice(0, steps[0]) + replacement + value.slice(steps[0]);
  if (typeof value !== 'object') return replacement;
  const keys = Array.isArray(value) ? Object.keys(value) : [...Object.keys(value), name];
  const chosen = keys[steps[0] % keys.length];
  const changed = mutate(
    Object.hasOwn(value, chosen) ? value[chosen] : undefined,
    steps.slice(1),
    name,
    replacement,
  );
  return Array.isArray(value)
    ? Object.assign([...value], { [chosen]: changed })
    : { ...value, [chosen]: changed };
}

const outdir = temporaryFolder('fuzz');

/** Whether the options were accepted. Anything but a refusal of ours, at render or at synth, is thrown. */
function accepts(options: any): boolean {
  let result;
  try {
    result = UserData.render(options);
  } catch (error) {
    if ((error as Error).message.startsWith('UserData.render: ')) return false;
    throw error;
  }
  if (Token.isUnresolved(result)) {
    const stack = new TerraformStack(new App({ outdir, stackTraces: false }), 'main');
    new TerraformOutput(stack, 'result', { value: result });
    expect(stack.toTerraform().output.result.value).not.toMatch(/TfToken|\[object|\n/);
  } else {
    expect(Buffer.from(result, 'base64').length).toBeLessThanOrEqual(16_384);
  }
  return true;
}

test('damaged options are rendered or refused, and never crash', () => {
  const outcomes: boolean[] = [];
  const place = fc.tuple(
    fc.constantFrom(...FAMILIES),
    fc.constantFrom(...MODES),
    fc.constantFrom(...OPTIONS, 'cluster' as const),
  );
  fc.assert(
    fc.property(
      place,
      fc.array(fc.nat(40), { maxLength: 4 }),
      key,
      junk,
      ([family, mode, target], steps, name, replacement) => {
        const values: any = {
          cluster: CLUSTER,
          ...Object.fromEntries(renderedOptions(family, mode).map((option) => [option, SAMPLES[option]])),
        };
        const { cluster, ...rest } = {
          ...values,
          [target]: mutate(values[target], steps, name, replacement),
        } as any;
        outcomes.push(accepts(optionsFor(family, mode, { ...placed(rest), cluster })));
      },
    ),
    { numRuns: Number(process.env.KUBEREADY_FUZZ_RUNS ?? 2000) },
  );
  expect(new Set(outcomes)).toEqual(new Set([true, false]));
});

// Matching that is quadratic would take minutes on each of these, and so pass the test's time limit.
test.each([
  ' ',
  '\n',
  '-',
  '1',
  'a.',
  'a:',
  '[',
  '/v2',
  'sudo ',
  '-----BEGIN CERTIFICATE-----',
  '</powershell>',
])('a long run of %j does not hang', (unit) => {
  const run = unit.repeat(250_000 / unit.length);
  const inputs = [run, `${run}!`, `https://${run}!`, `a = ${run}`, `<powershell>${run}`].flatMap((value) => [
    ...Object.keys(CLUSTER).map((field) => ({ cluster: { ...CLUSTER, [field]: value } })),
    { labels: { [value]: 'a' } },
    ...[
      { beforeKubelet: [value] },
      { kubeletFlags: [value] },
      { containerdConfig: value },
      { proxy: { url: value } },
      { registryMirrors: { a: [value] } },
    ].map((bootstrap) => ({ bootstrap })),
  ]);
  const outcomes = inputs.map((input) => accepts(optionsFor('al2023', 'self-managed', input)));
  outcomes.push(
    accepts(optionsFor('windows', 'managed', { bootstrap: { beforeKubelet: [`<powershell>${run}`] } })),
  );
  expect(outcomes).toContain(false);
});
