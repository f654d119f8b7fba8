import { TerraformProvider, TerraformStack, type ITerraformDependable } from 'cdktf';
import { Construct, type IConstruct } from 'constructs';
import { elementsUnder, singleton } from '../terraform/elements';
import { invalid } from '../terraform/errors';
import {
  impliedProvider,
  isModule,
  isOrderable,
  namedProviders,
  providerAddress,
  providersOf,
  type Orderable,
} from '../terraform/blocks';
import { StackGraph } from '../terraform/graph';
import { onceComplete } from '../terraform/synthesis';
import type { Gates } from './gates';

/** One cluster, as the ordering sees it. */
export interface Member {
  readonly scope: IConstruct;
  readonly gates: Gates;
  /** The provider blocks that lead to the cluster. */
  readonly providers: TerraformProvider[];
}

/** How to name each provider that a resource may leave unnamed. */
const DEFAULTS: Readonly<Record<string, string>> = {
  kubernetes: 'cluster.kubernetesProvider',
  helm: 'the result of cluster.addHelmProvider()',
};

/** At synth, makes everything in a stack that uses a cluster follow that cluster's gates. */
export class Ordering extends Construct {
  static of(scope: IConstruct): Ordering {
    return singleton(scope, 'KubereadyOrdering', (stack, id) => new Ordering(stack, id));
  }

  readonly members: Member[] = [];
  readonly holds: { readonly wait: ITerraformDependable; readonly scope: IConstruct }[] = [];

  private constructor(stack: TerraformStack, id: string) {
    super(stack, id);
    onceComplete(stack, () => this.apply(new StackGraph(stack)));
  }

  private apply(graph: StackGraph): void {
    const blocks = new Set(
      graph.elements.filter((one) => TerraformProvider.isTerraformProvider(one)).map(providerAddress),
    );
    const objects = new Map(this.members.map((member) => [member, [] as Orderable[]]));
    const byProvider = new Map(
      this.members.flatMap((member) => member.providers.map((one) => [providerAddress(one), member])),
    );

    for (const element of graph.elements.filter(isOrderable)) {
      this.settleProvider(element, blocks);
      const named = namedProviders(element);
      const addresses = named.length > 0 || isModule(element) ? named : [impliedProvider(element)];
      for (const member of new Set(addresses.map((address) => byProvider.get(address)))) {
        if (member && element !== member.gates.teardown) objects.get(member)!.push(element);
      }
    }
    for (const [{ gates }, list] of objects) gates.order(graph, list);

    for (const { wait, scope } of this.holds) {
      const gate = graph.elementOf(wait)!;
      const needed = graph.withAncestors([gate]);
      for (const element of elementsUnder(scope).filter(isOrderable)) {
        if (!needed.has(element)) graph.addDependencies(element, [gate]);
      }
    }
  }

  /** With no default block, Terraform would make an empty one, which calls localhost or whatever the shell points at. */
  private settleProvider(element: Orderable, blocks: ReadonlySet<string>): void {
    for (const provider of providersOf(element)) {
      if (provider.terraformResourceType in DEFAULTS && provider.cdktfStack !== this.node.scope) {
        throw invalid(
          element,
          `its provider ${provider.node.path} is in another stack. Use cluster.connectFrom(stack).`,
        );
      }
    }
    if (isModule(element) || namedProviders(element).length > 0) return;
    const type = impliedProvider(element);
    if (!(type in DEFAULTS) || blocks.has(type)) return;
    const [only, ...others] = this.members;
    element.provider =
      others.length > 0 ? undefined : only.providers.find((one) => one.terraformResourceType === type);
    if (element.provider) return;
    const clusters = this.members.map(({ scope }) => scope.node.path).join(', ');
    throw invalid(
      element,
      `it names no provider. Set provider to ${DEFAULTS[type]}, for one of: ${clusters}.`,
    );
  }
}

/** A stack's own check, for constructs that only make sense in their cluster's stack. */
export function requireSameStack(owner: IConstruct, other: IConstruct, method: string): void {
  if (TerraformStack.of(owner) === TerraformStack.of(other)) return;
  throw invalid(
    owner,
    `${method} got ${other.node.path}, which is in another stack. Call it on cluster.connectFrom(stack).`,
  );
}
