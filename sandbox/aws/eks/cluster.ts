import type { ApiServer, Front, User } from '../../kube';
import { nameIn } from '../regions';
import type { Sts } from '../sts';
import { Machines, type NodeFaults, type NodeSurroundings } from './machines';
import type {
  AccessEntryShape,
  AccessPolicyShape,
  AddonShape,
  ClusterShape,
  NodeGroupShape,
  PodIdentityShape,
} from './shapes';
import { verifyToken } from './tokens';

/** Switches that may be changed at any time. For faults of the API server, use a cluster's `front`. */
export interface EksFaults extends NodeFaults {
  /** Milliseconds for which a token is accepted. */
  tokenLife: number;
}

interface DaemonSet {
  readonly spec: { template: { spec: { volumes?: { hostPath?: { path: string } }[] } } };
}

const RECONCILE_INTERVAL = 250;

/** One EKS cluster: what the EKS API knows of it, and the real API server behind it. */
export class EksCluster implements NodeSurroundings {
  readonly nodeGroups = new Map<string, NodeGroupShape>();
  readonly addons = new Map<string, AddonShape>();
  readonly accessEntries = new Map<string, AccessEntryShape>();
  /** By principal, then by policy. */
  readonly accessPolicies = new Map<string, Map<string, AccessPolicyShape>>();
  readonly podIdentities = new Map<string, PodIdentityShape>();
  readonly machines = new Machines(this);
  private readonly timer: NodeJS.Timeout;

  constructor(
    readonly region: string,
    readonly shape: ClusterShape,
    readonly api: ApiServer,
    readonly front: Front,
    readonly faults: EksFaults,
    sts: Sts,
  ) {
    front.authenticate = (token) => {
      const identity = verifyToken(token, { name: shape.name, region, tokenLife: faults.tokenLife }, sts);
      return identity && this.userFor(identity.principalArn);
    };
    // A pass that fails, as when the server is being stopped, is made up for by the next.
    const pass = (): void => void this.machines.reconcile().catch(() => {});
    this.timer = setInterval(pass, RECONCILE_INTERVAL).unref();
  }

  admitsNodesOf(roleArn: string): boolean {
    return this.accessEntries.get(roleArn)?.type.startsWith('EC2') ?? false;
  }

  /** Whether there is a CNI: EKS's, or any DaemonSet that writes a CNI configuration. */
  async hasNetwork(): Promise<boolean> {
    if (this.shape.bootstrapSelfManagedAddons || this.addons.has('vpc-cni')) return true;
    const daemons = await this.api.admin.list<DaemonSet>('/apis/apps/v1/daemonsets');
    const volumes = daemons.flatMap(({ spec }) => spec.template.spec.volumes ?? []);
    return volumes.some(({ hostPath }) => hostPath?.path === '/etc/cni/net.d');
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.api.stop();
  }

  /** Of the access policies, only the cluster administrator's grants anything here. */
  private userFor(principalArn: string): User | undefined {
    const entry = this.accessEntries.get(principalArn);
    if (!entry) return undefined;
    const isAdministrator = [...(this.accessPolicies.get(principalArn)?.values() ?? [])].some(
      ({ policyArn, accessScope }) =>
        nameIn(policyArn) === 'AmazonEKSClusterAdminPolicy' && accessScope.type === 'cluster',
    );
    const groups = [...entry.kubernetesGroups, ...(isAdministrator ? ['system:masters'] : [])];
    return { username: entry.username, groups };
  }
}
