import type { Format } from '../terraform/input';

const exact = (pattern: RegExp, rule: string): Format => ({ pattern, rule, keepCase: true });

const NAME_RULE = "letters, digits, '-' and '_', beginning with a letter or digit";

export const CLUSTER_NAME = exact(/^[0-9A-Za-z][\w-]{0,99}$/, `at most 100 ${NAME_RULE}`);
/** The name is also the value of a label, which cannot end in '-' or '_'. */
export const GROUP_NAME = exact(
  /^[0-9A-Za-z]([\w-]{0,61}[0-9A-Za-z])?$/,
  "at most 63 letters, digits, '-' and '_', with a letter or digit at each end",
);
export const VERSION: Format = {
  pattern: /^1\.\d{2,}$/,
  rule: 'a minor version as a string, such as "1.34"',
};
export const RELEASE = exact(/^\d[\w.-]+$/, 'an AMI release such as "1.34.1-20251103"');
export const INSTANCE_TYPE: Format = {
  pattern: /^[a-z0-9-]+\.[a-z0-9-]+$/,
  rule: 'a type such as "m7i.large"',
};
export const VOLUME_TYPE: Format = { pattern: /^(gp2|gp3|io1|io2)$/, rule: 'gp3, gp2, io1 or io2' };
export const SUBNET: Format = {
  pattern: /^subnet-[\w-]+$/,
  rule: 'an id such as "subnet-0123456789abcdef0"',
};
export const SECURITY_GROUP: Format = {
  pattern: /^sg-[\w-]+$/,
  rule: 'an id such as "sg-0123456789abcdef0"',
};
export const TEMPLATE_ID: Format = { pattern: /^lt-[\w-]+$/, rule: 'an id such as "lt-0123456789abcdef0"' };
export const TEMPLATE_VERSION: Format = {
  pattern: /^\d+$/,
  rule: 'a version number; EKS reports "$Latest" and "$Default" as numbers, so the plan would never be empty',
};

const iamArn = (resource: string, rule: string): Format =>
  exact(new RegExp(`^arn:[a-z-]+:iam::(\\d{12}|aws):${resource}$`), rule);
const PATH = '[\\w+=,.@/-]+';

export const ROLE_ARN = iamArn(`role/${PATH}`, 'the ARN of an IAM role');
export const POLICY_ARN = iamArn(`policy/${PATH}`, 'the ARN of an IAM policy');
export const OIDC_PROVIDER_ARN = iamArn(`oidc-provider/${PATH}`, 'the ARN of an IAM OIDC provider');
export const PRINCIPAL_ARN = iamArn(
  `(root|(user|role)/(?!aws-service-role/)${PATH})`,
  'the ARN of an IAM user or role: not of an STS session, a group or a service-linked role',
);
export const KEY_ARN = exact(
  /^arn:[a-z-]+:kms:[a-z0-9-]+:\d{12}:(key|alias)\/[\w/-]+$/,
  'the ARN of a KMS key',
);
export const ROLE_NAME = exact(/^[\w+=,.@-]{1,64}$/, 'at most 64 letters, digits and any of _+=,.@-');
export const ROLE_PATH = exact(
  /^\/([\w+=,.@-]+\/)*$/,
  'a path with a slash at each end, such as "/platform/"',
);

export const ADDON_NAME: Format = {
  pattern: /^[a-z0-9][\w-]*$/,
  rule: 'a name such as "aws-ebs-csi-driver"',
};
export const ADDON_VERSION = exact(/^v\d+\.\d+\.\d+[\w.+-]*$/, 'a version such as "v1.20.4-eksbuild.2"');
export const NAMESPACE_PATTERN: Format = {
  pattern: /^[-a-z0-9*]{1,63}$/,
  rule: 'the name of a namespace, or a pattern such as "team-*"',
};
