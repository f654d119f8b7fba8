import { createServer } from 'node:tls';
import type { sendUnaryData, ServerUnaryCall } from '@grpc/grpc-js';
// The package's index would load its client and load balancers too.
import { Server } from '@grpc/grpc-js/build/src/server';
import { ServerCredentials } from '@grpc/grpc-js/build/src/server-credentials';
import type { Handshake } from './handshake';
import { METHODS } from './messages';
import type { Provider } from './provider';
import type { Attributes } from './schema';
import { service, type Request } from './service';

/** What Terraform itself allows. */
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;

function grpcServer<A extends Attributes, P>(provider: Provider<A, P>, end: () => void): Server {
  const answer = service(provider);
  const server = new Server({
    'grpc.max_receive_message_length': MAX_MESSAGE_BYTES,
    'grpc.enable_channelz': 0,
  });
  for (const { call, path, encode, decode } of METHODS) {
    const handle = (unary: ServerUnaryCall<Request, object>, reply: sendUnaryData<object>): void => {
      void answer(call, unary.request).then((message) => {
        reply(null, message);
        if (call === 'Shutdown') end();
      });
    };
    server.register(path, handle, encode, (bytes) => decode(bytes) as Request, 'unary');
  }
  return server;
}

/** Runs a provider for one launch, until Terraform shuts it down. */
export async function serve<A extends Attributes, P>(
  provider: Provider<A, P>,
  { ours: { cert, key }, theirs, connections, end }: Handshake,
): Promise<void> {
  const grpc = grpcServer(provider, end).createConnectionInjector(ServerCredentials.createInsecure());
  // Terraform's certificate is compared, not verified as a CA: for any CA, Node first parses all its public roots.
  const options = { cert, key, ca: [], requestCert: true, rejectUnauthorized: false, ALPNProtocols: ['h2'] };
  const tls = createServer(options, (socket) => {
    if (socket.getPeerX509Certificate()?.raw.equals(theirs)) grpc.injectConnection(socket);
    else socket.destroy();
  });
  for await (const [socket] of connections) tls.emit('connection', socket);
}
