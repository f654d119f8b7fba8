import { CdktfStack } from '@cdktf/cli-core/src/lib/cdktf-stack';
import * as fs from 'node:fs';
import * as path from 'node:path';
import fc from 'fast-check';
import { pinInLockFile, prepareLockFile, satisfies } from '../../../lib/terraform/lock-file';
import { temporaryFolder } from '../../../sandbox/tools';

// On import, it would run Terraform for its version.
jest.mock('@cdktf/commons/src/terraform', () => ({}));

const AWS = 'registry.terraform.io/hashicorp/aws';

const entry = (address: string, version: string, constraints?: string) =>
  `provider "${address}" {\n  version     = "${version}"\n${constraints ? `  constraints = "${constraints}"\n` : ''}  hashes = [\n    "h1:pinned",\n  ]\n}\n`;

/** Asks the cdktf CLI's own code whether it would run `providers lock` or `init -upgrade`. */
async function cliWouldRelock(lock: string, required_providers: object) {
  const workingDirectory = temporaryFolder('lock');
  fs.writeFileSync(path.join(workingDirectory, '.terraform.lock.hcl'), lock);
  const content = JSON.stringify({ terraform: { required_providers } });
  const stack: any = new CdktfStack({ stack: { workingDirectory, content } } as any);
  return (await stack.checkNeedsLockfileUpdate()) || (await stack.checkNeedsUpgrade());
}

test.each([
  ['1.2.3', '1.2.3', true],
  ['1.2.3', '= 1.2.4', false],
  ['1.2.0', '1.2', true],
  ['1.2.3-rc1', '1.2.3', false],
  ['1.9.0', '~> 1.2', true],
  ['2.0.0', '~> 1.2', false],
  ['1.3.0', '~> 1.2.3', false],
  ['1.10.3', '>= 1.11.0', false],
  ['1.2.3', '> 1.0, < 2.0, != 1.2.3', false],
  ['v20.20.2', '>=20.16', true],
  ['1.2.3', undefined, true],
])('%s against %s is %s', (version, constraint, result) => {
  expect(satisfies(version, constraint)).toBe(result);
});

test('an entry that fits keeps its hashes, and the file stays as it is', () => {
  const text = `# A comment\n\n${entry(AWS, '6.25.0', '6.25.0')}\n${entry('example.com/of/module', '1.0.0')}`;

  expect(prepareLockFile(text, { aws: { source: 'aws', version: '6.25.0' } })).toBe(text);
});

test.each([AWS, 'registry.opentofu.org/hashicorp/aws'])('an outdated entry for %s goes', (address) => {
  for (const lineEnd of ['\n', '\r\n']) {
    const text = entry(address, '6.24.0', '6.24.0').replaceAll('\n', lineEnd);

    expect(prepareLockFile(text, { aws: { source: 'hashicorp/aws', version: '6.25.0' } })).not.toContain(
      'h1:',
    );
  }
});

test('the cdktf CLI relocks a file that is not prepared', async () => {
  expect(await cliWouldRelock('', { aws: { source: 'aws', version: '6.25.0' } })).toBe(true);
});

test('whatever was locked and whatever is asked for, the cdktf CLI relocks nothing and no fitting pin is lost', async () => {
  const version = fc.array(fc.nat(2), { minLength: 3, maxLength: 3 }).map((parts) => parts.join('.'));
  const constraint = fc.option(
    fc.oneof(
      version,
      version.map((one) => `~> ${one.slice(0, 3)}`),
      version.map((one) => `>= ${one}, < 3.0.0`),
    ),
    { nil: undefined },
  );
  await fc.assert(
    fc.asyncProperty(fc.option(version), constraint, constraint, async (locked, before, wanted) => {
      const requirements = { aws: { source: 'aws', version: wanted ?? '>= 0' } };
      const text = prepareLockFile(locked ? entry(AWS, locked, before) : '', requirements);

      expect(await cliWouldRelock(text, requirements)).toBe(false);
      expect(text.includes('h1:pinned')).toBe(locked !== null && satisfies(locked, wanted));
      expect(prepareLockFile(text, requirements).trim()).toBe(text.trim());
    }),
  );
});

test("a pin replaces the provider's entry and no other", () => {
  const text = entry('a.example/b/c', '1.0.0') + entry(AWS, '6.25.0').replace('pinned', 'other');

  const pinned = pinInLockFile(text, 'a.example/b/c', '1.0.0', ['h1:y', 'h1:x', 'h1:y']);

  expect(pinned.match(/h1:\w+/g)).toEqual(['h1:other', 'h1:x', 'h1:y']);
});
