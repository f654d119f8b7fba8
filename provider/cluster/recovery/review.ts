import { unescape } from 'node:querystring';
import type { Api, ApiRequest, ApiResponse } from '../api';
import { releaseAskedFor } from '../helm';
import type { Journal } from './journal';

/** A cluster's API during a plan. A refresh reads what the state has, and so shows which leftovers it lacks. */
export class Review implements Api {
  readonly name: string;

  constructor(
    private readonly api: Api,
    private readonly journal: Journal,
  ) {
    this.name = api.name;
  }

  send(request: ApiRequest): Promise<ApiResponse> {
    const { journal } = this;
    if (journal.leftovers.size === 0) return this.api.send(request);
    const note = journal.leftovers.get(unescape(request.path.split('?')[0]));
    if (note) journal.erase(note);
    // These stay, as a release that is in the state may yet be stuck halfway through an upgrade.
    for (const record of journal.recordsOf(releaseAskedFor(request))) {
      journal.leftovers.delete(record.path);
      journal.write({ ...record, inState: true });
    }
    return this.api.send(request);
  }

  /** Call it only after a refresh. */
  conclude(): void {
    for (const note of this.journal.leftovers.values()) this.journal.write({ inState: false, ...note });
  }
}
