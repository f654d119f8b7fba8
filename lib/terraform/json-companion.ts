import * as fs from 'node:fs';
import * as path from 'node:path';
import { Construct, type IConstruct } from 'constructs';
import { elementsUnder, resolveTokens, singleton } from './elements';
import { onSynthesis } from './synthesis';

const FILE = 'kubeready.tf.json';

type Fragment = Record<string, unknown>;

function merge(into: Fragment, fragment: Fragment): Fragment {
  for (const [key, value] of Object.entries(fragment)) {
    const present = into[key];
    if (Array.isArray(present)) into[key] = [...(present as unknown[]), ...(value as unknown[])];
    else into[key] = typeof present === 'object' ? merge(present as Fragment, value as Fragment) : value;
  }
  return into;
}

/**
 * Under `cdktf synth --hcl`, writes our constructs as JSON beside the HCL, which Terraform reads as one module.
 * CDKTF's HCL renderer drops ephemeral blocks, and garbles preconditions and `required_version`.
 */
class JsonCompanion extends Construct {
  readonly scopes: IConstruct[] = [];

  constructor(scope: Construct, id: string) {
    super(scope, id);
    onSynthesis(this, (folder) => {
      const file = path.join(folder, FILE);
      if (!['true', '1'].includes(process.env.SYNTH_HCL_OUTPUT ?? ''))
        return fs.rmSync(file, { force: true });
      fs.writeFileSync(file, JSON.stringify(this.takeOver(), undefined, 2));
    });
  }

  private takeOver(): Fragment {
    const configuration: Fragment = {};
    for (const element of new Set(this.scopes.flatMap((scope) => elementsUnder(scope)))) {
      const { terraform, ...rest } = resolveTokens(
        element,
        element.toTerraform() as { terraform?: Fragment },
      );
      // A module has only one list of required providers, so that stays in the HCL.
      const { required_providers, ...settings } = terraform ?? {};
      element.toHclTerraform = (): Fragment =>
        required_providers ? { terraform: { required_providers } } : {};
      merge(configuration, { ...rest, terraform: settings });
    }
    return configuration;
  }
}

/** Keeps everything under a construct as JSON, also when the stack is synthesized as HCL. */
export function keepAsJson(scope: IConstruct): void {
  singleton(scope, 'KubereadyJson', (stack, id) => new JsonCompanion(stack, id)).scopes.push(scope);
}
