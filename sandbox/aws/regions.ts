import { partition } from '@aws-sdk/util-endpoints';

/** moto's account. */
export const ACCOUNT = '123456789012';

export const partitionOf = (region: string): string => partition(region).name;

export const dnsSuffixOf = (region: string): string => partition(region).dnsSuffix;

export function arn(region: string, service: string, resource: string): string {
  const isGlobal = service === 'iam' || service === 'sts';
  return `arn:${partitionOf(region)}:${service}:${isGlobal ? '' : region}:${ACCOUNT}:${resource}`;
}

/** The name at the end of an ARN, without its path. */
export const nameIn = (resourceArn: string): string => resourceArn.split('/').at(-1)!;
