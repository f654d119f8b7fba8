import * as fs from 'node:fs';
import * as http from 'node:http';
import * as https from 'node:https';
import * as path from 'node:path';
import { ApiServer, CertificateAuthority, Listener, loopbackAddress, type Front, type User } from '../kube';
import { Proxy } from '../network';
import { temporaryFolder } from '../tools';
import { GkeCluster, type Timing } from './cluster';
import { Container } from './container';
import { Endpoints } from './endpoints';
import { Iam } from './iam';
import { Identities } from './identities';
import type { ClusterRecord } from './records';
import { ApiError, router, type Route } from './router';

export type { GkeCluster } from './cluster';

export const PROJECT = 'sandbox-project';
/** Whose access token is in the environment. */
export const RUNNER = 'runner@example.com';

/** The hosts that the Google provider and google-auth-library have no setting for. */
const FIXED_HOSTS = ['oauth2.googleapis.com', 'iamcredentials.googleapis.com'];

export interface GoogleCloudOptions {
  /**
   * The API server of every cluster. The caller stops it.
   * @default each cluster gets its own
   */
  readonly api?: ApiServer;
  /** Called with each endpoint of a cluster before GKE reports it. */
  readonly onEndpoint?: (front: Front) => void;
  /**
   * Whether private endpoints can be reached.
   * @default false
   */
  readonly insideVpc?: boolean;
}

/** A stand-in for the parts of Google Cloud that a GKE cluster needs, with real API servers as clusters. */
export class GoogleCloud {
  static async start(options: GoogleCloudOptions = {}): Promise<GoogleCloud> {
    const cloud = new GoogleCloud(options, await CertificateAuthority.create());
    await cloud.listen();
    return cloud;
  }

  readonly identities = new Identities();
  readonly iam = new Iam();
  /** Who may use the APIs and the clusters. Everyone else gets 403. */
  readonly owners = new Set([RUNNER]);
  /** It may be changed at any time. */
  readonly timing: Timing = { nodes: 1000, kubeDns: 2000, outageAfterPool: 0 };
  /** What was asked of the metadata server, which refuses everything. */
  readonly metadataRequests: string[] = [];
  /** Sends Terraform's Google provider, and ours, here and nowhere else. */
  readonly env: Record<string, string> = {};

  private proxy!: Proxy;
  private readonly host = loopbackAddress();
  private readonly closers: (() => void)[] = [];
  private readonly container = new Container(this.iam, {
    launch: (name, record) => this.launch(name, record),
    retire: async (cluster) => {
      cluster.stop();
      if (!this.options.api) await cluster.api.stop();
    },
  });

  private constructor(
    private readonly options: GoogleCloudOptions,
    /** Stands for the public roots. */
    readonly publicCa: CertificateAuthority,
  ) {}

  /** Each outside host that was asked for. None was reached. */
  get proxied(): string[] {
    return this.proxy.targets;
  }

  get clusters(): GkeCluster[] {
    return [...this.container.clusters.values()];
  }

  cluster(name: string): GkeCluster {
    const cluster = this.clusters.find(({ record }) => record.name === name);
    if (!cluster) throw new Error(`The sandbox has no cluster named ${name}.`);
    return cluster;
  }

  async stop(): Promise<void> {
    this.closers.forEach((close) => close());
    await Promise.all(this.clusters.map((cluster) => this.container.delete(cluster)));
  }

  private async listen(): Promise<void> {
    const certificate = await this.publicCa.serverCertificate([this.host, ...FIXED_HOSTS]);
    const guarded = [...this.iam.routes, ...this.container.routes].map((route) => this.forOwners(route));
    const server = https.createServer(certificate, router([...this.identities.routes, ...guarded]));
    const apis = await this.open(server);
    const metadata = await this.open(
      http.createServer((request, response) => {
        this.metadataRequests.push(request.url!);
        response.writeHead(403).end();
      }),
    );
    // The provider also asks openidconnect.googleapis.com who it is, and carries on once that is refused.
    this.proxy = await Proxy.connect({ names: Object.fromEntries(FIXED_HOSTS.map((name) => [name, apis])) });
    this.closers.push(() => this.proxy.stop());
    const roots = path.join(temporaryFolder('google'), 'roots.pem');
    fs.writeFileSync(roots, this.publicCa.pem);
    const endpoint = (service: string): string => `https://${apis.address}/${service}/v1/`;
    Object.assign(this.env, {
      GOOGLE_PROJECT: PROJECT,
      GOOGLE_OAUTH_ACCESS_TOKEN: this.identities.accessToken(RUNNER),
      GOOGLE_CONTAINER_CUSTOM_ENDPOINT: endpoint('container'),
      GOOGLE_COMPUTE_CUSTOM_ENDPOINT: endpoint('compute'),
      GOOGLE_IAM_CUSTOM_ENDPOINT: endpoint('iam'),
      GOOGLE_RESOURCE_MANAGER_CUSTOM_ENDPOINT: endpoint('resourcemanager'),
      GOOGLE_CLOUD_BILLING_CUSTOM_ENDPOINT: endpoint('billing'),
      // Go's client asks for a project id there even when it has a token.
      GCE_METADATA_HOST: metadata.address,
      HTTPS_PROXY: this.proxy.url,
      HTTP_PROXY: this.proxy.url,
      NO_PROXY: `${this.host},127.0.0.1,localhost`,
      SSL_CERT_FILE: roots,
      NODE_EXTRA_CA_CERTS: roots,
    });
  }

  private async open(server: http.Server): Promise<Listener> {
    const listener = await new Listener(server, this.host).open();
    this.closers.push(() => listener.close());
    return listener;
  }

  private forOwners({ pattern, handle }: Route): Route {
    return {
      pattern,
      handle: (call) => {
        const caller = this.identities.caller(call.token);
        if (!this.owners.has(caller)) throw new ApiError(403, `${caller} does not have permission.`);
        return handle(call);
      },
    };
  }

  private kubernetesUser(token: string): User | undefined {
    const username = this.identities.grantOf(token)?.email;
    return username ? { username, groups: this.owners.has(username) ? ['system:masters'] : [] } : undefined;
  }

  private async launch(name: string, record: ClusterRecord): Promise<GkeCluster> {
    const api = this.options.api ?? (await ApiServer.start());
    const endpoints = await Endpoints.create(api, {
      host: this.host,
      ca: this.publicCa,
      authenticate: (token) => this.kubernetesUser(token),
      insideVpc: this.options.insideVpc ?? false,
      onEndpoint: (front) => this.options.onEndpoint?.(front),
    });
    await endpoints.configure(record.controlPlaneEndpointsConfig);
    return new GkeCluster(name, record, api, endpoints, this.timing);
  }
}
