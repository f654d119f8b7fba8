import type { IncomingMessage } from 'node:http';
import { request as httpsRequest, type Agent, type RequestOptions } from 'node:https';
import { isIP, type Socket } from 'node:net';
import { checkServerIdentity, createSecureContext, TLSSocket, type SecureContext } from 'node:tls';
import { messageOf } from '../problem';
import type { ApiRequest, ApiResponse } from './api';
import { readBody } from './body';
import type { Credential } from './credentials/source';
import { hostOf, httpsAgent, proxyFor } from './proxy';
import type { Settings } from './settings';

const CONNECT_TIMEOUT = 10_000;
const SILENCE_CHECK = 3000;
/** The API server ends its own work on a request after 60 s. */
const LONGEST_SILENCE = 70_000;
const MAX_RESPONSE_BYTES = 512 * 1024 * 1024;

/** How far a request got without an answer. `untrusted` is `unsent` because of the server's certificate. */
export type Reach = 'unsent' | 'untrusted' | 'sent';

export class NoAnswer extends Error {
  constructor(
    readonly reach: Reach,
    message: string,
  ) {
    super(message);
  }
}

/** One address of an API server. It makes single attempts, and says how far a failed one got. */
export class Endpoint {
  /** The address as messages show it. */
  readonly label: string;
  private readonly url: URL;
  private readonly proxy: URL | undefined;
  private pool?: { agent: Promise<Agent>; secureContext: SecureContext; cert?: string };

  constructor(
    address: string,
    private readonly settings: Settings,
  ) {
    this.url = new URL(address);
    this.proxy = proxyFor(this.url, settings.proxy_url);
    this.label = this.proxy ? `${address} (through the proxy ${this.proxy.host})` : address;
  }

  /** `isAlive` is asked while nothing arrives. When it says no, the attempt ends. */
  async send(
    request: ApiRequest,
    credential: Credential,
    isAlive?: () => Promise<boolean>,
  ): Promise<ApiResponse> {
    const options = await this.options(request, credential);
    let socket: Socket | undefined;
    let sent = false;
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const outgoing = httpsRequest(options, resolve).on('error', reject);
        const fail = (reason: string): void => {
          reject(new Error(reason));
          outgoing.destroy(new Error(reason));
        };
        // Without a socket yet, as behind a slow proxy, a destroyed request reports nothing.
        const abort = (): void => fail('no answer in time');
        request.signal.addEventListener('abort', abort);
        if (request.signal.aborted) abort();

        // Nothing is written before the server is verified, so an attempt that fails earlier had no effect.
        const write = (): void => {
          sent = true;
          outgoing.end(request.body);
        };
        outgoing.on('socket', (assigned) => {
          socket = assigned;
          if (socket instanceof TLSSocket && socket.authorized) write();
          else socket.once('secureConnect', write);
        });
        outgoing.on('proxyConnect', ({ statusCode }: { statusCode: number }) => {
          if (statusCode !== 200) fail(`the proxy answered ${statusCode}`);
        });

        let [lastRead, silence] = [-1, 0];
        const watchdog = setInterval(() => {
          const read = socket?.bytesRead ?? -1;
          silence = read === lastRead || lastRead < 0 ? silence + SILENCE_CHECK : 0;
          lastRead = read;
          if (silence >= (sent ? LONGEST_SILENCE : CONNECT_TIMEOUT)) fail(`no answer for ${silence / 1000}s`);
          else if (silence) void isAlive?.().then((alive) => alive || fail('it stopped answering'));
        }, SILENCE_CHECK).unref();
        outgoing.on('close', () => {
          clearInterval(watchdog);
          request.signal.removeEventListener('abort', abort);
        });
      });
      const head = { status: response.statusCode!, headers: response.headers };
      if (request.endless && head.status === 200) return { ...head, body: Buffer.alloc(0), stream: response };
      const body = await readBody(response, MAX_RESPONSE_BYTES);
      if (body) return { ...head, body };
      response.destroy();
      throw new Error('the answer is larger than 512 MiB');
    } catch (error) {
      const untrusted = socket instanceof TLSSocket && Boolean(socket.authorizationError);
      throw new NoAnswer(sent ? 'sent' : untrusted ? 'untrusted' : 'unsent', messageOf(error));
    }
  }

  /** Closes the idle connections, which may have died without a word. */
  dropIdle(): void {
    void this.pool?.agent.then((agent) => {
      for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
    });
  }

  private async options(request: ApiRequest, { token, cert, key }: Credential): Promise<RequestOptions> {
    if (!this.pool || this.pool.cert !== cert) {
      const ca = this.settings.ca_certificate;
      // With the public roots, this flag would make Node forget NODE_EXTRA_CA_CERTS.
      const trust = { ca, allowPartialTrustChain: ca !== undefined };
      this.pool = {
        agent: httpsAgent(this.proxy),
        secureContext: createSecureContext({ ...trust, cert, key }),
        cert,
      };
    }
    const { agent, secureContext } = this.pool;
    const name = this.settings.tls_server_name ?? hostOf(this.url);
    const tls = {
      secureContext,
      // Said outright, so that NODE_TLS_REJECT_UNAUTHORIZED cannot turn it off.
      rejectUnauthorized: true,
      servername: isIP(name) ? '' : name,
    };
    return {
      ...tls,
      checkServerIdentity: (_, certificate) => checkServerIdentity(name, certificate),
      agent: await agent,
      host: hostOf(this.url),
      port: this.url.port || 443,
      method: request.method,
      path: this.url.pathname.replace(/\/$/, '') + request.path,
      headers: {
        accept: 'application/json, */*',
        'user-agent': 'kubeready',
        ...request.headers,
        ...(request.body?.length && { 'content-length': request.body.length }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
    };
  }
}
