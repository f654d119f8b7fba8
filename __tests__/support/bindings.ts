import * as fs from 'node:fs';
import * as path from 'node:path';
import { PROJECT_ROOT } from '../../sandbox/tools';

/** Every word in the library's build, and so the name of every binding that it loads. */
function wordsOfLibrary() {
  const folder = path.join(PROJECT_ROOT, 'dist/lib');
  const files = (fs.readdirSync(folder, { recursive: true }) as string[]).filter((name) =>
    /\.(js|ts)$/.test(name),
  );
  return files.flatMap(
    (name) =>
      fs.readFileSync(path.join(folder, name), 'utf8').match(/(?<=['"/])[a-z][a-z\d-]+(?=['"`])/g) ?? [],
  );
}

/**
 * Copies a provider's bindings, with only the resources that the library uses and those in `more`.
 * Generating another language from all of them takes many minutes.
 */
export function copyUsedBindings(name: string, nodeModules: string, more: string[]) {
  const [from, to] = [path.join(PROJECT_ROOT, 'node_modules', name), path.join(nodeModules, name)];
  const words = new Set([...wordsOfLibrary(), ...more]);
  const assembly = JSON.parse(fs.readFileSync(path.join(from, '.jsii'), 'utf8'));
  const folderOf = ({ symbolId }: any): string => symbolId.split('/')[1];
  const used = (all: object) => Object.entries(all).filter(([, one]) => words.has(folderOf(one)));
  const submodules = used(assembly.submodules);

  for (const file of ['package.json', ...submodules.map(([, one]) => `lib/${folderOf(one)}`)]) {
    fs.cpSync(path.join(from, file), path.join(to, file), { recursive: true });
  }
  const index = submodules.map(
    ([fqn, one]) => `exports.${fqn.split('.').at(-1)} = require('./${folderOf(one)}');\n`,
  );
  fs.writeFileSync(path.join(to, 'lib/index.js'), index.join(''));
  const kept = {
    submodules: Object.fromEntries(submodules),
    types: Object.fromEntries(used(assembly.types)),
  };
  fs.writeFileSync(path.join(to, '.jsii'), JSON.stringify({ ...assembly, ...kept }));
}
