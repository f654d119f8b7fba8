import { once } from 'node:events';
import { connect } from 'node:http2';
import { loopbackCertificate } from '../../../provider/certificate';
import { MAGIC_COOKIE } from '../../../provider/protocol/serve';
import { Program } from '../../../sandbox/tools';

/** Whether a call with this client certificate is answered. */
function isAnswered(address: string, { cert, key }: { cert?: string; key?: string }) {
  const session = connect(`https://${address}`, { cert, key, rejectUnauthorized: false }).on(
    'error',
    () => {},
  );
  const headers = {
    ':method': 'POST',
    ':path': '/tfplugin6.Provider/GetProviderSchema',
    'content-type': 'application/grpc',
  };
  return new Promise((resolve) => {
    const call = session.request(headers).on('data', () => resolve(true));
    call
      .on('error', () => {})
      .on('close', () => resolve(false))
      .end(Buffer.alloc(5));
  }).finally(() => session.destroy());
}

test("the plugin answers only the holder of Terraform's certificate", async () => {
  const terraform = loopbackCertificate();
  const env = { TF_PLUGIN_MAGIC_COOKIE: MAGIC_COOKIE, PLUGIN_CLIENT_CERT: terraform.cert };
  const provider = new Program(process.execPath, ['--import', 'tsx', 'provider/main.ts'], { env });
  const [handshake] = await once(provider.child.stdout!, 'data');
  const address = handshake.split('|')[3];
  const answers = await Promise.all(
    [{}, loopbackCertificate(), terraform].map((caller) => isAnswered(address, caller)),
  );
  await provider.stop();
  expect(answers).toEqual([false, false, true]);
});
