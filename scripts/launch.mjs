// Runs a TypeScript file, after whatever set-up this checkout lacks: `node scripts/launch.mjs FILE [ARG...]`.
// It is plain JavaScript with no dependencies, because on a fresh clone there are none yet.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import * as path from 'node:path';
import { URL, fileURLToPath } from 'node:url';

// A jsii build that fails still writes the JavaScript, but no .jsii.
const BUILDS = [
  {
    script: 'build:lib',
    outputs: ['dist/lib/index.js', '.jsii'],
    inputs: ['lib', '.gen', 'scripts/compile-library.ts', 'package.json', 'tsconfig.lib.json'],
  },
  {
    script: 'build:programs',
    outputs: ['dist/cli.js'],
    inputs: [
      'provider',
      'cli',
      'lib/terraform',
      'scripts/bundle-programs.ts',
      'package.json',
      'package-lock.json',
    ],
  },
];

function npm(command) {
  console.error(`Setting up: npm ${command}`);
  // On Windows, npm is a batch file, which only a shell can run.
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** Folders count too: theirs is the only time that changes when a file is deleted. */
function lastChange(file) {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  const children = stats?.isDirectory() ? fs.readdirSync(file) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...children.map((child) => lastChange(path.join(file, child))));
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

if (!fs.existsSync('node_modules/tsx')) npm('ci --include=dev --no-audit --no-fund');
for (const { script, outputs, inputs } of BUILDS) {
  if (Math.min(...outputs.map(lastChange)) < Math.max(...inputs.map(lastChange)))
    npm(`run --silent ${script}`);
}

// The file runs in this process, so that it gets signals, and the arguments that it would get by itself.
const require = createRequire(import.meta.url);
process.argv.splice(1, 2, path.resolve(process.argv[2]));
require('tsx/cjs');
require(process.argv[1]);
