import type {
  ContainerNodePoolConfig,
  ContainerNodePoolUpgradeSettings,
} from '@cdktf/provider-google/lib/container-node-pool';
import { hcl } from '../terraform/expression';
import type { Format, Input } from '../terraform/input';
import { ReleaseChannel } from './maintenance-options';
import type { BlueGreenUpgrade, NodePoolOptions, SurgeUpgrade } from './node-pool-options';

/** In one zone of a pool. */
export const MOST_NODES = 2000;
const WEEK = 7 * 24 * 3600;

// GKE reports the full version, so a shorter one would show as a change in every plan.
const FULL_VERSION: Format = {
  pattern: /^1\.\d+\.\d+-gke\.\d+$/,
  rule: 'a full version such as "1.34.1-gke.1000"',
};

function surge(input: Input, options: SurgeUpgrade): ContainerNodePoolUpgradeSettings {
  const maxSurge = input.integer('surgeUpgrade.maxSurge', options.maxSurge ?? 1, 0, MOST_NODES);
  const maxUnavailable = input.integer(
    'surgeUpgrade.maxUnavailable',
    options.maxUnavailable ?? 0,
    0,
    MOST_NODES,
  );
  if (maxSurge === 0 && maxUnavailable === 0) {
    throw input.wrong(
      'surgeUpgrade',
      options,
      'a maxSurge or a maxUnavailable above 0, or no node can be upgraded',
    );
  }
  return { strategy: 'SURGE', maxSurge, maxUnavailable };
}

function blueGreen(input: Input, options: BlueGreenUpgrade): ContainerNodePoolUpgradeSettings {
  const duration = (prop: string, seconds: number): string =>
    `${hcl`tostring(${input.integer(`blueGreenUpgrade.${prop}`, seconds, 0, WEEK)})`}s`;
  return {
    strategy: 'BLUE_GREEN',
    blueGreenSettings: {
      nodePoolSoakDuration: duration('poolSoakSeconds', options.poolSoakSeconds ?? 3600),
      standardRolloutPolicy: {
        batchNodeCount: input.integer('blueGreenUpgrade.batchSize', options.batchSize ?? 1, 1, MOST_NODES),
        batchSoakDuration: duration('batchSoakSeconds', options.batchSoakSeconds ?? 0),
      },
    },
  };
}

export function upgradeConfig(
  input: Input,
  options: NodePoolOptions,
  channel: ReleaseChannel | undefined,
): Partial<ContainerNodePoolConfig> {
  if (options.surgeUpgrade && options.blueGreenUpgrade) {
    throw input.problem('surgeUpgrade and blueGreenUpgrade are both given. Keep one.');
  }
  const version = input.optional('version', options.version, FULL_VERSION);
  if (version && (channel ?? ReleaseChannel.NONE) !== ReleaseChannel.NONE) {
    throw input.problem(
      `version is "${version}", but GKE upgrades every node in the ${channel} release channel. ` +
        "Leave version out, or set the cluster's releaseChannel to ReleaseChannel.NONE.",
    );
  }
  return {
    version,
    management: { autoRepair: true, autoUpgrade: version === undefined },
    upgradeSettings: options.blueGreenUpgrade
      ? blueGreen(input, options.blueGreenUpgrade)
      : surge(input, options.surgeUpgrade ?? {}),
  };
}
