// A stand-in for rancher/rke 1.7.5. Its argument is the address of the sandbox that plays RKE itself.
import { randomUUID } from 'node:crypto';
import { stringify } from 'yaml';
import { Problem } from '../../../provider/problem';
import { shakeHands } from '../../../provider/protocol/handshake';
import { ownLaunch } from '../../../provider/protocol/launch';
import type { Resource } from '../../../provider/protocol/provider';
import type { Attributes } from '../../../provider/protocol/schema';
import { serve } from '../../../provider/protocol/serve';
import type { Credentials, UpRequest } from '../api';
import { planCluster, type State } from './plan';
import { clusterSchema, providerSchema } from './schema';

const DEFAULT_MINOR_VERSION = 31;

async function ask<T>(action: 'up' | 'remove', body: object, signal: AbortSignal): Promise<T> {
  const response = await fetch(`${process.argv[2]}/${action}`, {
    method: 'POST',
    body: JSON.stringify(body),
    signal,
  });
  if (!response.ok) throw new Problem('Failed running cluster', await response.text());
  return (await response.json()) as T;
}

function requireCri({ kubernetes_version: version, enable_cri_dockerd: enabled }: State): void {
  const minor = typeof version === 'string' ? Number(version.split('.')[1]) : DEFAULT_MINOR_VERSION;
  if (minor >= 24 && !enabled) {
    throw new Problem('Failed running cluster', `Kubernetes 1.${minor} requires enable_cri_dockerd.`);
  }
}

function kubeconfig(server: string, { ca_crt, client_cert, client_key }: Credentials): string {
  const [ca, cert, key] = [ca_crt, client_cert, client_key].map((pem) => Buffer.from(pem).toString('base64'));
  return stringify({
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: 'local', cluster: { server, 'certificate-authority-data': ca } }],
    users: [{ name: 'kube-admin', user: { 'client-certificate-data': cert, 'client-key-data': key } }],
    contexts: [{ name: 'local', context: { cluster: 'local', user: 'kube-admin' } }],
    'current-context': 'local',
  });
}

function results({ nodes }: UpRequest, credentials: Credentials): State {
  const hosts = (role: string): { address: string }[] =>
    nodes
      .filter((node) => node.role.includes(role))
      .map(({ address, node_name }) => ({ address, node_name }));
  const [first] = hosts('controlplane');
  const url = first ? `https://${first.address}:6443` : '';
  return {
    ...credentials,
    api_server_url: url,
    control_plane_hosts: hosts('controlplane'),
    etcd_hosts: hosts('etcd'),
    worker_hosts: hosts('worker'),
    inactive_hosts: [],
    certificates: [
      { id: 'kube-ca', certificate: credentials.ca_crt },
      { id: 'kube-admin', certificate: credentials.client_cert, key: credentials.client_key },
    ],
    kube_admin_user: 'kube-admin',
    kube_config_yaml: kubeconfig(url, credentials),
    internal_kube_config_yaml: kubeconfig(url, credentials),
    rke_state: JSON.stringify({ nodes }),
    rke_cluster_yaml: stringify({ nodes }),
    cluster_domain: 'cluster.local',
    cluster_cidr: '10.42.0.0/16',
    cluster_dns_server: '10.43.0.10',
    running_system_images: [{}],
  };
}

const cluster: Resource<Attributes, void> = {
  schema: clusterSchema,
  legacyTypeSystem: true,
  plan: (prior, config) => ({ state: planCluster(prior, config) }),

  async apply({ prior, config }, { signal }) {
    requireCri(config);
    const request = config as unknown as UpRequest;
    const credentials = await ask<Credentials>('up', request, signal);
    return { ...config, ...results(request, credentials), id: prior?.id ?? randomUUID() };
  },

  delete: (_, { signal }) => ask('remove', {}, signal),
};

const provider = {
  schema: providerSchema,
  resources: { rke_cluster: cluster },
  ephemeralResources: {},
  configure: () => undefined,
};

void shakeHands(ownLaunch()).then((handshake) => serve(provider, handshake));
