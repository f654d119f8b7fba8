import fc from 'fast-check';
import { jsonResponse, statusResponse, type ApiRequest } from '../../../provider/cluster/api';
import { readingAhead } from '../../../provider/cluster/read-ahead';
import { reusingReads } from '../../../provider/cluster/recent-reads';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

describe('a read while planning', () => {
  /** Which of the requests reach the cluster. A number lets that many milliseconds pass. */
  async function reaching(steps: (object | number)[], status = 200) {
    const send = jest.fn(async () => jsonResponse(status, {}));
    const api = reusingReads({ name: 'the cluster', send });
    const reached: boolean[] = [];
    for (const step of steps) {
      send.mockClear();
      if (typeof step === 'number') jest.advanceTimersByTime(step);
      else {
        await api.send({ method: 'GET', path: '/a', ...step } as any);
        reached.push(send.mock.calls.length > 0);
      }
    }
    return reached;
  }

  test('is reused for a moment, and only for the very same request', async () => {
    expect(await reaching([{}, 200, {}, 100, {}])).toEqual([true, false, true]);
    expect(
      await reaching([{}, { path: '/b' }, { headers: { accept: 'x' } }, { endless: true }]),
    ).not.toContain(false);
  });

  test('is not reused if it failed, or once anything was written', async () => {
    expect(await reaching([{}, {}], 404)).toEqual([true, true]);
    expect(await reaching([{}, { method: 'DELETE', path: '/b' }, {}, {}])).not.toContain(false);
    expect(await reaching([{}, { method: 'PATCH', path: '/a?dryRun=All' }, {}])).toEqual([true, true, false]);
  });
});

describe('reading ahead', () => {
  const MAPS = '/api/v1/namespaces/a/configmaps';
  const type = { kind: 'ConfigMap', apiVersion: 'v1' };

  /** A collection of objects named 0, 1 and so on. */
  function collection(
    size: number,
    { path = MAPS, data = '' as unknown, mayList = true, accept = 'application/json, */*' } = {},
  ) {
    const item = (name: number) => ({ metadata: { name: String(name) }, data });
    const seen = { reads: 0, listed: 0 };
    const send = async (request: ApiRequest) => {
      const limit = Number(request.path.split('?limit=')[1]);
      const name = Number(request.path.slice(path.length + 1));
      if (!limit)
        return (
          seen.reads++,
          name < size ? jsonResponse(200, { ...item(name), ...type }) : statusResponse(404, '', '')
        );
      if (!mayList) return statusResponse(403, '', '');
      seen.listed += limit;
      const items = [...Array(limit).keys()].map(item);
      return jsonResponse(200, {
        ...type,
        kind: 'ConfigMapList',
        metadata: { remainingItemCount: size - limit },
        items,
      });
    };
    const ahead = readingAhead({ name: 'the cluster', send });
    const read = async (names: Iterable<number>) => {
      for (const name of names) {
        const { status, body } = await ahead({
          method: 'GET',
          path: `${path}/${name}`,
          headers: { accept },
        } as any);
        await jest.advanceTimersByTimeAsync(0);
        if (name >= size) expect(status).toBe(404);
        else expect(body.toString()).toBe(jsonResponse(200, { ...item(name), ...type }).body.toString());
      }
    };
    return { seen, read };
  }

  test('gives each read what the cluster would, and lists at most ten objects for each', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.nat(600),
        fc.array(fc.nat(600), { maxLength: 150, size: 'max' }),
        async (size, names) => {
          const { seen, read } = collection(size);
          await read(names);
          expect(seen.listed).toBeLessThanOrEqual(seen.reads < 20 ? 0 : 1 + 10 * seen.reads);
        },
      ),
      { numRuns: 30 },
    );
  });

  test('spares most reads, but serves each object once and not for long', async () => {
    const { seen, read } = collection(300);
    await read(Array(299).keys());
    expect(seen.reads).toBe(30);

    await read([298]);
    jest.advanceTimersByTime(10_000);
    await read([299]);
    expect(seen.reads).toBe(32);
  });

  test.each([
    ['Secrets', { path: '/api/v1/namespaces/a/secrets' }, 0],
    ['custom resources', { path: '/apis/example.com/v1/things' }, 0],
    ['tables', { accept: 'application/json;as=Table' }, 0],
    ['a caller who may not list', { mayList: false }, 0],
    ['large objects', { data: 'x'.repeat(200_000) }, 1],
    ['numbers that JavaScript would round', { data: 2n ** 60n + 1n }, 1],
  ])('is not for %s', async (_, options, listed) => {
    const { seen, read } = collection(100, options);
    await read(Array(100).keys());
    expect(seen).toEqual({ reads: 100, listed });
  });
});
