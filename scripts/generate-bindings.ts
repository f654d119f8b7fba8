// Writes .gen/ with `cdktf get`, from our provider and the stand-in for rancher/rke. `--check` only compares.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { BUNDLED_SOURCE, bundledProvider, writeToMirror } from '../lib/terraform/bundle';
import { installRkeProvider, RKE_PROVIDER } from '../sandbox/rke/install';
import { hermeticEnvironment, PROJECT_ROOT, temporaryFolder } from '../sandbox/tools';

/** The real version follows every byte of the provider, and the library sets it. Bindings follow only the schema. */
const VERSION = '0.0.1';

const env = hermeticEnvironment();
writeToMirror(path.join(env.HOME, '.terraform.d/plugins'), { ...bundledProvider(), version: VERSION });
installRkeProvider(env.HOME);

const project = temporaryFolder('bindings');
const terraformProviders = [`${BUNDLED_SOURCE}@${VERSION}`, `${RKE_PROVIDER.source}@${RKE_PROVIDER.version}`];
const config = { language: 'typescript', app: 'true', sendCrashReports: 'false', terraformProviders };
fs.writeFileSync(path.join(project, 'cdktf.json'), JSON.stringify(config));
execFileSync(path.join(PROJECT_ROOT, 'node_modules/.bin/cdktf'), ['get'], { cwd: project, env });

const [fresh, committed] = [project, PROJECT_ROOT].map((root) => path.join(root, '.gen/providers'));
if (process.argv.includes('--check')) {
  execFileSync('diff', ['-r', committed, fresh], { stdio: 'inherit' });
} else {
  fs.rmSync(committed, { recursive: true, force: true });
  fs.cpSync(fresh, committed, { recursive: true });
}
