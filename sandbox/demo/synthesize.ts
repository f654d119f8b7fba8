import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import type { StackManifest } from 'cdktf';
import { PROJECT_ROOT } from '../tools';

const OUTDIR = 'cdktf.out';

const readJson = <T>(file: string): T =>
  JSON.parse(fs.readFileSync(path.join(PROJECT_ROOT, file), 'utf8')) as T;

/** Does what `cdktf synth` does for the example app, but needs no Terraform. */
export function synthesizeExamples(): void {
  const { app, context } = readJson<{ app: string; context: object }>('cdktf.json');
  const env = { ...process.env, CDKTF_OUTDIR: OUTDIR, CDKTF_CONTEXT_JSON: JSON.stringify(context) };
  const { status } = spawnSync(app, { cwd: PROJECT_ROOT, env, shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);

  const { stacks } = readJson<{ stacks: Record<string, StackManifest> }>(`${OUTDIR}/manifest.json`);
  for (const { name, workingDirectory, annotations } of Object.values(stacks)) {
    console.log(`Synthesized the stack ${name} into ${path.join(OUTDIR, workingDirectory)}`);
    for (const { constructPath, message } of annotations) console.warn(`  ${constructPath}: ${message}`);
  }
}
