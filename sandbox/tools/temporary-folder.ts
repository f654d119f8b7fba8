import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { afterExit } from './after-exit';

let root: string | undefined;

/** A new folder that is removed when this process ends. */
export function temporaryFolder(label: string): string {
  if (!root) {
    root = fs.mkdtempSync(path.join(os.tmpdir(), 'kubeready-'));
    // The pause lets the programs that write there be killed first.
    afterExit('sleep 1; rm -rf "$0"', root);
  }
  return fs.mkdtempSync(path.join(root, `${label}-`));
}

/** A temporary folder that holds these files, by their relative paths. */
export function temporaryFiles(
  label: string,
  files: Record<string, string | Uint8Array>,
  mode?: number,
): string {
  const folder = temporaryFolder(label);
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content, { mode });
  }
  return folder;
}
