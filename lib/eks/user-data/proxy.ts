import type { Rule } from './checks';
import { HOST } from './cluster-details';
import { concat, join, plain, sorted, trim, type List } from './late';
import type { NodeSetup } from './node-setup';

const URL: Rule = {
  must: new RegExp(`^https?://([-\\w.~%!$&()*+,;=:]+@)?${HOST}/?$`, 'i'),
  fix: 'Use a URL such as http://proxy.example.com:3128, with any password percent-encoded.',
};
const BYPASS: Rule = {
  must: /^[-\w.*:/]+$/,
  fix: 'Give one host, domain or CIDR an item.',
};

const ALWAYS_DIRECT = [
  'localhost',
  '127.0.0.1',
  '::1',
  '169.254.169.254',
  'fd00:ec2::254',
  '.internal',
  '.svc',
  '.cluster.local',
];

export interface Proxy {
  readonly url: string;
  readonly direct: List<string>;
}

export function checkedProxy(node: NodeSetup): Proxy | undefined {
  const { proxy } = node.bootstrap;
  if (!proxy) return undefined;
  const { host, serviceCidr } = node.cluster();
  const url = node.checks.text('bootstrap.proxy.url', trim(proxy.url), URL);
  const extra = node.checks.each('direct', proxy.noProxy ?? [], (item) =>
    node.checks.text('An item of bootstrap.proxy.noProxy', trim(item), BYPASS),
  );
  const unique = typeof extra === 'string' ? extra : sorted([...new Set(extra)], String);
  return { url, direct: concat(ALWAYS_DIRECT, [host, serviceCidr], unique) };
}

/** Programs differ in which letter case they read. */
export function proxyVariables({ url, direct }: Proxy): Record<string, string> {
  const list = plain(join(direct, ','));
  return {
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    NO_PROXY: list,
    http_proxy: url,
    https_proxy: url,
    no_proxy: list,
  };
}
