import * as fs from 'node:fs';
import * as path from 'node:path';

export type Body = Record<string, unknown>;

export interface Block {
  readonly kind: 'resource' | 'data' | 'ephemeral' | 'module' | 'provider' | 'local' | 'var';
  /** Such as `aws_eks_cluster`. Empty for what has no type. */
  readonly type: string;
  /** As expressions spell it. A provider block has `provider.` in front. */
  readonly address: string;
  /** The construct path without the stack, where synth has recorded one. */
  readonly path?: string;
  /** A local has its value under `value`. */
  readonly body: Body;
}

/** The blocks of a stack, by address. */
export type Configuration = ReadonlyMap<string, Block>;

const FILE = 'cdk.tf.json';

const entriesOf = <T = Body>(value: unknown): [string, T][] =>
  Object.entries((value ?? {}) as Record<string, T>);

function blocksOf(json: Body): Block[] {
  const blocks: Block[] = [];
  const add = (kind: Block['kind'], type: string, names: unknown[], { '//': note, ...body }: Body): void => {
    const where = (note as { metadata?: { path?: string } } | undefined)?.metadata?.path;
    const address = [kind !== 'resource' && kind, type, ...names].filter(Boolean).join('.');
    blocks.push({ kind, type, address, path: where?.replace(/^[^/]*\/|\/(Default|Resource)$/g, ''), body });
  };
  for (const kind of ['resource', 'data', 'ephemeral'] as const) {
    for (const [type, named] of entriesOf(json[kind]))
      for (const [name, body] of entriesOf(named)) add(kind, type, [name], body);
  }
  for (const [type, bodies] of entriesOf<Body[]>(json.provider))
    for (const body of [bodies].flat()) add('provider', type, [body.alias], body);
  for (const [name, body] of entriesOf(json.module)) add('module', '', [name], body);
  for (const [name, body] of entriesOf(json.variable)) add('var', '', [name], body);
  for (const [name, value] of entriesOf(json.locals)) add('local', '', [name], { value });
  return blocks;
}

function whyNoStack(folder: string): string {
  if (!fs.existsSync(folder)) return `${folder} does not exist. Run cdktf synth first.`;
  if (fs.existsSync(path.join(folder, 'cdk.tf')))
    return `${folder} was synthesized as HCL. Synthesize it without --hcl to explain it.`;
  const parent = ['cdktf.out/stacks', 'stacks', '.']
    .map((below) => path.join(folder, below))
    .find((one) => fs.existsSync(one) && fs.statSync(one).isDirectory());
  const stacks = (parent ? fs.readdirSync(parent) : [])
    .map((name) => path.join(parent!, name))
    .filter((one) => fs.existsSync(path.join(one, FILE)));
  return `${folder} has no ${FILE}. Give the folder of one stack, such as ${stacks.join(' or ') || 'cdktf.out/stacks/NAME'}.`;
}

export function readConfiguration(folder: string): Configuration {
  const file = path.join(folder, FILE);
  if (!fs.existsSync(file)) throw new Error(whyNoStack(folder));
  try {
    const json = JSON.parse(new TextDecoder().decode(fs.readFileSync(file))) as Body;
    return new Map(blocksOf(json).map((block) => [block.address, block]));
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${(error as Error).message}`, { cause: error });
  }
}
