import type { DemoCloud, DemoCluster } from '../demo/cloud';
import { RkeSandbox, SSH_PORT } from '.';

const MACHINES = ['control-1', 'control-2', 'control-3', 'worker-1', 'worker-2'];

/** The machines of the example stack. Each starts its SSH server late. */
export async function startDemo({ api, onEndpoint }: DemoCluster): Promise<DemoCloud> {
  const sandbox = await RkeSandbox.start(api);
  sandbox.cluster.onEndpoint = onEndpoint;
  const addresses: Record<string, string> = {};
  for (const name of MACHINES) addresses[name] = (await sandbox.machine().bootLate()).address;
  return {
    env: { TF_VAR_addresses: JSON.stringify(addresses), TF_VAR_ssh_port: String(SSH_PORT) },
    prepare: (home) => sandbox.install(home),
    stop: () => Promise.resolve(sandbox.stop()),
  };
}
