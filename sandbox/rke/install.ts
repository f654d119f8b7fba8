import * as path from 'node:path';
import { buildSync } from 'esbuild';
import { mirrorProvider, temporaryFolder } from '../tools';

export const RKE_PROVIDER = { source: 'rancher/rke', version: '1.7.5' };

let program: string | undefined;

/** Puts the stand-in for rancher/rke in the mirror of a home folder. With no sandbox it only has a schema. */
export function installRkeProvider(home: string, sandboxUrl = ''): void {
  if (!program) {
    // Terraform starts a provider several times in each command, and one file starts much faster.
    program = path.join(temporaryFolder('rke'), 'provider.js');
    const entryPoints = [path.join(__dirname, 'provider/main.ts')];
    buildSync({ entryPoints, outfile: program, bundle: true, minify: true, platform: 'node' });
  }
  mirrorProvider(home, RKE_PROVIDER.source, RKE_PROVIDER.version, [process.execPath, program, sandboxUrl]);
}
