import { isDeepStrictEqual } from 'node:util';
import { UNKNOWN } from '../../../provider/protocol/values';
import { clusterSchema } from './schema';

export type State = Record<string, unknown>;

const ALWAYS = ['rke_state', 'kube_config_yaml', 'rke_cluster_yaml'];
const CERTIFICATES = ['ca_crt', 'client_cert', 'client_key', 'certificates', 'kube_admin_user'];
const NETWORK = ['cluster_domain', 'cluster_cidr', 'cluster_dns_server'];
const HOSTS = ['api_server_url', 'etcd_hosts', 'control_plane_hosts', 'inactive_hosts', 'worker_hosts'];
const IMAGES = ['running_system_images'];

/** The arguments that the real provider watches, and what a change makes unknown besides `ALWAYS`. */
const WATCHED: Record<string, string[]> = {
  addon_job_timeout: [],
  addons: [],
  addons_include: [],
  authentication: [],
  authorization: [],
  bastion_host: [],
  cloud_provider: [],
  cluster_name: [],
  cluster_yaml: [...CERTIFICATES, ...NETWORK, ...HOSTS, ...IMAGES],
  dns: NETWORK,
  ingress: [],
  kubernetes_version: IMAGES,
  monitoring: [],
  network: [],
  nodes: HOSTS,
  prefix_path: [],
  private_registries: [],
  restore: [],
  rotate_certificates: CERTIFICATES,
  services: NETWORK,
  ssh_agent_auth: [],
  ssh_cert_path: [],
  ssh_key_path: [],
  system_images: IMAGES,
};

const RESULTS = Object.entries(clusterSchema.attributes)
  .filter(([name, { computed, optional }]) => name === 'id' || (computed && !optional))
  .map(([name]) => name);

/** The real provider matches nodes by address, so their order alone is no change. */
function comparable(state: State, name: string): unknown {
  const value = state[name];
  if (name !== 'nodes' || !Array.isArray(value)) return value;
  return (value as State[]).toSorted((a, b) => String(a.address).localeCompare(String(b.address)));
}

/** Plans `rke_cluster`. No argument forces a replacement. */
export function planCluster(prior: State | undefined, config: State): State {
  const unknown = prior
    ? Object.keys(WATCHED)
        .filter((name) => !isDeepStrictEqual(comparable(prior, name), comparable(config, name)))
        .flatMap((name) => [...ALWAYS, ...WATCHED[name]])
    : RESULTS;
  const results = RESULTS.map((name): [string, unknown] => [
    name,
    unknown.includes(name) ? UNKNOWN : prior?.[name],
  ]);
  return { ...config, ...Object.fromEntries(results) };
}
