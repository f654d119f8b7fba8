import { Argument, Command } from 'commander';
import { startDemo as startEks } from '../aws/demo';
import { startDemo as startGke } from '../gke/demo';
import { ApiServer } from '../kube';
import { startDemo as startRke } from '../rke/demo';
import { prepareTools, type ToolSetName } from '../tools';
import type { DemoCloud, DemoCluster } from './cloud';
import { deploy } from './deploy';
import { inventory } from './inventory';
import { startLate } from './late-start';
import { synthesizeExamples } from './synthesize';

interface Example {
  readonly start: (cluster: DemoCluster) => Promise<DemoCloud>;
  /** Besides those that every example needs. */
  readonly tools: readonly ToolSetName[];
  /** Completes "To deploy the same stack ..., and run". */
  readonly forReal: string;
}

const COMMON_TOOLS = ['terraform', 'control-plane', 'provider-kubernetes'] as const;

/** By the name of the stack in main.ts. */
const EXAMPLES: Record<string, Example> = {
  eks: {
    start: startEks,
    tools: ['provider-aws', 'moto'],
    forReal: 'to AWS, which charges for it, set your credentials and AWS_REGION',
  },
  gke: {
    start: startGke,
    tools: ['provider-google'],
    forReal: 'to Google Cloud, which charges for it, set your credentials and GOOGLE_PROJECT',
  },
  rke: {
    start: startRke,
    tools: [],
    forReal: 'to machines of your own, set TF_VAR_addresses (see stacks/rke.ts)',
  },
};

const said = new Set<string>();

/** A cluster with several endpoints goes through each step several times; once is enough to tell. */
function say(line: string): void {
  if (!said.has(line)) console.log(`[sandbox] ${line}`);
  said.add(line);
}

async function demonstrate(stack: string): Promise<void> {
  const { start, tools, forReal } = EXAMPLES[stack];
  if (!prepareTools([...COMMON_TOOLS, ...tools], 'the deployment to the sandbox'))
    return synthesizeExamples();

  say('Starting a real Kubernetes API server and a stand-in for the cloud, both on loopback.');
  const api = await ApiServer.start({ controllers: true });
  const cloud = await start({ api, onEndpoint: (front) => startLate(front, say) });
  try {
    const before = await inventory(api.admin);
    say(`Running: cdktf deploy ${stack}`);
    if (!(await deploy(stack, cloud))) {
      say('The deployment failed.');
      process.exitCode = 1;
      return;
    }
    const made = (await inventory(api.admin)).filter((line) => !before.includes(line));
    say(['One apply was enough. The cluster now has:', ...made].join('\n  '));
  } finally {
    await cloud.stop();
    await api.stop();
  }
  say('The sandbox has stopped, and nothing of it is left but the tools in .tools/.');
  console.log(`\nTo deploy the same stack ${forReal}, and run:\n\n  npx cdktf deploy ${stack}\n`);
}

void new Command('npm start --')
  .description('Deploys an example stack to a local sandbox, and removes it again.')
  .addArgument(new Argument('[stack]', 'a stack in main.ts').choices(Object.keys(EXAMPLES)).default('eks'))
  .action(demonstrate)
  .parseAsync();
