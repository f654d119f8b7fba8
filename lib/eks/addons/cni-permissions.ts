import type { Account } from '../account';
import type { ProvidedRole } from '../iam/provided-role';

const IPV4 = 'AmazonEKS_CNI_Policy';
const IPV6 = 'CniIpv6';

/** Lets the VPC CNI give pods their addresses. AWS has no managed policy for IPv6. */
export function grantCni(role: ProvidedRole, account: Account, isIpv6: boolean): void {
  if (!isIpv6) return role.grantManaged(IPV4);
  const reads = ['Instances', 'InstanceTypes', 'NetworkInterfaces', 'Subnets', 'Tags'];
  role.grantStatements(IPV6, [
    { Action: ['ec2:AssignIpv6Addresses', ...reads.map((what) => `ec2:Describe${what}`)], Resource: '*' },
    { Action: 'ec2:CreateTags', Resource: `arn:${account.partition}:ec2:*:*:network-interface/*` },
  ]);
}

export function revokeCni(role: ProvidedRole): void {
  [IPV4, IPV6].forEach((id) => role.revoke(id));
}
