import type { Row } from './row';

const figure = (value: number): string => String(Number(value.toPrecision(3)));

/** Each bound as text, and how much of it the row uses: 1 is the bound itself. */
function bounds({ ours, baseline, unit, goal = {} }: Row): { text: string; used: number }[] {
  const { ratio, difference, value } = goal;
  return [
    ...(ratio ? [{ text: `${ratio}x`, used: ours / (baseline * ratio) }] : []),
    ...(difference ? [{ text: `+${difference} ${unit}`, used: ours / (baseline + difference) }] : []),
    ...(value ? [{ text: `${value} ${unit}`, used: ours / value }] : []),
  ];
}

export function table(rows: readonly Row[]): string {
  const lines = rows.map((row) => [
    row.measure,
    `${figure(row.ours)} ${row.unit}`,
    `${figure(row.baseline)} ${row.unit}, ${row.against}`,
    `${figure(row.ours / row.baseline)}x`,
    bounds(row)
      .map(({ text, used }) => `${text}: ${used <= 1 ? 'met' : '**missed**'}`)
      .join(', '),
  ]);
  const head = ['Measure', 'Ours', 'Baseline', 'Ratio', 'Goal'];
  return [head, head.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A bar for each goal, as a share of what the goal allows. */
export function chart(rows: readonly Row[]): string {
  const [left, scale, step] = [470, 160, 20];
  const bars = rows.flatMap((row) => bounds(row).map(({ used }) => ({ label: row.measure, used })));
  const height = (bars.length + 2) * step;
  const shapes = bars.map(({ label, used }, index) => {
    const [y, width] = [(index + 2) * step, Math.round(Math.min(used, 2) * scale)];
    return `<text x="${left - 8}" y="${y - 6}" text-anchor="end">${label.replaceAll('&', '&amp;')}</text>
<rect x="${left}" y="${y - 17}" width="${width}" height="14" fill="${used <= 1 ? '#2f7d6d' : '#c2571a'}"/>
<text x="${left + width + 4}" y="${y - 6}">${Math.round(used * 100)}%</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${left + 2 * scale + 50}" height="${height}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="white"/>
<text x="${left + scale}" y="14" text-anchor="middle">the goal (shorter is better)</text>
<path d="M${left + scale} 18V${height - step}" stroke="#999"/>
${shapes.join('\n')}
</svg>
`;
}
