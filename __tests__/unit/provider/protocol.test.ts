import fc from 'fast-check';
import { kubeready } from '../../../provider/kubeready';
import { bool, number, objectList, string, stringList, stringMap } from '../../../provider/protocol/schema';
import { service } from '../../../provider/protocol/service';
import { decodeValue, encodeValue, UNKNOWN } from '../../../provider/protocol/values';

const attributes = {
  text: string(''),
  count: number(''),
  flag: bool(''),
  list: stringList(''),
  map: stringMap(''),
  blocks: objectList({ name: string('') })(''),
};

const pending = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof(value, value, fc.constant(UNKNOWN), fc.constant(undefined));
const text = fc.string({ unit: 'grapheme' });

test('values keep their nulls and unknowns at every depth', () => {
  const values = fc.record({
    text: pending(text),
    count: pending(fc.integer()),
    flag: pending(fc.boolean()),
    list: pending(fc.array(pending(text))),
    map: pending(
      fc.dictionary(
        text.map((key) => `.${key}`),
        pending(text),
      ),
    ),
    blocks: pending(fc.array(pending(fc.record({ name: pending(text) })))),
  });
  fc.assert(
    fc.property(values, (value) => void expect(decodeValue(encodeValue(value, attributes))).toEqual(value)),
  );
});

test('a write-only value is never sent back', () => {
  const schema = { secret: string('', { writeOnly: true }) };
  expect(Buffer.from(encodeValue({ secret: 'planted' }, schema).msgpack).toString()).not.toContain('planted');
});

test('damaged values get a diagnostic or an answer, never a crash', async () => {
  const answer = service(kubeready);
  const valid = encodeValue(
    { cluster: '{}', kind: 'Node', fields: { a: 'b' } },
    kubeready.resources.kubeready_wait.schema.attributes,
  ).msgpack;
  const damaged = fc
    .tuple(fc.nat(valid.length - 1), fc.nat(255))
    .map(([at, byte]) => valid.map((old, index) => (index === at ? byte : old)));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(
        'ValidateResourceConfig',
        'PlanResourceChange',
        'UpgradeResourceState',
        'ConfigureProvider',
      ),
      fc.constantFrom(...Object.keys(kubeready.resources), 'constructor'),
      fc.oneof(damaged, fc.uint8Array()),
      async (call, typeName, msgpack) => {
        const value = { msgpack };
        const request = { typeName, config: value, prior: value, version: 0, rawState: { json: msgpack } };
        const { diagnostics } = await answer(call, request as any);
        for (const diagnostic of diagnostics as any[])
          expect(diagnostic).toMatchObject({ severity: 1, detail: expect.any(String) });
      },
    ),
    { numRuns: 1000 },
  );
});

describe('stored state', () => {
  const resource = {
    schema: { version: 2, description: '', attributes: { name: string(''), added: string('') } },
    migrations: [({ first }) => ({ second: first }), ({ second }) => ({ name: second })],
  };
  const upgrade = (version: number, state: object) =>
    service({ ...kubeready, resources: { thing: resource } } as any)('UpgradeResourceState', {
      typeName: 'thing',
      version,
      rawState: { json: Buffer.from(JSON.stringify(state)) },
    } as any);

  test.each([
    [0, { first: 'x' }],
    [1, { second: 'x' }],
    [2, { name: 'x', dropped: 1 }],
  ])('of version %i is migrated', async (version, state) => {
    expect(decodeValue((await upgrade(version, state)).state as any)).toEqual({ name: 'x' });
  });

  test('of a newer provider is refused', async () => {
    expect((await upgrade(3, {})).diagnostics).toMatchObject([
      { summary: expect.stringContaining('newer provider') },
    ]);
  });
});

test('an error names the attribute, down to the list index', async () => {
  const config = encodeValue(
    { endpoints: ['None'] },
    kubeready.resources.kubeready_connection.schema.attributes,
  );
  const request = { typeName: 'kubeready_connection', config, prior: encodeValue(undefined, {}) };
  expect((await service(kubeready)('PlanResourceChange', request as any)).diagnostics).toMatchObject([
    { attribute: { steps: [{ name: 'endpoints' }, { index: 0 }] } },
  ]);
});
