/** Where the cluster's DNS sends the questions that it cannot answer. */
export interface DnsOptions {
  /**
   * The servers of each private domain. A server is an address, `address:port` or a host name.
   * @default - none
   */
  readonly stubDomains?: Record<string, string[]>;

  /**
   * At most three servers for all other names, each an address or `address:port`.
   * @default - those of the nodes
   */
  readonly upstreamNameservers?: string[];
}
