import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createServer } from 'node:tls';
import type { sendUnaryData, ServerUnaryCall } from '@grpc/grpc-js';
// The package's index would load its client and load balancers too.
import { Server } from '@grpc/grpc-js/build/src/server';
import { ServerCredentials } from '@grpc/grpc-js/build/src/server-credentials';
import { loopbackCertificate } from '../certificate';
import { METHODS } from './messages';
import type { Provider } from './provider';
import type { Attributes } from './schema';
import { service, type Request } from './service';

export const MAGIC_COOKIE = 'd602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2';

/** What Terraform itself allows. */
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;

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

/** Runs a provider as a Terraform plugin, until Terraform shuts it down or dies. */
export async function serve<A extends Attributes, P>(provider: Provider<A, P>): Promise<void> {
  const { TF_PLUGIN_MAGIC_COOKIE: cookie, PLUGIN_CLIENT_CERT: terraformCertificate } = process.env;
  if (cookie !== MAGIC_COOKIE) refuse('This program is a Terraform provider. Terraform starts it by itself.');
  if (!terraformCertificate) refuse('This provider needs mutual TLS. Unset TF_DISABLE_PLUGIN_TLS.');
  followTerraform();

  const answer = service(provider);
  const server = new Server({
    'grpc.max_receive_message_length': MAX_MESSAGE_BYTES,
    'grpc.enable_channelz': 0,
  });
  for (const { call, path, request, response } of METHODS) {
    server.register(
      path,
      (unary: ServerUnaryCall<Request, object>, reply: sendUnaryData<object>) => {
        if (call === 'Shutdown') process.exit(0);
        void answer(call, unary.request).then((message) => reply(null, message));
      },
      (message: object) => Buffer.from(response.encode(message).finish()),
      (bytes) => request.decode(bytes) as unknown as Request,
      'unary',
    );
  }

  const { cert, key, der } = loopbackCertificate();
  const expected = new X509Certificate(terraformCertificate).raw;
  const grpc = server.createConnectionInjector(ServerCredentials.createInsecure());
  // Terraform's certificate is compared, not verified as a CA: for any CA, Node first parses all its public roots.
  const tls = {
    cert,
    key,
    ca: [],
    requestCert: true,
    rejectUnauthorized: false,
    ALPNProtocols: ['h2'],
    noDelay: true,
  };
  const listener = createServer(tls, (socket) => {
    if (socket.getPeerX509Certificate()?.raw.equals(expected)) grpc.injectConnection(socket);
    else socket.destroy();
  });
  // A port, unlike a socket file, leaves nothing behind when the process is killed.
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const { port } = listener.address() as AddressInfo;
  process.stdout.write(`1|6|tcp|127.0.0.1:${port}|grpc|${der.toString('base64').replace(/=+$/, '')}\n`);
}
