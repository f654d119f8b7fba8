import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { TerraformStack, type ITerraformDependable } from 'cdktf';
import type { Construct } from 'constructs';
import { Connection, type ConnectionConfig } from '../../../.gen/providers/kubeready/connection';
import { KubereadyProvider } from '../../../.gen/providers/kubeready/provider';
import { Teardown } from '../../../.gen/providers/kubeready/teardown';
import { Wait, type WaitConfig } from '../../../.gen/providers/kubeready/wait';
import { addObjects } from './objects';

/** The connection, gateway and waits of one cluster, straight from the generated bindings. */
export class Link {
  readonly connection: Connection;
  private readonly cluster: string;
  private readonly api: Wait;
  private readonly nodeWaits: Wait[] = [];

  constructor(
    private readonly scope: Construct,
    config: ConnectionConfig,
    access: ITerraformDependable[] = [],
  ) {
    this.connection = new Connection(scope, 'connection', config);
    this.cluster = this.connection.current;
    this.api = new Wait(scope, 'api', { cluster: this.cluster, dependsOn: access });
  }

  waitForNodes(
    name: string,
    group: ITerraformDependable,
    config: Pick<WaitConfig, 'labelSelector' | 'minCount' | 'triggers'>,
  ): void {
    const check = { kind: 'Node', condition: 'Ready', timeout: '15m', ...config };
    const dependsOn = [group, this.api];
    this.nodeWaits.push(
      new Wait(this.scope, `${name}-ready`, { cluster: this.cluster, ...check, dependsOn }),
    );
  }

  addObjects(prerequisites: ITerraformDependable[] = []): void {
    const { scope, api } = this;
    const alias = scope.node.id;
    const provider = new KubereadyProvider(scope, 'kubeready', { alias });
    provider.addOverride('cluster', this.connection.fqn);
    TerraformStack.of(scope).addOverride(`ephemeral.kubeready_gateway.${alias}`, {
      provider: provider.fqn,
      applying: '${terraform.applying}',
    });
    const gateway = (attribute: string): string => `\${ephemeral.kubeready_gateway.${alias}.${attribute}}`;
    const kubernetes = new KubernetesProvider(scope, 'kubernetes', {
      alias,
      host: gateway('host'),
      clusterCaCertificate: gateway('ca_certificate'),
      token: gateway('token'),
    });
    const dependsOn = [api, ...prerequisites, ...this.nodeWaits];
    addObjects(scope, kubernetes, [new Teardown(scope, 'teardown', { provider, dependsOn })]);
  }
}
