import { formatDuration } from '../duration';
import { progress } from '../log';
import { Problem } from '../problem';
import { describeResponse, type Api, type ApiRequest, type ApiResponse } from './api';
import { Availability } from './availability';
import type { Credentials } from './credentials/source';
import { NoAnswer, type Endpoint } from './endpoint';
import { classify, isRepeatable, isStatus, Patience, type Setback } from './setbacks';
import { clusterName, type Settings } from './settings';
import { POLL_INTERVAL, sleep, unlessAborted } from './time';

const LONGEST_PAUSE = 5000;

export interface TransportOptions {
  /** How long one outage is ridden out. */
  readonly timeout: number;
  /** Ends all work, and closes the connections. */
  readonly signal: AbortSignal;
  /** The cluster has never accepted this caller, so it may take long to. */
  readonly newCluster?: boolean;
}

/** A write was sent and not answered. Unlike other problems, it says nothing about later requests. */
export class UnknownOutcome extends Problem {}

/** Sends requests to a cluster, and sends them again whenever that can help and can do no harm. */
export class Transport implements Api {
  readonly name: string;
  private readonly availability: Availability;
  private readonly patience: Patience;
  private readonly causes = new WeakMap<AbortSignal, string>();

  constructor(
    settings: Settings,
    private readonly credentials: Credentials,
    private readonly options: TransportOptions,
  ) {
    this.name = clusterName(settings);
    this.availability = new Availability(settings, credentials, options.timeout, options.signal);
    this.patience = new Patience(options.timeout, options.newCluster ?? false);
  }

  get identity(): string {
    return this.credentials.identity;
  }

  trouble(signal: AbortSignal): string | undefined {
    return this.availability.trouble ?? this.causes.get(signal);
  }

  async send(request: ApiRequest): Promise<ApiResponse> {
    const report = progress();
    const met = new Set<Setback>();
    for (;;) {
      const endpoint = await unlessAborted(this.availability.endpoint(), request.signal);
      const answer = await unlessAborted(this.attempt(endpoint, request), request.signal);
      // An attempt that met an outage is paced by the search for an endpoint.
      if (!answer) continue;

      const response = answer instanceof NoAnswer ? undefined : answer;
      const setback = response ? classify(request, response) : 'unavailable';
      if (!setback) {
        met.forEach((earlier) => this.patience.passed(earlier));
        this.causes.delete(request.signal);
        return response!;
      }

      const cause = this.describe(endpoint, request, answer);
      if (!this.patience.bears(setback)) return this.giveUp(setback, cause, response);
      this.causes.set(request.signal, cause);
      report(`Holding a request to ${this.name}. ${cause}`);
      if (setback === 'unauthenticated') this.credentials.rejected();
      met.add(setback);
      const asked = Math.min(Number(response?.headers['retry-after']) * 1000, LONGEST_PAUSE);
      await sleep(asked > POLL_INTERVAL ? asked : POLL_INTERVAL, request.signal);
    }
  }

  /** Returns nothing if the endpoint is away and the request can be sent again. */
  private async attempt(
    endpoint: Endpoint,
    request: ApiRequest,
  ): Promise<ApiResponse | NoAnswer | undefined> {
    const repeatable = isRepeatable(request);
    const isAlive = (): Promise<boolean> => this.availability.confirm(endpoint);
    // A write that meets an outage has an unknown outcome, so we look before we send one.
    if (!repeatable && !(await isAlive())) return undefined;
    const credential = await this.credentials.get();
    try {
      const response = await endpoint.send(request, credential, isAlive);
      // A 404 from a load balancer with no backend would make Terraform forget the object.
      const doubtful = response.status === 404 ? !isStatus(response) : response.status >= 500;
      return doubtful && repeatable && !(await isAlive()) ? undefined : response;
    } catch (error) {
      request.signal.throwIfAborted();
      if (!(error instanceof NoAnswer)) throw error;
      if (repeatable || error.reach !== 'sent') return (await isAlive()) ? error : undefined;
      throw new UnknownOutcome(
        `A write to ${this.name} has an unknown outcome`,
        `The connection broke after the request was sent. ${this.describe(endpoint, request, error)}. It was not sent again, because that could apply it twice. Apply again. If the object then exists already, as it may from another folder, import it.`,
      );
    }
  }

  private describe(endpoint: Endpoint, { method, path }: ApiRequest, answer: ApiResponse | NoAnswer): string {
    const request = `${method} ${path.split('?')[0]} at ${endpoint.label}`;
    if (answer instanceof NoAnswer) return `${request}: ${answer.message}`;
    const caller = [401, 403].includes(answer.status) ? ` (the caller was ${this.identity})` : '';
    return `${request} got ${describeResponse(answer)}${caller}`;
  }

  /** Refusals that concern one request go back to it as they came. */
  private giveUp(setback: Setback, cause: string, response: ApiResponse | undefined): ApiResponse {
    if (setback === 'unauthenticated') {
      throw new Problem(
        `The caller is not known to ${this.name}`,
        `${cause}. Give that identity access to the cluster, or run as one that has it.`,
      );
    }
    if (response && setback !== 'unavailable' && setback !== 'throttled') return response;
    throw new Problem(
      `Cannot reach ${this.name}`,
      `Requests failed for ${formatDuration(this.options.timeout)}. ${cause}`,
    );
  }
}
