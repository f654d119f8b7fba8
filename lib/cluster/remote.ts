import { Token } from 'cdktf';
import type { IConstruct } from 'constructs';
import { invalid } from '../terraform/errors';
import { Readiness, type ClusterOptions, type ConnectOptions } from './cluster-options';
import type { Identity, Target } from './target';

/** The other stack never replaces the cluster, and under `Readiness.OFF` it inherits only the route. */
export function remoteOptions(own: ClusterOptions, given: ConnectOptions): ClusterOptions {
  const inherited =
    given.readiness === Readiness.OFF ? { proxyUrl: own.proxyUrl, tlsServerName: own.tlsServerName } : own;
  const overrides = Object.entries(given).filter(([, value]) => value !== undefined);
  return { ...inherited, allowReplacement: undefined, ...Object.fromEntries(overrides) };
}

/** Whether a secret is a token, and so may belong to its stack. */
function isReference(secret: unknown): boolean {
  if (Token.isUnresolved(secret)) return true;
  return typeof secret === 'object' && secret !== null && Object.values(secret).some(isReference);
}

function remoteIdentity(cluster: IConstruct, target: Target, { auth, provider }: ConnectOptions): Identity {
  if (auth && provider) throw invalid(cluster, 'connectFrom got both auth and provider. Keep one.');
  if (auth) return auth._identity;
  if (provider && !target.identityOf)
    throw invalid(cluster, 'connectFrom got a provider, but this cluster has no cloud. Use auth.');
  if (provider) return target.identityOf!(provider);
  const { identity } = target;
  if (!isReference(identity.secrets)) return identity;
  // CDKTF would pass it through an output, and so through the state of both stacks.
  throw invalid(
    cluster,
    `its credentials come from its own stack, and must not pass through state. Give connectFrom ${target.identityOf ? 'a provider of the other stack' : 'an auth'}.`,
  );
}

/** A cluster as another stack reaches it. */
export function remoteTarget(cluster: IConstruct, target: Target, options: ConnectOptions): Target {
  const { name, clusterId, endpoints, certificateAuthority, identityOf } = target;
  return {
    name,
    clusterId,
    endpoints,
    certificateAuthority,
    identityOf,
    // The cluster's own stack has waited, so this one does only if it uses the API.
    reachableFromAnywhere: false,
    get identity() {
      return remoteIdentity(cluster, target, options);
    },
  };
}
