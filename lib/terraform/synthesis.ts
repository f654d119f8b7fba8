import { TerraformStack } from 'cdktf';
import { Construct, type IConstruct } from 'constructs';
import { singleton } from './elements';

/**
 * The work that needs a whole stack. It is done once in each synth, before anything validates or renders it.
 *
 * Aspects cannot do this. Each copy of CDKTF sees only its own, and under CDK Terrain ours is not the stack's.
 */
class Completion extends Construct {
  static of(scope: IConstruct): Completion {
    return singleton(scope, 'KubereadyCompletion', (stack, id) => new Completion(stack, id));
  }

  readonly steps: (() => void)[] = [];
  private isDone = false;

  private constructor(stack: TerraformStack, id: string) {
    super(stack, id);
    for (const name of ['runAllValidations', 'toTerraform', 'toHclTerraform'] as const) {
      const original: () => unknown = stack[name].bind(stack);
      const method = (): unknown => {
        this.ensure();
        // A synth ends with the rendering, or with an error. The stack may change before the next.
        this.isDone = false;
        const result = original();
        this.isDone = name === 'runAllValidations';
        return result;
      };
      Object.assign(stack, { [name]: method });
    }
  }

  ensure(): void {
    if (!this.isDone) this.steps.forEach((step) => step());
    this.isDone = true;
  }
}

/** Runs `step` at synth, when the program and its aspects have made all of the stack. Steps keep their order. */
export function onceComplete(scope: IConstruct, step: () => void): void {
  Completion.of(scope).steps.push(step);
}

/** Runs `write` at synth, once the stack's folder exists. */
export function onSynthesis(construct: IConstruct, write: (stackFolder: string) => void): void {
  interface Session {
    readonly outdir: string;
    readonly manifest: { forStack(stack: TerraformStack): { workingDirectory: string } };
  }
  const completion = Completion.of(construct);
  const onSynthesize = ({ outdir, manifest }: Session): void => {
    // An app may skip its validations.
    completion.ensure();
    write(`${outdir}/${manifest.forStack(TerraformStack.of(construct)).workingDirectory}`);
  };
  // CDKTF does not export `addCustomSynthesis`. This is all that it does, and CDK Terrain reads the same key.
  Object.defineProperty(construct, Symbol.for('cdktf/customSynthesis'), { value: { onSynthesize } });
}
