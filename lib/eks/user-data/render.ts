import type { Precondition } from 'cdktf';
import type { IConstruct } from 'constructs';
import { labelsProblem, taintsProblem } from '../../cluster/node-metadata';
import { invalid } from '../../terraform/errors';
import { NodeMode, type UserDataOptions } from './options';

export interface LaunchTemplateUserData {
  /** For `user_data`, as it is. Absent when the node needs none. */
  readonly base64?: string;
  /** For `lifecycle.precondition`. */
  readonly preconditions: Precondition[];
}

export function render({ image, mode, bootstrap }: UserDataOptions): string | undefined {
  if (mode === NodeMode.MANAGED && image.amiId === undefined && bootstrap === undefined) return undefined;
  throw new Error(`User data for ${image.family} cannot be rendered yet.`);
}

/** User data for a node group of ours, which gives labels and taints to the EKS API too when it is managed. */
export function nodeGroupUserData(scope: IConstruct, options: UserDataOptions): LaunchTemplateUserData {
  const problem = labelsProblem(options.labels) ?? taintsProblem(options.taints);
  if (problem) throw invalid(scope, problem);
  return { base64: render(options), preconditions: [] };
}
