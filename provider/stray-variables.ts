/**
 * Variables that change where the kubernetes provider connects, and that no provider block can mask:
 * in version 2 they override the block for `kubernetes_manifest`. With them, requests would pass the gateway by.
 */
const UNMASKABLE = ['KUBE_HOST', 'KUBE_PROXY_URL', 'KUBE_TLS_SERVER_NAME', 'KUBE_CLUSTER_CA_CERT_DATA'];

export function strayVariables(env: NodeJS.ProcessEnv): string[] {
  const insecure = /^(1|t|true)$/i.test(env.KUBE_INSECURE ?? '') ? ['KUBE_INSECURE'] : [];
  return [...UNMASKABLE.filter((name) => env[name]), ...insecure];
}
