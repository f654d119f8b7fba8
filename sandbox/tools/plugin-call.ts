import { connect } from 'node:http2';

/** Arguments that make bash become the command after them, with pipes as Terraform gives. Node gives sockets. */
export const WITH_PIPES = ['-c', 'exec > >(cat) 2> >(cat >&2); exec "$@"', 'bash'];

/** Whether the plugin that printed a handshake answers a caller with this client certificate. */
export function isAnswered(
  handshake: string,
  { cert, key }: { cert?: string; key?: string },
  method = '/tfplugin6.Provider/GetProviderSchema',
): Promise<boolean> {
  const address = handshake.split('|')[3];
  const session = connect(`https://${address}`, { cert, key, ca: [], rejectUnauthorized: false });
  session.on('error', () => undefined);
  const call = session.request({
    ':method': 'POST',
    ':path': method,
    'content-type': 'application/grpc',
  });
  const emptyMessage = Buffer.alloc(5);
  return new Promise<boolean>((resolve) => {
    call.on('data', () => resolve(true)).on('close', () => resolve(false));
    call.on('error', () => undefined).end(emptyMessage);
  }).finally(() => session.destroy());
}
