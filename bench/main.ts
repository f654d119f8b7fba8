import * as fs from 'node:fs';
import { parseArgs } from 'node:util';
import { prepareTools } from '../sandbox/tools';
import { measureEksApply } from './eks-apply';
import { measureGateway, measureManifests, measureManyClusters } from './objects';
import { measureProviderStart } from './provider-start';
import { chart, table } from './report';
import type { Row } from './row';
import { measureSynth } from './synth';
import { measureLag, measureManyNodes } from './waits';

const PARTS: Record<string, () => Promise<Row[]>> = {
  eks: measureEksApply,
  lag: measureLag,
  nodes: measureManyNodes,
  gateway: measureGateway,
  clusters: measureManyClusters,
  manifests: measureManifests,
  start: measureProviderStart,
  synth: measureSynth,
};

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { chart: { type: 'string' } },
    allowPositionals: true,
  });
  const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
  if (!names.every((name) => name in PARTS)) {
    throw new Error(`Usage: npm run bench -- [--chart FILE.svg] [${Object.keys(PARTS).join('] [')}]`);
  }
  if (
    !prepareTools(
      ['terraform', 'control-plane', 'moto', 'provider-aws', 'provider-kubernetes'],
      'the benchmark',
    )
  )
    return;
  const rows: Row[] = [];
  for (const name of names) {
    console.error(`Measuring ${name}`);
    rows.push(...(await PARTS[name]()));
  }
  console.log(table(rows));
  if (values.chart) fs.writeFileSync(values.chart, chart(rows));
}

void main();
