import { on, once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { loopbackCertificate, type Certificate } from '../certificate';
import type { Launch } from './launch';

/** What a plugin and Terraform have told each other. */
export interface Handshake {
  readonly ours: Certificate;
  /** Terraform's certificate, as DER. */
  readonly theirs: Buffer;
  /** Those that come before anything serves them are kept. */
  readonly connections: AsyncIterable<Socket[]>;
  /** Stops listening, and ends the launch. */
  readonly end: () => void;
}

let certificate: Certificate | undefined;

/** Tells Terraform where to connect. */
export async function shakeHands(launch: Launch): Promise<Handshake> {
  const ours = (certificate ??= loopbackCertificate());
  const listener = createServer({ noDelay: true, pauseOnConnect: true });
  const connections = on(listener, 'connection', { close: ['close'] });
  // A port, unlike a socket file, leaves nothing behind when the process is killed.
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const { port } = listener.address() as AddressInfo;
  launch.print(`1|6|tcp|127.0.0.1:${port}|grpc|${ours.der.toString('base64').replace(/=+$/, '')}\n`);
  return {
    ours,
    theirs: Buffer.from(launch.terraformCertificate.replace(/-----[A-Z ]+-----/g, ''), 'base64'),
    connections,
    end() {
      listener.close();
      launch.end();
    },
  };
}
