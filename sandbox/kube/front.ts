import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import * as https from 'node:https';
import * as net from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { TLSSocket } from 'node:tls';
import { faults, relay, type Fault } from './faults';
import { Listener, loopbackAddress } from './loopback';
import type { CertificateAuthority } from './pki';
import type { Upstream, User } from './upstream';

/** Says whose bearer token this is. Undefined gives the caller 401. It is asked at every request. */
export type Authenticator = (token: string) => User | undefined | Promise<User | undefined>;

export interface CertificateOptions {
  /**
   * Signs the front's certificate, and is the one whose client certificates it accepts.
   * @default the API server's
   */
  readonly ca?: CertificateAuthority;
  /**
   * All the names and addresses in the front's certificate.
   * @default the front's address
   */
  readonly names?: readonly string[];
}

export interface FrontOptions extends CertificateOptions {
  /** @default a loopback address of its own */
  readonly host?: string;
  /** @default a free one */
  readonly port?: number;
  /** @default only `front.token` is accepted */
  readonly authenticate?: Authenticator;
}

export interface SeenRequest {
  readonly time: number;
  readonly method: string;
  /** Without the query. */
  readonly path: string;
  readonly query: URLSearchParams;
  readonly watch: boolean;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
  readonly token?: string;
  readonly user?: User;
  /** Whether a fault handled it. */
  faulted: boolean;
  /** What the API server answered, if the request got that far. */
  status?: number;
}

export type RequestFilter = (request: SeenRequest) => boolean;

export interface FaultOptions {
  /** @default every request */
  readonly when?: RequestFilter;
  /** @default no limit */
  readonly times?: number;
  /**
   * In milliseconds from the first request that meets the fault, so that a slow machine cannot miss it.
   * @default no limit
   */
  readonly duration?: number;
}

interface Rule extends FaultOptions {
  readonly fault: Fault;
  met: number;
  firstMet?: number;
}

function applies(
  { when, times = Infinity, duration = Infinity, met, firstMet }: Rule,
  seen: SeenRequest,
): boolean {
  return met < times && seen.time - (firstMet ?? seen.time) < duration && (when?.(seen) ?? true);
}

function certificateUser(socket: TLSSocket): User | undefined {
  // A resumed session counts as authorised even if it began with no certificate.
  if (!socket.authorized || !socket.getPeerX509Certificate()) return undefined;
  const { CN, O } = socket.getPeerCertificate().subject;
  return { username: String(CN), groups: [O ?? []].flat() };
}

/**
 * A cluster's endpoint: a TLS listener before a real API server, with switches for faults and a record of
 * what it saw. It costs next to nothing, so each test can have its own. Make one with `ApiServer.front`.
 */
export class Front {
  /** A bearer token that may do anything, and that only this front accepts. */
  readonly token = randomUUID();
  /** When each TCP connection was accepted. */
  readonly connections: number[] = [];
  readonly requests: SeenRequest[] = [];
  authenticate?: Authenticator;

  private readonly listener: Listener;
  private readonly server: https.Server;
  private readonly events = new EventEmitter().setMaxListeners(0);
  private readonly rules = new Set<Rule>();
  private names: readonly string[];
  private dropping = false;
  private stopped = false;

  constructor(
    private readonly upstream: Upstream,
    public ca: CertificateAuthority,
    { host = loopbackAddress(), port, authenticate, names = [host] }: FrontOptions,
  ) {
    this.authenticate = authenticate;
    this.names = names;
    this.server = https.createServer(
      { requestCert: true, rejectUnauthorized: false },
      (request, response) => {
        this.handle(request, response).catch(() => response.destroy());
      },
    );
    // A real API server keeps idle connections for minutes; Node's 5 s would add a fault of its own.
    this.server.keepAliveTimeout = 0;
    const tcp = net.createServer({ noDelay: true }, (socket) => {
      this.connections.push(Date.now());
      if (!this.dropping) this.server.emit('connection', socket);
      this.events.emit('seen');
    });
    this.listener = new Listener(tcp, host, port);
  }

  get host(): string {
    return this.listener.host;
  }

  get port(): number {
    return this.listener.port;
  }

  get url(): string {
    return `https://${this.listener.address}`;
  }

  /** Changes the CA or the names, and ends the open connections. */
  async useCertificate({ ca = this.ca, names = this.names }: CertificateOptions): Promise<void> {
    this.server.setSecureContext({ ...(await ca.serverCertificate(names)), ca: ca.pem });
    this.ca = ca;
    this.names = names;
    this.listener.disconnect();
  }

  /** Open connections break, and new ones are refused, until `restore`. */
  refuse(): void {
    this.listener.close();
  }

  /** Open connections break, and new ones never get a byte back, until `restore`. */
  async drop(): Promise<void> {
    await this.restore();
    this.dropping = true;
    this.listener.disconnect();
  }

  /** Ends `refuse` and `drop`. Connections that were dropped stay silent, and injected faults stay. */
  async restore(): Promise<void> {
    this.dropping = false;
    if (!this.stopped) await this.listener.open();
  }

  /** Adds a fault, and returns a function that removes it. Of those that apply, the oldest is used. */
  inject(fault: Fault, options: FaultOptions = {}): () => void {
    const rule = { ...options, fault, met: 0 };
    this.rules.add(rule);
    return () => this.rules.delete(rule);
  }

  /** Waits for a matching request. One that has already come counts. */
  async requested(filter: RequestFilter = () => true): Promise<SeenRequest> {
    while (!this.requests.some(filter)) await once(this.events, 'seen');
    return this.requests.find(filter)!;
  }

  /** Waits for the next connection. */
  async connected(): Promise<void> {
    const before = this.connections.length;
    while (this.connections.length === before) await once(this.events, 'seen');
  }

  stop(): void {
    this.stopped = true;
    this.listener.close();
  }

  private async identify(socket: TLSSocket, token: string | undefined): Promise<User | undefined> {
    const holder = certificateUser(socket);
    if (holder || !token) return holder;
    if (token === this.token) return { username: 'sandbox-admin', groups: ['system:masters'] };
    return this.authenticate?.(token);
  }

  private async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const socket = request.socket as TLSSocket;
    const token = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const user = await this.identify(socket, token);
    const foreignCertificate = !user && socket.getPeerX509Certificate() !== undefined;
    const body = await buffer(request);
    const { pathname, searchParams: query } = new URL(request.url!, this.url);
    const seen: SeenRequest = {
      time: Date.now(),
      method: request.method!,
      path: pathname,
      query,
      watch: ['1', 'true'].includes(query.get('watch') ?? ''),
      headers: request.headers,
      body: body.toString(),
      token,
      user,
      faulted: false,
    };
    const handler = this.faultFor(seen) ?? (foreignCertificate ? faults.status(401) : relay);
    this.requests.push(seen);
    this.events.emit('seen');
    const forward = async (): Promise<IncomingMessage> => {
      const answer = await this.upstream.send(request, body, user);
      seen.status = answer.statusCode;
      this.events.emit('seen');
      return answer;
    };
    await handler({ response, forward });
  }

  private faultFor(seen: SeenRequest): Fault | undefined {
    const rule = [...this.rules].find((candidate) => applies(candidate, seen));
    if (!rule) return undefined;
    rule.met++;
    rule.firstMet ??= seen.time;
    seen.faulted = true;
    return rule.fault;
  }
}
