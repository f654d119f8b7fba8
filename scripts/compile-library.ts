// Compiles lib/ with jsii into dist/, from nothing, so that no file of an earlier build is packed.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { buildSync } from 'esbuild';

const INDEX = 'dist/lib/index.js';

for (const folder of ['dist/lib', 'dist/.gen']) fs.rmSync(folder, { recursive: true, force: true });
const { status } = spawnSync(
  process.execPath,
  [
    require.resolve('jsii/bin/jsii'),
    '--fail-on-warnings',
    '--no-fix-peer-dependencies',
    // `namespace` is a reserved word in C#, where jsii capitalises or escapes it.
    '--silence-warnings=reserved-word',
    // The sandbox needs newer bindings than the oldest peers. `npm run test:install` compiles against those.
    '--silence-warnings=missing-dev-dependency',
  ],
  {
    stdio: 'inherit',
    env: { ...process.env, JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION: '20' },
  },
);
if (status !== 0) process.exit(status ?? 1);

// Loading a hundred modules one by one is a tenth of a small synth.
buildSync({
  entryPoints: [INDEX],
  outfile: INDEX,
  allowOverwrite: true,
  bundle: true,
  platform: 'node',
  packages: 'external',
  external: ['./dist/.gen/*'],
});
for (const file of fs.readdirSync('dist/lib', { recursive: true, encoding: 'utf8' })) {
  if (file.endsWith('.js') && `dist/lib/${file}` !== INDEX) fs.rmSync(`dist/lib/${file}`);
}
