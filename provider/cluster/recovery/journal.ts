import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { log } from '../../log';
import { messageOf } from '../../problem';
import { helmRecordAt } from '../helm';
import type { Creation } from './creation';

export interface Note extends Creation {
  /** Whether the state has the object, once a plan has shown it. */
  readonly inState?: boolean;
}

/**
 * The creations that the state may lack, one file for each, so that they outlive a killed Terraform.
 * A note that cannot be written or read costs only the recovery, so it fails nothing.
 */
export class Journal {
  /** The notes of earlier runs, by the path of their object. */
  readonly leftovers = new Map<string, Note>();

  constructor(private readonly folder: string) {
    for (const name of this.attempt(() => fs.readdirSync(folder)) ?? []) {
      const note = this.attempt(() => JSON.parse(fs.readFileSync(path.join(folder, name), 'utf8')) as Note);
      if (typeof note?.path === 'string') this.leftovers.set(note.path, note);
    }
  }

  /** The leftovers that are records of a helm release. */
  recordsOf(release: string | undefined): Note[] {
    return release
      ? [...this.leftovers.values()].filter((note) => helmRecordAt(note.path)?.release === release)
      : [];
  }

  write(note: Note): void {
    this.attempt(() => {
      fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      fs.writeFileSync(this.fileOf(note), JSON.stringify(note));
    });
  }

  erase(note: Note): void {
    this.leftovers.delete(note.path);
    this.attempt(() => fs.unlinkSync(this.fileOf(note)));
  }

  private fileOf(note: Note): string {
    return path.join(this.folder, createHash('sha256').update(note.path).digest('hex'));
  }

  private attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT')
        log(`Cannot use the journal in ${this.folder}: ${messageOf(error)}`);
      return undefined;
    }
  }
}
