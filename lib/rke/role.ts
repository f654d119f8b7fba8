/** What a node runs. A cluster needs each role on at least one node. */
export class Role {
  /** The API server, the scheduler and the controller manager. */
  static readonly CONTROL_PLANE: Role = new Role('controlplane');
  /** A member of the cluster's database. */
  static readonly ETCD: Role = new Role('etcd');
  /** Workloads. */
  static readonly WORKER: Role = new Role('worker');
  /** All three roles. */
  static readonly ALL: Role[] = [Role.CONTROL_PLANE, Role.ETCD, Role.WORKER];

  private constructor(
    /** RKE's name for the role. */
    readonly name: string,
  ) {}
}
