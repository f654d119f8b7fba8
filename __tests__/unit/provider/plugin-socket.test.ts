import { once } from 'node:events';
import { loopbackCertificate } from '../../../provider/certificate';
import { MAGIC_COOKIE } from '../../../provider/protocol/handshake';
import { Program } from '../../../sandbox/tools';
import { isAnswered } from '../../../sandbox/tools/plugin-call';

test("the plugin answers only the holder of Terraform's certificate", async () => {
  const terraform = loopbackCertificate();
  const env = { TF_PLUGIN_MAGIC_COOKIE: MAGIC_COOKIE, PLUGIN_CLIENT_CERT: terraform.cert };
  const provider = new Program(process.execPath, ['--import', 'tsx', 'provider/main.ts'], { env });
  const [handshake] = await once(provider.child.stdout!, 'data');
  const answers = await Promise.all(
    [{}, loopbackCertificate(), terraform].map((caller) => isAnswered(handshake, caller)),
  );
  await provider.stop();
  expect(answers).toEqual([false, false, true]);
});
