import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { createServer, type Server } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { loopbackCertificate } from '../certificate';
import { messageOf, Problem } from '../problem';
import {
  describeResponse,
  isSuccess,
  statusResponse,
  type Api,
  type ApiRequest,
  type ApiResponse,
} from './api';
import { readBody } from './body';
import { isHelmRead, isHelmRecordUpdate } from './helm';
import { UnknownOutcome } from './transport';

/** The API server takes 3 MiB. Bodies are held in memory so that they can wait out an outage. */
const MAX_BODY_BYTES = 16 * 1024 * 1024;

const REQUEST_HEADERS = /^(accept|accept-encoding|content-type|user-agent|if-none-match)$/;
const RESPONSE_HEADERS = /^(content-(type|encoding)|warning|etag|cache-control|retry-after|audit-id)$/;

/** Clients look up every group, and skip an aggregated one whose pod is away. */
const GROUP_DISCOVERY = /^\/apis\/[^/]+\/[^/?]+(\?|$)/;

function only(names: RegExp, headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.test(name)));
}

/** A loopback listener that passes the requests of whoever has its token on to a cluster. */
export class Gateway {
  readonly token = randomBytes(32).toString('base64url');
  private failure?: Problem;
  private readonly authorization = Buffer.from(`Bearer ${this.token}`);
  /** A client gives up on a request by closing its connection. The request must not be sent after that. */
  private readonly abandoned = new WeakMap<Socket, AbortSignal>();

  private constructor(
    private readonly api: Api,
    private readonly server: Server,
    readonly certificate: string,
  ) {
    server.on('secureConnection', (socket) => {
      const closed = new AbortController();
      socket.on('close', () => closed.abort());
      this.abandoned.set(socket, closed.signal);
    });
    server.on('request', (request: IncomingMessage, response: ServerResponse) => {
      this.serve(request, response).catch(() => response.destroy());
    });
  }

  static async open(api: Api): Promise<Gateway> {
    const { cert, key } = loopbackCertificate();
    // An idle connection is never closed from here, since the client might just be writing to it.
    // An empty `ca` spares Node from parsing its public roots, which a server has no use for.
    const server = createServer({ cert, key, ca: [], keepAliveTimeout: 0 });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return new Gateway(api, server, cert);
  }

  get host(): string {
    return `https://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Throws if a client may have taken a failure for an answer, so that Terraform keeps its state. */
  close(): void {
    this.server.close();
    this.server.closeAllConnections();
    if (this.failure) throw this.failure;
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refusal = this.refusal(request);
    const body = refusal ? undefined : await readBody(request, MAX_BODY_BYTES);
    if (!body) response.setHeader('connection', 'close');
    const tooLarge = (): ApiResponse =>
      statusResponse(413, 'RequestEntityTooLarge', 'the kubeready gateway takes bodies of up to 16 MiB');
    const answer = body ? await this.forward(request, body) : (refusal ?? tooLarge());
    response.writeHead(answer.status, only(RESPONSE_HEADERS, answer.headers));
    if (!answer.stream) return void response.end(answer.body);
    response.flushHeaders();
    await pipeline(answer.stream, response);
  }

  private refusal({ headers, url }: IncomingMessage): ApiResponse | undefined {
    const given = Buffer.from(headers.authorization ?? '');
    if (given.length !== this.authorization.length || !timingSafeEqual(given, this.authorization)) {
      return statusResponse(
        401,
        'Unauthorized',
        "this is not the kubeready gateway's token; is KUBE_TOKEN set?",
      );
    }
    if (headers['impersonate-user']) {
      const cause = 'a kubeconfig in KUBE_CONFIG_PATH or KUBE_CONFIG_PATHS asks for it; unset them';
      return statusResponse(400, 'BadRequest', `the kubeready gateway does not impersonate. If ${cause}`);
    }
    if (headers.upgrade || !url?.startsWith('/')) {
      return statusResponse(
        400,
        'BadRequest',
        'the kubeready gateway passes no exec, attach or port-forward',
      );
    }
    return undefined;
  }

  private async forward(request: IncomingMessage, body: Buffer): Promise<ApiResponse> {
    const [method, path] = [request.method!, request.url!];
    const sent: ApiRequest = {
      method,
      path,
      body,
      headers: only(REQUEST_HEADERS, request.headers),
      signal: this.abandoned.get(request.socket)!,
      dispensable: GROUP_DISCOVERY.test(path),
      endless: /[?&](watch|follow)=(true|1)(&|$)/.test(path),
    };
    const isHelmRecord = isHelmRecordUpdate(sent);
    const unread = (cause: string): Problem =>
      new Problem(`Cannot read the helm releases of ${this.api.name}`, `${cause}. Their state is kept.`);
    try {
      const answer = await this.api.send({ ...sent, idempotent: isHelmRecord });
      if (isHelmRead(sent) && !isSuccess(answer))
        this.failure ??= unread(`The answer was ${describeResponse(answer)}`);
      if (isHelmRecord && answer.status >= 500) {
        const detail = `PUT ${path} got ${describeResponse(answer)}. The release may stay pending; see \`helm history\`.`;
        this.failure ??= new Problem(`Cannot record a helm release in ${this.api.name}`, detail);
      }
      return answer;
    } catch (error) {
      if (error instanceof Problem && !(error instanceof UnknownOutcome)) this.failure ??= error;
      else if (isHelmRead(sent)) this.failure ??= unread('Helm gave up before the cluster answered');
      // No Retry-After, or the client would send it again.
      return statusResponse(502, 'BadGateway', messageOf(error));
    }
  }
}
