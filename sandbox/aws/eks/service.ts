import { ApiServer, type Front } from '../../kube';
import { AwsError, found } from '../errors';
import type { Moto } from '../moto';
import type { Identity, Sts } from '../sts';
import { ACCESS } from './access';
import { ADDONS } from './addons';
import { EksCluster, type EksFaults } from './cluster';
import { CLUSTERS } from './clusters';
import { NODE_GROUPS } from './node-groups';
import { POD_IDENTITIES } from './pod-identities';
import type { ClusterShape } from './shapes';
import { TAGS } from './tags';

export interface EksOptions {
  /**
   * Gives each new cluster its API server, which is stopped with the cluster.
   * @default a new one with controllers
   */
  readonly apiServer?: () => Promise<ApiServer>;
  /** Gets each new endpoint before EKS reports it: the place to make it start late or refuse the caller. */
  readonly onEndpoint?: (front: Front) => void;
}

/** A call that changed something. */
export interface Change {
  readonly time: number;
  readonly operation: string;
  readonly path: string;
  readonly body: unknown;
}

export interface EksRequest {
  readonly region: string;
  readonly caller: Identity;
  readonly method: string;
  readonly url: URL;
  readonly body: unknown;
}

const OPERATIONS = Object.entries({
  ...CLUSTERS,
  ...NODE_GROUPS,
  ...ADDONS,
  ...ACCESS,
  ...POD_IDENTITIES,
  ...TAGS,
}).map(([operation, [route, answer]]) => {
  return { operation, answer, route: new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`) };
});

/** The EKS API. Cluster names are unique across regions here. */
export class Eks {
  readonly clusters = new Map<string, EksCluster>();
  readonly changes: Change[] = [];
  readonly faults: EksFaults = { nodeDelay: 0, unreadyNodes: 0, tokenLife: 15 * 60_000 };

  constructor(
    readonly moto: Moto,
    private readonly sts: Sts,
    private readonly options: EksOptions,
  ) {}

  cluster(name: string): EksCluster {
    return found(this.clusters.get(name), `cluster found for name: ${name}`);
  }

  async answer({ region, caller, method, url, body }: EksRequest): Promise<object> {
    const request = `${method} ${url.pathname}`;
    const match = OPERATIONS.find(({ route }) => route.test(request));
    if (!match) throw new AwsError(400, 'UnknownOperationException', `The sandbox has no ${request}.`);
    const names = match.route.exec(request)!.slice(1).map(decodeURIComponent);
    const clusterName = url.pathname.startsWith('/clusters/') ? names.shift()! : '';
    const cluster = (): EksCluster => this.cluster(clusterName);
    const answer = await match.answer({
      eks: this,
      region,
      caller,
      names,
      query: url.searchParams,
      body,
      get cluster() {
        return cluster();
      },
    });
    const path = decodeURIComponent(url.pathname);
    if (method !== 'GET') this.changes.push({ time: Date.now(), operation: match.operation, path, body });
    return answer;
  }

  async launch(region: string, shape: ClusterShape): Promise<EksCluster> {
    const api = await (this.options.apiServer?.() ?? ApiServer.start({ controllers: true }));
    const front = await api.front();
    const address = { endpoint: front.url, certificateAuthority: { data: front.ca.base64 } };
    const cluster = new EksCluster(region, { ...shape, ...address }, api, front, this.faults, this.sts);
    this.options.onEndpoint?.(front);
    this.clusters.set(shape.name, cluster);
    return cluster;
  }

  /** Removes a cluster and all that is in it, as someone outside Terraform might. */
  async terminate(name: string): Promise<void> {
    const cluster = this.cluster(name);
    this.clusters.delete(name);
    const group = { GroupId: cluster.shape.resourcesVpcConfig.clusterSecurityGroupId };
    await this.moto.query(cluster.region, 'ec2', 'DeleteSecurityGroup', group);
    await cluster.stop();
  }
}
