import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { unzipSync } from 'fflate';
import { ENTRY_POINT } from '../cli/archive';
import { bundledProvider } from '../lib/terraform/bundle';
import { loopbackCertificate } from '../provider/certificate';
import { MAGIC_COOKIE } from '../provider/protocol/serve';
import { Program, temporaryFolder } from '../sandbox/tools';
import { paired } from './measure';
import type { Row } from './row';

export async function measureProviderStart(): Promise<Row[]> {
  const folder = temporaryFolder('provider');
  const provider = path.join(folder, ENTRY_POINT);
  fs.writeFileSync(provider, unzipSync(fs.readFileSync(bundledProvider().archive))[ENTRY_POINT], {
    mode: 0o755,
  });
  const bare = path.join(folder, 'bare');
  fs.writeFileSync(bare, '#!/usr/bin/env node\nconsole.log(1); setInterval(() => {}, 1000);\n', {
    mode: 0o755,
  });
  const env = {
    PATH: process.env.PATH,
    TF_PLUGIN_MAGIC_COOKIE: MAGIC_COOKIE,
    PLUGIN_CLIENT_CERT: loopbackCertificate().cert,
  };

  const untilFirstLine = (file: string) => async (): Promise<number> => {
    const started = performance.now();
    const program = new Program(file, [], { env });
    await once(program.child.stdout!, 'data');
    const elapsed = performance.now() - started;
    await program.stop();
    return elapsed;
  };
  const times = await paired(21, untilFirstLine(provider), untilFirstLine(bare));
  return [
    {
      measure: 'Provider start to handshake',
      ...times,
      unit: 'ms',
      against: 'bare Node',
      goal: { ratio: 2 },
    },
  ];
}
