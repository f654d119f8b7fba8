import { Option, program } from 'commander';
import { bundledProvider } from '../lib/terraform/bundle';
import { version } from '../package.json';
import { doctor } from './doctor';
import { explain, FORMATS, type ExplainOptions } from './explain';
import { mirror, type MirrorOptions } from './mirror';
import { UsageError, type Report } from './report';

const [FAILED, MISUSED] = [1, 2];

function run(command: () => Report): void {
  try {
    const { lines, problems = [], ok } = command();
    console.log(lines.join('\n'));
    for (const problem of problems) console.error(`kubeready: ${problem}`);
    if (!ok) process.exitCode = FAILED;
  } catch (error) {
    console.error(`kubeready: ${(error as Error).message}`);
    process.exitCode = error instanceof UsageError ? MISUSED : FAILED;
  }
}

program
  .name('kubeready')
  .description('Tools for the kubeready Terraform provider, and for stacks that use it.')
  .version(`${version} (provider ${bundledProvider().version})`)
  .showHelpAfterError('Add --help to see how to use it.')
  .addHelpText(
    'afterAll',
    `\nExit codes: 0 all is well, ${FAILED} it failed or found a fault, ${MISUSED} wrong usage.`,
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode && MISUSED));

program
  .command('mirror')
  .summary('write the provider to where Terraform finds it')
  .description(
    'Writes the provider to a filesystem mirror. That is needed for plain HCL, -chdir, a provider_installation block and -plugin-dir.',
  )
  .argument(
    '[dir]',
    'a mirror, or the folder of a stack or root module (default: the mirror that the CLI configuration names, or ~/.terraform.d/plugins)',
  )
  .option('--configure', 'change the provider_installation block, if there is one, to use the mirror')
  .option('--standalone', 'put this Node and its libraries in the archive, for a runner that has no Node')
  .option(
    '--node <file>',
    'with --standalone: take this Node, which may be for another platform, and no libraries',
  )
  .action((folder: string | undefined, options: MirrorOptions) =>
    run(() => mirror(folder, options, process.env)),
  );

program
  .command('doctor')
  .summary('check that this machine can run a stack')
  .description(
    'Checks the version of Terraform or OpenTofu, Node, the CLI configuration and KUBE_* variables. It changes nothing and uses no network.',
  )
  .action(() => run(() => doctor(process.env)));

program
  .command('explain')
  .summary('show what waits for what, and the user data')
  .description(
    'Shows the order of a synthesized stack, and the decoded user data of its node groups. It needs no credentials, state or network.',
  )
  .argument('<stack-folder>', 'such as cdktf.out/stacks/prod')
  .addOption(new Option('--format <format>', 'mermaid gives only the graph').choices(FORMATS).default('text'))
  .action((folder: string, options: ExplainOptions) => run(() => explain(folder, options, process.env)));

program.parse();
