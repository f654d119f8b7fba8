import { Agent } from 'node:https';
import { BlockList, isIP } from 'node:net';
import { getProxyForUrl } from 'proxy-from-env';

export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, '');

/** Go programs, and so kubectl and Terraform, never proxy loopback, and take address ranges in NO_PROXY. */
function isExempt(host: string): boolean {
  if (!isIP(host)) return host === 'localhost';
  const family = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 4 ? 'ipv4' : 'ipv6');
  const ranges = new BlockList();
  for (const entry of `127.0.0.0/8,::1/128,${process.env.NO_PROXY ?? ''},${process.env.no_proxy ?? ''}`.split(
    ',',
  )) {
    const [, address = '', bits] = /^\s*(.+)\/(\d+)\s*$/.exec(entry) ?? [];
    if (isIP(address) && Number(bits) <= (isIP(address) === 4 ? 32 : 128)) {
      ranges.addSubnet(address, Number(bits), family(address));
    }
  }
  return ranges.check(host, family(host));
}

/** The proxy for an address: the one that is configured, or else the one in the environment. */
export function proxyFor(url: URL, configured?: string): URL | undefined {
  const proxy = configured ?? (isExempt(hostOf(url)) ? '' : getProxyForUrl(url.href));
  if (!proxy) return undefined;
  // A variable with no scheme means a plain HTTP proxy, whatever the scheme of the address.
  const { https_proxy, HTTPS_PROXY } = process.env;
  const bare = [https_proxy, HTTPS_PROXY].find((value) => proxy === `https://${value}`);
  return new URL(bare ? `http://${bare}` : proxy);
}

export async function httpsAgent(proxy: URL | undefined): Promise<Agent> {
  const options = { keepAlive: true };
  if (!proxy) return new Agent(options);
  if (proxy.protocol.startsWith('http')) {
    return new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, options);
  }
  // With socks5h the proxy resolves the name, which the runner may be unable to.
  const remoteDns = proxy.href.replace(/^socks5:/, 'socks5h:');
  return new (await import('socks-proxy-agent')).SocksProxyAgent(remoteDns, options);
}
