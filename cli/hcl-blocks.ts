/*
 * Finds blocks in a Terraform CLI configuration, with their places, so that it can be edited and keep its
 * comments. That file is HCL 1, which the HCL 2 parsers on npm do not read, and they give no places.
 */

export interface Block {
  readonly type: string;
  /** Just after the opening brace. */
  readonly start: number;
  /** At the closing brace. */
  readonly end: number;
}

const STRING = /"(?:[^"\\\n]|\\.)*"/g;
const STRING_OR_COMMENT = new RegExp(`${STRING.source}|(?:#|//).*|/\\*[^]*?\\*/`, 'g');

/** The text with its comments, and the insides of its strings, blanked. Every place stays the same. */
function skeleton(text: string): string {
  return text.replace(STRING_OR_COMMENT, (match) =>
    match.startsWith('"') ? `"${' '.repeat(match.length - 2)}"` : ' '.repeat(match.length),
  );
}

/** The blocks directly inside a block, or inside the file. */
export function blocksIn(text: string, outer?: Block): Block[] {
  const offset = outer?.start ?? 0;
  const blocks: Block[] = [];
  const open: Omit<Block, 'end'>[] = [];
  const braces = /(?:(?<![\w-])([\w-]+)[\s=]*(?:" *"\s*)*)?\{|\}/g;
  for (const { 0: match, 1: type = '', index } of skeleton(text).slice(offset, outer?.end).matchAll(braces)) {
    if (match !== '}') {
      open.push({ type, start: offset + index + match.length });
      continue;
    }
    const block = open.pop();
    if (!block) throw new Error('a brace closes no block');
    if (open.length === 0) blocks.push({ ...block, end: offset + index });
  }
  if (open.length > 0) throw new Error(`the ${open[0].type} block is not closed`);
  return blocks;
}

/** The strings of an argument that is a string or a list, and the place just after its first character. */
export function argumentOf(
  text: string,
  block: Block,
  name: string,
): { values: string[]; start: number } | undefined {
  const body = skeleton(text).slice(block.start, block.end);
  const match = new RegExp(`(\\b${name}\\s*=\\s*)(" *"|\\[[^\\]]*\\])`).exec(body);
  if (!match) return undefined;
  const start = block.start + match.index + match[1].length;
  const values = [...match[2].matchAll(STRING)].map(
    ({ 0: blank, index }) => JSON.parse(text.slice(start + index, start + index + blank.length)) as string,
  );
  return { values, start: start + 1 };
}
