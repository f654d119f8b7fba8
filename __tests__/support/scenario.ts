import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Release } from '@cdktf/provider-helm/lib/release';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { TerraformResource, type ITerraformDependable, type TerraformStack } from 'cdktf';
import { ClusterAuth, ExternalCluster, type ExternalClusterProps } from '../../lib';
import type { ApiServer, Front, FrontOptions, SeenRequest } from '../../sandbox/kube';
import type { TerraformOptions, TerraformRun } from '../../sandbox/tools';
import { Project } from './project';

/** Those on which the main scenarios run. */
export const ENGINES = ['terraform', 'terraform-1.11', 'tofu'] as const;

export const isWrite = ({ method }: SeenRequest) => method !== 'GET';

/** For what has no event to wait on. The test's own time-out ends it. */
export async function until(holds: () => unknown) {
  while (!holds()) await sleep(100, undefined, { ref: false });
}

/** A `terraform_data` in the part of a cloud resource. Its address is `terraform_data.ID`. */
export function standIn(
  stack: TerraformStack,
  id: string,
  body: object = {},
  dependsOn: ITerraformDependable[] = [],
) {
  const resource = new TerraformResource(stack, id, { terraformResourceType: 'terraform_data', dependsOn });
  for (const [name, value] of Object.entries(body)) resource.addOverride(name, value);
  return resource;
}

/** A value that is unknown in the first plan, and in each plan in which it or `revision` changes. */
export function late(stack: TerraformStack, id: string, input: string, revision: unknown = 1) {
  return standIn(stack, id, { input, triggers_replace: revision }).getStringAttribute('output');
}

/** The body of a stand-in whose creation runs a shell command. */
export const running = (command: string) => ({ provisioner: [{ 'local-exec': { command } }] });

/** A project with a front and a namespace of its own in a shared API server. */
export class Scenario extends Project {
  static async on(api: ApiServer, options: TerraformOptions & FrontOptions = {}) {
    const scenario = new Scenario(api, await api.front(options), options);
    await scenario.prepare(api);
    return scenario;
  }

  /** Also the label `group` of the scenario's nodes. */
  readonly namespace = `test-${randomBytes(4).toString('hex')}`;
  readonly configMaps = `/api/v1/namespaces/${this.namespace}/configmaps`;
  private readonly resumeFile = path.join(this.folder, 'resume');

  private constructor(
    readonly api: ApiServer,
    readonly front: Front,
    options: TerraformOptions,
  ) {
    super(options);
  }

  async prepare(api: ApiServer) {
    await api.admin.create('/api/v1/namespaces', { metadata: { name: this.namespace } });
  }

  /** Unless `props` say otherwise, the id, endpoint and CA come from a resource, as those of a cloud do. */
  cluster(stack: TerraformStack, props: Partial<ExternalClusterProps> = {}, id = 'prod') {
    return new ExternalCluster(stack, id, {
      auth: ClusterAuth.token(this.front.token),
      ...props,
      clusterId: props.clusterId ?? standIn(stack, `${id}_cluster`).getStringAttribute('id'),
      endpoints: props.endpoints ?? [late(stack, `${id}_endpoint`, this.front.url)],
      certificateAuthority: props.certificateAuthority ?? late(stack, `${id}_ca`, this.front.ca.base64),
    });
  }

  /** A stand-in for a node group, `terraform_data.CLUSTER_nodes`, and the wait that follows it. */
  nodeGroup(
    cluster: ExternalCluster,
    { count = 1, timeout = undefined as string | undefined, body = {} } = {},
  ) {
    const stack = cluster.node.scope as TerraformStack;
    // Like the library's own node groups, it starts only once the endpoint and CA have been checked.
    const group = standIn(stack, `${cluster.node.id}_nodes`, body, cluster.connectionChecked);
    const labelSelector = `group=${this.namespace}`;
    const triggers = { group: group.getStringAttribute('id') };
    return cluster.addNodes('general', { count, timeout, labelSelector, triggers, dependsOn: [group] });
  }

  /** Registers a node of that group, not yet Ready, and returns its name. */
  async registerNode(suffix = 'a', api = this.api) {
    const name = `${this.namespace}-${suffix}`;
    await api.nodes.register(name, { labels: { group: this.namespace } });
    return name;
  }

  async joinNode(suffix = 'a', api = this.api) {
    await api.nodes.markReady(await this.registerNode(suffix, api));
  }

  /** A ConfigMap, at `kubernetes_config_map_v1.NAME`. */
  object(cluster: ExternalCluster, name: string, config = {}) {
    const metadata = { name, namespace: this.namespace };
    return new ConfigMapV1(cluster.node.scope!, name, {
      provider: cluster.kubernetesProvider,
      metadata,
      ...config,
    });
  }

  /** `helm_release.chart`, which makes the ConfigMap `from-chart`. */
  release(cluster: ExternalCluster, config = {}) {
    const [chart, namespace] = [path.join(__dirname, 'chart'), this.namespace];
    const provider = cluster.addHelmProvider();
    return new Release(cluster.node.scope!, 'chart', {
      provider,
      name: 'chart',
      chart,
      namespace,
      ...config,
    });
  }

  /** Holds what depends on it until `whilePaused` is over, so that a fault comes at a known point. */
  pause(stack: TerraformStack, after: ITerraformDependable[]) {
    return standIn(stack, 'pause', running(`until [ -e '${this.resumeFile}' ]; do sleep 0.2; done`), after);
  }

  async whilePaused(run: TerraformRun, act: () => unknown) {
    await run.reached('apply_start', 'terraform_data.pause');
    await act();
    fs.writeFileSync(this.resumeFile, '');
  }

  /** The names of the ConfigMaps that are really in the cluster. */
  async objects(api = this.api) {
    return (await api.admin.list(this.configMaps)).map(({ metadata }) => metadata.name);
  }
}
