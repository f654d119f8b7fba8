import { library } from '../../late-require';
import { hasToken } from '../../terraform/text';
import { refuse, show, type Rule } from './checks';
import { HOST } from './cluster-details';
import { choose, each, join, lower, plain, trim, type List } from './late';
import type { NodeSetup } from './node-setup';
import { isTable, MAX_INPUT_DEPTH, type Table } from './shape';
import { writeFile } from './shell';

export const CRI_V2 = 'io.containerd.grpc.v1.cri';
const IMAGES_V3 = 'io.containerd.cri.v1.images';

const REGISTRY: Rule = {
  must: new RegExp(`^(\\*|${HOST})$`),
  fix: "Use a registry's host, such as docker.io, without scheme or path; or * for all.",
};
const MIRROR: Rule = {
  must: new RegExp(`^https?://${HOST}(/[-\\w.~/]*)?$`),
  fix: 'Use a URL such as https://mirror.example.com, without credentials or a query.',
};

function tableAt(value: unknown, ...path: string[]): Table {
  if (!isTable(value)) return {};
  return path.length ? tableAt(value[path[0]], ...path.slice(1)) : value;
}

function depthOver(value: unknown, limit: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return limit === 0 || Object.values(value).some((item) => depthOver(item, limit - 1));
}

/** nodeadm tells the version from the plugins' names, whatever `version` says. */
export function isVersion3(config: Table): boolean {
  return Object.keys(tableAt(config, 'plugins')).some((name) => name.startsWith('io.containerd.cri.v1.'));
}

function checkConfig(prop: string, config: Table): void {
  if (depthOver(config, MAX_INPUT_DEPTH)) refuse(`${prop} is nested over ${MAX_INPUT_DEPTH} deep.`);
  const version = isVersion3(config) ? 3n : 2n;
  if (config.version !== undefined && config.version !== version) {
    refuse(`${prop} has a version other than ${version}, which its plugins' names imply. Leave version out.`);
  }
  for (const plugin of [CRI_V2, IMAGES_V3]) {
    const registry = tableAt(config, 'plugins', plugin, 'registry');
    if (registry.mirrors !== undefined && registry.config_path !== '') {
      refuse(
        `${prop} has registry.mirrors, which containerd refuses beside the image's config_path. Use registryMirrors.`,
      );
    }
  }
}

/** The settings, with integers as bigints. Undefined if tokens stand outside strings, so that it is no TOML yet. */
export function parseContainerdConfig(prop: string, text: string): Table | undefined {
  let config: Table;
  try {
    config = library('smol-toml').parse(text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'), {
      integersAsBigInt: true,
    });
  } catch (error) {
    const { line, message } = error as Error & { line: number };
    if (hasToken(text.split('\n')[line - 1] ?? '')) return undefined;
    refuse(`${prop} is not TOML at line ${line}: ${message.split('\n', 1)[0]}.`);
  }
  checkConfig(prop, config);
  return config;
}

/** Maps the checked mirrors of each registry. */
export function eachRegistry<T>(node: NodeSetup, map: (registry: string, urls: List<string>) => T): List<T> {
  const prop = 'bootstrap.registryMirrors';
  return node.checks.each<string[], T>('mirrors', node.bootstrap.registryMirrors ?? {}, (urls, key) => {
    const registry = node.checks.text(`A key of ${prop}`, lower(trim(key)), REGISTRY);
    if (urls.length === 0)
      refuse(`${prop} has no URL for ${show(key)}. Give one, or leave the registry out.`);
    const check = (url: string): string =>
      node.checks.text(`A URL for ${show(key)} in ${prop}`, trim(url), MIRROR);
    return map(registry, node.checks.each('url', urls, check));
  });
}

/** Commands that write a hosts.toml for each registry, where both Amazon Linux images look for them. */
export function mirrorCommands(node: NodeSetup): string {
  const commands = eachRegistry(node, (registry, urls) => {
    // This is not one serialised table because containerd tries the hosts in the order of the text.
    const hosts = each('host', urls, (url) => {
      // containerd adds /v2 to a path, which is wrong for one such as ECR's /v2/<prefix>.
      const override = plain(choose(url, /\/\/[^/]+\/(.*\/)?v2\/./, 'true', 'false'));
      return `[host."${url}"]\ncapabilities = ["pull", "resolve"]\noverride_path = ${override}\n`;
    });
    const folder = choose(registry, /^\*$/, '_default', registry);
    return writeFile(`/etc/containerd/certs.d/${folder}`, 'hosts.toml', join(hosts, ''));
  });
  return join(commands, '');
}
