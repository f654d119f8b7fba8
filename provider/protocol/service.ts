import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { Problem } from '../problem';
import type { Call } from './messages';
import type { Context, Opened, Provider, Resource, StoredState } from './provider';
import type { Attributes, Values } from './schema';
import { decodeValue, encodeValue, type DynamicValue } from './values';
import { errorMessage, pathMessage, schemaMessage, schemaMessages, warningMessage } from './wire';

/** The fields of all requests together; `messages.ts` says which call has which. */
export interface Request {
  readonly typeName: string;
  readonly config: DynamicValue;
  readonly state: DynamicValue;
  readonly prior: DynamicValue;
  readonly planned: DynamicValue;
  readonly version: number;
  readonly rawState: { readonly json: Uint8Array };
  readonly id: string;
  readonly handle: string;
}

type State = Values<Attributes>;
type Response = Record<string, unknown>;

/** Fills in the response as it goes, so that an error still returns the state that is true so far. */
type Handler<P> = (request: Request, response: Response, context: Context<P>) => void | Promise<void>;

/** A call with no handler gets an empty answer. */
type Handlers<P> = Partial<Record<Call, Handler<P>>>;

function find<T>(types: Readonly<Record<string, T>>, name: string): T {
  if (!Object.hasOwn(types, name))
    throw new Problem('Unknown resource type', `This provider has no ${name}.`);
  return types[name];
}

function migrate<P>({ schema, migrations = [] }: Resource<Attributes, P>, request: Request): StoredState {
  if (request.version > schema.version) {
    throw new Problem(
      'The state comes from a newer provider',
      `${request.typeName} is stored as version ${request.version}, and this provider reads up to ${schema.version}. Upgrade the provider.`,
    );
  }
  const stored = JSON.parse(Buffer.from(request.rawState.json).toString()) as StoredState;
  return migrations.slice(request.version).reduce((state, step) => step(state), stored);
}

function resourceHandlers<P>(resources: Readonly<Record<string, Resource<Attributes, P>>>): Handlers<P> {
  const encode = (typeName: string, state: object | undefined): DynamicValue =>
    encodeValue(state, find(resources, typeName).schema.attributes);

  return {
    ValidateResourceConfig: ({ typeName, config }) =>
      find(resources, typeName).validate?.(decodeValue(config)),

    UpgradeResourceState(request, response) {
      response.state = encode(request.typeName, migrate(find(resources, request.typeName), request));
    },

    async ReadResource({ typeName, state }, response, context) {
      const resource = find(resources, typeName);
      response.state = state;
      if (resource.read) response.state = encode(typeName, await resource.read(decodeValue(state), context));
    },

    async PlanResourceChange({ typeName, prior, config }, response, context) {
      const plan = await find(resources, typeName).plan(decodeValue(prior), decodeValue(config), context);
      response.state = encode(typeName, plan.state);
      response.replace = plan.replace?.map((name) => pathMessage([name]));
    },

    async ApplyResourceChange(request, response, context) {
      const resource = find(resources, request.typeName);
      const checkpoint = (state: State | undefined): void => {
        response.state = encode(request.typeName, state);
      };
      const [prior, planned, config] = [request.prior, request.planned, request.config].map(
        decodeValue<State | undefined>,
      );
      response.state = request.prior;
      response.legacy = resource.legacyTypeSystem;
      if (planned) {
        checkpoint(await resource.apply({ prior, planned, config: config!, checkpoint }, context));
      } else {
        await resource.delete?.(prior!, context);
        checkpoint(undefined);
      }
    },

    async ImportResourceState({ typeName, id }, response, context) {
      const resource = find(resources, typeName);
      if (!resource.import) {
        throw new Problem(
          `${typeName} cannot be imported`,
          'It stands for nothing outside Terraform. Apply it.',
        );
      }
      response.imported = [{ typeName, state: encode(typeName, await resource.import(id, context)) }];
    },
  };
}

/** Answers the calls of one launch on behalf of a provider. */
export function service<A extends Attributes, P>(
  provider: Provider<A, P>,
): (call: Call, request: Request) => Promise<Response> {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const opened = new Map<string, Opened<Attributes>>();
  let configured: P;

  const handlers: Handlers<P> = {
    ...resourceHandlers(provider.resources),

    GetProviderSchema(_, response) {
      response.provider = schemaMessage(provider.schema);
      response.resources = schemaMessages(provider.resources);
      response.ephemeralResources = schemaMessages(provider.ephemeralResources);
      response.capabilities = { getProviderSchemaOptional: true };
    },

    ConfigureProvider({ config }) {
      configured = provider.configure(decodeValue(config), stop.signal);
    },

    async OpenEphemeralResource({ typeName, config }, response, context) {
      const resource = find(provider.ephemeralResources, typeName);
      const instance = await resource.open(decodeValue(config), context);
      const handle = randomUUID();
      opened.set(handle, instance);
      response.handle = handle;
      response.result = encodeValue(instance.result, resource.schema.attributes);
    },

    async CloseEphemeralResource({ handle }, _, context) {
      const instance = opened.get(handle);
      opened.delete(handle);
      await instance?.close(context);
    },

    StopProvider: () =>
      stop.abort(new Problem('Interrupted', 'Terraform was asked to stop. Apply again to go on.')),

    // The process may go on for other launches, so nothing of this one must stay.
    async Shutdown(request, response, context) {
      await handlers.StopProvider!(request, response, context);
      await Promise.allSettled([...opened.values()].map(async (instance) => instance.close(context)));
    },
  };

  return async (call, request) => {
    const diagnostics: object[] = [];
    const response: Response = { diagnostics };
    const warn = (summary: string, detail: string): void =>
      void diagnostics.push(warningMessage(summary, detail));
    try {
      await handlers[call]?.(request, response, { provider: configured, signal: stop.signal, warn });
    } catch (error) {
      diagnostics.push(
        errorMessage(stop.signal.aborted && !(error instanceof Problem) ? stop.signal.reason : error),
      );
    }
    return response;
  };
}
