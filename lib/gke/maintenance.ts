import type { ContainerClusterMaintenancePolicy } from '@cdktf/provider-google/lib/container-cluster';
import { Token } from 'cdktf';
import { hcl } from '../terraform/expression';
import { literal } from '../terraform/literal';
import { hasToken } from '../terraform/text';
import type { Format, Input } from '../terraform/input';
import { ExclusionScope, Weekday, type Maintenance } from './maintenance-options';

const CLOCK: Format = {
  pattern: /^([01]?\d|2[0-3]):[0-5]\d$/,
  rule: 'a time of day in UTC, such as "03:00"',
};
const INSTANT: Format = {
  pattern: /^\d{4}-\d\d-\d\d([t ]\d\d:\d\d(:\d\d(\.\d+)?)?(z|[-+]\d\d:\d\d))?$/,
  rule: 'a date such as "2027-11-20", or a time with its offset such as "2027-11-20T00:00:00+01:00"',
};

/** GKE answers in this form, and any other would show as a change in every plan. */
const utc = (time: number): string => new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');

function instant(input: Input, prop: string, value: string): string {
  const text = input.required(prop, value, INSTANT);
  if (hasToken(text)) return text;
  const [day, time] = [text.slice(0, 10), Date.parse(text.toUpperCase())];
  // Date.parse takes 30 February for a day in March.
  if (Number.isNaN(time) || !utc(Date.parse(day)).startsWith(day))
    throw input.wrong(prop, value, INSTANT.rule);
  return utc(time);
}

function recurrence(input: Input, days: Weekday[], hours: number): string {
  const chosen = input.members('maintenance.days', days, Weekday);
  if (chosen.some((day) => Token.isUnresolved(day))) {
    throw input.problem('maintenance.days holds a token. Use members of Weekday.');
  }
  // GKE wants 48 hours in any 32 days, and some spans of 32 days have only four of each chosen day.
  const worstCase = 4 * chosen.length * hours;
  if (!Token.isUnresolved(hours) && worstCase < 48) {
    throw input.problem(
      `maintenance gives GKE as few as ${worstCase} hours in 32 days, and it needs 48. Add days or hours.`,
    );
  }
  const week = Object.values(Weekday).filter((day) => chosen.includes(day));
  return `FREQ=WEEKLY;BYDAY=${week.join(',')}`;
}

export function maintenancePolicy(input: Input, maintenance: Maintenance): ContainerClusterMaintenancePolicy {
  const startTime = input.required('maintenance.startTime', maintenance.startTime, CLOCK);
  const hours = input.integer('maintenance.hours', maintenance.hours ?? 4, 4, 24);
  // The date only anchors the recurrence.
  const start = `2025-01-01T${startTime.padStart(5, '0')}:00Z`;
  return {
    recurringWindow: {
      startTime: start,
      endTime: hcl`timeadd(${start}, ${`${hours}h`})`,
      recurrence: recurrence(input, maintenance.days ?? Object.values(Weekday), hours),
    },
    maintenanceExclusion: Object.entries(maintenance.exclusions ?? {}).map(([name, exclusion]) => {
      const prop = `maintenance.exclusions.${name}`;
      const from = instant(input, `${prop}.start`, exclusion.start);
      const to = instant(input, `${prop}.end`, exclusion.end);
      if (!hasToken(from + to) && to <= from)
        throw input.wrong(`${prop}.end`, exclusion.end, 'a time after start');
      const scope = input.member(
        `${prop}.scope`,
        exclusion.scope ?? ExclusionScope.NO_UPGRADES,
        ExclusionScope,
      );
      return { exclusionName: literal(name), startTime: from, endTime: to, exclusionOptions: { scope } };
    }),
  };
}
