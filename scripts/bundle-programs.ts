// Builds the provider's archive and the CLI into dist/. The same sources give the same bytes anywhere.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { buildSync } from 'esbuild';
import { zipSync, type Zippable } from 'fflate';
import { version as libraryVersion } from '../package.json';
import { bundleFolder } from '../lib/terraform/bundle';

function bundle(entryPoint: string): Uint8Array {
  return buildSync({
    entryPoints: [entryPoint],
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    // The ES modules of the AWS SDK can be cut down to what is used.
    mainFields: ['module', 'main'],
    external: ['cdktf-kubeready'],
    banner: { js: '#!/usr/bin/env node' },
    legalComments: 'eof',
    write: false,
  }).outputFiles[0].contents;
}

function archive(program: Uint8Array): Uint8Array {
  const file = (content: Uint8Array, mode: number): Zippable[string] => [
    content,
    // A zip holds local time, so this date is the same in every time zone.
    { mtime: new Date(2020, 0, 1), os: 3, attrs: (0o100000 | mode) * 0x10000 },
  ];
  return zipSync({
    'terraform-provider-kubeready': file(program, 0o755),
    // Without it, Node would take the module type from the project that the stack folder lies in.
    'package.json': file(Buffer.from('{ "type": "commonjs" }\n'), 0o644),
  });
}

/** The library's version, with nine digits of the archive's hash after the patch number. */
function versionOf(zip: Uint8Array): string {
  const [major, minor, patch] = libraryVersion.split('.').map((part) => parseInt(part));
  return `${major}.${minor}.${patch * 1e9 + (createHash('sha256').update(zip).digest().readUInt32BE() % 1e9)}`;
}

const zip = archive(bundle('provider/main.ts'));
fs.mkdirSync(bundleFolder(), { recursive: true });
fs.writeFileSync(`${bundleFolder()}/provider.zip`, zip);
fs.writeFileSync(`${bundleFolder()}/version`, versionOf(zip));
fs.writeFileSync('dist/cli.js', bundle('cli/main.ts'), { mode: 0o755 });
