import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import type { Settings } from '../cluster/settings';

/** Where the journal of one cluster in one state lies. A working folder can serve several of each. */
export function journalFolder(
  { name, cluster_id, ca_certificate, endpoints }: Settings,
  env = process.env,
): string {
  const data = env.TF_DATA_DIR || '.terraform';
  const read = (file: string): string =>
    fs.existsSync(path.join(data, file)) ? fs.readFileSync(path.join(data, file), 'utf8').trim() : '';
  const workspace = env.TF_WORKSPACE || read('environment') || 'default';
  // Despite its name, this file has only the backend's settings.
  const { backend } = JSON.parse(read('terraform.tfstate') || '{}') as { backend?: { config?: object } };
  const key = JSON.stringify([workspace, backend?.config, name, cluster_id, ca_certificate ?? endpoints]);
  return path.join(data, 'kubeready', createHash('sha256').update(key).digest('hex').slice(0, 32));
}
