import {
  TerraformDataSource,
  type ITerraformDependable,
  type TerraformElement,
  type TerraformResource,
} from 'cdktf';
import type { IConstruct } from 'constructs';
import { elementsUnder } from '../terraform/elements';
import { isOrderable, type Orderable } from '../terraform/blocks';
import type { StackGraph } from '../terraform/graph';

/** Charts whose controller removes cloud load balancers. */
const LOAD_BALANCER_CHART = /aws-load-balancer-controller/;

const isLoadBalancerChart = (element: Orderable): boolean =>
  LOAD_BALANCER_CHART.test((element as { chartInput?: string }).chartInput ?? '');

/**
 * What the users of one cluster's API follow: the API, then the nodes, then the teardown.
 * Whatever a gate itself needs follows only the gates before it, so no cycle can form.
 */
export class Gates {
  /** Absent under `Readiness.OFF`, where the prerequisites and the node groups themselves are the gates. */
  apiWait?: TerraformResource;
  teardown?: TerraformResource;
  readonly apiPrerequisites: ITerraformDependable[] = [];
  readonly nodeWaits: TerraformResource[] = [];
  /** The node waits that hold workloads back, and what else workloads need. */
  readonly workloadPrerequisites: ITerraformDependable[] = [];
  /** Objects that configure the cluster. They follow the nodes, and workloads follow them. */
  readonly settings: TerraformResource[] = [];
  readonly beforeNodes: IConstruct[] = [];
  readonly loadBalancerControllers: IConstruct[] = [];
  /** Waits of the user's. They follow the gates, but leave nothing to tear down. */
  readonly userWaits: TerraformResource[] = [];

  /** Whether anything uses the API, and whether anything may make a load balancer. Unknown until `order`. */
  used?: boolean;
  hasWorkloads?: boolean;

  /** `objects` are the elements that use one of the cluster's providers. */
  order(graph: StackGraph, objects: readonly Orderable[]): void {
    const elements = (list: ITerraformDependable[]): TerraformElement[] =>
      list.flatMap((one) => graph.elementOf(one) ?? []);
    const under = (scopes: IConstruct[]): Orderable[] =>
      scopes.flatMap((scope) => elementsUnder(scope)).filter(isOrderable);
    const early = under(this.beforeNodes);
    const api = this.apiWait ? [this.apiWait] : elements(this.apiPrerequisites);
    if (this.apiWait) graph.addDependencies(this.apiWait, elements(this.apiPrerequisites));
    const beforeEarly = graph.withAncestors(early);
    for (const wait of this.nodeWaits)
      graph.addDependencies(wait, beforeEarly.has(wait) ? api : [...api, ...early]);

    const users = [...objects, ...this.userWaits];
    this.used = users.length > 0;
    this.hasWorkloads = false;
    if (!this.used) return;

    const prerequisites = elements(this.workloadPrerequisites);
    for (const setting of this.settings) {
      if (!graph.withAncestors(prerequisites).has(setting)) graph.addDependencies(setting, prerequisites);
    }
    const nodes = [...prerequisites, ...this.settings];
    const controllers = [...under(this.loadBalancerControllers), ...objects.filter(isLoadBalancerChart)];
    const beforeApi = graph.withAncestors(api);
    const beforeNodes = graph.withAncestors([...nodes, ...early]);
    const beforeTeardown = graph.withAncestors(controllers);
    const userWaits = new Set<Orderable>(this.userWaits);

    for (const user of users) {
      if (beforeApi.has(user)) continue;
      if (beforeNodes.has(user) || TerraformDataSource.isTerraformDataSource(user)) {
        graph.addDependencies(user, api);
      } else if (!this.teardown || beforeTeardown.has(user) || userWaits.has(user)) {
        graph.addDependencies(user, [...api, ...nodes]);
      } else {
        // The teardown stands for the API and all the nodes, since Terraform pays for each edge in every command.
        graph.addDependencies(user, [this.teardown]);
        this.hasWorkloads = true;
      }
    }
    if (this.teardown) graph.addDependencies(this.teardown, [...api, ...nodes, ...controllers]);
  }
}
