import { isIPv6 } from 'node:net';
import { Token, type TerraformResource } from 'cdktf';
import type { Target } from '../cluster/target';
import { hcl } from '../terraform/expression';
import type { Input } from '../terraform/input';
import { hasToken } from '../terraform/text';
import { hostName } from './formats';
import type { LoadBalancer } from './options';

const API_PORT = 6443;

export const NODE_HINT =
  'Check the kubelet container on that machine, and that the pods of the network plugin run there.';

function inUrl(host: string): string {
  if (hasToken(host)) return hcl`(strcontains(${host}, ":") ? ${`[${host}]`} : ${host})`;
  return isIPv6(host) ? `[${host}]` : host;
}

/** The name for the API's certificate, and the endpoint. */
export function checkLoadBalancer(
  input: Input,
  { host, port = API_PORT }: LoadBalancer,
): { host: string; url: string } {
  const name = hostName(input, 'loadBalancer.host', host);
  return { host: name, url: `https://${inUrl(name)}:${input.integer('loadBalancer.port', port, 1, 65535)}` };
}

/** The addresses that RKE reports for some roles. They are sorted, because it reorders them with no word in the plan. */
export function addressesOf(resource: TerraformResource, ...lists: string[]): string {
  const hosts = lists.map((name) => resource.interpolationForAttribute(name));
  return hcl`sort(distinct([for host in flatten(${hosts}) : host.address]))`;
}

/**
 * How to reach the cluster of an `rke_cluster`.
 *
 * The endpoints come from what RKE reports, not from what it is given. So they are unknown in a plan that
 * changes the nodes, which then uses the remembered ones and never a machine that is not set up yet.
 */
export function targetOf(
  resource: TerraformResource,
  name: string,
  balancerUrl?: string,
): Omit<Target, 'reachableFromAnywhere'> {
  const nodes = hcl`formatlist(${`https://%s:${API_PORT}`}, ${addressesOf(resource, 'control_plane_hosts')})`;
  const certificate = {
    clientCertificate: resource.getStringAttribute('client_cert'),
    clientKey: resource.getStringAttribute('client_key'),
  };
  return {
    name,
    clusterId: resource.getStringAttribute('id'),
    endpoints: Token.asList(balancerUrl ? hcl`concat(${[balancerUrl]}, ${nodes})` : nodes),
    certificateAuthority: resource.getStringAttribute('ca_crt'),
    identity: { settings: certificate, direct: () => certificate },
  };
}
