import * as fs from 'node:fs';
import * as https from 'node:https';
import * as path from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Release } from '@cdktf/provider-helm/lib/release';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { Manifest } from '@cdktf/provider-kubernetes/lib/manifest';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { Fn, TerraformResource, TerraformVariable } from 'cdktf';
import { Construct } from 'constructs';
import { Check, ClusterAuth, WorkloadKind } from '../../../lib';
import { Listener, loopbackAddress } from '../../../sandbox/kube';
import { sharedApiServer } from '../../support/api-server';
import { Project } from '../../support/project';
import { chartOf, clusterAt, configMap, GREETINGS_CHART } from '../../support/workloads';

const apiServer = sharedApiServer();
const MAPS = '/api/v1/namespaces/default/configmaps';

/** Stands for a cloud resource: its output is unknown until it is made. */
function madeLater(scope, id: string, value: unknown) {
  const resource = new TerraformResource(scope, id, { terraformResourceType: 'terraform_data' });
  resource.addOverride('input', value);
  return resource;
}

async function setUp() {
  const api = await apiServer();
  const project = new Project();
  return { api, admin: api.admin, front: await api.front(), project, terraform: project.terraform };
}

test.concurrent(
  'a new cluster, a chart with a CRD and a resource of that kind converge, with tokens kept as values',
  async () => {
    const { admin, front, project, terraform } = await setUp();
    const awkward = 'a: "b"\n- ${c} %{d} \\ # é';
    await project.synth((stack) => {
      const endpoint = madeLater(stack, 'cloud', front.url).getStringAttribute('output');
      const cluster = clusterAt(stack, front, { endpoints: [endpoint] });
      new Release(stack, 'chart', {
        provider: cluster.addHelmProvider(),
        name: 'greetings',
        chart: GREETINGS_CHART,
      });
      const text = Fn.base64decode(
        madeLater(stack, 'text', Buffer.from(awkward).toString('base64')).getStringAttribute('output'),
      );
      const count = madeLater(stack, 'count', 3).getNumberAttribute('output');
      // No dependsOn: the manifest itself waits for its kind.
      cluster.addManifest(
        'hello',
        `apiVersion: example.com/v1\nkind: Greeting\nmetadata: {name: hello}\nspec:\n  text: ${text} # ${text}\n`,
      );
      cluster.addManifest('texts', [
        configMap('object', {
          text,
          literal: awkward,
          mixed: `$${text}\${x}`,
          count: `${count}`,
          decomposed: 'e\u0301',
        }),
        `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: block\ndata:\n  script: |\n    echo \${HOME}\n    ${text}\n  count: "${count}"\n`,
        `apiVersion: v1\nkind: LimitRange\nmetadata: {name: typed}\nspec: {limits: [{type: Pod, max: {cpu: ${count}}}]}`,
      ]);
    });
    await terraform.converge();
    const greeting = '/apis/example.com/v1/namespaces/default/greetings/hello';
    expect(await admin.get(greeting)).toMatchObject({ spec: { text: awkward, language: 'en' } });
    expect((await admin.get(`${MAPS}/object`))!.data).toEqual({
      text: awkward,
      literal: awkward,
      mixed: `$${awkward}\${x}`,
      count: '3',
      decomposed: 'e\u0301',
    });
    expect((await admin.get(`${MAPS}/block`))!.data).toEqual({
      script: `echo \${HOME}\n${awkward}\n`,
      count: '3',
    });
    await terraform.destroy();
    expect(await admin.get(greeting)).toBeUndefined();
  },
);

test.concurrent('a webhook that is registered before it can answer is waited for', async () => {
  const { api, admin, front, project, terraform } = await setUp();
  const server = https.createServer(async (request, response) => {
    const { request: review, ...envelope } = (await json(request)) as any;
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ ...envelope, response: { uid: review.uid, allowed: true } }));
  });
  const listener = await new Listener(server, loopbackAddress()).open();
  server.setSecureContext(await api.ca.serverCertificate([listener.host]));
  listener.close();
  const labels = { guarded: 'yes' };
  await admin.create('/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations', {
    metadata: { name: 'late' },
    webhooks: [
      {
        name: 'late.example.com',
        clientConfig: { url: `https://${listener.address}/`, caBundle: api.ca.base64 },
        rules: [{ operations: ['CREATE'], apiGroups: [''], apiVersions: ['v1'], resources: ['configmaps'] }],
        objectSelector: { matchLabels: labels },
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
      },
    ],
  });
  await project.synth((stack) => {
    clusterAt(stack, front).addManifest('ours', configMap('guarded-manifest', {}, { labels }));
    new ConfigMapV1(stack, 'typed', { metadata: { name: 'guarded-typed', labels } });
  });
  const apply = terraform.start('apply');
  for (const verb of ['POST', 'PATCH'])
    await front.requested(({ method, status }) => method === verb && status === 500);
  await listener.open();
  expect((await apply.done).errors).toBe('');
  listener.close();
  expect(await admin.list(`${MAPS}?labelSelector=guarded`)).toHaveLength(2);
});

test.concurrent(
  'kubernetes_manifest on a cluster that is not made yet fails with the cause and addManifest',
  async () => {
    const { front, project, terraform } = await setUp();
    await project.synth((stack) => {
      clusterAt(stack, front, {
        endpoints: [madeLater(stack, 'cloud', front.url).getStringAttribute('output')],
      });
      new Manifest(stack, 'early', { manifest: configMap('early', {}, { namespace: 'default' }) });
    });
    expect((await terraform.fails('plan')).errors).toMatch(/not made yet.*addManifest/);
    expect(front.connections).toEqual([]);
  },
);

test.concurrent(
  'destroy waits for load balancers before their controller and the nodes, and lists what is left',
  async () => {
    const { api, admin, front, project, terraform } = await setUp();
    const services = '/api/v1/namespaces/default/services';
    const service = (name: string) => ({
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name, finalizers: ['service.kubernetes.io/load-balancer-cleanup'] },
      spec: { type: 'LoadBalancer', ports: [{ port: 80 }] },
    });
    await admin.create(services, service('unmanaged'));
    await api.nodes.join('worker');
    const charts = [
      chartOf('aws-load-balancer-controller', configMap('controller')),
      chartOf('shop', service('shop')),
    ];
    await project.synth((stack) => {
      const cluster = clusterAt(stack, front, { timeout: '8s' });
      cluster.addNodes('workers', { count: 1, dependsOn: [madeLater(stack, 'machines', 1)] });
      cluster.addHelmProvider();
      charts.forEach(
        (chart, index) =>
          new Release(stack, ['controller', 'shop'][index], { name: `r${index}`, chart, wait: false }),
      );
    });
    await terraform.apply();

    expect((await terraform.fails('destroy')).errors).toMatch(
      /still there: Service default\/shop \(finalizers: .*load-balancer-cleanup/,
    );
    expect(Object.keys(await terraform.state())).toEqual(
      expect.arrayContaining(['helm_release.controller', 'terraform_data.machines']),
    );

    front.requests.length = 0;
    const destroy = terraform.start('destroy');
    await front.requested(({ watch, path }) => watch && path === '/api/v1/services');
    const released = Date.now();
    await admin.patch(`${services}/shop`, { metadata: { finalizers: null } });
    expect((await destroy.done).errors).toBe('');
    expect(destroy.startOf('helm_release.controller')).toBeGreaterThanOrEqual(released);
    expect(destroy.startOf('terraform_data.machines')).toBeGreaterThanOrEqual(
      destroy.endOf('helm_release.controller'),
    );
    expect(destroy.warnings).toContain('Service default/unmanaged');
  },
);

test.concurrent(
  'a cluster in one stack and workloads in another converge, with no token between them',
  async () => {
    const { admin, front, project, terraform } = await setUp();
    const apps = project.terraformFor('apps');
    terraform.env.TF_VAR_token = apps.env.TF_VAR_token = front.token;
    const auth = (stack) =>
      ClusterAuth.token(new TerraformVariable(stack, 'token', { sensitive: true }).stringValue);
    await project.synth((stack, addStack) => {
      const endpoints = [madeLater(stack, 'cloud', front.url).getStringAttribute('output')];
      const other = addStack('apps');
      const same = clusterAt(stack, front, { endpoints, auth: auth(stack) }).connectFrom(other, {
        auth: auth(other),
      });
      new ConfigMapV1(other, 'typed', { metadata: { name: 'remote-typed' } });
      same.addManifest('ours', configMap('remote-manifest'));
    });
    await terraform.apply();
    await apps.converge();
    expect(await admin.get(`${MAPS}/remote-typed`)).toBeDefined();
    const read = (file: string) => fs.readFileSync(path.join(project.folder, file), 'utf8');
    expect(read('main.tfstate') + read('apps.tfstate')).not.toContain(front.token);
    expect(JSON.parse(read('manifest.json')).stacks.apps.dependencies).toEqual(['main']);
    await apps.destroy();
    await terraform.destroy();
    expect(await admin.get(`${MAPS}/remote-manifest`)).toBeUndefined();
  },
);

test.concurrent(
  'each kind of check holds back a construct and another wired provider until it is true',
  async () => {
    const { admin, front, project, terraform } = await setUp();
    const sets = '/apis/apps/v1/namespaces/default/statefulsets';
    const pods = {
      selector: { matchLabels: { a: 'b' } },
      template: { metadata: { labels: { a: 'b' } }, spec: { containers: [{ name: 'c', image: 'i' }] } },
    };
    await admin.create(sets, { metadata: { name: 'db' }, spec: pods });
    await admin.create(MAPS, configMap('leaving'));
    await admin.create(MAPS, configMap('flag', { 'is-on': 'no' }));
    const slices = '/apis/discovery.k8s.io/v1/namespaces/default/endpointslices';
    const endpoints = (ready: boolean) => [{ addresses: ['10.0.0.1'], conditions: { ready } }];
    const labels = { 'kubernetes.io/service-name': 'db' };
    await admin.create(slices, {
      metadata: { name: 'db-1', labels },
      addressType: 'IPv4',
      endpoints: endpoints(false),
    });
    const status = { observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1 };
    const checks: Record<string, [Check, () => Promise<unknown>]> = {
      gone: [Check.objectGone({ kind: 'ConfigMap', name: 'leaving' }), () => admin.delete(`${MAPS}/leaving`)],
      field: [
        Check.field({ kind: 'configmap', name: 'flag' }, 'data.is-on', 'yes'),
        () => admin.patch(`${MAPS}/flag`, { data: { 'is-on': 'yes' } }),
      ],
      rollout: [
        Check.rolloutComplete('db', { kind: WorkloadKind.STATEFUL_SET }),
        () => admin.patch(`${sets}/db/status`, { status }),
      ],
      service: [
        Check.serviceHasEndpoints('db'),
        () => admin.patch(`${slices}/db-1`, { endpoints: endpoints(true) }),
      ],
      account: [
        Check.defaultServiceAccount(),
        () => admin.create('/api/v1/namespaces/default/serviceaccounts', { metadata: { name: 'default' } }),
      ],
    };
    await project.synth((stack) => {
      const cluster = clusterAt(stack, front);
      const { host, caCertificate, token } = cluster.gateway;
      const provider = new KubernetesProvider(stack, 'other', {
        alias: 'other',
        host,
        clusterCaCertificate: caCertificate,
        token,
      });
      cluster.orderProvider(provider);
      const group = new Construct(stack, 'group');
      new ConfigMapV1(group, 'held', { provider, metadata: { name: 'held-back' } });
      // The waits depend on a part of the construct that they hold back.
      const dependsOn = [madeLater(group, 'needed', 1)];
      for (const [id, [check]] of Object.entries(checks))
        cluster.waitFor(id, check, { dependsOn }).holdBack(group);
    });
    const apply = terraform.start('apply');
    await Promise.all(
      Object.keys(checks).map((id) => apply.reached('apply_start', new RegExp(`prod_${id}_`))),
    );
    while (front.requests.filter(({ watch }) => watch).length < 5 && apply.program.running) await sleep(50);
    const madeTrue = Date.now();
    await Promise.all(Object.values(checks).map(([, makeTrue]) => makeTrue()));
    expect((await apply.done).errors).toBe('');
    for (const id of Object.keys(checks)) {
      expect(apply.endOf(new RegExp(`prod_${id}_`))).toBeGreaterThanOrEqual(madeTrue);
      expect(apply.startOf(/group_held/)).toBeGreaterThanOrEqual(apply.endOf(new RegExp(`prod_${id}_`)));
    }
  },
);

test.concurrent(
  '-target brings the waits along, and terraform import reads through the gateway',
  async () => {
    const { api, admin, front, project, terraform } = await setUp();
    await api.nodes.join('targeted', { labels: { pool: 'targeted' } });
    await admin.create(MAPS, configMap('imported'));
    await project.synth((stack) => {
      const endpoints = [madeLater(stack, 'cloud', front.url).getStringAttribute('output')];
      clusterAt(stack, front, { endpoints }).addNodes('pool', { count: 1, labelSelector: 'pool=targeted' });
      for (const name of ['targeted', 'imported']) new ConfigMapV1(stack, name, { metadata: { name } });
    });
    const apply = await terraform.apply('-target=kubernetes_config_map_v1.targeted');
    expect(apply.startOf(/config_map/)).toBeGreaterThanOrEqual(apply.endOf(/prod_pool_ready/));
    await terraform.run('import', 'kubernetes_config_map_v1.imported', 'default/imported');
    expect((await terraform.plan()).changes).toEqual({});
  },
);
