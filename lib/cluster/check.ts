import type { WaitConfig } from '../../.gen/providers/kubeready/wait';
import { literal, literalList, literalMap, optionalLiteral } from '../terraform/literal';

/** Which objects a check is about. */
export interface ObjectSelector {
  /** Such as `ConfigMap`. */
  readonly kind: string;

  /**
   * Such as `apps/v1`.
   * @default 'v1'
   */
  readonly apiVersion?: string;

  /** @default - `default` with a name; else all namespaces */
  readonly namespace?: string;

  /** @default - all objects that match `labelSelector` */
  readonly name?: string;

  /**
   * Such as `app=web,tier in (a,b)`. It cannot go with `name`.
   * @default - all objects of the kind
   */
  readonly labelSelector?: string;

  /**
   * How many objects must pass. It cannot go with `name`.
   * @default - all that match, and at least one
   */
  readonly minCount?: number;
}

/** Options for `Check.nodesReady`. */
export interface NodesReadyOptions {
  /** @default - all nodes */
  readonly labelSelector?: string;

  /** @default - all that match, and at least one */
  readonly minCount?: number;
}

/** The kinds that have a rollout. */
export enum WorkloadKind {
  DEPLOYMENT = 'Deployment',
  STATEFUL_SET = 'StatefulSet',
  DAEMON_SET = 'DaemonSet',
}

/** Options for a check of one object in a namespace. */
export interface NamespacedOptions {
  /** @default 'default' */
  readonly namespace?: string;
}

/** Options for `Check.rolloutComplete`. */
export interface RolloutOptions extends NamespacedOptions {
  /** @default WorkloadKind.DEPLOYMENT */
  readonly kind?: WorkloadKind;
}

type Subject = Omit<WaitConfig, 'cluster'>;

/** Something that can become true in a cluster. Pass it to `cluster.waitFor`. */
export class Check {
  /** The API is ready, and lets the caller get a namespace. */
  public static api(options: NamespacedOptions = {}): Check {
    return new Check({ namespace: optionalLiteral(options.namespace) });
  }

  /** Nodes have registered and are Ready. */
  public static nodesReady(options: NodesReadyOptions = {}): Check {
    return Check.condition({ kind: 'Node', ...options }, 'Ready');
  }

  /** The objects exist, and are not being deleted. */
  public static objectExists(selector: ObjectSelector): Check {
    return Check.of(selector, {});
  }

  /** There is no such object. */
  public static objectGone(selector: ObjectSelector): Check {
    return Check.of(selector, { absent: true });
  }

  /**
   * The objects have a status condition, for their latest generation.
   * @param condition Such as `Ready`, or `Progressing=False`.
   */
  public static condition(selector: ObjectSelector, condition: string): Check {
    return Check.of(selector, { condition: literal(condition) });
  }

  /**
   * A field of the objects has a value.
   * @param path A JSONPath, such as `status.phase`.
   * @param value Numbers and booleans are compared as text. Without it, any value that is not empty will do.
   */
  public static field(selector: ObjectSelector, path: string, value?: string): Check {
    return Check.of(
      selector,
      value === undefined ? { present: literalList([path]) } : { fields: literalMap({ [path]: value }) },
    );
  }

  /**
   * A CustomResourceDefinition is established, so objects of its kind can be made.
   * @param name Such as `certificates.cert-manager.io`.
   */
  public static crdEstablished(name: string): Check {
    return Check.condition(
      { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', name },
      'Established',
    );
  }

  /** All pods of a workload are of its latest revision and available, as `kubectl rollout status` waits for. */
  public static rolloutComplete(name: string, options: RolloutOptions = {}): Check {
    const { kind = WorkloadKind.DEPLOYMENT, namespace } = options;
    return Check.of({ apiVersion: 'apps/v1', kind, namespace, name }, { rollout: true });
  }

  /** A Service has an endpoint that is ready. */
  public static serviceHasEndpoints(name: string, options: NamespacedOptions = {}): Check {
    const slices = {
      apiVersion: 'discovery.k8s.io/v1',
      kind: 'EndpointSlice',
      namespace: options.namespace ?? 'default',
      labelSelector: `kubernetes.io/service-name=${name}`,
      minCount: 1,
    };
    // An endpoint that does not say counts as ready.
    return Check.field(slices, 'endpoints[?@.conditions.ready != false]');
  }

  /** A namespace has its default service account. Until then the API refuses pods in it. */
  public static defaultServiceAccount(namespace?: string): Check {
    return Check.objectExists({ kind: 'ServiceAccount', name: 'default', namespace });
  }

  private static of(selector: ObjectSelector, expectation: Subject): Check {
    return new Check({
      apiVersion: optionalLiteral(selector.apiVersion),
      kind: literal(selector.kind),
      namespace: optionalLiteral(selector.namespace),
      name: optionalLiteral(selector.name),
      labelSelector: optionalLiteral(selector.labelSelector),
      minCount: selector.minCount,
      ...expectation,
    });
  }

  /** @internal */
  public readonly _subject: Subject;

  private constructor(subject: Subject) {
    this._subject = subject;
  }
}
