import { Token } from 'cdktf';
import type { IConstruct } from 'constructs';
import type { ClusterNodes } from '../../.gen/providers/rke/cluster';
import { KUBERNETES_EFFECT, labelSyntaxProblem, taintsProblem, type Taint } from '../cluster/node-metadata';
import { hcl } from '../terraform/expression';
import { Input } from '../terraform/input';
import { mergeMaps, optionalLiteral } from '../terraform/literal';
import { hasToken } from '../terraform/text';
import { machineAddress, NODE_NAME, USER } from './formats';
import type { NodeOptions, NodeSettings } from './options';
import { Role } from './role';
import type { SshKey } from './ssh-key';

/** Tells the nodes of one group from the others. RKE sets labels through the API, whatever names a node. */
export const GROUP_LABEL = 'kubeready.internal/node-group';

export interface SshDefaults {
  readonly sshKey?: SshKey;
  readonly sshAgent?: boolean;
}

/** How RKE logs in to one machine. */
export function sshArguments(
  scope: IConstruct,
  prefix: string,
  own: { readonly sshKey?: SshKey; readonly sshPort?: number },
  defaults: SshDefaults,
): Partial<ClusterNodes> {
  const input = new Input(scope);
  const key = own.sshKey ?? defaults.sshKey;
  if (key && typeof key._arguments !== 'function') {
    throw input.problem('sshKey is not an SshKey. Use SshKey.fromFile or SshKey.fromValue.');
  }
  if (key && defaults.sshAgent) {
    throw input.problem('sshAgent makes RKE use the agent for every machine and ignore sshKey. Keep one.');
  }
  const port = input.integer(`${prefix}sshPort`, own.sshPort, 1, 65535);
  return {
    ...key?._arguments(scope),
    port: Token.isUnresolved(port) ? hcl`tostring(${port})` : port?.toString(),
  };
}

function mergeTaints(taints: Taint[]): ClusterNodes['taints'] {
  const byIdentity = new Map(taints.map((taint) => [`${taint.key}:${taint.effect}`, taint]));
  return [...byIdentity]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { key, value = '', effect }]) => ({ key, value, effect: KUBERNETES_EFFECT[effect] }));
}

/** The `nodes` blocks of one cluster. */
export class NodeList {
  readonly byName: Record<string, ClusterNodes> = {};
  private readonly owners = new Map<string, string>();

  constructor(private readonly defaults: SshDefaults) {}

  /** Checks and adds the nodes of one group, and returns their names and blocks. */
  add(
    scope: IConstruct,
    group: string,
    shared: NodeSettings,
    nodes: Record<string, NodeOptions>,
  ): [string, ClusterNodes][] {
    const input = new Input(scope);
    if (typeof nodes !== 'object' || !nodes || Array.isArray(nodes) || Token.isUnresolved(nodes)) {
      throw input.problem('nodes is not a plain map. Give each node a name that is known at synth.');
    }
    this.checkMetadata(input, '', shared);
    return Object.entries(nodes).map(([key, node]): [string, ClusterNodes] => {
      if (hasToken(key)) throw input.problem('A key of nodes is a token. Put the token in hostname.');
      const name = input.required('A key of nodes', key, NODE_NAME);
      const block = this.describe(scope, name, group, shared, node);
      this.claim(input, name, 'name', name);
      this.claim(input, name, 'hostname', block.hostnameOverride!);
      this.claim(input, name, 'address', block.address);
      this.byName[name] = block;
      return [name, block];
    });
  }

  /** In order of name, so that the order in the program does not matter. */
  blocks(): ClusterNodes[] {
    return Object.keys(this.byName)
      .sort()
      .map((name) => this.byName[name]);
  }

  /** Says which roles no node has. */
  roleProblems(externalEtcd: boolean): string[] {
    const needed = {
      CONTROL_PLANE: Role.CONTROL_PLANE,
      WORKER: Role.WORKER,
      ...(!externalEtcd && { ETCD: Role.ETCD }),
    };
    return Object.entries(needed)
      .filter(([, { name }]) => !Object.values(this.byName).some(({ role }) => role.includes(name)))
      .map(([member]) => `No node has Role.${member}. Add it to the roles of a node or of a node group.`);
  }

  private describe(
    scope: IConstruct,
    name: string,
    group: string,
    shared: NodeSettings,
    node: NodeOptions,
  ): ClusterNodes {
    const input = new Input(scope);
    const at = `nodes.${name}.`;
    this.checkMetadata(input, at, node);
    const { internalAddress: internal, sshKey = shared.sshKey, sshPort = shared.sshPort } = node;
    return {
      address: machineAddress(input, `${at}address`, node.address),
      internalAddress:
        internal === undefined ? undefined : machineAddress(input, `${at}internalAddress`, internal),
      hostnameOverride: this.hostname(input, `${at}hostname`, node.hostname ?? name),
      // RKE only stores this field, but a change to it makes the provider run RKE.
      nodeName: optionalLiteral(node.machineId),
      user: input.required(`${at}user`, (node.user ?? shared.user)!, USER),
      role: this.roles(input, `${at}roles`, node.roles ?? shared.roles),
      dockerSocket: optionalLiteral((node.dockerSocket ?? shared.dockerSocket)?.trim()),
      labels: mergeMaps(shared.labels, node.labels, { [GROUP_LABEL]: group }),
      taints: mergeTaints([...(shared.taints ?? []), ...(node.taints ?? [])]),
      ...sshArguments(scope, at, { sshKey, sshPort }, this.defaults),
    };
  }

  /** RKE stores the name in lower case, and any other spelling would show in every plan. */
  private hostname(input: Input, prop: string, value: string): string {
    const name = input.required(prop, value, NODE_NAME);
    return hasToken(name) ? hcl`lower(${name})` : name;
  }

  private roles(input: Input, prop: string, roles: Role[] | undefined): string[] {
    const known = Role.ALL.map(({ name }) => name);
    if (!Array.isArray(roles) || roles.length === 0 || roles.some((role) => !known.includes(role?.name))) {
      throw input.wrong(prop, roles, 'Role.ALL, or a list of Role.CONTROL_PLANE, Role.ETCD and Role.WORKER');
    }
    return known.filter((name) => roles.some((role) => role.name === name));
  }

  private checkMetadata(input: Input, at: string, { labels = {}, taints }: NodeSettings): void {
    const problem = labelSyntaxProblem(labels) ?? taintsProblem(taints);
    if (problem) throw input.problem(at + problem);
    if (Token.isUnresolved(taints)) throw input.problem(`${at}taints is a token. List each taint.`);
    const taken = Object.keys(labels).find(
      (key) => key === GROUP_LABEL || Role.ALL.some(({ name }) => key === `node-role.kubernetes.io/${name}`),
    );
    if (taken)
      throw input.problem(`${at}labels has "${taken}", which follows from roles and groups. Remove it.`);
  }

  private claim(input: Input, name: string, what: string, value: string): void {
    const owner = this.owners.get(`${what} ${value}`);
    if (owner)
      throw input.problem(`The nodes ${owner} and ${name} have the same ${what}, "${value}". Change one.`);
    this.owners.set(`${what} ${value}`, name);
  }
}
