import { GoogleProvider } from '@cdktf/provider-google/lib/provider';
import { NamespaceV1 } from '@cdktf/provider-kubernetes/lib/namespace-v1';
import { TerraformStack, TerraformVariable, Token } from 'cdktf';
import fc from 'fast-check';
import { gke, Readiness } from '../../../lib';
import { kubeDnsPatch } from '../../../lib/gke/dns';
import { Input } from '../../../lib/terraform/input';
import { resolveTokens } from '../../../lib/terraform/elements';
import { only, PROPS, setUp, synth } from '../../support/gke-stack';

const { EndpointAccess } = gke;

describe('with no options', () => {
  test('nodes are private and shielded, the default pool goes, and the cluster cannot be deleted', () => {
    expect(only(setUp().stack, 'google_container_cluster')).toMatchObject({
      private_cluster_config: { enable_private_nodes: true },
      enable_shielded_nodes: true,
      remove_default_node_pool: true,
      deletion_protection: true,
      workload_identity_config: { workload_pool: 'shop.svc.id.goog' },
    });
  });

  test('a pool follows the role that its nodes need', () => {
    const { stack, cluster } = setUp();
    cluster.addNodePool('general');
    expect(only(stack, 'google_container_node_pool').depends_on).toContainEqual(
      expect.stringContaining('google_project_iam_member.'),
    );
  });
});

test('the DNS settings come after the nodes and before the workloads', () => {
  const { stack, cluster } = setUp({ dns: { upstreamNameservers: ['8.8.8.8'] } });
  cluster.addNodePool('general');
  new NamespaceV1(stack, 'apps', { metadata: { name: 'apps' } });

  expect(only(stack, 'kubeready_manifest').depends_on).toContainEqual(
    expect.stringContaining('general_ready'),
  );
  expect(only(stack, 'kubeready_teardown').depends_on).toContainEqual(expect.stringContaining('KubeDns'));
});

test('Terraform addresses stay as they are', () => {
  const { stack, cluster } = setUp({
    podRangeName: 'pods',
    dns: { upstreamNameservers: ['8.8.8.8'] },
    ipMasquerade: { nonMasqueradeCidrs: [] },
  });
  cluster.addNodePool('general');
  cluster.grantToNodes('images', 'roles/artifactregistry.reader');
  const googleServiceAccount = 'web-app@shop.iam.gserviceaccount.com';
  cluster.bindWorkloadIdentity('app', { namespace: 'web', serviceAccount: 'app', googleServiceAccount });

  const addresses = Object.entries<object>(synth(stack).resource).flatMap(([type, resources]) =>
    Object.keys(resources).map((name) => `${type}.${name}`),
  );

  expect(addresses.sort()).toEqual([
    'google_container_cluster.prod_F335F39F',
    'google_container_node_pool.prod_general_A425A85B',
    'google_project_iam_member.prod_NodeAccount_Role_458B957E',
    'google_project_iam_member.prod_images_C3205C5A',
    'google_service_account.prod_NodeAccount_07C5FB51',
    'google_service_account_iam_member.prod_app_1A51603E',
    'kubeready_connection.prod_Connection_E2982439',
    'kubeready_manifest.prod_IpMasquerade_ADF2BFA2',
    'kubeready_manifest.prod_KubeDns_84E09FF2',
    'kubeready_wait.prod_Api_1FFF371E',
    'kubeready_wait.prod_IpMasqueradeAgent_116C9229',
    'kubeready_wait.prod_general_ready_54A107FB',
    'terraform_data.prod_EndpointKind_41C967A5',
    'terraform_data.prod_general_Generation_FBB83143',
  ]);
});

test.each([
  ['the DNS endpoint', EndpointAccess.dns(), true],
  ['an open public endpoint', EndpointAccess.publicAndPrivate(), true],
  [
    'a public endpoint with an allow-list',
    EndpointAccess.publicAndPrivate({ allowedCidrs: ['203.0.113.0/24'] }),
    false,
  ],
  ['a private endpoint', EndpointAccess.privateOnly(), false],
])(
  'with %s and no objects, the runner waits only if it can reach the cluster',
  (_, endpointAccess, waits) => {
    const { stack, cluster } = setUp({ endpointAccess });
    cluster.addNodePool('general');
    expect(Object.keys(synth(stack).resource.kubeready_wait ?? {})).toHaveLength(waits ? 2 : 0);
  },
);

test('removing an allow-list opens the endpoint, where leaving the block out would keep the old list', () => {
  const { stack } = setUp({ endpointAccess: EndpointAccess.publicAndPrivate() });
  expect(only(stack, 'google_container_cluster').master_authorized_networks_config).toMatchObject({
    cidr_blocks: [{ cidr_block: '0.0.0.0/0' }],
  });
});

test('stray spaces and letter case give the same configuration as clean input', () => {
  const program = (edit: (text: string) => string) => {
    const { stack, cluster } = setUp({
      location: edit('europe-west1'),
      zones: [edit('europe-west1-b')],
      network: edit('vpc'),
      project: edit('shop'),
      podCidr: edit('10.4.0.0/14'),
      maintenance: {
        startTime: edit('03:00'),
        exclusions: { sale: { start: edit('2027-11-20t00:00z'), end: '2027-12-01' } },
      },
      dns: { stubDomains: { [edit('corp.example')]: [edit('ns.corp.example')] } },
    });
    cluster.addNodePool('general', { machineType: edit('e2-standard-4'), networkTags: [edit('web')] });
    return synth(stack).resource;
  };
  expect(program((text) => `\ufeff ${text.toUpperCase()}\r\n`)).toEqual(program((text) => text));
});

test('DNS servers are accepted exactly when their address and port are in range', () => {
  const { stack } = setUp();
  const octet = fc.integer({ min: 0, max: 300 });
  fc.assert(
    fc.property(fc.tuple(octet, octet, octet, octet), fc.option(fc.nat(70_000)), (octets, port) => {
      const server = octets.join('.') + (port === null ? '' : `:${port}`);
      const patch = () => kubeDnsPatch(new Input(stack), { stubDomains: { corp: [server] } });
      if (octets.every((part) => part < 256) && (port === null || (port > 0 && port < 65_536))) {
        expect(JSON.stringify(resolveTokens(stack, patch()))).toContain(server);
      } else {
        expect(patch).toThrow(server);
      }
    }),
  );
});

test('empty DNS settings make no patch', () => {
  const { stack } = setUp({ dns: { stubDomains: {}, upstreamNameservers: [] } });
  expect(synth(stack).resource.kubeready_manifest).toBeUndefined();
});

describe("the Google provider's identity", () => {
  const DEPLOYER = 'deployer@shop.iam.gserviceaccount.com';

  test('settings go to the connection, and secrets only to the provider block and the waits', () => {
    const { stack } = setUp(
      {},
      {
        accessToken: 'secret-token',
        impersonateServiceAccount: DEPLOYER,
        impersonateServiceAccountDelegates: ['delegate'],
        scopes: ['scope'],
        universeDomain: 'universe.example',
        iamCredentialsCustomEndpoint: 'https://iam.example/v1/',
      },
    );
    const connection = only(stack, 'kubeready_connection');
    expect(connection.gke).toEqual({
      impersonate_service_account: DEPLOYER,
      impersonate_service_account_delegates: ['delegate'],
      scopes: ['scope'],
      universe_domain: 'universe.example',
      iam_credentials_endpoint: 'https://iam.example/v1/',
    });
    expect(JSON.stringify(connection)).not.toContain('secret-token');
    expect(only(stack, 'kubeready_wait').credentials).toEqual({ google_access_token: 'secret-token' });
  });

  test('an aliased provider makes every Google resource and signs the tokens', () => {
    const stack = new TerraformStack(setUp().stack.node.root as any, 'other');
    new GoogleProvider(stack, 'default');
    const googleProvider = new GoogleProvider(stack, 'deployer', {
      alias: 'deployer',
      impersonateServiceAccount: DEPLOYER,
    });
    const cluster = new gke.Cluster(stack, 'prod', { ...PROPS, googleProvider });
    cluster.addNodePool('general');
    cluster.bindWorkloadIdentity('app', {
      namespace: 'a',
      serviceAccount: 'b',
      googleServiceAccount: DEPLOYER,
    });

    const providers = Object.entries<object>(synth(stack).resource)
      .filter(([type]) => type.startsWith('google_'))
      .flatMap(([, resources]) => Object.values(resources).map(({ provider }) => provider));

    expect(providers).toEqual(Array(5).fill('google.deployer'));
    expect(only(stack, 'kubeready_connection').gke).toEqual({ impersonate_service_account: DEPLOYER });
  });

  test('what cannot be mirrored is refused by name', () => {
    const externalCredentials = [{ audience: 'a', identityToken: 't', serviceAccountEmail: DEPLOYER }];
    expect(() => synth(setUp({}, { externalCredentials }).stack)).toThrow(
      /main\/google has externalCredentials/,
    );

    const { stack, provider } = setUp();
    provider.addOverride('impersonate_service_account', DEPLOYER);
    expect(() => synth(stack)).toThrow(/sets impersonate_service_account by an override/);

    const off = { readiness: Readiness.OFF };
    expect(() => synth(setUp(off, { impersonateServiceAccount: DEPLOYER }).stack)).toThrow(/impersonates/);
    expect(() => synth(setUp(off, { credentials: '{}' }).stack)).toThrow(/not a plain path/);
  });

  test("under Readiness.OFF, Google's plugin is used and nothing of our provider is left", () => {
    const { stack, cluster } = setUp({ readiness: Readiness.OFF }, { credentials: '/keys/ci.json' });
    cluster.addNodePool('general');
    new NamespaceV1(stack, 'apps', { metadata: { name: 'apps' } });

    const config = synth(stack);

    expect(JSON.stringify(config)).not.toMatch(/kubeready[_.]|terraform_data/);
    expect(config.provider.kubernetes[0]).toMatchObject({
      cluster_ca_certificate: '',
      exec: { command: 'gke-gcloud-auth-plugin', env: { GOOGLE_APPLICATION_CREDENTIALS: '/keys/ci.json' } },
    });
  });
});

test('every text and number may be a token', () => {
  const stack = new TerraformStack(setUp().stack.node.root as any, 'tokens');
  new GoogleProvider(stack, 'google');
  const text = new TerraformVariable(stack, 'text', { type: 'string' }).stringValue;
  const list = new TerraformVariable(stack, 'list', { type: 'list(string)' }).listValue;
  const number = new TerraformVariable(stack, 'number', { type: 'number' }).numberValue;
  const cluster = new gke.Cluster(stack, 'prod', {
    ...{ name: text, location: text, project: text, network: text, subnetwork: text, networkProject: text },
    ...{
      zones: list,
      version: text,
      podCidr: text,
      secretsEncryptionKey: text,
      resourceLabels: { team: text },
    },
    endpointAccess: EndpointAccess.publicAndPrivate({ allowedCidrs: [text], controlPlaneCidr: text }),
    maintenance: { startTime: text, hours: number, exclusions: { sale: { start: text, end: text } } },
    dns: { stubDomains: { [text]: list }, upstreamNameservers: list },
    ipMasquerade: { nonMasqueradeCidrs: list, resyncSeconds: number },
  });
  cluster.addNodePool('general', {
    ...{ name: text, machineType: text, minSize: number, maxSize: 9, zones: list, networkTags: list },
    labels: Token.asStringMap(new TerraformVariable(stack, 'map', { type: 'map(string)' }).value),
    gpu: { type: text, count: number },
    disk: { sizeGb: number },
    blueGreenUpgrade: { poolSoakSeconds: number },
  });

  const json = JSON.stringify(synth(stack));

  expect(json).toContain('var.number');
  expect(json).toContain('var.map');
  expect(json).not.toMatch(/TfToken|e\+2\d\d/i);
});
