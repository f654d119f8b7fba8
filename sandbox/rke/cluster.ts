import { CertificateAuthority, type ApiServer, type Front, type KeyPair } from '../kube';
import type { Credentials, NodeArguments, UpRequest } from './api';
import { SSH_PORT, type Machine } from './machine';

const API_PORT = 6443;

const nameOf = (node: NodeArguments): string => (node.hostname_override ?? node.address).toLowerCase();

/** Does to one API server and some machines what `rke up` and `rke remove` would. */
export class StandInCluster {
  /** Nodes of these names register and stay NotReady. */
  readonly notReady = new Set<string>();
  /** Told of each control-plane node's endpoint as it opens. */
  onEndpoint?: (front: Front) => void;
  private ca?: CertificateAuthority;
  private admin?: KeyPair;
  private nodes: readonly NodeArguments[] = [];
  private names: string[] = [];
  private readonly balancers: Front[] = [];

  constructor(
    private readonly server: ApiServer,
    private readonly machines: ReadonlyMap<string, Machine>,
  ) {}

  async up(request: UpRequest): Promise<Credentials> {
    this.requireSsh(request);
    const [rotation] = request.rotate_certificates;
    if (rotation && !this.ca) throw new Error('There are no old certificates to rotate.');
    if (!this.ca || rotation?.ca_certificates) this.ca = await CertificateAuthority.create();
    if (!this.admin || (rotation && (rotation.ca_certificates || !rotation.services?.length))) {
      this.admin = await this.ca.clientCertificate('kube-admin');
    }
    // Whenever it is asked to rotate, RKE does that and nothing else.
    if (!rotation) await this.reconcile(request);
    for (const front of [...this.balancers, ...this.nodes.map((node) => this.machineOf(node).api)]) {
      await front?.useCertificate({ ca: this.ca, names: this.names });
    }
    return { ca_crt: this.ca.pem, client_cert: this.admin.cert, client_key: this.admin.key };
  }

  async remove(): Promise<void> {
    for (const node of this.nodes) await this.leave(node);
    this.nodes = [];
    this.ca = this.admin = undefined;
  }

  /** An endpoint that passes TLS through, so it shows the control plane's certificate. */
  async loadBalancer(): Promise<Front> {
    const front = await this.server.front({ ca: this.ca, names: this.names.concat('localhost') });
    this.balancers.push(front);
    return front;
  }

  /** RKE tries each machine once. */
  private requireSsh({ nodes, bastion_host: bastion }: UpRequest): void {
    const away = [...bastion, ...nodes].filter(
      ({ address, port }) => !this.machines.get(address)?.running || Number(port) !== SSH_PORT,
    );
    if (away.length > 0) {
      throw new Error(`Hosts [${away.map(({ address }) => address).join()}] could not be contacted.`);
    }
  }

  private async reconcile({ nodes, authentication }: UpRequest): Promise<void> {
    const wanted = new Set(nodes.map((node) => JSON.stringify(node)));
    const present = new Set(this.nodes.map((node) => JSON.stringify(node)));
    for (const node of this.nodes) if (!wanted.has(JSON.stringify(node))) await this.leave(node);
    for (const node of nodes) if (!present.has(JSON.stringify(node))) await this.join(node);
    this.nodes = nodes;
    this.names = [
      ...nodes.filter(({ role }) => role.includes('controlplane')).map(({ address }) => address),
      ...(authentication[0]?.sans ?? []),
    ];
  }

  private async join(node: NodeArguments): Promise<void> {
    if (node.role.includes('controlplane')) {
      const front = await this.server.front({ host: node.address, port: API_PORT, ca: this.ca });
      this.machineOf(node).api = front;
      this.onEndpoint?.(front);
    }
    const roles = node.role.map((role): [string, string] => [`node-role.kubernetes.io/${role}`, 'true']);
    await this.server.nodes.register(nameOf(node), {
      labels: { ...node.labels, ...Object.fromEntries(roles) },
      taints: node.taints.map(({ effect = 'NoSchedule', ...taint }) => ({ ...taint, effect })),
    });
    if (!this.notReady.has(nameOf(node))) await this.server.nodes.markReady(nameOf(node));
  }

  private async leave(node: NodeArguments): Promise<void> {
    const machine = this.machineOf(node);
    machine.api?.stop();
    machine.api = undefined;
    await this.server.nodes.remove(nameOf(node));
  }

  private machineOf({ address }: NodeArguments): Machine {
    return this.machines.get(address)!;
  }
}
