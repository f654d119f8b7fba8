import { createInterface } from 'node:readline';
import type { Program } from './processes';

export interface Diagnostic {
  readonly severity: 'error' | 'warning';
  readonly summary: string;
  readonly detail: string;
  readonly address?: string;
}

/** One line of Terraform's `-json` output. */
export interface TerraformEvent {
  readonly type: string;
  readonly message: string;
  /** Terraform's own timestamp, comparable with `Date.now()`. */
  readonly time: number;
  readonly address?: string;
  readonly action?: string;
  readonly diagnostic?: Diagnostic;
}

interface Subject {
  readonly resource?: { readonly addr: string };
  readonly action?: string;
}

interface Line {
  readonly type: string;
  readonly '@message': string;
  readonly '@timestamp': string;
  readonly hook?: Subject;
  readonly change?: Subject;
  readonly diagnostic?: Diagnostic;
}

function parseEvent(text: string): TerraformEvent {
  const line = JSON.parse(text) as Line;
  const subject = line.hook ?? line.change;
  return {
    type: line.type,
    message: line['@message'],
    time: Date.parse(line['@timestamp']),
    address: subject?.resource?.addr,
    action: subject?.action,
    diagnostic: line.diagnostic,
  };
}

const matches = (event: TerraformEvent, type: string, address: string | RegExp): boolean =>
  event.type === type &&
  (typeof address === 'string' ? event.address === address : address.test(event.address ?? ''));

/** A plan, apply or destroy, while it runs and afterwards. */
export class TerraformRun {
  readonly events: TerraformEvent[] = [];
  /** Resolves when Terraform has ended, whether or not it succeeded. */
  readonly done: Promise<this>;
  code: number | null | undefined;
  private readonly listeners: (() => void)[] = [];

  constructor(readonly program: Program) {
    createInterface({ input: program.child.stdout! }).on('line', (line) => {
      // A killed Terraform can leave half a line, and a wrong flag gets plain text.
      if (line.startsWith('{') && line.endsWith('}')) this.events.push(parseEvent(line));
      this.listeners.forEach((listener) => listener());
    });
    this.done = program.exited.then((code) => Object.assign(this, { code }));
  }

  get ok(): boolean {
    return this.code === 0;
  }

  get diagnostics(): Diagnostic[] {
    return this.events.flatMap((event) => event.diagnostic ?? []);
  }

  /** All errors as one text. */
  get errors(): string {
    return this.describe('error') || (this.ok ? '' : this.program.stderr);
  }

  /** All warnings as one text. */
  get warnings(): string {
    return this.describe('warning');
  }

  /** The planned action by address: create, update, replace, delete, import, move or remove. */
  get changes(): Record<string, string> {
    // OpenTofu plans to `open` each ephemeral resource.
    const planned = this.events.filter(
      ({ type, action }) => type === 'planned_change' && !['read', 'open'].includes(action!),
    );
    return Object.fromEntries(planned.map((event) => [event.address!, event.action!]));
  }

  /** When Terraform first began to change a matching resource. */
  startOf(address: string | RegExp): number {
    return this.timesOf('apply_start', address)[0];
  }

  /** When Terraform last finished changing a matching resource. */
  endOf(address: string | RegExp): number {
    return this.timesOf('apply_complete', address).at(-1)!;
  }

  /** Waits for an event such as `apply_start` or `apply_complete`. Rejects if Terraform ends without it. */
  reached(type: string, address: string | RegExp): Promise<TerraformEvent> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const event = this.events.find((candidate) => matches(candidate, type, address));
        if (event) resolve(event);
      };
      look();
      this.listeners.push(look);
      void this.done.then(() => reject(this.missing(type, address)));
    });
  }

  /** Ctrl-C: the whole process group gets SIGINT. */
  interrupt(): void {
    this.program.signalGroup('SIGINT');
  }

  /** Kills Terraform alone, and leaves its providers to notice. */
  kill(): void {
    this.program.child.kill('SIGKILL');
  }

  private timesOf(type: string, address: string | RegExp): number[] {
    const times = this.events.filter((event) => matches(event, type, address)).map((event) => event.time);
    if (times.length === 0) throw this.missing(type, address);
    return times;
  }

  private missing(type: string, address: string | RegExp): Error {
    return new Error(`Terraform reported no ${type} for ${String(address)}.\n${this.errors}`);
  }

  private describe(severity: Diagnostic['severity']): string {
    return this.diagnostics
      .filter((diagnostic) => diagnostic.severity === severity)
      .map(({ address, summary, detail }) => [address, summary, detail].filter(Boolean).join(': '))
      .join('\n');
  }
}
