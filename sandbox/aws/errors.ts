/** A refusal, as an AWS API words it. */
export class AwsError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const invalidParameter = (message: string): AwsError =>
  new AwsError(400, 'InvalidParameterException', message);

export const invalidRequest = (message: string): AwsError =>
  new AwsError(400, 'InvalidRequestException', message);

export const inUse = (message: string): AwsError => new AwsError(409, 'ResourceInUseException', message);

export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new AwsError(404, 'ResourceNotFoundException', `No ${what}.`);
  return value;
}
