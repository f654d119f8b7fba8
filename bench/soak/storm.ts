import { setTimeout as sleep } from 'node:timers/promises';
import { faults, relay, type Exchange, type Fault, type Front, type SeenRequest } from '../../sandbox/kube';
import type { Trouble } from './seeds';

export const isWrite = ({ method, query }: SeenRequest): boolean => method !== 'GET' && !query.has('dryRun');

/** Helm keeps its records in Secrets, and its chart makes the ConfigMap `release`. */
const isHelms = ({ path, body }: SeenRequest): boolean =>
  /\/secrets|\/release$/.test(path) || body.includes('"release"');

export interface Levers {
  readonly expireToken: () => void;
  readonly kill: () => void;
}

/** The faults of one apply at one front. Requests set them off, so that a slow machine cannot miss them. */
export class Storm {
  readonly struck: Trouble['kind'][] = [];
  /** Writes whose sender got no answer or a 5xx, and so cannot know what became of them. */
  readonly doubtful: SeenRequest[] = [];
  private readonly counts = { requests: 0, writes: 0, helm: 0 };
  private readonly remove: () => void;
  private spell?: { readonly fault: Fault; readonly until: number };
  private outage?: Promise<void>;

  constructor(
    private readonly front: Front,
    private readonly troubles: readonly Trouble[],
    private readonly levers: Levers,
  ) {
    this.remove = front.inject((exchange) => this.handle(front.requests.at(-1)!, exchange));
  }

  async end(): Promise<void> {
    this.remove();
    await this.outage;
  }

  private async handle(request: SeenRequest, exchange: Exchange): Promise<void> {
    const { response } = exchange;
    const index = {
      requests: this.counts.requests++,
      writes: isWrite(request) ? this.counts.writes++ : -1,
      helm: isWrite(request) && isHelms(request) ? this.counts.helm++ : -1,
    };
    response.on('close', () => {
      const answered = response.writableFinished && response.statusCode < 500;
      if (isWrite(request) && !answered) this.doubtful.push(request);
    });
    const due = this.troubles.filter(({ at, among }) => index[among] === at);
    const fault = due.map((trouble) => this.strike(trouble)).at(-1);
    await (fault ?? (this.spell && Date.now() < this.spell.until ? this.spell.fault : relay))(exchange);
  }

  /** Returns what happens to the request that set the trouble off. */
  private strike({ kind, milliseconds, serverError }: Trouble): Fault {
    this.struck.push(kind);
    const lasting = (fault: Fault): Fault => (this.spell = { fault, until: Date.now() + milliseconds }).fault;
    switch (kind) {
      case 'outage':
        this.front.refuse();
        this.outage = Promise.all([this.outage, sleep(milliseconds)]).then(() => this.front.restore());
        return faults.hang();
      case 'reset':
        return faults.cutAfterForwarding();
      case 'slow':
        return lasting(faults.slow(milliseconds));
      case '401':
        return lasting(faults.status(401));
      case '429':
        return lasting(faults.status(429, undefined, { 'retry-after': '1' }));
      case '5xx':
        return lasting(faults.status(serverError));
      case 'expiry':
        this.levers.expireToken();
        return faults.status(401);
      case 'kill':
        this.levers.kill();
        return faults.cutAfterForwarding();
    }
  }
}
