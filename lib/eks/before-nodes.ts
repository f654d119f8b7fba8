import { TerraformResource, TerraformStack, type TerraformElement } from 'cdktf';
import type { IConstruct } from 'constructs';
import { elementsUnder } from '../terraform/elements';
import { isModule } from '../terraform/blocks';
import { StackGraph } from '../terraform/graph';

/** Resources that are done without any pod having run. */
const PASSIVE =
  /^(aws_|kubeready_(connection|manifest)$|kubernetes_(namespace|secret|config_map|service_account|(cluster_)?role))/;

/**
 * Of what was marked to run before the nodes, those parts that the node groups can follow.
 *
 * A release that waits for its pods needs nodes, as does whatever follows it, so those run beside the groups.
 * `settled` is what is known to need none.
 */
export function needingNoNodes(
  marked: IConstruct[],
  settled: TerraformElement[],
  groups: TerraformElement[],
): TerraformElement[] {
  const resources = marked
    .flatMap((scope) => elementsUnder(scope))
    .filter((element) => TerraformResource.isTerraformResource(element));
  if (resources.length === 0) return [];
  const graph = new StackGraph(TerraformStack.of(resources[0]));
  const [done, nodes] = [graph.withAncestors(settled), new Set(groups)];
  const mayNeedNodes = (element: TerraformElement): boolean => {
    if (done.has(element)) return false;
    if (!TerraformResource.isTerraformResource(element)) return isModule(element);
    if (element.terraformResourceType === 'helm_release')
      return (element as { waitInput?: unknown }).waitInput !== false;
    return nodes.has(element) || !PASSIVE.test(element.terraformResourceType);
  };
  return resources.filter((resource) => ![...graph.withAncestors([resource])].some(mayNeedNodes));
}
