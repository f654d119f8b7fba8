import * as os from 'node:os';
import * as path from 'node:path';
import { program } from 'commander';
import { bundledProvider, writeToMirror } from '../lib/terraform/bundle';

program.name('kubeready').description('Tools for the kubeready Terraform provider.');

program
  .command('mirror')
  .description('write the provider to a filesystem mirror')
  .argument('[dir]', 'the mirror', path.join(os.homedir(), '.terraform.d', 'plugins'))
  .action((folder: string) => {
    const bundle = bundledProvider();
    console.log(`Wrote version ${bundle.version} to ${writeToMirror(folder, bundle)}`);
  });

program.parse();
