import { readFileSync } from 'node:fs';

/** What an app is to synthesize. Groups and objects are for each cluster. */
export interface Job {
  readonly clusters: number;
  readonly groups: number;
  readonly objects: number;
}

export const job = JSON.parse(readFileSync('job.json', 'utf8')) as Job;

export const SUBNETS = ['a', 'b', 'c'].map((zone) => `subnet-0123456789abcdef${zone}`);

export const names = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${prefix}-${index}`);

/** Of every three EKS groups, one is plain, one has a script, and one has a script and its own image. */
export const eksGroups = names('group', job.groups).map((name, index) => ({
  name,
  script: index % 3 > 0 ? `sysctl -w vm.max_map_count=${262144 + index}` : undefined,
  amiId: index % 3 === 2 ? 'ami-0123456789abcdef0' : undefined,
}));
