import { promisify } from 'node:util';
import { Server, ServerCredentials, type sendUnaryData, type ServerUnaryCall } from '@grpc/grpc-js';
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
  const mutualTls = ServerCredentials.createSsl(
    Buffer.from(terraformCertificate),
    [{ cert_chain: Buffer.from(cert), private_key: Buffer.from(key) }],
    true,
  );
  // A port, unlike a socket file, leaves nothing behind when the process is killed.
  const port = await promisify(server.bindAsync.bind(server))('127.0.0.1:0', mutualTls);
  process.stdout.write(`1|6|tcp|127.0.0.1:${port}|grpc|${der.toString('base64').replace(/=+$/, '')}\n`);
}
