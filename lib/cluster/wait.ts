import type { ITerraformDependable, TerraformResource } from 'cdktf';
import { Construct, type IConstruct } from 'constructs';
import { invalid } from '../terraform/errors';
import { Ordering, requireSameStack } from './ordering';

/** Settings that every wait takes. */
export interface WaitOptions {
  /**
   * What must be done before the wait begins, such as the chart that makes the object.
   * @default - only the cluster's API and nodes
   */
  readonly dependsOn?: ITerraformDependable[];

  /**
   * How long to wait, such as `90s` or `15m`.
   * @default - the cluster's `timeout`
   */
  readonly timeout?: string;

  /**
   * Values whose change runs the wait again.
   * @default - it runs again only when the check or the connection changes
   */
  readonly triggers?: Record<string, string>;
}

/** A point in an apply at which something is known to be true. Put it in a `dependsOn`. */
export class Wait extends Construct implements ITerraformDependable {
  /**
   * `make` adds the resource. `onUse` hears when something refers to it.
   * @internal
   */
  public static _create(
    scope: Construct,
    id: string,
    make: (wait: Wait) => ITerraformDependable,
    onUse?: () => void,
  ): Wait {
    return new Wait(scope, id, make, onUse);
  }

  /** @internal */
  public readonly _gate: ITerraformDependable;

  private constructor(
    scope: Construct,
    id: string,
    make: (wait: Wait) => ITerraformDependable,
    private readonly onUse?: () => void,
  ) {
    super(scope, id);
    this._gate = make(this);
  }

  /** The Terraform address. */
  public get fqn(): string {
    this.onUse?.();
    return this._gate.fqn;
  }

  /** The uid of the object that was waited for. What refers to it is updated when the wait finds a new one. */
  public get uid(): string {
    const resource = this.node.defaultChild as TerraformResource | undefined;
    if (!resource)
      throw invalid(this, 'there is no uid under Readiness.OFF, since nothing asks the cluster.');
    this.onUse?.();
    return resource.getStringAttribute('uid');
  }

  /**
   * Makes every resource, data source and module in and under a construct follow this wait.
   *
   * Those that the wait itself depends on are left out, so no cycle can form. Use it in place of
   * `node.addDependency`, which CDKTF ignores.
   */
  public holdBack(scope: IConstruct): void {
    requireSameStack(this, scope, 'holdBack');
    this.onUse?.();
    Ordering.of(this).holds.push({ wait: this._gate, scope });
  }
}
