import type { Report } from '../report';
import { readConfiguration, type Block } from './configuration';
import { orderOf, type Step } from './order';
import { purposeOf } from './purpose';
import { userDataOf, type UserData } from './user-data';

export const FORMATS = ['text', 'mermaid'] as const;

export interface ExplainOptions {
  readonly format: (typeof FORMATS)[number];
}

const nameOf = ({ path, address }: Block): string => path ?? address;

function orderAsText(steps: Step[]): string[] {
  const lines = ['Each starts as soon as all that it follows is done. Destroy runs in reverse.'];
  steps.forEach(({ block, stage, after }, index) => {
    if (stage !== steps[index - 1]?.stage) lines.push('', `Stage ${stage}`);
    lines.push(`  ${nameOf(block)}${block.path ? `  (${block.address})` : ''}`);
    const details = [purposeOf(block), ...after.map((parent) => `follows ${nameOf(parent.block)}`)];
    for (const detail of details) if (detail) lines.push(`      ${detail}`);
  });
  return lines;
}

function orderAsMermaid(steps: Step[]): string[] {
  const ids = new Map(steps.map((step, index) => [step, `n${index}`]));
  const escape = (text: string): string =>
    text.replace(/[^\p{L}\p{N} .,:/=_-]/gu, (one) => `#${one.codePointAt(0)};`);
  const nodes = steps.map((step) => {
    const { block } = step;
    const label = [nameOf(block), purposeOf(block) ?? (block.type || block.kind)].map(escape).join('<br>');
    const isWait = /^kubeready_(ssh_)?wait$/.test(block.type);
    return `  ${ids.get(step)}${isWait ? `{{"${label}"}}` : `["${label}"]`}`;
  });
  const edges = steps.flatMap((step) =>
    step.after.map((parent) => `  ${ids.get(parent)} --> ${ids.get(step)}`),
  );
  return ['flowchart TD', ...nodes, ...edges];
}

function userDataAsText({ block, text, standIns }: UserData): string[] {
  if (text === undefined) return [];
  const title = `User data of ${nameOf(block)}`;
  if (text === '') return ['', `${title}: none`];
  const notes = [...standIns].map(([name, value]) => `  ${JSON.stringify(value)} stands in for ${name}`);
  const lines = text.trimEnd().split('\n');
  return ['', title, ...notes, '', ...lines.map((line) => `    ${line}`.trimEnd())];
}

/** `kubeready explain`. */
export function explain(folder: string, { format }: ExplainOptions, env: NodeJS.ProcessEnv): Report {
  const configuration = readConfiguration(folder);
  const steps = orderOf(configuration);
  if (format === 'mermaid') return { lines: orderAsMermaid(steps), ok: true };
  const userData = userDataOf(configuration, folder, env);
  const problems = userData
    .filter(({ text }) => text === undefined)
    .map(({ block, problem }) => `Cannot show the user data of ${nameOf(block)}. ${problem}`);
  return {
    lines: [...orderAsText(steps), ...userData.flatMap(userDataAsText)],
    problems,
    ok: problems.length === 0,
  };
}
