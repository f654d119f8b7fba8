import { Release } from '@cdktf/provider-helm/lib/release';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { DataKubernetesNodes } from '@cdktf/provider-kubernetes/lib/data-kubernetes-nodes';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import {
  TerraformHclModule,
  TerraformLocal,
  TerraformResource,
  TerraformStack,
  TerraformVariable,
  Testing,
} from 'cdktf';
import fc from 'fast-check';
import { Check, ClusterAuth, ExternalCluster, Readiness } from '../../../lib';

const newStack = () => new TerraformStack(Testing.app(), 'main');
const external = (scope, id = 'prod', props = {}) =>
  new ExternalCluster(scope, id, { endpoints: ['api.example'], auth: ClusterAuth.exec('login'), ...props });
const object = (scope, id: string, props = {}) =>
  new ConfigMapV1(scope, id, { metadata: { name: id }, ...props });
const cloud = (scope, id: string, dependsOn: any[] = []) =>
  new TerraformResource(scope, id, { terraformResourceType: 'terraform_data', dependsOn });

/** The synthesized stack, and what each block follows. Names lose their type and hash. */
function synth(stack: TerraformStack) {
  const json = JSON.parse(Testing.synth(stack));
  const blocks = new Map<string, any>(Object.entries({ ...json.module, ...json.locals }));
  for (const byName of Object.values<any>({ ...json.resource, ...json.data })) {
    for (const [name, block] of Object.entries(byName)) blocks.set(name.replace(/_[0-9A-F]{8}$/, ''), block);
  }
  const parents = (name: string) =>
    [
      ...JSON.stringify(blocks.get(name)).matchAll(
        /\b(?:[a-z]+_\w+|local|module)\.([\w-]+?)(?:_[0-9A-F]{8})?(?![\w-])/g,
      ),
    ].map((match) => match[1]);
  const follows = (name: string) => {
    const found = new Set(parents(name));
    for (const ancestor of found) parents(ancestor).forEach((parent) => found.add(parent));
    return [...found];
  };
  return { json, blocks, follows };
}

test('objects and modules follow the API and the nodes; data sources and a CNI follow only the API', () => {
  const stack = newStack();
  const cluster = external(stack, 'prod', { dependsOn: [cloud(stack, 'firewall')] });
  cluster.addNodes('general', { count: 1, dependsOn: [cloud(stack, 'machines')] });
  cluster.addNodes('batch', { count: 1, holdWorkloads: false });
  const namespace = object(stack, 'namespace');
  cluster.runBeforeNodes(
    new Release(stack, 'cni', {
      provider: cluster.addHelmProvider(),
      name: 'a',
      chart: 'a',
      namespace: namespace.id,
    }),
  );
  object(stack, 'app');
  new DataKubernetesNodes(stack, 'lookup');
  new TerraformHclModule(stack, 'addons', { source: 'a/b/c', providers: [cluster.kubernetesProvider] });
  cloud(stack, 'unrelated');

  const { follows } = synth(stack);
  for (const name of ['app', 'addons']) {
    expect(follows(name)).toEqual(
      expect.arrayContaining(['firewall', 'prod_Api', 'prod_general_ready', 'machines', 'cni']),
    );
    expect(follows(name)).not.toContain('prod_batch_ready');
  }
  for (const name of ['lookup', 'namespace'])
    expect(follows(name).sort()).toEqual(['firewall', 'prod_Api', 'prod_Connection']);
  expect(follows('cni')).not.toContain('machines');
  expect(follows('unrelated')).toEqual([]);
});

test('whatever a program without a cycle depends on, the ordering adds none', () => {
  const step = fc.record({
    kind: fc.constantFrom('object', 'object', 'cloud', 'local', 'nodes', 'wait', 'cni', 'controller', 'hold'),
    needs: fc.array(fc.nat(), { maxLength: 2 }),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 3, maxLength: 12 }), (steps) => {
      const stack = newStack();
      const cluster = external(stack);
      const made: any[] = [cloud(stack, 'first')];
      steps.forEach(({ kind, needs }, index) => {
        const [id, dependsOn] = [`n${index}`, needs.map((at) => made[at % made.length])];
        if (kind === 'cloud') made.push(cloud(stack, id, dependsOn));
        else if (kind === 'nodes') made.push(cluster.addNodes(id, { count: 1, dependsOn }));
        else if (kind === 'wait' || kind === 'hold')
          made.push(cluster.waitFor(id, Check.api(), { dependsOn }));
        else if (kind === 'local')
          made.push(
            object(stack, id, {
              data: { a: new TerraformLocal(stack, `l${index}`, dependsOn[0]?.fqn ?? 1).asString },
            }),
          );
        else made.push(object(stack, id, { dependsOn }));
        if (kind === 'cni') cluster.runBeforeNodes(made.at(-1));
        if (kind === 'controller') cluster.markLoadBalancerController(made.at(-1));
        if (kind === 'hold') made.at(-1).holdBack(stack);
      });
      const { blocks, follows } = synth(stack);
      for (const name of blocks.keys()) expect(follows(name)).not.toContain(name);
    }),
  );
});

describe('a resource that names no provider', () => {
  test('takes that of the only cluster', () => {
    const stack = newStack();
    external(stack);
    object(stack, 'app');
    expect(synth(stack).blocks.get('app').provider).toBe('kubernetes.prod');
  });

  test('is an error beside two clusters', () => {
    const stack = newStack();
    ['one', 'two'].forEach((id) => external(stack, id));
    object(stack, 'app');
    expect(() => synth(stack)).toThrow(/main\/app: it names no provider.*main\/one, main\/two/);
  });

  test("is left to the user's own default provider", () => {
    const stack = newStack();
    external(stack);
    new KubernetesProvider(stack, 'own', { configPath: '~/.kube/config' });
    object(stack, 'app');
    expect(synth(stack).blocks.get('app')).toEqual({ metadata: { name: 'app' } });
  });
});

describe('the built-in waits', () => {
  const resources = (props, use?: (stack, cluster, nodes) => unknown) => {
    const stack = newStack();
    const cluster = external(stack, 'prod', props);
    const nodes = cluster.addNodes('general', { count: 1 });
    use?.(stack, cluster, nodes);
    stack.prepareStack();
    return [...synth(stack).blocks.keys()].sort();
  };
  const all = ['prod_Api', 'prod_Connection', 'prod_general_ready'];

  test('are left out while nothing uses a private API', () =>
    expect(resources({})).toEqual(['prod_Connection']));
  test('are there with ALWAYS', () => expect(resources({ readiness: Readiness.ALWAYS })).toEqual(all));
  test('are there once something depends on one', () => {
    expect(resources({}, (stack, _, nodes) => cloud(stack, 'after', [nodes]))).toEqual(['after', ...all]);
  });
});

test('a time-out for nodes is refused under Readiness.OFF, but not passed on to a stack that has it', () => {
  const stack = newStack();
  const off = external(stack, 'off', { readiness: Readiness.OFF });
  expect(() => off.addNodes('a', { count: 1, timeout: '1m' })).toThrow('main/off/a: timeout does nothing');
  const cluster = external(stack);
  cluster.addNodes('a', { count: 1, timeout: '1m' });
  const other = new TerraformStack(stack.node.scope!, 'other');
  expect(cluster.connectFrom(other, { readiness: Readiness.OFF }).readiness).toBe(Readiness.OFF);
});

test('Readiness.OFF emits nothing of our provider, and orders objects after the machines', () => {
  const stack = newStack();
  const cluster = external(stack, 'prod', {
    readiness: Readiness.OFF,
    auth: ClusterAuth.exec('login', { env: { AWS_PROFILE: 'a' } }),
  });
  cluster.addNodes('general', { count: 1, dependsOn: [cloud(stack, 'machines')] });
  object(stack, 'app');
  const { json, follows } = synth(stack);
  expect(JSON.stringify(json)).not.toContain('kubeready');
  expect(json.provider.kubernetes[0].exec).toMatchObject({ command: 'login', env: { AWS_PROFILE: 'a' } });
  expect(follows('app')).toEqual(['machines']);
  expect(() => cluster.addManifest('a', {})).toThrow('addManifest needs the kubeready provider');
  expect(() => external(stack, 'b', { readiness: Readiness.OFF, timeout: '1m' })).toThrow(
    'timeout does nothing',
  );
});

describe('another stack', () => {
  test('cannot use the provider of this one', () => {
    const stack = newStack();
    const other = new TerraformStack(stack.node.scope as any, 'other');
    const cluster = external(stack);
    cluster.connectFrom(other);
    object(other, 'app', { provider: cluster.kubernetesProvider });
    expect(() => synth(other)).toThrow('connectFrom');
  });

  test("is not given a token through this one's outputs", () => {
    const stack = newStack();
    const other = new TerraformStack(stack.node.scope as any, 'other');
    external(stack, 'prod', {
      auth: ClusterAuth.token(new TerraformVariable(stack, 'token', {}).stringValue),
    }).connectFrom(other);
    expect(() => synth(other)).toThrow('must not pass through state');
  });

  test('waits for the nodes too, whenever they were added', () => {
    const stack = newStack();
    const other = new TerraformStack(stack.node.scope as any, 'other');
    const cluster = external(stack);
    cluster.addNodes('early', { count: 1 });
    cluster.connectFrom(other);
    cluster.addNodes('late', { count: 1 });
    object(other, 'app');
    expect(
      synth(other)
        .follows('app')
        .filter((name) => /nodes-prod_(early|late)/.test(name)),
    ).toHaveLength(2);
  });
});

test('a plan shows a manifest unless it may hold a Secret', () => {
  const stack = newStack();
  const cluster = external(stack);
  cluster.addManifest('plain', 'kind: Pod\nspec: {volumes: [{secret: {secretName: a}}]}');
  cluster.addManifest('secret', [{ kind: 'ConfigMap' }, { kind: 'Secret' }]);
  cluster.addManifest('opaque', new TerraformVariable(stack, 'text', {}).stringValue);
  const { blocks } = synth(stack);
  expect(['plain', 'secret', 'opaque'].map((id) => 'visible_yaml' in blocks.get(`prod_${id}`))).toEqual([
    true,
    false,
    false,
  ]);
});

test('Terraform addresses stay as they are', () => {
  const stack = newStack();
  const cluster = external(stack);
  cluster.addNodes('general', { count: 1 });
  cluster.waitFor('certs', Check.api());
  cluster.addManifest('issuer', {});
  const { resource, provider } = synth(stack).json;
  expect(
    Object.entries<any>(resource).flatMap(([type, byName]) =>
      Object.keys(byName).map((name) => `${type}.${name}`),
    ),
  ).toEqual([
    'kubeready_connection.prod_Connection_E2982439',
    'kubeready_manifest.prod_issuer_F7B7CEB7',
    'kubeready_teardown.prod_Teardown_04813655',
    'kubeready_wait.prod_Api_1FFF371E',
    'kubeready_wait.prod_certs_E5899A83',
    'kubeready_wait.prod_general_ready_54A107FB',
  ]);
  expect([
    provider.kubernetes[0].alias,
    resource.kubeready_manifest.prod_issuer_F7B7CEB7.field_manager,
  ]).toEqual(['prod', 'kubeready.main.prod_issuer_F7B7CEB7']);
});
