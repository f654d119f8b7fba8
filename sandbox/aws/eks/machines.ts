import { randomBytes } from 'node:crypto';
import type { ApiServer, NodeOptions } from '../../kube';

/** The machines that a managed group or an Auto Scaling group wants. */
export interface Fleet extends NodeOptions {
  readonly size: number;
  /** When this changes, every machine is replaced. */
  readonly revision: string;
  readonly roleArn: string;
}

export interface NodeFaults {
  /** Milliseconds between a node's registering and its turning Ready. */
  nodeDelay: number;
  /** How many nodes of each group register and stay NotReady. */
  unreadyNodes: number;
}

/** What nodes need from their cluster. */
export interface NodeSurroundings {
  readonly api: ApiServer;
  readonly faults: NodeFaults;
  admitsNodesOf(roleArn: string): boolean;
  hasNetwork(): Promise<boolean>;
}

interface Machine {
  readonly name: string;
  readonly revision: string;
  readonly registeredAt: number;
  ready: boolean;
}

/** Keeps a cluster's Node objects in step with its fleets. */
export class Machines {
  readonly fleets = new Map<string, Fleet>();
  private readonly running = new Map<string, Machine[]>();
  private last: Promise<void> = Promise.resolve();

  constructor(private readonly cluster: NodeSurroundings) {}

  /** Whether a pod with no toleration has somewhere to run, or will have in a moment. */
  async canRunPods(): Promise<boolean> {
    const isOpen = ([group, { taints = [] }]: [string, Fleet]): boolean =>
      Boolean(this.running.get(group)?.length) &&
      taints.every(({ key, effect }) => effect === 'PreferNoSchedule' || key === 'CriticalAddonsOnly');
    return [...this.fleets].some(isOpen) && this.cluster.hasNetwork();
  }

  /** Registers, readies and removes nodes. Calls run one after another. */
  reconcile(): Promise<void> {
    const pass = async (): Promise<void> => {
      for (const group of new Set([...this.fleets.keys(), ...this.running.keys()])) {
        await this.reconcileGroup(group, this.fleets.get(group));
      }
    };
    this.last = this.last.then(pass, pass);
    return this.last;
  }

  private async reconcileGroup(group: string, fleet: Fleet | undefined): Promise<void> {
    const { api, faults } = this.cluster;
    const before = this.running.get(group) ?? [];
    const machines = before.filter(({ revision }) => revision === fleet?.revision).slice(0, fleet?.size);
    for (const machine of before) if (!machines.includes(machine)) await api.nodes.remove(machine.name);
    this.running.set(group, machines);
    if (!fleet || !this.cluster.admitsNodesOf(fleet.roleArn)) return;
    while (machines.length < fleet.size) {
      const name = `i-${randomBytes(8).toString('hex')}`;
      await api.nodes.register(name, fleet);
      machines.push({ name, revision: fleet.revision, registeredAt: Date.now(), ready: false });
    }
    const due = machines
      .slice(faults.unreadyNodes)
      .filter(({ ready, registeredAt }) => !ready && Date.now() - registeredAt >= faults.nodeDelay);
    if (due.length === 0 || !(await this.cluster.hasNetwork())) return;
    for (const machine of due) {
      await api.nodes.markReady(machine.name);
      machine.ready = true;
    }
  }
}
