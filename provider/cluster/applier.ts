import { isDeepStrictEqual } from 'node:util';
import { Problem } from '../problem';
import {
  getJson,
  isSuccess,
  jsonBody,
  parseResponse,
  Refusal,
  statusOf,
  type Api,
  type ApiResponse,
  type KubeObject,
  type Reference,
} from './api';
import { mayAppear, pathOf, type Collection, type Discovery } from './discovery';
import { describeObject, isSecret } from './documents';
import { isAppliedBy, ownedFields } from './drift';
import { POLL_INTERVAL, sleep, unlessAborted } from './time';
import { Watch } from './watch';

export interface Ownership {
  readonly manager: string;
  /** Own only some fields of objects that someone else makes. */
  readonly patch?: boolean;
  /** Take fields over from other managers. */
  readonly force?: boolean;
}

/** An admission webhook can quote a Secret in any form, so only what the server says about fields is shown. */
function secretRefusal(response: ApiResponse): string {
  const { message = '', details } = statusOf(response);
  if (message.includes('forbidden: User ')) return `${response.status} ${message}`;
  const fields = (details?.causes ?? []).map(({ field, reason }) =>
    [field, reason].filter(Boolean).join(': '),
  );
  const webhook = /webhook "[^"]+"/.exec(message)?.[0];
  return `${response.status}, and its words are left out as they may quote the Secret (${[webhook, ...fields].filter(Boolean).join('; ') || 'is every value in data base64?'})`;
}

/** Server-side apply and deletion of single objects. */
export class Applier {
  /** What it is waiting for, if anything. */
  waitingFor = 'an answer';

  constructor(
    private readonly api: Api,
    private readonly discovery: Discovery,
    private readonly ownership: Ownership,
    private readonly signal: AbortSignal,
  ) {}

  /** Waits for an object's kind to be served, and settles its namespace. */
  async place(object: KubeObject, defaultNamespace: string): Promise<KubeObject> {
    const { apiVersion, kind, metadata } = object;
    for (;;) {
      const collection = await unlessAborted(this.discovery.find(apiVersion, kind), this.signal);
      if (collection) {
        const namespace = collection.namespaced ? metadata.namespace || defaultNamespace : undefined;
        return { ...object, kind: collection.kind, metadata: { ...metadata, namespace } };
      }
      if (!mayAppear(apiVersion)) {
        throw new Problem(
          `There is no ${kind} in ${apiVersion}`,
          `${this.api.name} does not serve it. Check both.`,
        );
      }
      await this.pause(
        `the kind ${kind} in ${apiVersion} to be served. Make the manifest depend on whatever installs its CRD`,
      );
    }
  }

  async get(object: Reference): Promise<KubeObject | undefined> {
    const collection = await this.collection(object);
    return (
      collection &&
      getJson(this.api, this.path(collection, object), `read ${describeObject(object)}`, this.signal)
    );
  }

  async waitForObject(object: Reference): Promise<KubeObject> {
    for (;;) {
      const live = await this.get(object);
      if (live && !live.metadata.deletionTimestamp) return live;
      await this.pause(`${describeObject(object)} to be made, as a patch never makes it`);
    }
  }

  /** With `metadata.uid`, the server refuses to make the object. */
  async apply(object: KubeObject): Promise<KubeObject> {
    for (;;) {
      const response = await this.sendApply(object);
      if (response.status !== 404) return this.result(object, response, 'apply');
      // Apply makes an object that is missing, so what is missing is its namespace, or its kind on this one server.
      const missing =
        statusOf(response).details?.kind === 'namespaces'
          ? `the namespace ${object.metadata.namespace}`
          : `the kind ${object.kind}`;
      await this.pause(`${missing} to be there. Make the manifest depend on whatever makes it`);
    }
  }

  /** Whether an object is just as applying would leave it, and so the result of an apply that went unrecorded. */
  async isOurs(object: KubeObject, live: KubeObject): Promise<boolean> {
    const { manager } = this.ownership;
    if (!live.metadata.managedFields?.some(isAppliedBy(manager))) return false;
    const trial = this.result(object, await this.sendApply(object, '&dryRun=All'), 'apply');
    return isDeepStrictEqual(ownedFields(trial, manager), ownedFields(live, manager));
  }

  /** Takes over the fields of our earlier name, which would otherwise keep them for ever. */
  async inherit(live: KubeObject, earlier: string): Promise<void> {
    const index = live.metadata.managedFields?.findIndex(isAppliedBy(earlier)) ?? -1;
    if (index < 0 || earlier === this.ownership.manager) return;
    const path = `/metadata/managedFields/${index}/manager`;
    const steps = [
      { op: 'test', path, value: earlier },
      { op: 'replace', path, value: this.ownership.manager },
    ];
    const response = await this.send('PATCH', live, '', 'application/json-patch+json', steps);
    // Any other write can move our entry in the list.
    const now = response.status === 422 ? await this.get(live) : undefined;
    if (now && now.metadata.resourceVersion !== live.metadata.resourceVersion)
      return this.inherit(now, earlier);
    this.result(live, response, 'take over');
  }

  /** Gives up our fields, which removes those that nobody else owns. */
  async release({ apiVersion, kind, metadata: { name, namespace, uid } }: KubeObject): Promise<void> {
    await this.apply({ apiVersion, kind, metadata: { name, namespace, uid } });
  }

  /** Deletes an object, and waits for its finalizers. */
  async delete(live: KubeObject): Promise<void> {
    const { uid } = live.metadata;
    const options = { propagationPolicy: 'Background', preconditions: { uid } };
    const response = await this.send('DELETE', live, '', 'application/json', options);
    // 409 is a namespace that is being deleted already, or another object by now.
    if (response.status === 404) return;
    if (response.status !== 409 && this.result(live, response, 'delete').kind === 'Status') return;
    await this.waitUntilGone(live);
  }

  async waitUntilGone(live: KubeObject): Promise<void> {
    const collection = await this.collection(live);
    if (!collection) return;
    const { name, namespace, uid } = live.metadata;
    const watch = new Watch(
      this.api,
      { collection, namespace, name },
      ({ metadata }) => metadata,
      this.signal,
    );
    await watch.until((found) => {
      const [left] = found.values();
      const finalizers = left?.finalizers
        ? `. Its finalizers are left to their controllers: ${left.finalizers.join(', ')}`
        : '';
      this.waitingFor = `${describeObject(live)} to be gone${finalizers}`;
      return left?.uid !== uid;
    });
  }

  private collection({ apiVersion, kind }: Reference): Promise<Collection | undefined> {
    return unlessAborted(this.discovery.findInAnyVersion(apiVersion, kind), this.signal);
  }

  private path(collection: Collection, { metadata }: Reference): string {
    return pathOf(collection, metadata.namespace ?? 'default', metadata.name);
  }

  private pause(waitingFor: string): Promise<void> {
    this.waitingFor = waitingFor;
    return sleep(POLL_INTERVAL, this.signal);
  }

  private sendApply(object: KubeObject, more = ''): Promise<ApiResponse> {
    const { manager, force = false } = this.ownership;
    const query = `?fieldManager=${encodeURIComponent(manager)}&force=${force}&fieldValidation=Strict${more}`;
    return this.send('PATCH', object, query, 'application/apply-patch+yaml', object);
  }

  /** Each of our writes states the result that it wants, or has a precondition, so none can happen twice. */
  private async send(
    method: string,
    object: Reference,
    query: string,
    type: string,
    body: object,
  ): Promise<ApiResponse> {
    return this.api.send({
      method,
      path: this.path((await this.collection(object))!, object) + query,
      headers: { 'content-type': type },
      body: jsonBody(body),
      signal: this.signal,
      idempotent: true,
    });
  }

  private result(object: Reference, response: ApiResponse, verb: string): KubeObject {
    const doing = `${verb} ${describeObject(object)}`;
    if (isSuccess(response)) return parseResponse(this.api, response, doing);
    const summary = `Cannot ${doing} in ${this.api.name}`;
    const conflicts = statusOf(response).details?.causes?.filter(
      ({ reason }) => reason === 'FieldManagerConflict',
    );
    if (conflicts?.length) {
      const lines = conflicts.map(({ field, message }) => `${field}: ${message}\n`).join('');
      throw new Problem(
        summary,
        `Another manager owns these fields:\n${lines}Leave them out, or set force to take them over.`,
      );
    }
    throw new Refusal(this.api, response, summary, isSecret(object) ? secretRefusal(response) : undefined);
  }
}
