import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:net';
import { Listener, loopbackAddress, type Front } from '../kube';

/** Only root may listen on 22. */
export const SSH_PORT = 2222;

/** A machine for RKE: a loopback address of its own that greets like an SSH server once it has booted. */
export class Machine {
  readonly address = loopbackAddress();
  /** Its API endpoint on port 6443, while it is a control-plane node. */
  api?: Front;
  private booted = false;
  private readonly events = new EventEmitter();
  private readonly ssh = new Listener(
    createServer((socket) => {
      // A booting machine can accept connections, as its load balancer or socket unit does, and say nothing.
      socket.resume().end(this.booted ? 'SSH-2.0-sandbox\r\n' : '');
      this.events.emit('knock');
    }),
    this.address,
    SSH_PORT,
  );

  get running(): boolean {
    return this.booted;
  }

  async boot(): Promise<this> {
    await this.ssh.open();
    await this.api?.restore();
    this.booted = true;
    return this;
  }

  /** Boots only after someone has tried its SSH port in vain, however slow that someone is. */
  async bootLate(): Promise<this> {
    await this.ssh.open();
    void once(this.events, 'knock').then(() => (this.booted = true));
    return this;
  }

  /** SSH and the API refuse connections until `boot`. */
  powerOff(): void {
    this.booted = false;
    this.ssh.close();
    this.api?.refuse();
  }
}
