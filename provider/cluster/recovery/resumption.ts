import {
  isSuccess,
  isWrite,
  jsonBody,
  objectName,
  type Api,
  type ApiRequest,
  type ApiResponse,
} from '../api';
import { helmRecordAt, releaseAskedFor } from '../helm';
import { creationOf, ended, madeBy, urlPath, type Creation } from './creation';
import type { Journal, Note } from './journal';

const JSON_TYPE = { 'content-type': 'application/json' };

/** Whether a record that an unfinished apply made keeps helm from doing that work again. */
export function blocksHelm(status: string, { path, inState }: Note): boolean {
  if (status.startsWith('pending-')) return true;
  // An install refuses a name that has a record. One that succeeded is done again only on proof that it must be.
  if (helmRecordAt(path)?.revision !== 1) return false;
  return status === 'failed' ? inState !== true : status === 'deployed' && inState === false;
}

/**
 * A cluster's API during an apply. The kubernetes and helm providers record an object only once it is answered
 * for, and then refuse to make it again. So this notes each creation first, and takes up those of an unfinished apply.
 */
export class Resumption implements Api {
  readonly name: string;
  /** What was taken up, for the user. */
  readonly repairs: string[] = [];
  private readonly own: Creation[] = [];
  private unsettledWrites = 0;

  constructor(
    private readonly api: Api,
    private readonly journal: Journal,
  ) {
    this.name = api.name;
  }

  async send(request: ApiRequest): Promise<ApiResponse> {
    for (const record of this.journal.recordsOf(releaseAskedFor(request)))
      await this.unblock(record, request.signal);
    if (!isWrite(request)) return this.api.send(request);
    const creation = creationOf(request);
    this.unsettledWrites++;
    const answer = await (creation ? this.create(request, creation) : this.api.send(request));
    if (answer.status < 500) this.unsettledWrites--;
    return answer;
  }

  /** If every write was answered, the state has all that was made. */
  conclude(): void {
    if (this.unsettledWrites === 0) this.own.forEach((creation) => this.journal.erase(creation));
  }

  private async create(request: ApiRequest, creation: Creation): Promise<ApiResponse> {
    const leftover = this.journal.leftovers.get(creation.path);
    const made = leftover && (await madeBy(leftover, this.api, request.signal));
    // With other content, the object is not what was asked for, and the cluster refuses a second.
    if (made && leftover.digest !== creation.digest) return this.api.send(request);
    this.journal.leftovers.delete(creation.path);
    this.own.push(creation);
    if (made) {
      this.repairs.push(`took ${creation.path} into the state`);
      return { status: 201, headers: JSON_TYPE, body: made.json };
    }
    this.journal.write(creation);
    let answer: ApiResponse | undefined;
    try {
      return (answer = await this.api.send(request));
    } finally {
      const isAnswered = answer !== undefined && answer.status < 500;
      if (isAnswered && !isSuccess(answer!)) this.journal.erase(creation);
      else this.journal.write(ended(creation, isAnswered));
    }
  }

  /** Without the record, helm does that revision again, and takes over the objects that it had made for it. */
  private async unblock(record: Note, signal: AbortSignal): Promise<void> {
    const { metadata } = (await madeBy(record, this.api, signal)) ?? {};
    const status = metadata?.labels?.status ?? '';
    if (metadata && blocksHelm(status, record)) {
      const { uid, resourceVersion } = metadata;
      const answer = await this.api.send({
        method: 'DELETE',
        path: urlPath(record),
        headers: JSON_TYPE,
        body: jsonBody({ preconditions: { uid, resourceVersion } }),
        idempotent: true,
        signal,
      });
      if (!isSuccess(answer) && answer.status !== 404) return;
      this.repairs.push(
        `deleted helm's ${status} record ${objectName({ metadata })}, so that helm could go on`,
      );
    }
    this.journal.erase(record);
  }
}
