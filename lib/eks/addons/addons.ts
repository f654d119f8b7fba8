import { Token, type TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { TaintEffect, type Taint } from '../../cluster/node-metadata';
import { dependOn } from '../../terraform/blocks';
import { Input } from '../../terraform/input';
import { hasToken } from '../../terraform/text';
import type { Account } from '../account';
import type { ClusterFacts } from '../facts';
import { ADDON_NAME } from '../formats';
import type { WorkloadRoles } from '../iam/workload-roles';
import { AddonOrder, DefaultAddon, type AddonOptions } from './addon-options';
import { InstalledAddon } from './installed-addon';
import { KNOWN_ADDONS, POD_IDENTITY_AGENT } from './known-addons';

/** A node group, as the add-ons see it. */
export interface Capacity {
  readonly resource: TerraformResource;
  /** Whether it starts with at least one Linux node. */
  readonly runsLinuxPods: boolean;
  readonly taints: Taint[];
  readonly holdWorkloads: boolean;
}

/** Taints that CoreDNS tolerates, and those that a CNI or CSI driver takes off once it runs. */
const HARMLESS_TAINT = /^CriticalAddonsOnly$|^node-role\.kubernetes\.io\/control-plane$|not-ready$/;

function repels({ key, effect }: Taint): boolean {
  return effect !== TaintEffect.PREFER_NO_SCHEDULE && !hasToken(key) && !HARMLESS_TAINT.test(key);
}

function canRun({ name, options }: InstalledAddon, { runsLinuxPods, taints }: Capacity): boolean {
  const configuration = options?.configuration ?? {};
  const mayTolerate =
    name !== String(DefaultAddon.COREDNS) ||
    Token.isUnresolved(configuration) ||
    'tolerations' in configuration;
  return runsLinuxPods && (mayTolerate || Token.isUnresolved(taints) || !taints.some(repels));
}

/** A cluster's add-ons, and the edges between them and its node groups. */
export class Addons extends Construct {
  readonly installed = new Map<string, InstalledAddon>();
  private readonly groups: Capacity[] = [];

  constructor(
    scope: Construct,
    private readonly account: Account,
    private readonly facts: ClusterFacts,
    private readonly identities: WorkloadRoles,
    private readonly onInstall: (addon: InstalledAddon) => void,
  ) {
    super(scope, 'Addons');
  }

  /** Installs an add-on that `add` may still configure. */
  ensure(name: string): void {
    if (!this.installed.has(name)) this.install(name).followClusterVersion();
  }

  add(givenName: string, options: AddonOptions): InstalledAddon {
    const input = new Input(this);
    if (hasToken(givenName)) throw input.problem('An add-on is named by a token. Use a plain string.');
    const name = input.required('name', givenName, ADDON_NAME);
    const order = input.member('order', options.order, AddonOrder);
    const addon = this.installed.get(name) ?? this.install(name, order);
    addon.configure(options, this.identities);
    if (order !== undefined && order !== addon.order) {
      throw new Input(addon).problem(
        `order is ${order}, but this add-on works only ${addon.order}. Leave it out.`,
      );
    }
    if (addon.role) this.linkAgent(addon);
    return addon;
  }

  addCapacity(group: Capacity): void {
    this.groups.push(group);
    for (const addon of this.installed.values()) this.link(addon, group);
  }

  /** Names each known add-on that would stay degraded until its time-out. */
  homeless(): string[] {
    const stranded = [...this.installed.values()].filter(
      (addon) =>
        addon.known &&
        addon.order === AddonOrder.AFTER_NODES &&
        addon.options?.order === undefined &&
        !this.groups.some((group) => canRun(addon, group)),
    );
    return stranded.map(({ name }) => {
      const isDns = name === String(DefaultAddon.COREDNS);
      const fix = isDns
        ? ' and no taint but CriticalAddonsOnly, or give the add-on tolerations in its configuration, or leave ' +
          'DefaultAddon.COREDNS out of defaultAddons. If'
        : '. If';
      return (
        `The add-on ${name}${isDns ? ' (CoreDNS)' : ''} has no node to run on. Add a Linux node group with a ` +
        `minSize of 1 or more${fix} the nodes come from elsewhere, say so with ` +
        `addAddon('${name}', { order: AddonOrder.AFTER_NODES }).`
      );
    });
  }

  private install(name: string, given?: AddonOrder): InstalledAddon {
    const usual = KNOWN_ADDONS.get(name)?.beforeNodes ? AddonOrder.BEFORE_NODES : AddonOrder.AFTER_NODES;
    const addon = new InstalledAddon(this, name, this.account, this.facts, given ?? usual);
    for (const other of this.installed.values()) {
      // A group that holds nothing back is no link between the two.
      const [early, late] = addon.order === AddonOrder.BEFORE_NODES ? [addon, other] : [other, addon];
      if (early.order !== late.order) dependOn(late.resource, [early.resource]);
    }
    this.installed.set(name, addon);
    for (const group of this.groups) this.link(addon, group);
    this.onInstall(addon);
    return addon;
  }

  private link(addon: InstalledAddon, group: Capacity): void {
    if (addon.order === AddonOrder.BEFORE_NODES) dependOn(group.resource, [addon.resource]);
    else if (group.holdWorkloads && group.runsLinuxPods) dependOn(addon.resource, [group.resource]);
  }

  private linkAgent(addon: InstalledAddon): void {
    const agent = this.requireAgent();
    if (agent && agent !== addon && addon.order === agent.order) dependOn(addon.resource, [agent.resource]);
  }

  /** Pod identities need the agent. On a cluster made elsewhere it may well be there already. */
  requireAgent(): InstalledAddon | undefined {
    if (this.facts.isOurs) this.ensure(POD_IDENTITY_AGENT);
    return this.installed.get(POD_IDENTITY_AGENT);
  }
}
