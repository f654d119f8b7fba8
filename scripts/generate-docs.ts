// Writes the two reference pages. `--check` only compares.
import * as fs from 'node:fs';
import { loadAssemblyFromPath } from '@jsii/spec';
import { apiPage } from './docs/api-page';
import { providerPage } from './docs/provider-page';

const pages = { 'docs/api.md': apiPage(loadAssemblyFromPath('.')), 'docs/provider.md': providerPage() };

for (const [file, text] of Object.entries(pages)) {
  if (!process.argv.includes('--check')) {
    fs.writeFileSync(file, `${text}\n`);
  } else if (!fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== `${text}\n`) {
    console.error(`${file} is out of date. Run npm run docs.`);
    process.exitCode = 1;
  }
}
