import type { Provider } from './protocol/provider';
import { connection } from './resources/connection';
import { gateway } from './resources/gateway';
import { manifest } from './resources/manifest';
import { providerSchema, Session } from './resources/session';
import { sshWait } from './resources/ssh-wait';
import { teardown } from './resources/teardown';
import { wait } from './resources/wait';

export const kubeready: Provider<typeof providerSchema.attributes, Session> = {
  schema: providerSchema,
  resources: {
    kubeready_connection: connection,
    kubeready_manifest: manifest,
    kubeready_ssh_wait: sshWait,
    kubeready_teardown: teardown,
    kubeready_wait: wait,
  },
  ephemeralResources: { kubeready_gateway: gateway },
  configure: (config, signal) => new Session(config, signal),
};
