import { createHash } from 'node:crypto';
import { arn } from './regions';

const IMAGE_PARAMETER =
  /^\/aws\/service\/(eks\/optimized-ami|bottlerocket|ami-windows-latest)\/.*\/image_id$/;

/** The answer to GetParameter for the public node images, which moto lacks. Each has an id of its own. */
export function imageParameter(
  region: string,
  name: string | undefined,
  release: number,
): object | undefined {
  if (!name || !IMAGE_PARAMETER.test(name)) return undefined;
  const image = `ami-${createHash('sha256').update(`${name} ${release}`).digest('hex').slice(0, 17)}`;
  const ARN = arn(region, 'ssm', `parameter${name}`);
  return { Parameter: { Name: name, ARN, Type: 'String', DataType: 'text', Value: image, Version: 1 } };
}
