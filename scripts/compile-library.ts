// Compiles lib/ with jsii into dist/, from nothing, so that no file of an earlier build is packed.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';

for (const folder of ['dist/lib', 'dist/.gen']) fs.rmSync(folder, { recursive: true, force: true });
// `namespace` is a reserved word in C#, where jsii capitalises or escapes it.
execFileSync(
  process.execPath,
  [
    require.resolve('jsii/bin/jsii'),
    '--fail-on-warnings',
    '--no-fix-peer-dependencies',
    '--silence-warnings=reserved-word',
  ],
  {
    stdio: 'inherit',
    env: { ...process.env, JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION: '20' },
  },
);
