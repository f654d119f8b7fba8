import { setTimeout as sleep } from 'node:timers/promises';
import { KubeClient } from './client';
import { ControlPlane } from './control-plane';
import { Front, type FrontOptions } from './front';
import { Nodes } from './nodes';
import { CertificateAuthority } from './pki';
import { Upstream } from './upstream';

const START_TIMEOUT = 180_000;

export interface ApiServerOptions {
  /**
   * Whether to run the controller manager, without which no namespace gets a default service account
   * and none is ever fully deleted.
   * @default false
   */
  readonly controllers?: boolean;
}

async function untilAnswered(plane: ControlPlane, admin: KubeClient, path: string): Promise<void> {
  const deadline = Date.now() + START_TIMEOUT;
  for (;;) {
    plane.assertRunning();
    const { status, body } = await admin
      .request('GET', path)
      .catch((error) => ({ status: 0, body: String(error) }));
    if (status === 200) return;
    if (Date.now() > deadline) throw new Error(`The API server never answered ${path} with 200: ${body}`);
    await sleep(200);
  }
}

/** One cluster: a real kube-apiserver on its own etcd. Clients reach it through fronts. */
export class ApiServer {
  /** Resolves once the server is ready. Its programs end with `stop`, or with this process. */
  static async start({ controllers = false }: ApiServerOptions = {}): Promise<ApiServer> {
    const [ca, proxyCa] = [await CertificateAuthority.create(), await CertificateAuthority.create()];
    const plane = new ControlPlane(ca);
    try {
      const url = await plane.startApi(proxyCa);
      const certificate = await ca.clientCertificate('sandbox-admin');
      const admin = new KubeClient(url, { ca: ca.pem, ...certificate });
      await untilAnswered(plane, admin, '/readyz');
      await untilAnswered(plane, admin, '/api/v1/namespaces/default');
      if (controllers) {
        plane.startControllers(url, certificate);
        await untilAnswered(plane, admin, '/api/v1/namespaces/default/serviceaccounts/default');
      }
      const upstream = new Upstream(url, ca.pem, await proxyCa.clientCertificate('front', []));
      return new ApiServer(ca, admin, plane, upstream);
    } catch (error) {
      await plane.stop();
      throw error;
    }
  }

  readonly nodes: Nodes;
  private readonly fronts: Front[] = [];

  private constructor(
    readonly ca: CertificateAuthority,
    /** Goes straight to the server: no front records it, and no fault touches it. */
    readonly admin: KubeClient,
    private readonly plane: ControlPlane,
    private readonly upstream: Upstream,
  ) {
    this.nodes = new Nodes(admin);
  }

  /** A new, healthy endpoint of this cluster. */
  async front(options: FrontOptions = {}): Promise<Front> {
    const front = new Front(this.upstream, options.ca ?? this.ca, options);
    this.fronts.push(front);
    await front.useCertificate({});
    await front.restore();
    return front;
  }

  /** Stops the programs and every front. */
  async stop(): Promise<void> {
    this.fronts.forEach((front) => front.stop());
    this.upstream.close();
    await this.plane.stop();
  }
}
