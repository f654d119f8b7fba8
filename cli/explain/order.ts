import type { Block, Configuration } from './configuration';
import { parentsOf } from './references';

export interface Step {
  readonly block: Block;
  /** The length of the longest chain that ends here. */
  readonly stage: number;
  /** What it follows, without what those follow themselves. */
  readonly after: Step[];
}

/** The rest only pass values on. */
const isShown = ({ kind }: Block): boolean => ['resource', 'data', 'module'].includes(kind);

/** The resources, data sources and modules of a stack, each after all that it waits for. */
export function orderOf(configuration: Configuration): Step[] {
  const steps: Step[] = [];
  /** For each step, its own bit and those of its ancestors. */
  const bits = new Map<Step, { own: bigint; ancestors: bigint }>();
  const stepsFor = new Map<Block, Step[]>();

  const waiting = new Map([...configuration.values()].map((one) => [one, parentsOf(configuration, one)]));
  const unmet = new Map([...waiting].map(([block, parents]) => [block, parents.length]));
  const children = new Map([...waiting.keys()].map((block) => [block, [] as Block[]]));
  for (const [block, parents] of waiting) for (const parent of parents) children.get(parent)!.push(block);

  const ready = [...waiting.keys()].filter((block) => unmet.get(block) === 0);
  for (const block of ready) {
    const parents = [...new Set(waiting.get(block)!.flatMap((parent) => stepsFor.get(parent)!))];
    const implied = parents.reduce((all, parent) => all | bits.get(parent)!.ancestors, 0n);
    const after = parents.filter((parent) => (bits.get(parent)!.own & implied) === 0n);
    stepsFor.set(block, after);
    if (isShown(block)) {
      const step = { block, after, stage: 1 + after.reduce((most, { stage }) => Math.max(most, stage), 0) };
      const ancestors = after.reduce((all, parent) => all | bits.get(parent)!.own, implied);
      bits.set(step, { own: 1n << BigInt(steps.push(step)), ancestors });
      stepsFor.set(block, [step]);
    }
    for (const child of children.get(block)!) {
      unmet.set(child, unmet.get(child)! - 1);
      if (unmet.get(child) === 0) ready.push(child);
    }
    waiting.delete(block);
  }
  if (waiting.size > 0) throw new Error(`The stack has a cycle: ${cycleIn(waiting).join(' waits for ')}.`);
  return steps.sort((a, b) => a.stage - b.stage || (a.block.address < b.block.address ? -1 : 1));
}

/** Each block that is left has a parent that is left, so following them must come round. */
function cycleIn(left: ReadonlyMap<Block, Block[]>): string[] {
  const trail = new Set<Block>();
  let [block] = left.keys();
  while (!trail.has(block)) {
    trail.add(block);
    block = left.get(block)!.find((parent) => left.has(parent))!;
  }
  const walked = [...trail];
  return [...walked.slice(walked.indexOf(block)), block].map(({ address }) => address);
}
