import type { KubeClient } from './client';

export interface NodeOptions {
  /** Added to the host name label. */
  readonly labels?: Readonly<Record<string, string>>;
  /** `effect` is spelled as in Kubernetes: `NoSchedule`. */
  readonly taints?: readonly { key: string; value?: string; effect: string }[];
}

const NODES = '/api/v1/nodes';

const NO_NETWORK = 'container runtime network not ready: cni plugin not initialized';

/** Does to Node objects what kubelets would. No pod ever runs on them. */
export class Nodes {
  constructor(private readonly admin: KubeClient) {}

  /** The node appears, and stays NotReady as one without a CNI does. */
  async register(name: string, { labels, taints }: NodeOptions = {}): Promise<void> {
    await this.admin.create(NODES, {
      metadata: { name, labels: { 'kubernetes.io/hostname': name, ...labels } },
      spec: { taints },
    });
    await this.markNotReady(name);
  }

  /** The node appears and turns Ready. */
  async join(name: string, options?: NodeOptions): Promise<void> {
    await this.register(name, options);
    await this.markReady(name);
  }

  markReady(name: string): Promise<void> {
    return this.report(name, 'True', 'KubeletReady', 'kubelet is posting ready status');
  }

  markNotReady(name: string, message = NO_NETWORK): Promise<void> {
    return this.report(name, 'False', 'KubeletNotReady', message);
  }

  remove(name: string): Promise<void> {
    return this.admin.delete(`${NODES}/${name}`);
  }

  private async report(name: string, status: string, reason: string, message: string): Promise<void> {
    const now = new Date().toISOString();
    const ready = { type: 'Ready', status, reason, message, lastHeartbeatTime: now, lastTransitionTime: now };
    await this.admin.patch(`${NODES}/${name}/status`, { status: { conditions: [ready] } });
  }
}
