/**
 * Variables that change where the kubernetes provider connects, and that no provider block can mask:
 * in version 2 they override the block for `kubernetes_manifest`. With them, requests would pass the gateway by.
 */
const UNMASKABLE = ['KUBE_HOST', 'KUBE_PROXY_URL', 'KUBE_TLS_SERVER_NAME', 'KUBE_CLUSTER_CA_CERT_DATA'];

/** These override it too, and name a part of a kubeconfig. The block masks all but that in KUBE_CONFIG_PATH. */
const CONTEXT = ['KUBE_CTX', 'KUBE_CTX_CLUSTER', 'KUBE_CTX_AUTH_INFO'];

export function strayVariables(env: NodeJS.ProcessEnv): string[] {
  const insecure = /^(1|t|true)$/i.test(env.KUBE_INSECURE ?? '') ? ['KUBE_INSECURE'] : [];
  const names = env.KUBE_CONFIG_PATH ? UNMASKABLE : [...UNMASKABLE, ...CONTEXT];
  return [...names.filter((name) => env[name]), ...insecure];
}
