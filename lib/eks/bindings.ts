import { lateRequire } from '../late-require';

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

export const aws = lateRequire<Modules>('@cdktf/provider-aws/lib/');
