import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { unzipSync } from 'fflate';
import { ENTRY_POINT } from '../cli/archive';
import { bundledProvider } from '../lib/terraform/bundle';
import { loopbackCertificate } from '../provider/certificate';
import { MAGIC_COOKIE } from '../provider/protocol/launch';
import { Program, temporaryFiles } from '../sandbox/tools';
import { isAnswered, WITH_PIPES } from '../sandbox/tools/plugin-call';
import { paired } from './measure';
import type { Row } from './row';

const BARE_NODE = '#!/usr/bin/env node\nconsole.log(1); setInterval(() => {}, 1000);\n';

/** Each start is the first launch of a command, which starts the shared process. */
export async function measureProviderStart(): Promise<Row[]> {
  const files = {
    ...unzipSync(fs.readFileSync(bundledProvider().archive)),
    bare: BARE_NODE,
    '.terraform/kubeready.pid': '',
  };
  const folder = temporaryFiles('provider', files, 0o755);
  const terraform = loopbackCertificate();
  const env = {
    PATH: process.env.PATH,
    TF_PLUGIN_MAGIC_COOKIE: MAGIC_COOKIE,
    PLUGIN_CLIENT_CERT: terraform.cert,
  };

  const timeStart = (file: string, then?: (line: string) => Promise<void>) => async (): Promise<number> => {
    const started = performance.now();
    const program = new Program('bash', [...WITH_PIPES, path.join(folder, file)], { cwd: folder, env });
    const [line] = (await once(program.child.stdout!, 'data')) as string[];
    await then?.(line);
    const elapsed = performance.now() - started;
    await program.stop();
    return elapsed;
  };
  const call = async (handshake: string): Promise<void> => {
    if (!(await isAnswered(handshake, terraform))) throw new Error('The provider did not answer.');
  };
  const shared = { unit: 'ms', against: 'bare Node' };
  return [
    {
      measure: 'Provider start to handshake',
      ...(await paired(21, timeStart(ENTRY_POINT), timeStart('bare'))),
      ...shared,
      goal: { ratio: 2 },
    },
    {
      measure: 'Provider start to its first answer',
      ...(await paired(21, timeStart(ENTRY_POINT, call), timeStart('bare'))),
      ...shared,
    },
  ];
}
