import * as fs from 'node:fs';
import * as path from 'node:path';
import { temporaryFolder } from '../tools';

/** Stands in for DNS in Node programs, such as our provider. A name that is not in it does not resolve. */
export class NameTable {
  private readonly folder = temporaryFolder('names');

  /** Programs that are started with these variables use the table, and see later changes to it. */
  readonly env = {
    NODE_OPTIONS: `--require ${JSON.stringify(path.join(__dirname, 'resolver.cjs'))}`,
    SANDBOX_NAME_TABLE: this.folder,
  };

  constructor() {
    fs.mkdirSync(path.join(this.folder, 'names'));
    fs.writeFileSync(path.join(this.folder, 'lookups'), '');
  }

  add(name: string, address: string): void {
    // A link, so that no program can read half an entry.
    fs.symlinkSync(address, path.join(this.folder, 'names', name));
  }

  /** Every name that was looked up so far, found or not. */
  get lookups(): string[] {
    return fs.readFileSync(path.join(this.folder, 'lookups'), 'utf8').split('\n').slice(0, -1);
  }
}
