import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Server, type Socket } from 'node:net';

/**
 * One of Linux's 16 million loopback addresses. A listener on an address of its own can close and
 * come back without another program having taken its port.
 */
export function loopbackAddress(): string {
  return [127, randomInt(1, 255), randomInt(256), randomInt(1, 255)].join('.');
}

/** A server on loopback that can be closed at once, whoever is connected, and opened again. */
export class Listener {
  private readonly sockets = new Set<Socket>();

  constructor(
    private readonly server: Server,
    readonly host = '127.0.0.1',
    public port = 0,
  ) {
    server.on('connection', (socket) => {
      this.sockets.add(socket);
      // Clients are killed in the middle of requests all the time here.
      socket.on('error', () => {}).on('close', () => this.sockets.delete(socket));
    });
  }

  /** `host:port` */
  get address(): string {
    return `${this.host}:${this.port}`;
  }

  async open(): Promise<this> {
    if (!this.server.listening) await once(this.server.listen(this.port, this.host), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
    return this;
  }

  /** Ends the open connections, and goes on listening. */
  disconnect(): void {
    this.sockets.forEach((socket) => socket.destroy());
  }

  close(): void {
    if (this.server.listening) this.server.close();
    this.disconnect();
  }
}

/** An address and port at which nothing listens. */
export async function unusedAddress(): Promise<{ host: string; port: number; address: string }> {
  const listener = await new Listener(createServer(), loopbackAddress()).open();
  listener.close();
  return { host: listener.host, port: listener.port, address: listener.address };
}
