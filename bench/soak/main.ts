import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { ApiServer } from '../../sandbox/kube';
import { prepareTools } from '../../sandbox/tools';
import { Chain, type Run } from './chain';
import type { Side } from './program';
import { countsOf, evidenceOf, summaryOf } from './report';
import { isViolation } from './verdict';

interface Options {
  readonly count: number;
  readonly first: number;
  readonly lanes: number;
}

function positive(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Use a whole number from 1.');
  return Number(text);
}

async function soak({ count, first, lanes }: Options): Promise<void> {
  const api = await ApiServer.start();
  const results: Pick<Run, 'side' | 'findings'>[] = [];
  let evidence: string | undefined;

  const note = (run: Run): void => {
    const { side, seed, findings, attempts } = run;
    results.push({ side, findings });
    console.error(summaryOf(run));
    if (side === 'direct') return;
    if (findings.some(isViolation)) process.exitCode = 1;
    if (attempts.length === 1 && !findings.some(isViolation)) return;
    evidence ??= fs.mkdtempSync(path.join(os.tmpdir(), 'kubeready-soak-'));
    fs.writeFileSync(path.join(evidence, `${seed}.txt`), evidenceOf(run));
  };
  const startOf = (lane: number): number => first + Math.ceil((count * lane) / lanes);
  const work = async (lane: number): Promise<void> => {
    for (const side of ['kubeready', 'direct'] satisfies Side[]) {
      const chain = await Chain.on(api, side);
      for (let seed = startOf(lane); seed < startOf(lane + 1); seed++) note(await chain.run(seed));
    }
  };
  await Promise.all([...Array(lanes).keys()].map(work));
  await api.stop();

  console.log(`Seeds ${first} to ${first + count - 1}, in ${Math.round(process.uptime())} s`);
  console.table(countsOf(results));
  if (evidence)
    console.log(`The records of kubeready's runs that one apply did not settle are in ${evidence}`);
}

const options = new Command('npm run soak --')
  .description('Random changes under random faults, through kubeready and with direct wiring.')
  .option('--count <runs>', 'how many seeds', positive, 200)
  .option('--first <seed>', 'the first seed', positive, 1)
  .option('--lanes <lanes>', 'how many applies run at once', positive, 3)
  .parse()
  .opts<Options>();

if (prepareTools(['terraform', 'provider-kubernetes', 'provider-helm', 'control-plane'], 'the soak')) {
  void soak(options);
}
