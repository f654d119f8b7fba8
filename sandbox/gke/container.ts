import type { GkeCluster } from './cluster';
import type { Iam } from './iam';
import {
  completeCluster,
  fullVersion,
  type ClusterRecord,
  type NodeConfig,
  type PoolRecord,
} from './records';
import { ApiError, found, route, type Route } from './router';

/** Where the clusters' control planes come from. */
export interface Launcher {
  launch(path: string, record: ClusterRecord): Promise<GkeCluster>;
  retire(cluster: GkeCluster): Promise<void>;
}

type Fields = Record<string, unknown>;

const PARENT = 'projects/([^/]+)/locations/([^/]+)';
const CLUSTER = '/container/v1/(projects/[^/]+/locations/[^/]+/clusters/[^/:]+)';
const POOL = `${CLUSTER}/nodePools/([^/:]+)`;

/** The provider polls an unfinished operation only every 10 s, so each is answered once it is done. */
const DONE = { name: 'operation', status: 'DONE' };

/** The fields of a pool update that belong to the pool itself. The others belong to its `config`. */
const POOL_FIELDS = ['locations', 'upgradeSettings'];
/** The fields of a pool update that come wrapped, and the name of what is inside. */
const WRAPPED: Record<string, string> = {
  labels: 'labels',
  taints: 'taints',
  tags: 'tags',
  resourceLabels: 'labels',
};

/** The GKE API, and the one call to Compute Engine from which the provider learns a pool's size. */
export class Container {
  /** By `projects/P/locations/L/clusters/N`. */
  readonly clusters = new Map<string, GkeCluster>();

  readonly routes: Route[] = [
    route<{ cluster: ClusterRecord }>(`POST /container/v1/${PARENT}/clusters`, ({ params, body }) =>
      this.create(params[0], params[1], body.cluster),
    ),
    route(`GET ${CLUSTER}`, ({ params: [path] }) => this.cluster(path).describe()),
    this.change(`DELETE ${CLUSTER}`, (cluster) => this.delete(cluster)),
    this.change<{ update: Fields }>(`PUT ${CLUSTER}`, (cluster, { update }) =>
      updateCluster(cluster, update),
    ),
    this.change<Fields>(`POST ${CLUSTER}:set(?:ResourceLabels|MaintenancePolicy)`, (cluster, body) =>
      Object.assign(cluster.record, body, { name: cluster.record.name }),
    ),
    this.change<{ nodePool: PoolRecord }>(`POST ${CLUSTER}/nodePools`, (cluster, { nodePool }) => {
      if (cluster.record.autopilot?.enabled)
        throw new ApiError(400, 'Autopilot node pools cannot be modified.');
      this.checkAccount(nodePool.config);
      cluster.addPool(nodePool);
    }),
    route(`GET ${POOL}`, ({ params: [path, name] }) => this.cluster(path).describePool(name)),
    this.change(`DELETE ${POOL}`, (cluster, _, name) => cluster.removePool(name)),
    this.change<Fields>(`PUT ${POOL}`, updatePool),
    this.change<{ nodeCount?: number }>(`POST ${POOL}:setSize`, (cluster, { nodeCount = 0 }, name) =>
      cluster.resize(name, nodeCount),
    ),
    this.change<Fields>(`POST ${POOL}:setManagement`, (cluster, { management }, name) =>
      Object.assign(cluster.pool(name).record, { management }),
    ),
    route(
      'GET /compute/v1/projects/[^/]+/zones/[^/]+/instanceGroupManagers/([^/]+)',
      ({ params: [name] }) => {
        const pools = [...this.clusters.values()].flatMap((cluster) => [...cluster.pools.values()]);
        const pool = pools.find(({ group }) => group === name);
        return { name, instanceGroup: name, targetSize: found(pool, name).size };
      },
    ),
  ];

  constructor(
    private readonly iam: Iam,
    private readonly launcher: Launcher,
  ) {}

  async delete(cluster: GkeCluster): Promise<void> {
    this.clusters.delete(cluster.path);
    await this.launcher.retire(cluster);
  }

  private cluster(path: string): GkeCluster {
    return found(this.clusters.get(path), path);
  }

  private change<Body>(
    pattern: string,
    act: (cluster: GkeCluster, body: Body, pool: string) => unknown,
  ): Route {
    return route<Body>(pattern, async ({ params: [path, pool], body }) => {
      await act(this.cluster(path), body, pool);
      return DONE;
    });
  }

  private checkAccount({ serviceAccount = 'default' }: NodeConfig = {}): void {
    if (serviceAccount !== 'default') this.iam.account(serviceAccount);
  }

  private async create(project: string, location: string, request: ClusterRecord): Promise<object> {
    const path = `projects/${project}/locations/${location}/clusters/${request.name}`;
    if (this.clusters.has(path)) throw new ApiError(409, `Already exists: ${path}.`);
    const autopilot = request.autopilot?.enabled;
    if (!autopilot && !request.initialNodeCount) {
      throw new ApiError(400, 'Cluster.initial_node_count must be greater than zero.');
    }
    this.checkAccount(autopilot ? request.autoscaling?.autoprovisioningNodePoolDefaults : request.nodeConfig);
    const pool = `${project}.svc.id.goog`;
    if (autopilot) request.workloadIdentityConfig ??= { workloadPool: pool };
    if ((request.workloadIdentityConfig?.workloadPool ?? pool) !== pool) {
      throw new ApiError(400, `The only workload pool of this project is "${pool}".`);
    }
    const cluster = await this.launcher.launch(path, completeCluster(request, location));
    if (!autopilot) cluster.addDefaults();
    if (request.workloadIdentityConfig) this.iam.workloadPools.add(pool);
    this.clusters.set(path, cluster);
    return DONE;
  }
}

async function updateCluster(cluster: GkeCluster, update: Fields): Promise<void> {
  const { desiredNodePoolId, desiredNodePoolAutoscaling, desiredImageType, desiredMasterVersion, ...rest } =
    update;
  if (desiredNodePoolId) {
    const { record } = cluster.pool(desiredNodePoolId as string);
    record.autoscaling = desiredNodePoolAutoscaling ?? record.autoscaling;
    record.config.imageType = desiredImageType ?? record.config.imageType;
  }
  if (desiredMasterVersion) cluster.record.currentMasterVersion = fullVersion(desiredMasterVersion as string);
  for (const [field, value] of Object.entries(rest)) {
    cluster.record[field.replace(/^desired(.)/, (_, first: string) => first.toLowerCase())] = value;
  }
  await cluster.endpoints.configure(cluster.record.controlPlaneEndpointsConfig);
}

function updatePool(cluster: GkeCluster, update: Fields, name: string): void {
  const { record, size } = cluster.pool(name);
  for (const [field, value] of Object.entries(update)) {
    if (field === 'nodeVersion') record.version = fullVersion(value as string);
    else if (POOL_FIELDS.includes(field)) record[field] = value;
    else record.config[field] = field in WRAPPED ? (value as Fields)[WRAPPED[field]] : value;
  }
  cluster.resize(name, size);
}
