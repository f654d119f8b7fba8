import * as fs from 'node:fs';
import * as path from 'node:path';
import { PROJECT_ROOT } from '../../../sandbox/tools';
import { OPTIONS, type Family, type Mode, type Option } from './inputs';

const lines = fs.readFileSync(path.join(PROJECT_ROOT, 'docs/user-data.md'), 'utf8').split('\n');
const start = lines.findIndex((line) => /^\| Option +\| AL2023/.test(line));
const [header, , ...rows] = lines.slice(start, lines.indexOf('', start)).map((line) =>
  line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.replaceAll('`', '').trim()),
);

export const DOCUMENTED_OPTIONS = rows.map(([option]) => option);

/** What the table in the docs promises. */
export function isRendered(option: Option, family: Family, mode: Mode): boolean {
  const cell = rows.find(([name]) => name === option)![
    header.findIndex((name) => name.toLowerCase() === family)
  ];
  return cell === 'yes' || (cell === 'own' && mode !== 'managed');
}

export const renderedOptions = (family: Family, mode: Mode) =>
  OPTIONS.filter((option) => isRendered(option, family, mode));
