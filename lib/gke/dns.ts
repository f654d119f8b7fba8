import { Token } from 'cdktf';
import * as ipaddr from 'ipaddr.js';
import { DNS_LABEL } from '../cluster/formats';
import { hcl } from '../terraform/expression';
import type { Format, Input } from '../terraform/input';
import { hasToken } from '../terraform/text';
import type { DnsOptions } from './dns-options';

const HOST = new RegExp(`^(?=.{1,253}$)(${DNS_LABEL}\\.)*(?!\\d+$)${DNS_LABEL}$`);
const DOMAIN: Format = {
  pattern: new RegExp(`^(?=.{1,254}$)(${DNS_LABEL}\\.)*${DNS_LABEL}\\.?$`),
  rule: 'a domain such as "corp.example", which covers its subdomains too',
};
const CLUSTER_DOMAIN = 'cluster.local';

const isIpv6 = (text: string): boolean => !text.includes('%') && ipaddr.IPv6.isValid(text);

function isAddress(text: string): boolean {
  const [, ipv6, ipv4, port] = /^(?:\[(.+)\]|([^:]+)):([1-9]\d*)$/.exec(text) ?? [];
  if (!port) return ipaddr.IPv4.isValidFourPartDecimal(text) || isIpv6(text);
  return Number(port) <= 65_535 && (ipv6 ? isIpv6(ipv6) : ipaddr.IPv4.isValidFourPartDecimal(ipv4));
}

function servers(input: Input, prop: string, values: string[], allowNames: boolean): string[] {
  return input.list(prop, values, (item, value) => {
    if (typeof value === 'string' && hasToken(value)) return value;
    const server = String(value).trim().toLowerCase();
    if (isAddress(server)) return server;
    const name = server.replace(/\.$/, '');
    if (allowNames && typeof value === 'string' && HOST.test(name)) return name;
    throw input.wrong(
      item,
      value,
      `an address such as "10.0.0.3" or "10.0.0.3:5353"${allowNames ? ', or a host name' : ''}`,
    );
  });
}

function stubDomains(input: Input, domains: Record<string, string[]>): Record<string, string[]> {
  if (Token.isUnresolved(domains)) return domains;
  const clean = new Map<string, string[]>();
  for (const [key, values] of Object.entries(domains)) {
    const domain = input.required('a key of dns.stubDomains', key, DOMAIN).replace(/\.$/, '');
    if (domain === CLUSTER_DOMAIN) {
      throw input.wrong('a key of dns.stubDomains', key, "another domain; this is the cluster's own");
    }
    if (clean.has(domain)) throw input.problem(`dns.stubDomains has "${domain}" twice. Join the two lists.`);
    const prop = `dns.stubDomains["${key}"]`;
    clean.set(domain, servers(input, prop, values, true));
    if (clean.get(domain)!.length === 0) throw input.wrong(prop, values, 'at least one server');
  }
  return Object.fromEntries(clean);
}

/**
 * Our keys of the kube-dns ConfigMap, if any. The API server takes any text there, and kube-dns then ignores the
 * whole ConfigMap over one bad value, so this is the only check that anybody sees.
 */
export function kubeDnsPatch(input: Input, options: DnsOptions): object | undefined {
  const domains = stubDomains(input, options.stubDomains ?? {});
  const upstream = servers(input, 'dns.upstreamNameservers', options.upstreamNameservers ?? [], false);
  if (upstream.length > 3) throw input.wrong('dns.upstreamNameservers', upstream, 'at most three servers');
  const data = {
    ...(Object.keys(domains).length > 0 && { stubDomains: hcl`jsonencode(${domains})` }),
    ...(upstream.length > 0 && { upstreamNameservers: hcl`jsonencode(${upstream})` }),
  };
  if (Object.keys(data).length === 0) return undefined;
  return {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'kube-dns', namespace: 'kube-system' },
    data,
  };
}
