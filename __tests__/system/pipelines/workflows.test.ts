import * as fs from 'node:fs';
import * as path from 'node:path';
import { parse } from 'yaml';
import { PROJECT_ROOT, temporaryFolder, tool } from '../../../sandbox/tools';
import { attempt } from '../../support/command';
import { codeBlocks } from '../../support/docs';

test("the provider's launcher passes shellcheck", async () => {
  const launcher = path.join(PROJECT_ROOT, 'provider/launcher.sh');

  expect(await attempt(tool('linters', 'shellcheck'), [launcher])).toMatchObject({ code: 0, stdout: '' });
});

test('our workflows and the documented one pass actionlint', async () => {
  const documented = path.join(temporaryFolder('workflow'), 'deploy.yml');
  fs.writeFileSync(
    documented,
    codeBlocks('docs/pipelines.md', 'yaml').find(({ code }) => parse(code).jobs)!.code,
  );
  const folder = path.join(PROJECT_ROOT, '.github/workflows');
  const ours = fs.readdirSync(folder).map((name) => path.join(folder, name));
  const shellcheck = `-shellcheck=${tool('linters', 'shellcheck')}`;

  const { code, stdout } = await attempt(tool('linters', 'actionlint'), [shellcheck, documented, ...ours]);

  expect({ code, stdout }).toEqual({ code: 0, stdout: '' });
});
