import type { Attributes, Schema, Values } from './schema';
import type { Pending } from './values';

/** What every operation is handed. Operations report an error by throwing a `Problem`. */
export interface Context<P> {
  /** What `Provider.configure` returned. */
  readonly provider: P;
  /** Aborted when the user interrupts Terraform. */
  readonly signal: AbortSignal;
  readonly warn: (summary: string, detail: string) => void;
}

export interface Change<A extends Attributes> {
  readonly prior?: Values<A>;
  /** The only place where write-only attributes have values. */
  readonly config: Values<A>;
  readonly planned: Pending<Values<A>>;
  /** Records the state to keep should the change fail later on. */
  readonly checkpoint: (state: Values<A>) => void;
}

export interface Plan<A extends Attributes> {
  readonly state: Pending<Values<A>>;
  /** The attributes that force a replacement. */
  readonly replace?: readonly string[];
}

export type StoredState = Record<string, unknown>;

export interface Resource<A extends Attributes, P> {
  readonly schema: Schema<A>;
  /** Item N turns state of version N into state of version N + 1. */
  readonly migrations?: readonly ((state: StoredState) => StoredState)[];
  /** Lets an apply differ from its plan, as Terraform allows the resources of its older SDK to. */
  readonly legacyTypeSystem?: boolean;
  validate?(config: Pending<Values<A>>): void | Promise<void>;
  plan(
    prior: Values<A> | undefined,
    config: Pending<Values<A>>,
    context: Context<P>,
  ): Plan<A> | Promise<Plan<A>>;
  /** Creates or updates. */
  apply(change: Change<A>, context: Context<P>): Values<A> | Promise<Values<A>>;
  /** Returns undefined for something that is gone. Without it, a refresh changes nothing. */
  read?(state: Values<A>, context: Context<P>): Values<A> | undefined | Promise<Values<A> | undefined>;
  delete?(state: Values<A>, context: Context<P>): Promise<void>;
  import?(id: string, context: Context<P>): Promise<Values<A>>;
}

export interface Opened<A extends Attributes> {
  readonly result: Values<A>;
  close(context: Context<unknown>): void | Promise<void>;
}

export interface EphemeralResource<A extends Attributes, P> {
  readonly schema: Schema<A>;
  open(config: Values<A>, context: Context<P>): Promise<Opened<A>>;
}

export interface Provider<A extends Attributes, P> {
  readonly schema: Schema<A>;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each resource has attributes of its own
  readonly resources: Readonly<Record<string, Resource<any, P>>>;
  readonly ephemeralResources: Readonly<Record<string, EphemeralResource<Attributes, P>>>;
  configure(config: Pending<Values<A>>, signal: AbortSignal): P;
}
