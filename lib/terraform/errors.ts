import type { IConstruct } from 'constructs';

/** An error about a construct's props. The message names the prop, the value received and the fix. */
export function invalid(scope: IConstruct, message: string): Error {
  return new Error(`${scope.node.path}: ${message}`);
}
