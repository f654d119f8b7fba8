import { TerraformProvider, type TerraformElement, type TerraformResource } from 'cdktf';
import type { Construct } from 'constructs';
import { findElement } from '../terraform/elements';
import { invalid } from '../terraform/errors';
import { literal, optionalLiteral } from '../terraform/literal';
import type { Wiring } from './wiring';

/** The login for an OCI registry of charts. */
export interface HelmRegistry {
  /** Such as `oci://registry.example.com`. */
  readonly url: string;
  readonly username: string;
  /** Pass a sensitive variable: plain text would be in the synthesized files. */
  readonly password: string;
}

/** Options for `addHelmProvider`. Set any other argument of the provider with `addOverride`. */
export interface HelmProviderOptions {
  /** @default - none */
  readonly registries?: HelmRegistry[];

  /**
   * A file with registry logins, as `helm registry login` writes it.
   * @default - helm's own
   */
  readonly registryConfigPath?: string;

  /**
   * A file with repositories, as `helm repo add` writes it.
   * @default - helm's own
   */
  readonly repositoryConfigPath?: string;

  /**
   * The folder for repository indexes.
   * @default - helm's own
   */
  readonly repositoryCache?: string;

  /**
   * The version of hashicorp/helm, 3.0 or later.
   * @default - that of the helm bindings used in the stack, or 3.1.1
   */
  readonly version?: string;
}

const DEFAULT_VERSION = '3.1.1';

/** A helm provider block that needs no bindings, so that nobody without helm installs them. */
export class HelmProvider extends TerraformProvider {
  constructor(
    scope: Construct,
    id: string,
    private readonly name: string,
    private readonly options: HelmProviderOptions,
    private readonly wiring: () => Wiring,
  ) {
    super(scope, id, {
      terraformResourceType: 'helm',
      terraformProviderSource: 'hashicorp/helm',
      terraformGeneratorMetadata: { providerName: 'helm', providerVersion: options.version },
    });
  }

  public get alias(): string {
    return this.name;
  }

  public toTerraform(): unknown {
    const version =
      this.terraformGeneratorMetadata?.providerVersion ?? this.versionOfBindings() ?? DEFAULT_VERSION;
    if (/^[=~> ]*[12]\./.test(version))
      throw invalid(this, `the helm provider is ${version}. Use 3.0 or later.`);
    const { registries, registryConfigPath, repositoryConfigPath, repositoryCache } = this.options;
    const block = {
      kubernetes: this.wiring(),
      registries: registries?.map(({ url, username, password }) => ({
        url: literal(url),
        username: literal(username),
        password: literal(password),
      })),
      registry_config_path: optionalLiteral(registryConfigPath),
      repository_config_path: optionalLiteral(repositoryConfigPath),
      repository_cache: optionalLiteral(repositoryCache),
    };
    return {
      terraform: { required_providers: { helm: { source: this.terraformProviderSource, version } } },
      provider: { helm: [{ ...block, ...this.rawOverrides, alias: this.name }] },
    };
  }

  private versionOfBindings(): string | undefined {
    const isBinding = (element: TerraformElement): element is TerraformResource => {
      const metadata = (element as TerraformResource).terraformGeneratorMetadata;
      return metadata?.providerName === 'helm' && metadata.providerVersion !== undefined;
    };
    return findElement(this.cdktfStack, isBinding)?.terraformGeneratorMetadata?.providerVersion;
  }
}
