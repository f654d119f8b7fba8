import type { Block, Configuration } from './configuration';
import { parentsOf } from './references';

export interface Step {
  readonly block: Block;
  /** The length of the longest chain that ends here. */
  readonly stage: number;
  /** What it follows, without what those follow themselves. */
  readonly after: Step[];
}

type Parents = ReadonlyMap<Block, Block[]>;

/** The rest only pass values on. */
const isShown = ({ kind }: Block): boolean => ['resource', 'data', 'module'].includes(kind);

/** Each block that is left has a parent that is left, so following them must come round. */
function cycleAmong(left: ReadonlySet<Block>, parents: Parents): string[] {
  const trail = new Set<Block>();
  let [block] = left;
  while (!trail.has(block)) {
    trail.add(block);
    block = parents.get(block)!.find((parent) => left.has(parent))!;
  }
  const walked = [...trail];
  return [...walked.slice(walked.indexOf(block)), block].map(({ address }) => address);
}

/** All the blocks, each after its parents. */
function parentsFirst(parents: Parents): Block[] {
  const blocks = [...parents.keys()];
  const unmet = new Map(blocks.map((block) => [block, parents.get(block)!.length]));
  const children = new Map(blocks.map((block) => [block, [] as Block[]]));
  for (const [block, its] of parents) for (const parent of its) children.get(parent)!.push(block);

  const sorted = blocks.filter((block) => unmet.get(block) === 0);
  // The list grows while the loop goes through it.
  for (const block of sorted) {
    for (const child of children.get(block)!) {
      unmet.set(child, unmet.get(child)! - 1);
      if (unmet.get(child) === 0) sorted.push(child);
    }
  }
  if (sorted.length === blocks.length) return sorted;
  const left = new Set(blocks.filter((block) => unmet.get(block)! > 0));
  throw new Error(`The stack has a cycle: ${cycleAmong(left, parents).join(' waits for ')}.`);
}

/** Each step has a bit, so that a set of thousands of ancestors is one number. */
interface Placed {
  readonly step: Step;
  readonly bit: bigint;
  readonly ancestors: bigint;
}

/** The resources, data sources and modules of a stack, each after all that it waits for. */
export function orderOf(configuration: Configuration): Step[] {
  const parents = new Map([...configuration.values()].map((one) => [one, parentsOf(configuration, one)]));
  const steps: Step[] = [];
  /** What it is to follow a block: its own step or, if it is not shown, the steps that it follows. */
  const standsFor = new Map<Block, Placed[]>();

  for (const block of parentsFirst(parents)) {
    const followed = [...new Set(parents.get(block)!.flatMap((parent) => standsFor.get(parent)!))];
    const implied = followed.reduce((all, { ancestors }) => all | ancestors, 0n);
    const direct = followed.filter(({ bit }) => (bit & implied) === 0n);
    if (!isShown(block)) {
      standsFor.set(block, direct);
      continue;
    }
    const after = direct.map(({ step }) => step);
    const step = { block, after, stage: 1 + after.reduce((most, { stage }) => Math.max(most, stage), 0) };
    const ancestors = direct.reduce((all, { bit }) => all | bit, implied);
    standsFor.set(block, [{ step, bit: 1n << BigInt(steps.length), ancestors }]);
    steps.push(step);
  }
  return steps.sort((a, b) => a.stage - b.stage || (a.block.address < b.block.address ? -1 : 1));
}
