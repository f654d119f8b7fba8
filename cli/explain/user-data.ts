import { gunzipSync } from 'node:zlib';
import type { Block, Body, Configuration } from './configuration';
import { evaluate, type Formula } from './evaluate';
import { mapReferences, type Reference } from './references';
import { configuredValue, standInFor } from './stand-ins';

export interface UserData {
  readonly block: Block;
  /** Empty if the template has none. */
  readonly text?: string;
  /** Why there is no text. */
  readonly problem?: string;
  /** The made-up values in the text, by what they stand for. */
  readonly standIns: ReadonlyMap<string, unknown>;
}

const sourceOf = ({ body }: Block): string => (body.user_data ?? '') as string;

const asExpression = (value: unknown): string =>
  `jsondecode(base64decode("${Buffer.from(JSON.stringify(value)).toString('base64')}"))`;

/** A template's user data, cut loose from its stack: locals are copied, and other references become values. */
function detach(
  configuration: Configuration,
  template: Block,
  name: string,
): Formula & Pick<UserData, 'standIns'> {
  const locals: Body = {};
  const standIns = new Map<string, unknown>();
  const replace = (reference: Reference): string => {
    const { block, attribute } = reference;
    if (block.kind === 'local') {
      const copy = `${name}_${block.address.slice('local.'.length)}`;
      locals[copy] ??= mapReferences(configuration, block.body.value, replace);
      return `local.${copy}${attribute}`;
    }
    const configured = configuredValue(reference);
    if (configured !== undefined) return asExpression(configured);
    const standIn = standInFor(reference);
    standIns.set(block.address + attribute, standIn);
    return asExpression(standIn);
  };
  locals[name] = mapReferences(configuration, sourceOf(template), replace);
  return { name, locals, standIns };
}

function decode(base64: string | null): Pick<UserData, 'text' | 'problem'> {
  const bytes = Buffer.from(base64 ?? '', 'base64');
  const isGzip = bytes.toString('hex', 0, 2) === '1f8b';
  try {
    return { text: (isGzip ? gunzipSync(bytes) : bytes).toString() };
  } catch (error) {
    return { problem: `It begins as gzip, but cannot be unpacked: ${(error as Error).message}.` };
  }
}

/** The user data of each launch template. Only that which holds expressions needs an engine. */
export function userDataOf(configuration: Configuration, stack: string, env: NodeJS.ProcessEnv): UserData[] {
  const templates = [...configuration.values()].filter(
    ({ kind, type }) => kind === 'resource' && type === 'aws_launch_template',
  );
  const late = templates.filter((block) => sourceOf(block).includes('${'));
  const formulas = late.map((block, index) => detach(configuration, block, `result${index}`));
  const outcomes = evaluate(formulas, stack, env);
  const places = new Map(late.map((block, index) => [block, index]));

  return templates.map((block) => {
    const index = places.get(block);
    if (index === undefined) return { block, standIns: new Map(), ...decode(sourceOf(block)) };
    const { standIns } = formulas[index];
    const outcome = outcomes[index];
    return { block, standIns, ...('problem' in outcome ? outcome : decode(outcome.value)) };
  });
}
