import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { findEngine, runEngine } from '../engine';
import type { Body } from './configuration';

/** Locals that refer to nothing but each other. The one called `name` is the result. */
export interface Formula {
  readonly name: string;
  readonly locals: Body;
}

export type Outcome = { readonly value: string | null } | { readonly problem: string };

/** Between its first paragraph and the cause, a diagnostic quotes the whole expression. */
function causeIn(stderr: string): string {
  const [, cause = stderr] = /Error: .*\n\n[^]*?\n\n([^]*?)(\n\n|$)/.exec(stderr) ?? [];
  return cause.replace(/\s+/g, ' ').trim();
}

/** One run of `console`, in a folder with no provider and no state. Gives every value, or else the cause. */
function runConsole(
  program: string,
  formulas: Formula[],
  stack: string,
  env: NodeJS.ProcessEnv,
): (string | null)[] | string {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'kubeready-'));
  try {
    fs.symlinkSync(path.resolve(stack, 'assets'), path.join(cwd, 'assets'), 'junction');
    const locals = formulas.map((formula) => formula.locals);
    fs.writeFileSync(path.join(cwd, 'main.tf.json'), JSON.stringify({ locals }));
    const results = formulas.map(({ name }) => `local.${name}`).join(', ');
    fs.writeFileSync(path.join(cwd, 'all.tf'), `locals {\n  all = sensitive(jsonencode([${results}]))\n}\n`);
    const input = 'base64encode(nonsensitive(local.all))';
    const { stdout, stderr } = runEngine(program, ['console', '-no-color'], env, { cwd, input });
    const [, encoded] = /^"(.*)"$/m.exec(stdout ?? '') ?? [];
    return encoded ? (JSON.parse(atob(encoded)) as (string | null)[]) : causeIn(stderr ?? '');
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}

/** Has Terraform or OpenTofu work out each formula. They may read the assets of the stack in that folder. */
export function evaluate(formulas: Formula[], stack: string, env: NodeJS.ProcessEnv): Outcome[] {
  if (formulas.length === 0) return [];
  const engine = findEngine(env);
  if (!engine) {
    return formulas.map(() => ({
      problem: 'It holds expressions, which need Terraform or OpenTofu on the PATH.',
    }));
  }
  const outcomesOf = (batch: Formula[]): Outcome[] => {
    const result = runConsole(engine.program, batch, stack, env);
    if (Array.isArray(result)) return result.map((value) => ({ value }));
    // One that fails spoils the run for all, so each then gets its own.
    return batch.length > 1 ? batch.flatMap((one) => outcomesOf([one])) : [{ problem: result }];
  };
  return outcomesOf(formulas);
}
