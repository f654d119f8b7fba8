import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { messageOf } from '../../provider/problem';
import { Listener, type ApiServer } from '../kube';
import type { UpRequest } from './api';
import { StandInCluster } from './cluster';
import { installRkeProvider } from './install';
import { Machine } from './machine';

export { SSH_PORT, type Machine } from './machine';

/** Machines, and a stand-in for RKE that makes one cluster of them on a real API server. */
export class RkeSandbox {
  static async start(server: ApiServer): Promise<RkeSandbox> {
    const sandbox = new RkeSandbox(server);
    await sandbox.listener.open();
    return sandbox;
  }

  readonly cluster: StandInCluster;
  private readonly machines = new Map<string, Machine>();
  private readonly listener = new Listener(
    createServer((request, response) => {
      json(request)
        .then(async (body) =>
          request.url === '/up' ? await this.cluster.up(body as UpRequest) : await this.cluster.remove(),
        )
        .then(
          (result) => response.end(JSON.stringify(result ?? {})),
          (error) => response.writeHead(500).end(messageOf(error)),
        );
    }),
  );

  private constructor(server: ApiServer) {
    this.cluster = new StandInCluster(server, this.machines);
  }

  /** A new machine, which is off until it is booted. */
  machine(): Machine {
    const machine = new Machine();
    this.machines.set(machine.address, machine);
    return machine;
  }

  /** Makes the stand-in provider, bound to this sandbox, what Terraform installs as rancher/rke. */
  install(home: string): void {
    installRkeProvider(home, `http://${this.listener.address}`);
  }

  stop(): void {
    this.listener.close();
    this.machines.forEach((machine) => machine.powerOff());
  }
}
