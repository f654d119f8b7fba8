// Builds the provider's archive and the CLI into dist/. The same sources give the same bytes anywhere.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { buildSync } from 'esbuild';
import { version as libraryVersion } from '../package.json';
import { ENTRY_POINT, zipArchive } from '../cli/archive';
import { bundleFolder } from '../lib/terraform/bundle';

const OLDEST_NODE = 20;
const OLD_NODE = `The kubeready provider needs Node ${OLDEST_NODE} or later. Install it, or run kubeready mirror --standalone.`;

/** Terraform quotes a first line of output that is no handshake. */
const PROVIDER_BANNER = `'use strict';if(parseInt(process.versions.node)<${OLDEST_NODE}){console.log('${OLD_NODE}');process.exit(1)}`;

/**
 * What the provider loads late, or from two of its files. Each gets a file of its own, because Node parses
 * a file whole.
 */
const MODULES = {
  'run.js': 'provider/run.ts',
  'eks.js': 'provider/cluster/credentials/eks.ts',
  'google.js': 'provider/cluster/credentials/google.ts',
};
const PACKAGES = ['asn1js', 'https-proxy-agent', 'socks-proxy-agent', 'yaml', 'json-p3'];

// gRPC loads the last only for channelz, which is off.
const APART = [...Object.keys(MODULES).map((name) => `./${name}`), ...PACKAGES, '@grpc/proto-loader'];

function bundle(entryPoint: string, banner = '', external: string[] = []): Uint8Array {
  return buildSync({
    entryPoints: [entryPoint],
    bundle: true,
    minify: true,
    platform: 'node',
    target: `node${OLDEST_NODE}`,
    // The ES modules of the AWS SDK can be cut down to what is used.
    mainFields: ['module', 'main'],
    external,
    supported: { 'dynamic-import': false },
    banner: { js: banner },
    legalComments: 'eof',
    write: false,
  }).outputFiles[0].contents;
}

/** The library's version, with nine digits of the archive's hash after the patch number. */
function versionOf(zip: Uint8Array): string {
  const [major, minor, patch] = libraryVersion.split('.').map((part) => parseInt(part));
  return `${major}.${minor}.${patch * 1e9 + (createHash('sha256').update(zip).digest().readUInt32BE() % 1e9)}`;
}

const zip = zipArchive({
  [ENTRY_POINT]: fs.readFileSync('provider/launcher.sh'),
  'provider-kubeready.js': bundle('provider/main.ts', PROVIDER_BANNER, APART),
  ...Object.fromEntries([
    ...Object.entries(MODULES).map(([name, source]) => [name, bundle(source, '', APART)] as const),
    ...PACKAGES.map((name) => [`node_modules/${name}.js`, bundle(name)] as const),
  ]),
  // Without it, Node would take the module type from the project that the stack folder lies in.
  'package.json': Buffer.from('{ "type": "commonjs" }\n'),
});
fs.mkdirSync(bundleFolder(), { recursive: true });
fs.writeFileSync(`${bundleFolder()}/provider.zip`, zip);
fs.writeFileSync(`${bundleFolder()}/version`, versionOf(zip));
fs.writeFileSync('dist/cli.js', bundle('cli/main.ts', '#!/usr/bin/env node', ['cdktf-kubeready']), {
  mode: 0o755,
});
