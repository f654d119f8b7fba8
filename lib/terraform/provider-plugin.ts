import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformElement, TerraformStack } from 'cdktf';
import { Construct, type IConstruct } from 'constructs';
import { KubereadyProvider } from '../../.gen/providers/kubeready/provider';
import { BUNDLED_SOURCE, bundledProvider, writeToMirror } from './bundle';
import { beforeRendering, onSynthesis, singleton } from './elements';
import { invalid } from './errors';
import { keepAsJson } from './json-companion';
import { seedLockFile, type Requirement } from './lock-file';

/** The first version with ephemeral resources and write-only attributes, in Terraform and in OpenTofu. */
const REQUIRED_VERSION = '>= 1.11.0';

class VersionRequirement extends TerraformElement {
  public toTerraform(): unknown {
    return { terraform: { required_version: REQUIRED_VERSION } };
  }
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
    const mirror = path.join(folder, 'terraform.d', 'plugins');
    fs.rmSync(path.join(mirror, BUNDLED_SOURCE), { recursive: true, force: true });
    if (this.published) return;
    writeToMirror(mirror, bundledProvider());

    type Block = { terraform: { required_providers: Record<string, Requirement> } };
    const byType = new Map(
      TerraformStack.of(this)
        .allProviders()
        .map((one) => [one.terraformResourceType, one]),
    );
    const blocks = [...byType.values()].map(
      (provider) => (provider.toTerraform() as Block).terraform.required_providers,
    );
    const file = path.join(folder, '.terraform.lock.hcl');
    const before = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
    const after = blocks.reduce(seedLockFile, before);
    if (after !== before) fs.writeFileSync(file, after);
  }
}
