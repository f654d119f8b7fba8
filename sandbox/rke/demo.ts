import type { DemoCloud, DemoCluster } from '../demo/cloud';
import { RkeSandbox, SSH_PORT } from '.';

/** The machines of the example stack. Each starts its SSH server late. */
export async function startDemo({ api, onEndpoint }: DemoCluster): Promise<DemoCloud> {
  const sandbox = await RkeSandbox.start(api);
  sandbox.cluster.onEndpoint = onEndpoint;
  const addresses = async (count: number): Promise<string> => {
    const machines = await Promise.all(Array.from({ length: count }, () => sandbox.machine().bootLate()));
    return JSON.stringify(machines.map(({ address }) => address));
  };
  return {
    env: {
      TF_VAR_control_plane: await addresses(3),
      TF_VAR_workers: await addresses(2),
      TF_VAR_ssh_port: String(SSH_PORT),
    },
    prepare: (home) => sandbox.install(home),
    stop: () => Promise.resolve(sandbox.stop()),
  };
}
