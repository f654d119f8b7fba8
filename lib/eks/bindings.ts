import type { Construct } from 'constructs';

interface Modules {
  'autoscaling-group': typeof import('@cdktf/provider-aws/lib/autoscaling-group');
  'cloudwatch-log-group': typeof import('@cdktf/provider-aws/lib/cloudwatch-log-group');
  'data-aws-caller-identity': typeof import('@cdktf/provider-aws/lib/data-aws-caller-identity');
  'data-aws-eks-addon-version': typeof import('@cdktf/provider-aws/lib/data-aws-eks-addon-version');
  'data-aws-iam-session-context': typeof import('@cdktf/provider-aws/lib/data-aws-iam-session-context');
  'data-aws-partition': typeof import('@cdktf/provider-aws/lib/data-aws-partition');
  'data-aws-region': typeof import('@cdktf/provider-aws/lib/data-aws-region');
  'data-aws-ssm-parameter': typeof import('@cdktf/provider-aws/lib/data-aws-ssm-parameter');
  'eks-access-entry': typeof import('@cdktf/provider-aws/lib/eks-access-entry');
  'eks-access-policy-association': typeof import('@cdktf/provider-aws/lib/eks-access-policy-association');
  'eks-addon': typeof import('@cdktf/provider-aws/lib/eks-addon');
  'eks-cluster': typeof import('@cdktf/provider-aws/lib/eks-cluster');
  'eks-node-group': typeof import('@cdktf/provider-aws/lib/eks-node-group');
  'eks-pod-identity-association': typeof import('@cdktf/provider-aws/lib/eks-pod-identity-association');
  'iam-instance-profile': typeof import('@cdktf/provider-aws/lib/iam-instance-profile');
  'iam-openid-connect-provider': typeof import('@cdktf/provider-aws/lib/iam-openid-connect-provider');
  'iam-role': typeof import('@cdktf/provider-aws/lib/iam-role');
  'iam-role-policy': typeof import('@cdktf/provider-aws/lib/iam-role-policy');
  'iam-role-policy-attachment': typeof import('@cdktf/provider-aws/lib/iam-role-policy-attachment');
  'kms-key': typeof import('@cdktf/provider-aws/lib/kms-key');
  'launch-template': typeof import('@cdktf/provider-aws/lib/launch-template');
  'vpc-security-group-ingress-rule': typeof import('@cdktf/provider-aws/lib/vpc-security-group-ingress-rule');
}

/** Loads a binding when it is first used, because `@cdktf/provider-aws` is an optional peer. */
export function aws<Name extends keyof Modules>(name: Name): Modules[Name] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require(`@cdktf/provider-aws/lib/${name}`) as Modules[Name];
}

/**
 * Constructs a resource of which a stack may have thousands.
 *
 * Its binding records a stack trace for each of dozens of nested blocks, used or not, and nothing shows them.
 * Turning those into text would be a fifth of the whole synth.
 */
export function construct<Config, Resource>(
  Binding: new (scope: Construct, id: string, config: Config) => Resource,
  scope: Construct,
  id: string,
  config: NoInfer<Config>,
): Resource {
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const original = Error.prepareStackTrace;
  Error.prepareStackTrace = () => '';
  try {
    return new Binding(scope, id, config);
  } finally {
    Error.prepareStackTrace = original;
  }
}
