import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { KUBERNETES_EFFECT } from '../../lib/cluster/node-metadata';
import type { ApiServer } from '../kube';
import type { Endpoints } from './endpoints';
import { completePool, type ClusterRecord, type PoolRecord } from './records';
import { found } from './router';

/** How long GKE takes over things, in milliseconds. */
export interface Timing {
  /** From a new pool being reported done to its nodes being Ready. */
  nodes: number;
  /**
   * Until the kube-dns ConfigMap is made. It counts from when the cluster has nodes and somebody has
   * looked for a ConfigMap in kube-system, so that a slow machine cannot miss the gap.
   */
  kubeDns: number;
  /** How long the API is away after a pool is added, as when GKE resizes a zonal control plane. */
  outageAfterPool: number;
}

export interface Pool {
  readonly record: PoolRecord;
  /** Names the pool's instance groups and nodes. A pool that is made again gets another. */
  readonly group: string;
  /** In each zone. */
  size: number;
  nodes: string[];
}

const CONFIG_MAPS = '/api/v1/namespaces/kube-system/configmaps';

/** One GKE cluster: what the container API knows of it, and what GKE does inside it. */
export class GkeCluster {
  readonly pools = new Map<string, Pool>();
  private readonly stopped = new AbortController();
  private nodeWork = Promise.resolve();

  constructor(
    /** `projects/P/locations/L/clusters/N` */
    readonly path: string,
    readonly record: ClusterRecord,
    readonly api: ApiServer,
    readonly endpoints: Endpoints,
    private readonly timing: Timing,
  ) {}

  describe(): object {
    const nodePools = [...this.pools.keys()].map((name) => this.describePool(name));
    return {
      ...this.record,
      ...this.endpoints.describe(this.record.controlPlaneEndpointsConfig),
      selfLink: `https://container.googleapis.com/v1/${this.path}`,
      nodePools,
      // GKE reports its first pool here, which makes Terraform replace a cluster that does not ignore it.
      nodeConfig: nodePools[0]?.config,
    };
  }

  pool(name: string): Pool {
    return found(this.pools.get(name), `node pool ${name}`);
  }

  describePool(name: string): PoolRecord {
    const { record, group } = this.pool(name);
    const project = `https://www.googleapis.com/compute/v1/projects/${this.path.split('/')[1]}`;
    const urls = record.locations!.map((zone) => `${project}/zones/${zone}/instanceGroupManagers/${group}`);
    return { ...record, instanceGroupUrls: urls };
  }

  /** What GKE gives a Standard cluster. Terraform removes the pool before its nodes matter. */
  addDefaults(): void {
    const { initialNodeCount, nodeConfig: config = {} } = this.record;
    this.register({ name: 'default-pool', initialNodeCount, config });
    this.inBackground(this.makeKubeDns());
  }

  addPool(request: PoolRecord): void {
    const pool = this.register(request);
    if (this.timing.outageAfterPool > 0) this.inBackground(this.outage(this.timing.outageAfterPool));
    this.resize(request.name, pool.size);
  }

  /** What Terraform or the cluster autoscaler does. The nodes follow after a delay. */
  resize(name: string, size: number): void {
    const pool = this.pool(name);
    pool.size = size;
    const due = this.pause(this.timing.nodes);
    this.nodeWork = Promise.all([due, this.nodeWork]).then(() => this.syncNodes(pool));
    this.inBackground(this.nodeWork);
  }

  async removePool(name: string): Promise<void> {
    this.resize(name, 0);
    await this.nodeWork;
    this.pools.delete(name);
  }

  stop(): void {
    this.stopped.abort();
    this.endpoints.stop();
  }

  private register(request: PoolRecord): Pool {
    const group = `gke-${this.record.name}-${request.name}-${randomUUID().slice(0, 8)}`;
    const pool = {
      record: completePool(request, this.record),
      group,
      size: request.initialNodeCount ?? 0,
      nodes: [],
    };
    this.pools.set(request.name, pool);
    return pool;
  }

  private async syncNodes(pool: Pool): Promise<void> {
    const { name, locations, config } = pool.record;
    const wanted = locations!.flatMap((zone) =>
      Array.from({ length: pool.size }, (_, index) => `${pool.group}-${zone.at(-1)}${index}`),
    );
    const labels = { ...config.labels, 'cloud.google.com/gke-nodepool': name };
    const taints = config.taints?.map((taint) => ({
      ...taint,
      effect: KUBERNETES_EFFECT[taint.effect],
    }));
    for (const node of pool.nodes) if (!wanted.includes(node)) await this.api.nodes.remove(node);
    for (const node of wanted)
      if (!pool.nodes.includes(node)) await this.api.nodes.join(node, { labels, taints });
    pool.nodes = wanted;
  }

  private async outage(milliseconds: number): Promise<void> {
    const fronts = Object.values(this.endpoints.fronts);
    fronts.forEach((front) => front.refuse());
    await this.pause(milliseconds);
    for (const front of fronts) await front.restore();
  }

  private async makeKubeDns(): Promise<void> {
    const fronts = Object.values(this.endpoints.fronts);
    await Promise.race(fronts.map((front) => front.requested(({ path }) => path.startsWith(CONFIG_MAPS))));
    await this.nodeWork;
    await this.pause(this.timing.kubeDns);
    const metadata = { name: 'kube-dns', labels: { 'addonmanager.kubernetes.io/mode': 'EnsureExists' } };
    await this.api.admin.create(CONFIG_MAPS, { metadata });
  }

  private pause(milliseconds: number): Promise<void> {
    return sleep(milliseconds, undefined, { signal: this.stopped.signal });
  }

  private inBackground(work: Promise<void>): void {
    work.catch((error) => {
      if (!this.stopped.signal.aborted) throw error;
    });
  }
}
