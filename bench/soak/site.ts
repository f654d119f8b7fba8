import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { faults, type ApiServer, type Front } from '../../sandbox/kube';
import { temporaryFolder } from '../../sandbox/tools';
import type { Inputs } from './program';

/** Makes a front answer as another cluster, which has none of our objects. Returns a function that ends it. */
export function makeDecoy(front: Front): () => void {
  return front.inject(faults.status(404), { when: (request) => request.path.includes('/namespaces/') });
}

/** A cluster with two addresses and a token that can expire, and a decoy that the runner's kubeconfig names. */
export class Site {
  static async on(api: ApiServer): Promise<Site> {
    return new Site([await api.front(), await api.front()], await api.front());
  }

  private readonly folder = temporaryFolder('site');
  private readonly credentials = path.join(this.folder, 'credential.json');
  /** Also keeps a provider that is given no host from trying port 80 of this machine. */
  readonly kubeconfig = path.join(this.folder, 'kubeconfig');
  private token = '';

  private constructor(
    readonly addresses: readonly Front[],
    readonly decoy: Front,
  ) {
    const admin = { username: 'soak', groups: ['system:masters'] };
    for (const front of this.fronts)
      front.authenticate = (token) => (token === this.token ? admin : undefined);
    this.expireToken();
    makeDecoy(decoy);
    const cluster = { server: decoy.url, 'certificate-authority-data': decoy.ca.base64 };
    const kubeconfig = {
      clusters: [{ name: 'decoy', cluster }],
      contexts: [{ name: 'decoy', context: { cluster: 'decoy' } }],
      'current-context': 'decoy',
    };
    fs.writeFileSync(this.kubeconfig, JSON.stringify(kubeconfig));
  }

  get fronts(): Front[] {
    return [...this.addresses, this.decoy];
  }

  inputs(address: number): Inputs {
    const { url, ca } = this.addresses[address];
    return { endpoint: url, ca: ca.pem, credentials: this.credentials };
  }

  /** From now on, only a token that is fetched anew is accepted. */
  expireToken(): void {
    this.token = randomUUID();
    const credential = {
      apiVersion: 'client.authentication.k8s.io/v1beta1',
      kind: 'ExecCredential',
      status: { token: this.token },
    };
    fs.writeFileSync(`${this.credentials}.new`, JSON.stringify(credential));
    fs.renameSync(`${this.credentials}.new`, this.credentials);
  }
}
