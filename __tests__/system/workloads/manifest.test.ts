import { faults } from '../../../sandbox/kube';
import { sharedApiServer } from '../../support/api-server';
import { configMap, ManifestProject } from '../../support/workloads';

const apiServer = sharedApiServer();
const MAPS = '/api/v1/namespaces/default/configmaps';

async function setUp() {
  const api = await apiServer();
  const front = await api.front();
  const project = new ManifestProject(front);
  return { admin: api.admin, front, project, terraform: project.terraform };
}

const deployment = (name: string, image: string) => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name, annotations: {} },
  spec: {
    strategy: {},
    selector: { matchLabels: { app: name } },
    template: {
      metadata: { labels: { app: name } },
      spec: {
        containers: [
          { name: 'main', image, ports: [{ containerPort: 80 }], resources: { limits: { cpu: '1000m' } } },
        ],
      },
    },
  },
});

test.concurrent(
  'shows drift only in fields that it owns, names the other manager, and takes over when asked',
  async () => {
    const { admin, project, terraform } = await setUp();
    const path = '/apis/apps/v1/namespaces/default/deployments/web';
    await project.declare({ web: { yaml: deployment('web', 'web:1') } });
    await terraform.apply();

    await admin.patch(path, {
      metadata: { annotations: { theirs: 'x' } },
      spec: { replicas: 7, strategy: { rollingUpdate: { maxSurge: 3 } } },
    });
    expect((await terraform.plan()).changes).toEqual({});

    const edited = deployment('web', 'edited:1').spec.template;
    await admin.patch(`${path}?fieldManager=hand-edit`, { spec: { template: edited } });
    expect(await terraform.run('plan', '-no-color')).toMatch(
      /Deployment default\/web: spec\.template\.spec\.containers.*main.*\.image/,
    );
    const refused = await terraform.fails('apply');
    expect(refused.errors).toMatch(/\.image: conflict with "hand-edit"[^]*force/);

    await project.declare({ web: { yaml: deployment('web', 'web:1'), force: true } });
    await terraform.converge();
    expect(await admin.get(path)).toMatchObject({
      spec: { replicas: 7, template: { spec: { containers: [{ image: 'web:1' }] } } },
    });
  },
);

test.concurrent('does not adopt an existing object, but imports it', async () => {
  const { admin, project, terraform } = await setUp();
  const { metadata } = await admin.create(MAPS, configMap('theirs', { a: '1' }));
  const manifests = { it: { yaml: configMap('theirs', { a: '1', b: '2' }) } };
  await project.declare(manifests);
  expect((await terraform.fails('apply')).errors).toMatch(/exists already.*"v1\/ConfigMap\/default\/theirs"/);
  expect((await admin.get(`${MAPS}/theirs`))!.data).toEqual({ a: '1' });

  await project.declare(manifests, {
    import: [{ to: 'kubeready_manifest.it', id: 'v1/ConfigMap/default/theirs' }],
  });
  await terraform.converge();
  expect(await admin.get(`${MAPS}/theirs`)).toMatchObject({
    metadata: { uid: metadata.uid },
    data: { b: '2' },
  });
});

test.concurrent(
  'prunes, repairs and replaces objects, and writes nothing for a text that means the same',
  async () => {
    const { admin, front, project, terraform } = await setUp();
    const names = async () => (await admin.list(`${MAPS}?labelSelector=set`)).map((one) => one.metadata.name);
    const documents = (...list: string[]) =>
      list.map((name) => configMap(name, {}, { labels: { set: 'x' } }));
    await project.declare({ set: { yaml: documents('s1', 's2', 's3') } });
    await terraform.apply();

    await admin.delete(`${MAPS}/s1`);
    await project.declare({ set: { yaml: documents('s1', 's2'), field_manager: 'renamed' } });
    expect((await terraform.apply()).changes).toEqual({ 'kubeready_manifest.set': 'update' });
    expect(await names()).toEqual(['s1', 's2']);
    expect((await admin.get<any>(`${MAPS}/s2`)).metadata.managedFields.map((one) => one.manager)).toEqual([
      'renamed',
    ]);

    front.requests.length = 0;
    const respelt = `# as Windows saves it\r\n${documents('s1', 's2')
      .map((one) => JSON.stringify(one))
      .join('\r\n---\r\n')}`;
    await project.declare({ set: { yaml: respelt, field_manager: 'renamed' } });
    await terraform.apply();
    expect(front.requests.filter(({ method }) => method !== 'GET')).toEqual([]);

    await project.declare({ set: { yaml: documents('s4') } });
    expect((await terraform.converge()).changes).toEqual({ 'kubeready_manifest.set': 'replace' });
    expect(await names()).toEqual(['s4']);
  },
);

test.concurrent('follows a change of identity that is known only during apply', async () => {
  const { admin, project, terraform } = await setUp();
  const late = (name: string) => ({
    source: { yaml: configMap('late-source', { name }) },
    it: {
      yaml: `{apiVersion: v1, kind: ConfigMap, metadata: {name: late-\${kubeready_manifest.source.applied == "" ? "" : "${name}"}}}`,
    },
  });
  await project.declare(late('one'));
  await terraform.apply();
  await project.declare(late('two'));
  await terraform.converge();
  expect(await admin.get(`${MAPS}/late-one`)).toBeUndefined();
  expect(await admin.get(`${MAPS}/late-two`)).toBeDefined();
});

test.concurrent(
  'patches wait for their object, keep to their own keys, and never make or delete it',
  async () => {
    const { admin, front, project, terraform } = await setUp();
    const patch = (data) => ({ yaml: configMap('shared', data), patch: true });
    await project.declare({ a: patch({ a: '1' }), b: patch({ b: '2' }) });
    const apply = terraform.start('apply');
    await front.requested(({ path, status }) => path.endsWith('/shared') && status === 404);
    await admin.create(MAPS, configMap('shared', { theirs: '0' }));
    expect((await apply.done).errors).toBe('');
    expect((await admin.get(`${MAPS}/shared`))!.data).toEqual({ theirs: '0', a: '1', b: '2' });

    await project.declare({ a: patch({ c: '3' }) });
    await terraform.converge();
    expect((await admin.get(`${MAPS}/shared`))!.data).toEqual({ theirs: '0', c: '3' });

    await admin.delete(`${MAPS}/shared`);
    await admin.create(MAPS, configMap('shared', { theirs: 'new' }));
    await terraform.apply();
    expect((await admin.get(`${MAPS}/shared`))!.data).toEqual({ theirs: 'new', c: '3' });
    await terraform.destroy();
    expect((await admin.get(`${MAPS}/shared`))!.data).toEqual({ theirs: 'new' });
  },
);

test.concurrent('waits for finalizers on delete, and never strips them', async () => {
  const { admin, front, project, terraform } = await setUp();
  await project.declare({
    it: { yaml: configMap('held', {}, { finalizers: ['example.com/hold'] }), timeout: '5s' },
  });
  await terraform.apply();
  expect((await terraform.fails('destroy')).errors).toMatch(
    /ConfigMap default\/held to be gone.*example\.com\/hold/,
  );
  expect(await admin.get(`${MAPS}/held`)).toMatchObject({ metadata: { finalizers: ['example.com/hold'] } });

  front.requests.length = 0;
  const destroy = terraform.start('destroy');
  await front.requested(({ watch }) => watch);
  await admin.patch(`${MAPS}/held`, { metadata: { finalizers: null } });
  expect((await destroy.done).errors).toBe('');
});

test.concurrent('keeps Secret data out of plans and errors, and sees drift in it', async () => {
  const { admin, project, terraform } = await setUp();
  const secret = (content) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, ...content });
  terraform.env.TF_VAR_word = 'planted-word';
  const declare = (content) => project.declare({ it: { yaml: secret(content) } }, { variable: { word: {} } });
  await declare({ stringData: { password: '${var.word}' } });
  const shown = [await terraform.run('apply', '-auto-approve', '-no-color')];

  await admin.patch('/api/v1/namespaces/default/secrets/login', { data: { password: btoa('other-word') } });
  shown.push(await terraform.run('plan', '-no-color'));
  expect(shown[1]).toContain('Secret default/login: data.password');

  await declare({ immutable: '${var.word}', data: { password: '${var.word}' } });
  const { errors } = await terraform.fails('apply');
  expect(errors).toContain('Cannot apply Secret default/login');
  expect([...shown, errors].join()).not.toMatch(
    new RegExp(['planted-word', 'other-word'].flatMap((word) => [word, btoa(word)]).join('|')),
  );
});

test.concurrent('converges after Terraform was killed between a write and its record', async () => {
  const { admin, front, project, terraform } = await setUp();
  await project.declare({ it: { yaml: configMap('orphan', { a: '1' }), field_manager: 'only-this-one' } });
  front.inject(async ({ forward }) => void (await forward()), {
    when: ({ method }) => method === 'PATCH',
    times: 1,
  });
  const apply = terraform.start('apply');
  await front.requested(({ status }) => status === 201);
  apply.kill();
  await apply.done;
  const { uid } = (await admin.get(`${MAPS}/orphan`))!.metadata;
  expect((await terraform.converge()).warnings).toContain('was there already');
  expect((await admin.get(`${MAPS}/orphan`))!.metadata.uid).toBe(uid);
});

test.concurrent(
  'rides out a lost answer and a lagging server, and names a kind or field that is misspelt',
  async () => {
    const { admin, front, project, terraform } = await setUp();
    front.inject(faults.cutAfterForwarding(), {
      when: ({ method, path }) => method === 'PATCH' && path.endsWith('/cut'),
      times: 1,
    });
    // As from the one API server of several that does not serve a new kind yet.
    front.inject(faults.status(404), {
      when: ({ method, path }) => method === 'PATCH' && path.endsWith('/cut'),
      times: 2,
    });
    await project.declare({
      cut: { yaml: configMap('cut') },
      kind: { yaml: { ...configMap('kind'), kind: 'ConfigMop' } },
      field: { yaml: { ...configMap('field'), dada: {} } },
      crd: { yaml: { ...configMap('crd'), apiVersion: 'nowhere.example.com/v1' }, timeout: '3s' },
    });
    const { errors } = await terraform.fails('apply');
    expect(errors).toContain('There is no ConfigMop in v1');
    expect(errors).toMatch(/\.dada/);
    expect(errors).toMatch(/nowhere\.example\.com\/v1 to be served/);
    expect(Object.keys(await terraform.state()).filter((name) => name.includes('manifest'))).toEqual([
      'kubeready_manifest.cut',
    ]);
    expect(await admin.get(`${MAPS}/cut`)).toBeDefined();
  },
);

test.concurrent('waits for a namespace that something else makes', async () => {
  const { admin, front, project, terraform } = await setUp();
  await project.declare({ it: { yaml: configMap('early'), namespace: 'later' } });
  const apply = terraform.start('apply');
  await front.requested(({ method, status }) => method === 'PATCH' && status === 404);
  await admin.create('/api/v1/namespaces', { metadata: { name: 'later' } });
  expect((await apply.done).errors).toBe('');
  expect(await admin.get('/api/v1/namespaces/later/configmaps/early')).toBeDefined();
});
