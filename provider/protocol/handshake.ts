import { on, once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { loopbackCertificate, type Certificate } from '../certificate';

export const MAGIC_COOKIE = 'd602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2';

/** What a plugin and Terraform have told each other. */
export interface Handshake {
  readonly ours: Certificate;
  /** As PEM. */
  readonly terraformCertificate: string;
  /** Those that come before anything serves them are kept. */
  readonly connections: AsyncIterable<Socket[]>;
}

function refuse(reason: string): never {
  process.stderr.write(`${reason}\n`);
  process.exit(1);
}

function followTerraform(): void {
  // Ctrl-C reaches the whole process group. Terraform decides what it means, and sends StopProvider.
  process.on('SIGINT', () => undefined);
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(1), 200);
  // A killed Terraform also closes the log pipe.
  process.stderr.on('error', () => process.exit(1));
}

/** Tells the Terraform that started this process where to connect. The process then ends when Terraform does. */
export async function shakeHands(): Promise<Handshake> {
  const { TF_PLUGIN_MAGIC_COOKIE: cookie, PLUGIN_CLIENT_CERT: terraformCertificate } = process.env;
  if (cookie !== MAGIC_COOKIE) refuse('This program is a Terraform provider. Terraform starts it by itself.');
  if (!terraformCertificate) refuse('This provider needs mutual TLS. Unset TF_DISABLE_PLUGIN_TLS.');
  followTerraform();

  const ours = loopbackCertificate();
  const listener = createServer({ noDelay: true, pauseOnConnect: true });
  const connections = on(listener, 'connection');
  // A port, unlike a socket file, leaves nothing behind when the process is killed.
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const { port } = listener.address() as AddressInfo;
  process.stdout.write(`1|6|tcp|127.0.0.1:${port}|grpc|${ours.der.toString('base64').replace(/=+$/, '')}\n`);
  return { ours, terraformCertificate, connections };
}
