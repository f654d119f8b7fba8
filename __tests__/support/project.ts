import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, LocalBackend, TerraformStack } from 'cdktf';
import { Terraform, temporaryFolder, type TerraformOptions } from '../../sandbox/tools';

const MAIN = 'main';

/** A user's project in a temporary folder. To change the program, synthesize again: the state stays. */
export class Project {
  readonly folder = temporaryFolder('project');
  private readonly runners = new Map<string, Terraform>();

  constructor(private readonly options: TerraformOptions = {}) {}

  /** Terraform in the folder of the main stack. */
  get terraform(): Terraform {
    return this.terraformFor(MAIN);
  }

  /** Terraform in the folder of a stack that was made with `addStack`. */
  terraformFor(stack: string): Terraform {
    if (!this.runners.has(stack)) {
      const folder = path.join(this.folder, 'stacks', stack);
      fs.mkdirSync(folder, { recursive: true });
      this.runners.set(stack, new Terraform(folder, this.options));
    }
    return this.runners.get(stack)!;
  }

  /** Synthesizes the program, runs `init` in each stack, and returns what the program returned. */
  async synth<T>(
    program: (stack: TerraformStack, addStack: (name: string) => TerraformStack) => T,
  ): Promise<T> {
    const app = new App({ outdir: this.folder });
    const names: string[] = [];
    const addStack = (name: string) => {
      const stack = new TerraformStack(app, name);
      // By default, state would go to the working directory, which all tests share.
      new LocalBackend(stack, { path: path.join(this.folder, `${name}.tfstate`) });
      names.push(name);
      return stack;
    };
    const result = program(addStack(MAIN), addStack);
    app.synth();
    for (const name of names) await this.terraformFor(name).init();
    return result;
  }

  /** Writes files such as `main.tf` into the main stack's folder, an object as JSON, and runs `init`. */
  async write(files: Record<string, string | object>): Promise<void> {
    for (const [name, content] of Object.entries(files)) {
      const text = typeof content === 'string' ? content : JSON.stringify(content);
      fs.writeFileSync(path.join(this.terraform.folder, name), text);
    }
    await this.terraform.init();
  }
}
