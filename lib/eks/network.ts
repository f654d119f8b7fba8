import type {
  EksClusterKubernetesNetworkConfig,
  EksClusterVpcConfig,
} from '@cdktf/provider-aws/lib/eks-cluster';
import type { VpcSecurityGroupIngressRule } from '@cdktf/provider-aws/lib/vpc-security-group-ingress-rule';
import { TerraformIterator, Token } from 'cdktf';
import { Construct } from 'constructs';
import * as ipaddr from 'ipaddr.js';
import { stableKey } from '../terraform/elements';
import { hcl } from '../terraform/expression';
import { Input } from '../terraform/input';
import { hasToken } from '../terraform/text';
import type { Account } from './account';
import { aws } from './bindings';
import { IpFamily, type ClusterProps } from './cluster-props';
import type { EndpointAccess } from './endpoint-access';
import { SECURITY_GROUP, SUBNET } from './formats';

const ANYWHERE = ['0.0.0.0/0', '::/0'];

function cidrs(input: Input, prop: string, values: string[]): string[] {
  return input.list(prop, values, (item, value) =>
    ipaddr.IPv6.isValidCIDR(String(value).trim()) ? value.trim().toLowerCase() : input.cidr(item, value),
  );
}

const isPrivate = (cidr: string): boolean => ipaddr.parseCIDR(cidr)[0].range() === 'private';

function publicCidrs(
  input: Input,
  { isPublic, publicCidrs: given }: EndpointAccess,
  isIpv6: boolean,
): string[] | undefined {
  if (!isPublic) return undefined;
  // Written out, because the provider would otherwise keep an allow-list that was taken out of the program.
  if (given === undefined) return ANYWHERE.slice(0, isIpv6 ? 2 : 1);
  const prop = 'endpointAccess.allowedCidrs';
  const ranges = cidrs(input, prop, given);
  if (Token.isUnresolved(ranges)) return ranges;
  if (ranges.length === 0) {
    throw input.wrong(
      prop,
      given,
      'at least one range, as EKS reads none as all; or EndpointAccess.privateOnly()',
    );
  }
  const misplaced = ranges.find((range) => !hasToken(range) && isPrivate(range));
  if (misplaced) {
    throw input.problem(
      `${prop} has the private range "${misplaced}", which EKS refuses. Put it in allowedPrivateCidrs.`,
    );
  }
  return ranges;
}

export function vpcConfig(input: Input, props: ClusterProps): EksClusterVpcConfig {
  const { endpointAccess: access } = props;
  if (typeof access?.isPublic !== 'boolean') {
    throw input.wrong(
      'endpointAccess',
      access,
      'EndpointAccess.privateOnly() or EndpointAccess.publicAndPrivate()',
    );
  }
  const prop = props.controlPlaneSubnetIds ? 'controlPlaneSubnetIds' : 'subnetIds';
  const subnetIds = input.all(prop, props[prop]!, SUBNET);
  if (!Token.isUnresolved(subnetIds) && subnetIds.length < 2) {
    throw input.wrong(prop, subnetIds, 'subnets in at least two availability zones');
  }
  return {
    subnetIds,
    securityGroupIds:
      props.securityGroupIds && input.all('securityGroupIds', props.securityGroupIds, SECURITY_GROUP),
    endpointPrivateAccess: true,
    endpointPublicAccess: access.isPublic,
    publicAccessCidrs: publicCidrs(input, access, props.ipFamily === IpFamily.IPV6),
  };
}

export function isOpenToAll({ publicAccessCidrs }: EksClusterVpcConfig): boolean {
  return publicAccessCidrs?.includes(ANYWHERE[0]) ?? false;
}

export function serviceNetwork(input: Input, props: ClusterProps): EksClusterKubernetesNetworkConfig {
  const { ipFamily = IpFamily.IPV4 } = props;
  if (props.serviceCidr === undefined) return { ipFamily };
  if (ipFamily === IpFamily.IPV6) {
    throw input.problem('serviceCidr is set, but EKS chooses the range of an IPv6 cluster. Leave it out.');
  }
  const range = input.cidr('serviceCidr', props.serviceCidr);
  const bits = Number(range.split('/')[1]);
  const isUsable = (): boolean =>
    bits >= 12 &&
    bits <= 24 &&
    (isPrivate(range) || ipaddr.parseCIDR(range)[0].range() === 'carrierGradeNat');
  if (!hasToken(range) && !isUsable())
    throw input.wrong('serviceCidr', range, 'a private range from /12 to /24');
  return { ipFamily, serviceIpv4Cidr: range };
}

/** Opens port 443 of the cluster's security group. Each source has its own rule, so a change cuts no other off. */
export function apiRules(
  cluster: Construct,
  account: Account,
  access: EndpointAccess,
  securityGroupId: string,
): VpcSecurityGroupIngressRule[] {
  const input = new Input(cluster);
  const scope = new Construct(cluster, 'ApiIngress');
  const { VpcSecurityGroupIngressRule } = aws('vpc-security-group-ingress-rule');
  const rules = (
    id: string,
    sources: string[],
    from: (source: string) => object,
  ): VpcSecurityGroupIngressRule[] => {
    const rule = (key: string, source: string, forEach?: TerraformIterator): VpcSecurityGroupIngressRule =>
      new VpcSecurityGroupIngressRule(scope, key, {
        ...account.tagged(),
        ...from(source),
        securityGroupId,
        description: 'Kubernetes API',
        ipProtocol: 'tcp',
        fromPort: 443,
        toPort: 443,
        forEach,
      });
    if (Token.isUnresolved(sources)) return [rule(id, hcl`each.key`, TerraformIterator.fromList(sources))];
    const byKey = new Map(sources.map((source) => [stableKey(scope, source), source]));
    return [...byKey].map(([key, source]) => rule(key, source));
  };
  const fromRange = (cidr: string): object =>
    hasToken(cidr)
      ? {
          cidrIpv4: hcl`strcontains(${cidr}, ":") ? null : ${cidr}`,
          cidrIpv6: hcl`strcontains(${cidr}, ":") ? ${cidr} : null`,
        }
      : { [cidr.includes(':') ? 'cidrIpv6' : 'cidrIpv4']: cidr };
  const rangesProp = `endpointAccess.${access.isPublic ? 'allowedPrivateCidrs' : 'allowedCidrs'}`;
  const groups = input.all(
    'endpointAccess.allowedSecurityGroupIds',
    access.securityGroupIds ?? [],
    SECURITY_GROUP,
  );
  return [
    ...rules('Ranges', cidrs(input, rangesProp, access.privateCidrs ?? []), fromRange),
    ...rules('Groups', groups, (referencedSecurityGroupId) => ({ referencedSecurityGroupId })),
  ];
}
