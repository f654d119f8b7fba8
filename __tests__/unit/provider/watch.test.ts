import { Readable } from 'node:stream';
import fc from 'fast-check';
import { jsonResponse } from '../../../provider/cluster/api';
import { testsOf } from '../../../provider/cluster/expectation';
import { rolloutShortfall } from '../../../provider/cluster/rollout';
import { readEvents, Watch } from '../../../provider/cluster/watch';

async function eventsOf(chunks: Uint8Array[]) {
  const events: unknown[] = [];
  for await (const event of readEvents(Readable.from(chunks.map((chunk) => Buffer.from(chunk)))))
    events.push(event);
  return events;
}

const event = fc
  .string({ unit: 'grapheme' })
  .map((name) => ({ type: 'ADDED', object: { metadata: { name: `${name}\u2028` } } }));
const streamOf = (events: object[]) => Buffer.from(events.map((one) => `${JSON.stringify(one)}\n`).join(''));

test('events are the same wherever the chunks end', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(event), fc.array(fc.nat(500)), async (events, cuts) => {
      const bytes = streamOf(events);
      const ends = [0, ...cuts.sort((a, b) => a - b), bytes.length + 500];
      expect(await eventsOf(ends.slice(1).map((end, index) => bytes.subarray(ends[index], end)))).toEqual(
        events,
      );
    }),
  );
});

test('a stream that turns to rubbish gives the events before it', async () => {
  const rubbish = fc.oneof(
    fc.uint8Array(),
    fc.json().map((text) => Buffer.from(text)),
    fc.constant(Buffer.from('{"type":"ADDED","object":{"metadata":null}}')),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(event), rubbish, async (events, tail) => {
      expect(await eventsOf([streamOf(events), tail])).toEqual(events);
    }),
  );
});

test('a list is paged, begun again when its pages expire, and judged only when whole', async () => {
  const page = (name: string, next?: string) =>
    jsonResponse(200, {
      metadata: { continue: next, resourceVersion: '1' },
      items: [{ metadata: { name } }],
    });
  const answers = [page('stale', 'x'), jsonResponse(410, {}), page('a', 'y'), page('b')];
  const send = jest.fn(async () => answers.shift()!);
  const collection = { apiVersion: 'v1', kind: 'Node', plural: 'nodes', namespaced: false };
  const judged: string[][] = [];
  await new Watch({ name: '', send }, { collection }, () => 1, new AbortController().signal).until(
    (all) => judged.push([...all.keys()]) > 0,
  );
  expect(judged).toEqual([['a', 'b']]);
  expect(send).toHaveBeenLastCalledWith(
    expect.objectContaining({ path: '/api/v1/nodes?limit=250&continue=y' }),
  );
});

describe('expectations', () => {
  const shortfalls = (expectation, object) =>
    testsOf(expectation).map((one) => one.shortfall({ metadata: {}, ...object }));

  test('a condition from before the last change does not count', () => {
    const status = { conditions: [{ type: 'Ready', status: 'True', observedGeneration: 1 }] };
    expect(shortfalls({ condition: ' ready = true' }, { metadata: { generation: 1 }, status })).toEqual([
      undefined,
    ]);
    expect(shortfalls({ condition: 'Ready' }, { metadata: { generation: 2 }, status })).toEqual([
      expect.stringContaining('before'),
    ]);
  });

  test.each([
    'status.ports[0].open',
    '.status.ports[0].open',
    '{.status.ports[?(@.name=="web")].open}',
    '$.status.ports[*].open',
  ])('the path %s finds its field', (path) => {
    const status = { ports: [{ name: 'web', open: true }] };
    expect(shortfalls({ fields: { [path]: 'true' } }, { status })).toEqual([undefined]);
    expect(shortfalls({ fields: { [path]: 'false' } }, { status })).toEqual([
      expect.stringContaining('true, not false'),
    ]);
  });

  test('the value in a Secret is never told', () => {
    expect(
      shortfalls({ fields: { 'data.a': 'wanted' } }, { kind: 'Secret', data: { a: 'planted' } }),
    ).toEqual(['another data.a']);
  });

  test.each([{ condition: 'Ready=Maybe' }, { present: ['status.['] }, { kind: 'Pod', rollout: true }])(
    '%j is refused',
    (expectation) => {
      expect(() => testsOf(expectation)).toThrow(/Use /);
    },
  );

  test.each([
    [
      'Deployment',
      { replicas: 2 },
      { observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2 },
      /not seen/,
    ],
    ['Deployment', { replicas: 2 }, { replicas: 3, updatedReplicas: 2, availableReplicas: 3 }, /1 old pods/],
    ['Deployment', { replicas: 0 }, {}, undefined],
    [
      'StatefulSet',
      { replicas: 3, updateStrategy: { rollingUpdate: { partition: 2 } } },
      { updatedReplicas: 1, readyReplicas: 3 },
      undefined,
    ],
    [
      'DaemonSet',
      {},
      { desiredNumberScheduled: 3, updatedNumberScheduled: 3, numberAvailable: 2 },
      /2 of 3 pods available/,
    ],
  ])('a %s of %j with %j lacks %s', (kind, spec, status, reason) => {
    const object = { kind, metadata: { generation: 2 }, spec, status: { observedGeneration: 2, ...status } };
    expect(rolloutShortfall(object as any)).toEqual(reason && expect.stringMatching(reason));
  });
});
