import * as fs from 'node:fs';
import * as path from 'node:path';
import { BinaryWriter, WireType } from '@protobuf-ts/runtime';
import fc from 'fast-check';
import { jsonResponse } from '../../../provider/cluster/api';
import { creationOf, madeBy } from '../../../provider/cluster/recovery/creation';
import { Journal } from '../../../provider/cluster/recovery/journal';
import { journalFolder } from '../../../provider/resources/journal-folder';
import { temporaryFiles } from '../../../sandbox/tools';

const { signal } = new AbortController();
const MAPS = '/api/v1/namespaces/a/configmaps';
const post = (body: Buffer | object, path = MAPS, type = 'application/json') => ({
  method: 'POST',
  path,
  signal,
  headers: { 'content-type': type, 'user-agent': 'HashiCorp/1.0 Terraform/1.15' },
  body: Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body)),
});
const creation = creationOf(post({ metadata: { name: 'app' } }))!;

describe('a creation', () => {
  const field = (no: number, content: Uint8Array) =>
    new BinaryWriter().tag(no, WireType.LengthDelimited).bytes(content).finish();

  test('has the same path from JSON as from protobuf', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[a-z0-9:.-]{1,200}$/), (name) => {
        const envelope = [
          Buffer.from('k8s\0'),
          field(1, field(1, Buffer.from('v1'))),
          field(2, field(1, field(1, Buffer.from(name)))),
        ];
        const requests = [
          post({ metadata: { name } }),
          post(Buffer.concat(envelope), MAPS, 'application/vnd.kubernetes.protobuf'),
        ];
        expect(requests.map((one) => creationOf(one)?.path)).toEqual([`${MAPS}/${name}`, `${MAPS}/${name}`]);
      }),
    );
  });

  test('is not a dry run, a subresource or an object with no name', () => {
    const named = { metadata: { name: 'app' } };
    const others = [
      post(named, `${MAPS}?dryRun=All`),
      post(named, '/api/v1/namespaces/a/serviceaccounts/app/token'),
      post({ metadata: { generateName: 'app-' } }),
    ];
    expect(others.map((one) => creationOf(one))).toEqual([undefined, undefined, undefined]);
  });

  test('is never a crash, whatever the body', () => {
    fc.assert(
      fc.property(fc.uint8Array(), fc.constantFrom('json', 'protobuf'), (bytes, type) => {
        expect(() => creationOf(post(Buffer.from(bytes), MAPS, type))).not.toThrow();
      }),
    );
  });
});

describe('an object is known again', () => {
  const isKnownAgain = async ({ late = 0, skew = 0, ...metadata }) => {
    const time = (local: number) => new Date(local + skew).toUTCString();
    const answer = jsonResponse(200, {
      metadata: { creationTimestamp: time(creation.from + late), ...metadata },
    });
    const send = async () => ({ ...answer, headers: { date: time(Date.now()) } });
    return (await madeBy(creation, { name: 'the cluster', send }, signal)) !== undefined;
  };

  test("by when it was made, however wrong the cluster's clock is", async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: -1e9, max: 1e9 }), async (skew) => {
        const verdicts = [-30_000, 0, 60_000, 90_000].map((late) => isKnownAgain({ late, skew }));
        expect(await Promise.all(verdicts)).toEqual([false, true, true, false]);
      }),
    );
  });

  test('by who wrote it, and not while it is being deleted', async () => {
    expect(await isKnownAgain({ managedFields: [{ manager: 'HashiCorp' }] })).toBe(true);
    expect(await isKnownAgain({ managedFields: [{ manager: 'kubectl-create' }] })).toBe(false);
    expect(await isKnownAgain({ deletionTimestamp: '2020-01-01T00:00:00Z' })).toBe(false);
  });
});

describe('the journal', () => {
  test('passes over a note that a kill cut short, and survives a folder that it cannot make', () => {
    const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    const folder = temporaryFiles('journal', { empty: '', cut: '{"path":"/a', other: 'null' });
    new Journal(folder).write(creation);
    new Journal(path.join(folder, 'empty/below')).write({ ...creation, path: '/b' });

    expect([...new Journal(folder).leftovers.values()]).toEqual([creation]);
    expect(stderr).toHaveBeenCalledWith(expect.stringContaining('Cannot use the journal'));
    stderr.mockRestore();
  });

  test('is another for each cluster, workspace and backend, and stays when an endpoint moves', () => {
    const data = temporaryFiles('data', {});
    const folderOf = (settings = {}, env = {}) =>
      journalFolder(
        { name: 'a', endpoints: ['https://a'], ca_certificate: 'A', ...settings },
        { TF_DATA_DIR: data, ...env },
      );
    const afterWriting = (file: string, text: string) => {
      fs.writeFileSync(path.join(data, file), text);
      return folderOf();
    };
    expect(folderOf({ endpoints: ['https://moved'] })).toBe(folderOf());

    const folders = [
      folderOf(),
      folderOf({ ca_certificate: 'B' }),
      folderOf({}, { TF_WORKSPACE: 'test' }),
      afterWriting('environment', 'prod'),
      afterWriting('terraform.tfstate', '{"backend":{"config":{"key":"other"}}}'),
    ];
    expect(new Set(folders).size).toBe(folders.length);
  });
});
