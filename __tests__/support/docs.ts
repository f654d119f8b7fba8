import * as fs from 'node:fs';
import * as path from 'node:path';
import { PROJECT_ROOT } from '../../sandbox/tools';

export const readPage = (page: string) => fs.readFileSync(path.join(PROJECT_ROOT, page), 'utf8');

export const allPages = () => [
  'README.md',
  ...fs
    .readdirSync(path.join(PROJECT_ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The fenced blocks of one language in a page, with the number of each one's first line. */
export function codeBlocks(page: string, language: string) {
  const text = readPage(page);
  return [...text.matchAll(/^( *)```(\w*)\n([^]*?)^\1```$/gm)]
    .filter((match) => match[2] === language)
    .map(({ 1: indent, 3: code, index }) => ({
      page,
      line: text.slice(0, index).split('\n').length + 1,
      code: code.replace(new RegExp(`^${indent}`, 'gm'), ''),
    }));
}

/** The texts that head the entries of the troubleshooting page. Ours are in the sections named "kubeready: …". */
export function quotedErrors() {
  const sections = readPage('docs/troubleshooting.md').split(/^## /m);
  const quotesIn = (section: string) =>
    (section.match(/^### .*/gm) ?? []).flatMap((heading) =>
      [...heading.matchAll(/`([^`]+)`/g)].map(([, text]) => text),
    );
  return {
    all: sections.flatMap(quotesIn),
    ours: sections.filter((section) => section.startsWith('kubeready:')).flatMap(quotesIn),
  };
}
