import { once } from 'node:events';
import * as http from 'node:http';
import * as net from 'node:net';
import type { Duplex } from 'node:stream';
import { Listener } from '../kube/loopback';

export interface ProxyOptions {
  /**
   * Where each host name leads, whichever port is asked for. A `Front` will do as a value. Every other
   * host is refused, so nothing leaves the machine.
   * @default none
   */
  readonly names?: Readonly<Record<string, { readonly host: string; readonly port: number }>>;
  /**
   * `user:password`
   * @default none is asked for
   */
  readonly login?: string;
}

const SOCKS = { version: 5, noLogin: 0, login: 2, ipv4: 1, name: 3, granted: 0, notAllowed: 2 };

async function read(socket: net.Socket, bytes: number): Promise<Buffer> {
  let chunk: Buffer | null;
  while (!(chunk = socket.read(bytes) as Buffer | null)) await once(socket, 'readable');
  return chunk;
}

/** A field that begins with its length. */
async function readCounted(socket: net.Socket): Promise<Buffer> {
  const [length] = await read(socket, 1);
  return length === 0 ? Buffer.alloc(0) : read(socket, length);
}

/** A forward proxy on loopback that alone knows some host names. */
export class Proxy {
  /** An HTTP proxy, which tunnels with CONNECT. */
  static async connect(options: ProxyOptions = {}): Promise<Proxy> {
    const server = http.createServer((_request, response) => response.writeHead(403).end());
    const proxy = new Proxy('http', await new Listener(server).open(), options);
    server.on('connect', (request, socket) => proxy.serveConnect(request, socket));
    return proxy;
  }

  static async socks(options: ProxyOptions = {}): Promise<Proxy> {
    const server = net.createServer();
    const proxy = new Proxy('socks5', await new Listener(server).open(), options);
    server.on('connection', (socket) => void proxy.serveSocks(socket).catch(() => socket.destroy()));
    return proxy;
  }

  /** Without the login. */
  readonly url: string;
  /** Each `host:port` that a client asked for after logging in, known or not. */
  readonly targets: string[] = [];

  private constructor(
    scheme: string,
    private readonly listener: Listener,
    private readonly options: ProxyOptions,
  ) {
    this.url = `${scheme}://${listener.address}`;
  }

  stop(): void {
    this.listener.close();
  }

  private serveConnect(request: http.IncomingMessage, socket: Duplex): void {
    const { login } = this.options;
    if (
      login &&
      request.headers['proxy-authorization'] !== `Basic ${Buffer.from(login).toString('base64')}`
    ) {
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
      return;
    }
    this.tunnel(socket, request.url!, 'HTTP/1.1 200 OK\r\n\r\n', 'HTTP/1.1 403 Forbidden\r\n\r\n');
  }

  /** RFC 1928, and RFC 1929 for the login. */
  private async serveSocks(socket: net.Socket): Promise<void> {
    await read(socket, 1);
    await readCounted(socket);
    socket.write(Buffer.of(SOCKS.version, this.options.login ? SOCKS.login : SOCKS.noLogin));
    if (this.options.login) {
      await read(socket, 1);
      const given = [await readCounted(socket), await readCounted(socket)].join(':');
      if (given !== this.options.login) return void socket.end(Buffer.of(1, 1));
      socket.write(Buffer.of(1, 0));
    }
    const [, , , type] = await read(socket, 4);
    if (type !== SOCKS.name && type !== SOCKS.ipv4) return void socket.destroy();
    const host = type === SOCKS.name ? String(await readCounted(socket)) : (await read(socket, 4)).join('.');
    const port = (await read(socket, 2)).readUInt16BE();
    const reply = (code: number): Buffer => Buffer.of(SOCKS.version, code, 0, SOCKS.ipv4, 0, 0, 0, 0, 0, 0);
    this.tunnel(socket, `${host}:${port}`, reply(SOCKS.granted), reply(SOCKS.notAllowed));
  }

  private tunnel(client: Duplex, target: string, granted: string | Buffer, refused: string | Buffer): void {
    this.targets.push(target);
    const destination = this.options.names?.[target.replace(/:\d+$/, '')];
    if (!destination) return void client.end(refused);
    const server = net.connect(destination.port, destination.host, () => {
      client.write(granted);
      client.pipe(server).pipe(client);
    });
    server.on('error', () => client.destroy());
    client.on('close', () => server.destroy());
  }
}
