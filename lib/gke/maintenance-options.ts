/** How soon a cluster gets new versions of Kubernetes. */
export enum ReleaseChannel {
  /** Weeks after their release. */
  RAPID = 'RAPID',
  /** Two to three months after the rapid channel. */
  REGULAR = 'REGULAR',
  /** Two to three months after the regular channel. */
  STABLE = 'STABLE',
  /** As the regular channel, but a minor version is kept for up to 24 months. Not for Autopilot. */
  EXTENDED = 'EXTENDED',
  /** No channel, so that node pools can turn automatic upgrades off. Not for Autopilot. */
  NONE = 'UNSPECIFIED',
}

/** A day of the week, in UTC. */
export enum Weekday {
  /** Monday. */
  MONDAY = 'MO',
  /** Tuesday. */
  TUESDAY = 'TU',
  /** Wednesday. */
  WEDNESDAY = 'WE',
  /** Thursday. */
  THURSDAY = 'TH',
  /** Friday. */
  FRIDAY = 'FR',
  /** Saturday. */
  SATURDAY = 'SA',
  /** Sunday. */
  SUNDAY = 'SU',
}

/** What a maintenance exclusion holds back. */
export enum ExclusionScope {
  /** Every upgrade. */
  NO_UPGRADES = 'NO_UPGRADES',
  /** Upgrades to a new minor version. */
  NO_MINOR_UPGRADES = 'NO_MINOR_UPGRADES',
  /** Upgrades to a new minor version, and every upgrade of nodes. */
  NO_MINOR_OR_NODE_UPGRADES = 'NO_MINOR_OR_NODE_UPGRADES',
}

/** A period without automatic upgrades. */
export interface MaintenanceExclusion {
  /** When it begins: a date, or a time with its offset such as `2027-11-20T00:00:00+01:00`. */
  readonly start: string;

  /** When it ends, in the same form. */
  readonly end: string;

  /**
   * What it holds back.
   * @default ExclusionScope.NO_UPGRADES
   */
  readonly scope?: ExclusionScope;
}

/** When GKE may upgrade the cluster by itself. */
export interface Maintenance {
  /** When the window opens, as `HH:MM` in UTC. */
  readonly startTime: string;

  /**
   * How long it stays open, from 4 to 24 hours.
   * @default 4
   */
  readonly hours?: number;

  /**
   * The days on which it opens.
   * @default - every day
   */
  readonly days?: Weekday[];

  /**
   * Periods without upgrades, by name.
   * @default - none
   */
  readonly exclusions?: Record<string, MaintenanceExclusion>;
}
