import { Token } from 'cdktf';
import * as library from '../../../lib';
import { withoutStackTraces } from '../../../lib/terraform/stack-traces';
import { PROJECT_ROOT } from '../../../sandbox/tools';
import { run } from '../../support/command';

test("importing the library loads no cloud's bindings and no parser", async () => {
  const program = "require('./dist/lib'); console.log(Object.keys(require.cache).join('\\n'))";
  const files = (await run(process.execPath, ['-e', program], { cwd: PROJECT_ROOT })).split('\n');
  expect(files).toContainEqual(expect.stringContaining('provider-kubernetes/lib/provider'));
  const heavy = /provider-(aws|google|helm)\/|rke\/cluster\/|node_modules\/(yaml|smol-toml)\//;
  expect(files.filter((file) => heavy.test(file))).toEqual([]);
});

test('an ES module can import everything by name', async () => {
  const program = "console.log(JSON.stringify(Object.keys(await import('cdktf-kubeready'))))";
  const names = await run(process.execPath, ['--input-type=module', '-e', program], { cwd: PROJECT_ROOT });
  expect(JSON.parse(names)).toEqual(expect.arrayContaining(Object.keys(library)));
});

test('only our own tokens lose their stack traces, and errors keep theirs', () => {
  const trace = () => Token.asAny('x').creationStack;
  const fail = () => {
    throw new Error(String(new Error().stack));
  };
  expect(withoutStackTraces(trace)).toEqual([]);
  expect(() => withoutStackTraces(fail)).toThrow('load.test.ts');
  expect(trace().join()).toContain('load.test.ts');
});
