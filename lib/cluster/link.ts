import { ref, TerraformElement, Token, type TerraformResource } from 'cdktf';
import type { Construct } from 'constructs';
import {
  Connection,
  connectionEksToTerraform,
  connectionExecToTerraform,
  connectionGkeToTerraform,
} from '../../.gen/providers/kubeready/connection';
import { KubereadyProvider } from '../../.gen/providers/kubeready/provider';
import { Teardown } from '../../.gen/providers/kubeready/teardown';
import { Wait, waitCredentialsToTerraform, type WaitConfig } from '../../.gen/providers/kubeready/wait';
import { beforeRendering } from '../terraform/elements';
import { literal, literalList, optionalLiteral } from '../terraform/literal';
import { ProviderPlugin } from '../terraform/provider-plugin';
import type { ClusterOptions } from './cluster-options';
import type { Identity, Target } from './target';
import type { GatewayAccess } from './wiring';

const GATEWAY = 'kubeready_gateway';

/** CDKTF has no class for ephemeral resources. */
class Gateway extends TerraformElement {
  constructor(
    scope: Construct,
    id: string,
    private readonly provider: KubereadyProvider,
  ) {
    super(scope, id, `ephemeral.${GATEWAY}`);
  }

  get access(): GatewayAccess {
    const attribute = (name: string): string =>
      Token.asString(ref(`ephemeral.${GATEWAY}.${this.friendlyUniqueId}.${name}`, this.cdktfStack));
    return { host: attribute('host'), caCertificate: attribute('ca_certificate'), token: attribute('token') };
  }

  public toTerraform(): unknown {
    const block = { provider: this.provider.fqn, applying: '${terraform.applying}' };
    return { ephemeral: { [GATEWAY]: { [this.friendlyUniqueId]: block } } };
  }
}

/** The kubeready provider's part in one cluster: its connection, provider block and gateway. */
export class Link {
  readonly connection: Connection;
  readonly provider: KubereadyProvider;
  readonly gateway: GatewayAccess;
  private readonly current: string;
  private identity?: Identity;

  constructor(
    private readonly scope: Construct,
    alias: string,
    private readonly target: Target,
    private readonly options: ClusterOptions,
  ) {
    this.connection = new Connection(scope, 'Connection', {
      name: literal(target.name),
      clusterId: optionalLiteral(target.clusterId),
      endpoints: literalList(target.endpoints)!,
      caCertificate: optionalLiteral(target.certificateAuthority),
      proxyUrl: optionalLiteral(options.proxyUrl),
      tlsServerName: optionalLiteral(options.tlsServerName),
      allowReplacement: options.allowReplacement,
    });
    beforeRendering(this.connection, () => this.addIdentity());
    this.current = this.connection.current;

    this.provider = new KubereadyProvider(scope, 'Kubeready', { alias, timeout: options.timeout });
    // Passed whole, so that the provider sees which attributes are unknown, and `previous` beside them.
    this.provider.addOverride('cluster', this.connection.fqn);
    beforeRendering(this.provider, () => this.addSecrets(this.provider));
    ProviderPlugin.of(scope)._adopt(this.provider);
    this.gateway = new Gateway(scope, 'Gateway', this.provider).access;
  }

  /** Waits are on the default provider block, so that they can be removed together with their cluster. */
  addWait(
    scope: Construct,
    config: Omit<WaitConfig, 'cluster'>,
    isNeeded = (): boolean => true,
  ): TerraformResource {
    const wait = new Wait(scope, 'Default', {
      ...config,
      cluster: this.current,
      timeout: config.timeout ?? this.options.timeout,
    });
    beforeRendering(wait, () => isNeeded() && this.addSecrets(wait));
    return wait;
  }

  addTeardown(isNeeded: () => boolean): TerraformResource {
    const teardown = new Teardown(this.scope, 'Teardown', {
      provider: this.provider,
      timeout: this.options.timeout,
    });
    beforeRendering(teardown, isNeeded);
    return teardown;
  }

  private addIdentity(): void {
    const { eks, gke, exec, tokenEnv, clientCertificate, clientKey } = (this.identity ??=
      this.target.identity).settings;
    const attributes: Record<string, unknown> = {
      eks: connectionEksToTerraform(eks),
      gke: connectionGkeToTerraform(gke),
      exec: connectionExecToTerraform(exec),
      token_env: tokenEnv,
      client_certificate: clientCertificate,
      client_key: clientKey,
    };
    for (const [name, value] of Object.entries(attributes))
      if (value) this.connection.addOverride(name, value);
  }

  /** As an override, because CDKTF rewrites the keys of maps in a provider block's own attributes. */
  private addSecrets(element: TerraformElement): void {
    const { secrets } = (this.identity ??= this.target.identity);
    if (Object.values(secrets ?? {}).some((value) => value !== undefined)) {
      element.addOverride('credentials', waitCredentialsToTerraform(secrets));
    }
  }
}
