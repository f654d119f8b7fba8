import { Construct } from 'constructs';
import type { Wait } from '../cluster/wait';
import { GROUP_LABEL } from './node-list';

/** Some nodes of a cluster that share their settings. Make one with `Cluster.addNodeGroup`. */
export class NodeGroup extends Construct {
  /** @internal */
  public static _create(scope: Construct, name: string, addNodes: (group: NodeGroup) => Wait): NodeGroup {
    return new NodeGroup(scope, name, addNodes);
  }

  /** The label that exactly these nodes have, for a pod's `nodeSelector`. */
  public readonly nodeSelector: Record<string, string>;

  /** Passes once all of the group's nodes are Ready. */
  public readonly ready: Wait;

  private constructor(scope: Construct, name: string, addNodes: (group: NodeGroup) => Wait) {
    super(scope, name);
    this.nodeSelector = { [GROUP_LABEL]: name };
    this.ready = addNodes(this);
  }
}
