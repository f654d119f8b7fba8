export const code = (text: string): string => `\`${text}\``;

/** Joins the parts that are there, with a blank line between. */
export const paragraphs = (...parts: (string | undefined | false)[]): string =>
  parts.filter(Boolean).join('\n\n');

/** Nothing if there are no rows. */
export function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|').trim()).join(' | ')} |`;
  return rows.length === 0 ? '' : [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

/** A link, shown as code, to a heading on the same page. */
export const linkTo = (heading: string, text = heading): string =>
  `[${code(text)}](#${heading.toLowerCase().replace(/[^\w-]/g, '')})`;
