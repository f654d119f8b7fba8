import { spawnSync } from 'node:child_process';
import * as path from 'node:path';
import { PROJECT_ROOT, temporaryFiles } from '../../../sandbox/tools';

test.each([
  [['mirror'], 0, ''],
  [['mirror', 'notes.txt'], 1, 'notes.txt is a file'],
  [['mirror', '--standalone', '--node', '.'], 1, 'There is no file "."'],
  [['explain', 'nowhere'], 1, 'Run cdktf synth first'],
  [['explain'], 2, 'missing required argument'],
  [['mirror', ''], 2, 'The folder is empty text'],
  [['mirror', '--node', 'notes.txt'], 2, '--node needs --standalone'],
])('kubeready %j exits with %i', (args, code, message) => {
  const home = temporaryFiles('home', { 'notes.txt': '' });
  const options = { cwd: home, env: { HOME: home, PATH: home }, encoding: 'utf8' } as const;

  const { status, stderr } = spawnSync(
    process.execPath,
    [path.join(PROJECT_ROOT, 'dist/cli.js'), ...args],
    options,
  );

  expect(stderr).toContain(message);
  expect(status).toBe(code);
});
