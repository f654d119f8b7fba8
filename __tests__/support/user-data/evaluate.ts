import { Fn, Lazy, TerraformOutput, TerraformResource, Token, type TerraformStack } from 'cdktf';
import type { TerraformOptions } from '../../../sandbox/tools';
import { Project } from '../project';

/** Gives tokens for values that Terraform knows only after it has applied a resource. */
export class Later {
  private readonly values: unknown[] = [];
  private readonly resource: TerraformResource;

  constructor(stack: TerraformStack) {
    this.resource = new TerraformResource(stack, 'later', { terraformResourceType: 'terraform_data' });
    // The values go in as base64, so that they owe nothing to the escaping under test.
    const encoded = () => Buffer.from(JSON.stringify(this.values)).toString('base64');
    this.resource.addOverride(
      'input',
      Lazy.anyValue({ produce: () => Fn.jsondecode(Fn.base64decode(encoded())) }),
    );
  }

  /** A token of the value's own type. */
  value<T>(value: T): T {
    const token = this.reference(value);
    if (typeof value === 'string') return Token.asString(token) as T;
    if (typeof value === 'number') return Token.asNumber(token) as T;
    if (Array.isArray(value)) return (typeof value[0] === 'object' ? token : Token.asList(token)) as T;
    return (typeof value === 'boolean' ? token : Token.asAnyMap(token)) as T;
  }

  /** A string token, as for an attribute that may be null. */
  text(value: string | null): string {
    return Token.asString(this.reference(value));
  }

  /** The same structure with a token for each string, number and boolean. */
  leaves<T>(value: T): T {
    if (Array.isArray(value)) return value.map((item) => this.leaves(item)) as T;
    if (typeof value !== 'object' || value === null) return this.value(value);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.leaves(item)])) as T;
  }

  private reference(value: unknown) {
    return this.resource.interpolationForAttribute(`output[${this.values.push(value) - 1}]`);
  }
}

export type Program<T> = (later: Later, stack: TerraformStack) => T;

export async function synthesize(program: Program<unknown>, options?: TerraformOptions): Promise<Project> {
  const project = new Project(options);
  await project.synth((stack) => program(new Later(stack), stack));
  return project;
}

/** Applies a program with real Terraform, and returns the values of the strings that it returned. */
export async function evaluate(program: Program<string[]>, options?: TerraformOptions): Promise<string[]> {
  const { terraform } = await synthesize(
    (later, stack) => new TerraformOutput(stack, 'result', { value: program(later, stack), sensitive: true }),
    options,
  );
  await terraform.apply();
  return (await terraform.outputs()).result as string[];
}
