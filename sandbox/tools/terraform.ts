import { enginePath, hermeticEnvironment, type Engine, type Variables } from './environment';
import { Program } from './processes';
import { TerraformRun } from './terraform-run';

export interface TerraformOptions {
  /** @default 'terraform' */
  readonly engine?: Engine;
  /** Added to the hermetic environment. */
  readonly env?: Variables;
}

export interface StateResource {
  readonly address: string;
  readonly mode: 'managed' | 'data';
  readonly type: string;
  readonly name: string;
  readonly values: Record<string, unknown>;
}

interface RawState {
  readonly outputs?: Record<string, { value: unknown }>;
  readonly resources?: (Omit<StateResource, 'address' | 'values'> & {
    module?: string;
    instances: { index_key?: string | number; attributes: Record<string, unknown> }[];
  })[];
}

/** Runs Terraform or OpenTofu in one folder, cut off from this machine's settings and from registries. */
export class Terraform {
  /** The whole environment of later commands. It may be changed between them. */
  readonly env: Record<string, string | undefined>;
  private readonly program: string;

  constructor(
    readonly folder: string,
    { engine = 'terraform', env }: TerraformOptions = {},
  ) {
    this.program = enginePath(engine);
    this.env = { ...hermeticEnvironment(engine), ...env };
  }

  /** Starts any command as it is given. */
  spawn(...args: string[]): Program {
    return new Program(this.program, args, { cwd: this.folder, env: this.env });
  }

  /** Runs any command and returns what it printed. Throws if it fails. */
  async run(...args: string[]): Promise<string> {
    const program = this.spawn(...args);
    if ((await program.exited) !== 0) {
      throw new Error(`terraform ${args.join(' ')} failed:\n${program.stdout}${program.stderr}`);
    }
    return program.stdout;
  }

  async init(...args: string[]): Promise<void> {
    await this.run('init', '-no-color', ...args);
  }

  /** Starts a command, for a test that acts while it runs. */
  start(command: 'plan' | 'apply' | 'destroy', ...args: string[]): TerraformRun {
    const approve = command === 'plan' ? [] : ['-auto-approve'];
    return new TerraformRun(this.spawn(command, '-json', ...approve, ...args));
  }

  /** Throws if the command fails. To look at a failure, use `fails`. */
  plan(...args: string[]): Promise<TerraformRun> {
    return this.succeeds('plan', args);
  }

  apply(...args: string[]): Promise<TerraformRun> {
    return this.succeeds('apply', args);
  }

  destroy(...args: string[]): Promise<TerraformRun> {
    return this.succeeds('destroy', args);
  }

  /** Runs a command that must fail. */
  async fails(command: 'plan' | 'apply' | 'destroy', ...args: string[]): Promise<TerraformRun> {
    const run = await this.start(command, ...args).done;
    if (run.ok) throw new Error(`terraform ${command} should have failed:\n${JSON.stringify(run.changes)}`);
    return run;
  }

  /** One apply succeeds and the next plan is empty. Returns the apply. */
  async converge(...args: string[]): Promise<TerraformRun> {
    const apply = await this.apply(...args);
    await this.assertSettled();
    return apply;
  }

  /** Like `converge`, for a test that acts while the apply runs. */
  async convergeWhile(act: (run: TerraformRun) => Promise<unknown>): Promise<TerraformRun> {
    const apply = this.start('apply');
    const succeeded = apply.done.then(() => {
      if (!apply.ok) throw new Error(`terraform apply failed:\n${apply.errors}`);
    });
    await Promise.all([act(apply), succeeded]).finally(() => apply.program.stop());
    await this.assertSettled();
    return apply;
  }

  /** Throws unless a plan is empty. */
  async assertSettled(): Promise<void> {
    const plan = await this.start('plan', '-detailed-exitcode').done;
    if (plan.ok) return;
    const details = plan.code === 2 ? await this.run('plan', '-no-color') : plan.errors;
    throw new Error(`The plan after the apply is not empty:\n${details}`);
  }

  /** `terraform show -json` of a saved plan, or of the state. */
  async show<T = unknown>(planFile?: string): Promise<T> {
    return JSON.parse(await this.run('show', '-json', ...(planFile ? [planFile] : []))) as T;
  }

  /** The resources in state, by address. Unlike `show`, this starts no provider. */
  async state(): Promise<Record<string, StateResource>> {
    const { resources = [] } = await this.pullState();
    const entries = resources.flatMap(({ module, mode, type, name, instances }) =>
      instances.map(({ index_key: key, attributes }) => {
        const base = [module, mode === 'data' && 'data', type, name].filter(Boolean).join('.');
        const address = key === undefined ? base : `${base}[${JSON.stringify(key)}]`;
        return [address, { address, mode, type, name, values: attributes }] as const;
      }),
    );
    return Object.fromEntries(entries);
  }

  async outputs(): Promise<Record<string, unknown>> {
    const { outputs = {} } = await this.pullState();
    return Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value]));
  }

  private async pullState(): Promise<RawState> {
    return JSON.parse((await this.run('state', 'pull')).trim() || '{}') as RawState;
  }

  private async succeeds(command: 'plan' | 'apply' | 'destroy', args: string[]): Promise<TerraformRun> {
    const run = await this.start(command, ...args).done;
    if (!run.ok) throw new Error(`terraform ${command} failed:\n${run.errors}`);
    return run;
  }
}
