import { createServer } from 'node:net';
import { Listener, type ApiServer, type Front, type FrontOptions } from '../kube';
import type { EndpointsConfig } from './records';

export type EndpointKind = 'dns' | 'public' | 'private';

export interface EndpointOptions extends Required<Pick<FrontOptions, 'authenticate' | 'ca' | 'host'>> {
  /** Whether Terraform runs where the private endpoint can be reached. */
  readonly insideVpc: boolean;
  readonly onEndpoint: (front: Front) => void;
}

type Addresses = Record<EndpointKind, Listener>;

/**
 * A cluster's three endpoints. Only root could listen on 443, so each address has a port. The DNS endpoint
 * has a certificate from the CA that stands for the public roots, and the others one from the cluster's CA.
 */
export class Endpoints {
  static async create(api: ApiServer, options: EndpointOptions): Promise<Endpoints> {
    const freePort = (): Promise<Listener> => new Listener(createServer(), options.host).open();
    const addresses = { dns: await freePort(), public: await freePort(), private: await freePort() };
    Object.values(addresses).forEach((listener) => listener.close());
    return new Endpoints(api, options, addresses);
  }

  /** The endpoints that answer. */
  readonly fronts: Partial<Record<EndpointKind, Front>> = {};

  private constructor(
    private readonly api: ApiServer,
    private readonly options: EndpointOptions,
    private readonly addresses: Addresses,
  ) {}

  async configure({ dnsEndpointConfig: dns, ipEndpointsConfig: ip }: EndpointsConfig): Promise<void> {
    await this.set('dns', dns.allowExternalTraffic);
    await this.set('public', ip.enabled && ip.enablePublicEndpoint);
    await this.set('private', ip.enabled && this.options.insideVpc);
  }

  /** The fields of the cluster that tell of its endpoints. */
  describe({ dnsEndpointConfig: dns, ipEndpointsConfig: ip }: EndpointsConfig): object {
    const endpoint = this.addresses.dns.address;
    const privateEndpoint = ip.enabled ? this.addresses.private.address : undefined;
    const publicEndpoint = ip.enabled && ip.enablePublicEndpoint ? this.addresses.public.address : undefined;
    return {
      endpoint: publicEndpoint ?? privateEndpoint ?? endpoint,
      masterAuth: { clusterCaCertificate: this.api.ca.base64 },
      controlPlaneEndpointsConfig: {
        dnsEndpointConfig: { ...dns, endpoint },
        ipEndpointsConfig: { ...ip, privateEndpoint, publicEndpoint },
      },
    };
  }

  stop(): void {
    Object.values(this.fronts).forEach((front) => front.stop());
  }

  private async set(kind: EndpointKind, open = false): Promise<void> {
    if (!open) {
      this.fronts[kind]?.stop();
      delete this.fronts[kind];
    } else if (!this.fronts[kind]) {
      const { authenticate, ca, onEndpoint } = this.options;
      const { host, port } = this.addresses[kind];
      this.fronts[kind] = await this.api.front({
        host,
        port,
        authenticate,
        ca: kind === 'dns' ? ca : undefined,
      });
      onEndpoint(this.fronts[kind]);
    }
  }
}
