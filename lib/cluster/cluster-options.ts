import type { TerraformProvider } from 'cdktf';
import type { ClusterAuth } from './cluster-auth';

/** When a cluster has its built-in waits, for the API and for nodes. */
export enum Readiness {
  /**
   * When the endpoint is public with no allow-list, or something in the stack uses the API.
   * Otherwise the runner never contacts the cluster.
   */
  AUTO = 'AUTO',

  /** Always. The runner must be able to reach the API. */
  ALWAYS = 'ALWAYS',

  /**
   * Never, and the stack needs no kubeready provider. The kubernetes provider is wired straight to the first
   * endpoint, with the cloud's CLI for credentials. A second apply may be needed.
   */
  OFF = 'OFF',
}

/** How one stack reaches a cluster and waits for it. */
export interface ConnectionOptions {
  /** @default Readiness.AUTO */
  readonly readiness?: Readiness;

  /**
   * How long to wait for the API, and to ride out one outage, such as `90s` or `15m`. It is also the default of
   * `waitFor`, `addManifest` and the teardown.
   * @default '10m'
   */
  readonly timeout?: string;

  /**
   * An `http`, `https` or `socks5` proxy that leads to the API. It resolves the endpoint's name.
   * @default - HTTPS_PROXY, with NO_PROXY
   */
  readonly proxyUrl?: string;

  /**
   * The name to expect in the API server's certificate, for a tunnel or a load balancer.
   * @default - the endpoint's host
   */
  readonly tlsServerName?: string;

  /**
   * The namespace that the API wait gets to prove that the caller is authorised.
   * @default 'default'
   */
  readonly accessNamespace?: string;

  /**
   * On destroy, wait until the load balancers of deleted Services and Ingresses are gone before their
   * controller and the nodes go.
   * @default true
   */
  readonly waitForLoadBalancers?: boolean;
}

/** Options that every cluster takes. */
export interface ClusterOptions extends ConnectionOptions {
  /**
   * Let a plan replace the cluster although it holds objects, and make them all anew.
   * @default false - such a plan is refused
   */
  readonly allowReplacement?: boolean;
}

/** Options for `connectFrom`. Those of `ConnectionOptions` default to the cluster's own. */
export interface ConnectOptions extends ConnectionOptions {
  /**
   * The construct id in the other stack.
   * @default - the cluster's id
   */
  readonly id?: string;

  /**
   * An AWS or Google provider in the other stack, as whose identity to call the cluster.
   * @default - the identity that made the cluster
   */
  readonly provider?: TerraformProvider;

  /**
   * Another way to call the cluster.
   * @default - the identity that made the cluster
   */
  readonly auth?: ClusterAuth;
}
