import { Token } from 'cdktf';
import { hcl } from '../terraform/expression';
import { optionalLiteral } from '../terraform/literal';
import { asPem } from './cluster-auth';
import type { ConnectionOptions } from './cluster-options';
import type { Target } from './target';

/** The arguments that the kubernetes provider and helm's `kubernetes` attribute share, as Terraform spells them. */
export type Wiring = Record<string, unknown>;

/** Where the gateway listens in one Terraform run. These values can go only into provider blocks. */
export interface GatewayAccess {
  /** The URL. */
  readonly host: string;
  /** Its certificate, as PEM. */
  readonly caCertificate: string;
  /** The bearer token that it asks for. */
  readonly token: string;
}

/** Both providers fill what a block leaves out from `KUBE_*` variables, which may be another cluster's. */
const MASKS: Wiring = {
  config_path: '/dev/null',
  config_context: '',
  config_context_auth_info: '',
  config_context_cluster: '',
  username: '',
  password: '',
  token: '',
  client_certificate: '',
  client_key: '',
};

export function gatewayWiring({ host, caCertificate, token }: GatewayAccess): Wiring {
  // The server name is given, or that of a kubeconfig in KUBE_CONFIG_PATHS would be taken.
  return { ...MASKS, host, cluster_ca_certificate: caCertificate, token, tls_server_name: 'localhost' };
}

export function directWiring(target: Target, options: ConnectionOptions): Wiring {
  const { endpoints, certificateAuthority: ca } = target;
  const first = Token.isUnresolved(endpoints) ? hcl`element(${endpoints}, 0)` : endpoints[0];
  const { token = '', clientCertificate = '', clientKey = '', exec } = target.identity.direct();
  return {
    ...MASKS,
    host: `https://${hcl`trimprefix(trimspace(${first}), "https://")`}`,
    cluster_ca_certificate: ca === undefined ? '' : asPem(ca),
    tls_server_name: optionalLiteral(options.tlsServerName) ?? '',
    proxy_url: optionalLiteral(options.proxyUrl) ?? '',
    token,
    client_certificate: clientCertificate,
    client_key: clientKey,
    exec: exec && { api_version: exec.apiVersion, command: exec.command, args: exec.args, env: exec.env },
  };
}
