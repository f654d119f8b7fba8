import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { findEngine, runEngine } from '../engine';
import type { Block, Body, Configuration } from './configuration';
import { mapReferences } from './references';
import { configuredValue, standInFor } from './stand-ins';

export interface UserData {
  readonly block: Block;
  /** Empty if the template has none. */
  readonly text?: string;
  /** Why there is no text. */
  readonly problem?: string;
  /** The made-up values in the text, by what they stand for. */
  readonly standIns: ReadonlyMap<string, unknown>;
}

type Outcome = { base64: string } | { problem: string };

const asExpression = (value: unknown): string =>
  `jsondecode(base64decode("${Buffer.from(JSON.stringify(value)).toString('base64')}"))`;

/** A value that refers to nothing but the locals that it adds to `locals`, each named with `prefix`. */
function detach(
  configuration: Configuration,
  value: unknown,
  prefix: string,
  locals: Body,
  standIns: Map<string, unknown>,
): unknown {
  return mapReferences(configuration, value, (reference) => {
    const { block, attribute } = reference;
    if (block.kind === 'local') {
      const name = `${prefix}_${block.address.slice('local.'.length)}`;
      locals[name] ??= detach(configuration, block.body.value, prefix, locals, standIns);
      return `local.${name}${attribute}`;
    }
    const configured = configuredValue(reference);
    if (configured !== undefined) return asExpression(configured);
    standIns.set(block.address + attribute, standInFor(reference));
    return asExpression(standInFor(reference));
  });
}

/** Has the engine work out the locals named `result0` and so on, in a folder with no provider and no state. */
function evaluate(
  program: string,
  stack: string,
  modules: Body[],
  first: number,
  env: NodeJS.ProcessEnv,
): Outcome[] {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'kubeready-'));
  try {
    fs.symlinkSync(path.resolve(stack, 'assets'), path.join(cwd, 'assets'), 'junction');
    fs.writeFileSync(path.join(cwd, 'main.tf.json'), JSON.stringify({ locals: modules }));
    const results = modules.map((_, index) => `local.result${first + index}`).join(', ');
    fs.writeFileSync(path.join(cwd, 'all.tf'), `locals {\n  all = sensitive(jsonencode([${results}]))\n}\n`);
    const input = 'base64encode(nonsensitive(local.all))';
    const { stdout, stderr } = runEngine(program, ['console', '-no-color'], env, { cwd, input });
    const [, encoded] = /^"(.*)"$/m.exec(stdout ?? '') ?? [];
    if (encoded) return (JSON.parse(atob(encoded)) as string[]).map((base64) => ({ base64 }));
    if (modules.length > 1)
      return modules.flatMap((one, index) => evaluate(program, stack, [one], first + index, env));
    // Between its first paragraph and the cause, a diagnostic quotes the whole expression.
    const [, cause] = /Error: .*\n\n[^]*?\n\n([^]*?)(\n\n|$)/.exec(stderr ?? '') ?? [];
    return [{ problem: (cause ?? stderr ?? '').replace(/\s+/g, ' ').trim() }];
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}

function decode(base64: string | null): string {
  const bytes = Buffer.from(base64 ?? '', 'base64');
  return (bytes.toString('hex', 0, 2) === '1f8b' ? gunzipSync(bytes) : bytes).toString();
}

/** The user data of each launch template. Only that which holds expressions needs an engine. */
export function userDataOf(configuration: Configuration, stack: string, env: NodeJS.ProcessEnv): UserData[] {
  const modules: Body[] = [];
  const templates = [...configuration.values()]
    .filter(({ kind, type }) => kind === 'resource' && type === 'aws_launch_template')
    .map((block) => {
      const standIns = new Map<string, unknown>();
      const source = (block.body.user_data ?? '') as string;
      if (!source.includes('${')) return { block, standIns, source };
      const [name, locals] = [`result${modules.length}`, {} as Body];
      locals[name] = detach(configuration, source, name, locals, standIns);
      return { block, standIns, source, index: modules.push(locals) - 1 };
    });

  const engine = modules.length > 0 ? findEngine(env) : undefined;
  const outcomes = engine ? evaluate(engine.program, stack, modules, 0, env) : [];
  return templates.map(({ block, standIns, source, index }) => {
    const outcome: Outcome =
      index === undefined
        ? { base64: source }
        : (outcomes[index] ?? {
            problem: 'It holds expressions, which need Terraform or OpenTofu on the PATH.',
          });
    return 'problem' in outcome
      ? { block, standIns, ...outcome }
      : { block, standIns, text: decode(outcome.base64) };
  });
}
