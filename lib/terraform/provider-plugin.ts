import * as path from 'node:path';
import { TerraformElement, TerraformStack } from 'cdktf';
import { Construct, type IConstruct } from 'constructs';
import { KubereadyProvider } from '../../.gen/providers/kubeready/provider';
import {
  BUNDLED_SOURCE,
  bundledProvider,
  IMPLIED_MIRROR,
  pruneMirror,
  REQUIRED_ENGINE,
  writeToMirror,
} from './bundle';
import { beforeRendering, singleton } from './elements';
import { invalid } from './errors';
import { keepAsJson } from './json-companion';
import { editLockFile, prepareLockFile, type Requirement } from './lock-file';
import { onSynthesis } from './synthesis';

class VersionRequirement extends TerraformElement {
  public toTerraform(): unknown {
    return { terraform: { required_version: REQUIRED_ENGINE } };
  }
}

interface Settings {
  readonly terraform?: { readonly required_providers?: Record<string, Requirement> };
}

/** The stack's `required_providers`, found without the cost of rendering all of it. */
function requirementsOf(stack: TerraformStack): Record<string, Requirement> {
  const oneOfEach = new Map(stack.allProviders().map((one) => [one.terraformResourceType, one]));
  const fragments = [...oneOfEach.values()].map((provider) => provider.toTerraform() as Settings);
  const requirements: Record<string, Requirement> = {};
  for (const { terraform } of [...fragments, (stack as unknown as { rawOverrides: Settings }).rawOverrides]) {
    for (const [name, requirement] of Object.entries(terraform?.required_providers ?? {})) {
      requirements[name] = { ...requirements[name], ...requirement };
    }
  }
  return requirements;
}

/** The kubeready provider in one stack. Clusters add it by themselves, and synth puts it in the stack's folder. */
export class ProviderPlugin extends Construct {
  /**
   * The plugin of a construct's stack, which is added if it is not there.
   *
   * Call it when you remove a stack's last cluster: Terraform needs the provider once more, to forget it.
   */
  public static of(scope: IConstruct): ProviderPlugin {
    return singleton(scope, 'Kubeready', (stack, id) => new ProviderPlugin(stack, id));
  }

  private published?: Requirement;

  private constructor(scope: Construct, id: string) {
    super(scope, id);
    new VersionRequirement(this, 'version');
    this._adopt(new KubereadyProvider(this, 'provider'));
    keepAsJson(this);
    onSynthesis(this, (folder) => this.ship(folder));
  }

  /**
   * Takes the provider from a registry to which you have published it, and ships none.
   *
   * @param source Such as `registry.example.com/platform/kubeready`.
   * @param version The version that you published.
   */
  public useRegistry(source: string, version: string): void {
    if (!/^([^/\s]+\/){1,2}[^/\s]+$/.test(source)) {
      throw invalid(this, `source is "${source}". Use [HOST/]NAMESPACE/NAME.`);
    }
    if (!/\d/.test(version)) throw invalid(this, `version is "${version}". Use the one that you published.`);
    this.published = { source, version };
  }

  /**
   * Gives a provider block our source and version, in place of those in the generated bindings.
   * @internal
   */
  public _adopt(provider: KubereadyProvider): void {
    beforeRendering(provider, () => {
      const { source, version } = this.published ?? { source: BUNDLED_SOURCE, ...bundledProvider() };
      const terraformGeneratorMetadata = { providerName: 'kubeready', providerVersion: version };
      Object.assign(provider, { terraformProviderSource: source, terraformGeneratorMetadata });
    });
  }

  private ship(folder: string): void {
    const mirror = path.join(folder, IMPLIED_MIRROR);
    if (this.published) return pruneMirror(mirror);
    pruneMirror(mirror, bundledProvider().version);
    writeToMirror(mirror, bundledProvider());
    editLockFile(folder, (text) => prepareLockFile(text, requirementsOf(TerraformStack.of(this))));
  }
}
