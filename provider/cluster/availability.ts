import { formatDuration } from '../duration';
import { progress } from '../log';
import { Problem } from '../problem';
import { describeResponse } from './api';
import type { Credentials } from './credentials/source';
import { Endpoint, NoAnswer } from './endpoint';
import { clusterName, type Settings } from './settings';
import { POLL_INTERVAL, sleep, withDeadline } from './time';

const PROBE_TIMEOUT = 8000;

/** A load balancer can show a wrong certificate for a moment. For longer, it is a wrong setting. */
const DISTRUST_GRACE = 15_000;

/** Answers to `/readyz` that show a working server. Whether it accepts the caller is not this file's matter. */
const ALIVE = [200, 401, 403, 429];

/** Knows which endpoint works. All requests share its probes, and so one deadline for each outage. */
export class Availability {
  private readonly endpoints: Endpoint[];
  private readonly failures = new Map<Endpoint, NoAnswer>();
  private readonly checks = new Map<Endpoint, Promise<boolean>>();
  private search?: Promise<Endpoint>;
  private found?: Endpoint;

  constructor(
    private readonly settings: Settings,
    private readonly credentials: Credentials,
    private readonly timeout: number,
    private readonly signal: AbortSignal,
  ) {
    this.endpoints = settings.endpoints.map((address) => new Endpoint(address, settings));
    signal.addEventListener('abort', () => this.endpoints.forEach((endpoint) => endpoint.dropIdle()));
  }

  /** Why no endpoint works, during an outage. */
  get trouble(): string | undefined {
    if (this.found || !this.search) return undefined;
    const cause = (endpoint: Endpoint): string => this.failures.get(endpoint)?.message ?? 'no answer';
    return this.endpoints.map((endpoint) => `${endpoint.label}: ${cause(endpoint)}`).join('; ');
  }

  /** Waits for an endpoint that works. After one outage has outlasted the time-out, it fails at once. */
  endpoint(): Promise<Endpoint> {
    return (this.search ??= this.find());
  }

  /** Whether an endpoint still works. If not, an outage begins. */
  confirm(endpoint: Endpoint): Promise<boolean> {
    if (endpoint !== this.found) return Promise.resolve(false);
    const check =
      this.checks.get(endpoint) ??
      this.probe(endpoint, this.signal)
        .catch(() => false)
        .then((alive) => {
          this.checks.delete(endpoint);
          if (!alive && endpoint === this.found) {
            endpoint.dropIdle();
            this.found = this.search = undefined;
          }
          return alive;
        });
    this.checks.set(endpoint, check);
    return check;
  }

  private async probe(endpoint: Endpoint, signal: AbortSignal): Promise<boolean> {
    const credential = await this.credentials.get();
    try {
      const silent = (): Error => new NoAnswer('unsent', 'no answer; packets may be dropped on the way');
      const response = await withDeadline(Math.min(PROBE_TIMEOUT, this.timeout), signal, silent, (inner) =>
        endpoint.send({ method: 'GET', path: '/readyz', signal: inner }, credential),
      );
      if (ALIVE.includes(response.status)) return true;
      throw new NoAnswer('sent', `/readyz answered ${describeResponse(response)}`);
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      this.failures.set(endpoint, error);
      return false;
    }
  }

  private async find(): Promise<Endpoint> {
    const overdue = (): Problem =>
      new Problem(
        `Cannot reach ${clusterName(this.settings)}`,
        `Its API was away for ${formatDuration(this.timeout)}. ${this.trouble}. Check that the cluster runs, and that this machine can reach it (VPN, allow-list, proxy_url).`,
      );
    this.found = await withDeadline(
      this.timeout,
      this.signal,
      overdue,
      (signal) =>
        new Promise<Endpoint>(
          (resolve, reject) => void this.keepProbing(signal, resolve, reject).catch(reject),
        ),
    );
    this.failures.clear();
    return this.found;
  }

  /** Probes overlap, so that one whose packets are dropped delays neither the next endpoint nor the next try. */
  private async keepProbing(
    signal: AbortSignal,
    resolve: (endpoint: Endpoint) => void,
    reject: (error: unknown) => void,
  ): Promise<never> {
    const report = progress();
    // A slow credential plugin must not let probes pile up behind it.
    await this.credentials.get();
    for (let lastDoubt = Date.now(); ;) {
      const pause = sleep(POLL_INTERVAL, signal).catch(() => undefined);
      for (const endpoint of this.endpoints) {
        const probe = this.probe(endpoint, signal).then((alive) => alive && resolve(endpoint), reject);
        await Promise.race([probe, sleep(POLL_INTERVAL, signal)]);
        signal.throwIfAborted();
      }
      await pause;
      signal.throwIfAborted();
      report(`Waiting for the API of ${clusterName(this.settings)}. ${this.trouble}`);
      if (this.endpoints.some((endpoint) => this.failures.get(endpoint)?.reach !== 'untrusted')) {
        lastDoubt = Date.now();
      } else if (Date.now() - lastDoubt > DISTRUST_GRACE) {
        throw new Problem(
          `The certificate of ${clusterName(this.settings)} is not trusted`,
          `${this.trouble}. No credential was sent. Check ca_certificate, and tls_server_name if a tunnel or load balancer is in the way.`,
        );
      }
    }
  }
}
