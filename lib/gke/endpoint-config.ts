import type { ContainerClusterConfig } from '@cdktf/provider-google/lib/container-cluster';
import { TerraformIterator, Token, type IResolvable } from 'cdktf';
import type { Input } from '../terraform/input';
import { hasToken } from '../terraform/text';
import { EndpointKind, type EndpointAccess } from './endpoint-access';

const EVERYWHERE = '0.0.0.0/0';

type AuthorizedNetworks = ContainerClusterConfig['masterAuthorizedNetworksConfig'];

function blocksOf(cidrs: string[]): IResolvable {
  const each = TerraformIterator.fromList(cidrs);
  return each.dynamic({ cidr_block: each.value as string });
}

/** The provider keeps what GKE has when this block is left out, so a list that is removed must be replaced. */
function authorizedNetworks(input: Input, { kind, options }: EndpointAccess): AuthorizedNetworks {
  const isPublic = kind === EndpointKind.PUBLIC;
  const prop = 'endpointAccess.allowedCidrs';
  const cidrs = input.cidrs(prop, options.allowedCidrs ?? (isPublic ? [EVERYWHERE] : []));
  if (isPublic && cidrs.length === 0) {
    throw input.wrong(prop, cidrs, 'at least one range, or EndpointAccess.privateOnly()');
  }
  return {
    cidrBlocks: Token.isUnresolved(cidrs) ? blocksOf(cidrs) : cidrs.map((cidrBlock) => ({ cidrBlock })),
    // This would admit every virtual machine in Google Cloud, whoever owns it.
    gcpPublicCidrsAccessEnabled: false,
    privateEndpointEnforcementEnabled: !isPublic && options.allowedCidrs !== undefined,
  };
}

function controlPlaneCidr(input: Input, value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  const cidr = input.cidr('endpointAccess.controlPlaneCidr', value);
  if (hasToken(cidr) || cidr.endsWith('/28')) return cidr;
  throw input.wrong('endpointAccess.controlPlaneCidr', value, 'a /28 range');
}

/** Whether a runner anywhere on the internet can reach the endpoint. */
export function isOpen({ kind, options }: EndpointAccess): boolean {
  if (kind !== EndpointKind.PUBLIC) return kind === EndpointKind.DNS;
  return options.allowedCidrs?.some((cidr) => cidr.trim() === EVERYWHERE) ?? true;
}

export function endpointConfig(
  input: Input,
  access: EndpointAccess,
  privateNodes: boolean,
): Partial<ContainerClusterConfig> {
  const dns = access.kind === EndpointKind.DNS;
  return {
    controlPlaneEndpointsConfig: {
      dnsEndpointConfig: { allowExternalTraffic: dns },
      ipEndpointsConfig: { enabled: !dns },
    },
    privateClusterConfig: {
      enablePrivateNodes: privateNodes,
      // The provider reads this as "there is no public endpoint", which also holds with no IP endpoint at all.
      enablePrivateEndpoint: access.kind !== EndpointKind.PUBLIC,
      masterIpv4CidrBlock: controlPlaneCidr(input, access.options.controlPlaneCidr),
      masterGlobalAccessConfig: dns ? undefined : { enabled: access.options.globalAccess ?? false },
    },
    masterAuthorizedNetworksConfig: dns ? undefined : authorizedNetworks(input, access),
  };
}
