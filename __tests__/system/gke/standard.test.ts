import * as fs from 'node:fs';
import { GoogleProvider } from '@cdktf/provider-google/lib/provider';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { TerraformVariable, type TerraformStack } from 'cdktf';
import { gke, TaintEffect } from '../../../lib';
import { PROJECT, type GoogleCloud } from '../../../sandbox/gke';
import type { Front } from '../../../sandbox/kube';
import { googleClouds, KUBE_DNS, systemSettings } from '../../support/gke';
import { Project } from '../../support/project';

const account = (name: string) => `${name}@${PROJECT}.iam.gserviceaccount.com`;
const [CI, DELEGATE, DEPLOYER, APP] = ['ci', 'delegate', 'deployer', 'web-app'].map(account);
const KEY = 'projects/keys/locations/europe-west1/keyRings/gke/cryptoKeys/secrets';

interface Variation {
  cluster?: Partial<gke.ClusterProps>;
  general?: gke.NodePoolOptions;
  gpu?: gke.NodePoolOptions;
  reordered?: boolean;
}

function program(stack: TerraformStack, variation: Variation) {
  const variable = (name: string, type: string, value?: unknown) =>
    new TerraformVariable(stack, name, { type, default: value });
  const [server, minSize] = [variable('server', 'string', '10.0.0.4'), variable('min_size', 'number', 1)];
  const offices = variable('offices', 'list(string)', ['172.16.0.0/12']).listValue;
  const cluster = new gke.Cluster(stack, 'prod', {
    name: 'prod',
    location: 'europe-west1',
    zones: ['europe-west1-b', 'europe-west1-c'],
    network: variable('network', 'string', 'shared').stringValue,
    subnetwork: 'nodes',
    networkProject: 'host-project',
    podRangeName: 'pods',
    serviceRangeName: 'services',
    endpointAccess: gke.EndpointAccess.dns(),
    version: '1.33',
    releaseChannel: gke.ReleaseChannel.STABLE,
    maintenance: {
      startTime: '3:00',
      hours: 6,
      days: [gke.Weekday.SUNDAY, gke.Weekday.SATURDAY],
      exclusions: { sale: { start: '2027-11-20T00:00:00+01:00', end: '2027-12-01' } },
    },
    secretsEncryptionKey: KEY,
    resourceLabels: { team: 'platform' },
    dns: {
      stubDomains: { 'Corp.Example.': ['10.0.0.3', `${server.stringValue}:5353`] },
      upstreamNameservers: [' 8.8.8.8'],
    },
    ipMasquerade: { nonMasqueradeCidrs: offices, agentImage: 'gke.gcr.io/ip-masq-agent:v2.12.6-gke.15' },
    deletionProtection: false,
    timeout: '90s',
    ...variation.cluster,
  });
  const pools: [string, gke.NodePoolOptions][] = [
    [
      'general',
      {
        minSize: minSize.numberValue,
        maxSize: 3,
        labels: { tier: 'web' },
        networkTags: ['web'],
        ...variation.general,
      },
    ],
    [
      'gpu',
      {
        machineType: 'g2-standard-4',
        zones: ['europe-west1-b'],
        spot: true,
        gpu: { type: 'nvidia-l4', sharedClients: 2 },
        disk: { sizeGb: 200, type: 'pd-ssd', localSsdCount: 1 },
        taints: [{ key: 'gpu', effect: TaintEffect.NO_SCHEDULE }],
        blueGreenUpgrade: { poolSoakSeconds: 600 },
        ...variation.gpu,
      },
    ],
  ];
  for (const [id, options] of variation.reordered ? pools.reverse() : pools) cluster.addNodePool(id, options);
  cluster.grantToNodes('images', 'roles/artifactregistry.reader');

  const { annotations } = cluster.bindWorkloadIdentity('app', {
    namespace: 'default',
    serviceAccount: 'app',
    googleServiceAccount: APP,
  });
  new ConfigMapV1(stack, 'settings', { metadata: { name: 'settings', annotations } });

  new GoogleProvider(stack, 'google', {
    credentials: variable('key', 'string').stringValue,
    impersonateServiceAccount: DEPLOYER,
    impersonateServiceAccountDelegates: [DELEGATE],
  });
}

const startCloud = googleClouds();

// One cluster goes through its whole life, because each run of the Google provider takes seconds of CPU.
describe('a regional Standard cluster, made by a provider that impersonates', () => {
  const fronts: Front[] = [];
  let cloud: GoogleCloud;
  let project: Project;
  let key: string;
  const synth = (variation: Variation = {}) => project.synth((stack) => program(stack, variation));
  const requests = () => fronts.flatMap((front) => front.requests);
  const nodesOf = (pool: string) =>
    cloud.cluster('prod').api.admin.list(`/api/v1/nodes?labelSelector=cloud.google.com/gke-nodepool=${pool}`);
  const DNS = {
    stubDomains: { 'corp.example': ['10.0.0.3', '10.0.0.4:5353'] },
    upstreamNameservers: ['8.8.8.8'],
  };

  beforeAll(async () => {
    cloud = await startCloud({ onEndpoint: (front) => fronts.push(front) });
    cloud.owners.clear();
    cloud.owners.add(DEPLOYER);
    cloud.identities.allowImpersonation(CI, DELEGATE);
    cloud.identities.allowImpersonation(DELEGATE, DEPLOYER);
    cloud.iam.addAccount(PROJECT, 'web-app');
    key = cloud.identities.serviceAccountKey(CI);
    project = new Project({ env: { ...cloud.env, TF_VAR_key: key } });
    await synth();
    await project.terraform.apply();
  });

  test('GKE is asked for private, shielded nodes in the Shared VPC, and has no default pool', () => {
    const { record, pools } = cloud.cluster('prod');
    expect([...pools.keys()].sort()).toEqual(['general', 'gpu']);
    expect(record).toMatchObject({
      network: 'projects/host-project/global/networks/shared',
      subnetwork: 'projects/host-project/regions/europe-west1/subnetworks/nodes',
      ipAllocationPolicy: { clusterSecondaryRangeName: 'pods', servicesSecondaryRangeName: 'services' },
      networkConfig: { defaultEnablePrivateNodes: true, datapathProvider: 'ADVANCED_DATAPATH' },
      shieldedNodes: { enabled: true },
      databaseEncryption: { state: 'ENCRYPTED', keyName: KEY },
      maintenancePolicy: {
        window: {
          recurringWindow: {
            recurrence: 'FREQ=WEEKLY;BYDAY=SA,SU',
            window: { startTime: '2025-01-01T03:00:00Z', endTime: '2025-01-01T09:00:00Z' },
          },
          maintenanceExclusions: { sale: { startTime: '2027-11-19T23:00:00Z' } },
        },
      },
    });
    expect(pools.get('gpu')!.record).toMatchObject({
      upgradeSettings: { strategy: 'BLUE_GREEN', blueGreenSettings: { nodePoolSoakDuration: '600s' } },
      config: {
        spot: true,
        accelerators: [
          { acceleratorType: 'nvidia-l4', gpuDriverInstallationConfig: { gpuDriverVersion: 'DEFAULT' } },
        ],
        shieldedInstanceConfig: { enableSecureBoot: true },
      },
    });
  });

  test('nodes run as an account of their own, with only the roles that they were given', () => {
    const { record, pools } = cloud.cluster('prod');
    const email = pools.get('general')!.record.config.serviceAccount;
    expect(email).toMatch(/^gke-prod-[0-9a-f]{8}@/);
    expect(record.nodeConfig!.serviceAccount).toBe(email);
    expect(cloud.iam.rolesOf(`serviceAccount:${email}`, PROJECT).sort()).toEqual([
      'roles/artifactregistry.reader',
      'roles/container.defaultNodeServiceAccount',
    ]);
  });

  test('the nodes of every zone are waited for', async () => {
    const waits = Object.values(await project.terraform.state()).filter(
      ({ values }) => values.kind === 'Node',
    );
    expect(Object.fromEntries(waits.map(({ values }) => [values.label_selector, values.min_count]))).toEqual({
      'cloud.google.com/gke-nodepool=general': 2,
      'cloud.google.com/gke-nodepool=gpu': 1,
    });
    expect((await nodesOf('gpu'))[0].spec).toMatchObject({
      taints: expect.arrayContaining([{ key: 'gpu', effect: 'NoSchedule' }]),
    });
  });

  test('with only the DNS endpoint, the public roots are trusted and not the cluster CA', () => {
    const { endpoints, api } = cloud.cluster('prod');
    expect(Object.keys(endpoints.fronts)).toEqual(['dns']);
    expect(endpoints.fronts.dns!.ca.pem).not.toBe(api.ca.pem);
    expect(endpoints.fronts.dns!.requests.length).toBeGreaterThan(0);
  });

  test("tokens are for the impersonated account and not the runner's, and no secret is in state", () => {
    expect(new Set(requests().map(({ user }) => user?.username))).toEqual(new Set([DEPLOYER]));
    const state = fs.readFileSync(`${project.folder}/main.tfstate`, 'utf8');
    expect(state).toContain(DEPLOYER);
    expect(state).not.toContain('ya29.');
    expect(state).not.toContain(JSON.parse(key).private_key_id);
  });

  test('kube-dns gets our keys, and ip-masq-agent its settings with the pod range', async () => {
    const cluster = cloud.cluster('prod');
    expect(await systemSettings(cluster, 'kube-dns')).toEqual(DNS);
    expect(await systemSettings(cluster, 'ip-masq-agent')).toEqual({
      config: {
        nonMasqueradeCIDRs: ['10.8.0.0/14', '172.16.0.0/12'],
        masqLinkLocal: false,
        resyncInterval: '60s',
      },
    });
    expect(
      await cluster.api.admin.get('/apis/apps/v1/namespaces/kube-system/daemonsets/ip-masq-agent'),
    ).toBeDefined();
  });

  test('a Kubernetes service account may act as a Google one', async () => {
    expect(cloud.iam.rolesOf(`serviceAccount:${PROJECT}.svc.id.goog[default/app]`, APP)).toEqual([
      'roles/iam.workloadIdentityUser',
    ]);
    expect(
      await cloud.cluster('prod').api.admin.get('/api/v1/namespaces/default/configmaps/settings'),
    ).toMatchObject({
      metadata: { annotations: { 'iam.gke.io/gcp-service-account': APP } },
    });
  });

  test("the plan is empty after the autoscaler's work, another's key in kube-dns and a reordering of pools", async () => {
    cloud.cluster('prod').resize('general', 2);
    await cloud.cluster('prod').api.admin.patch(KUBE_DNS, { data: { federations: '{}' } });
    await synth({ reordered: true });

    expect((await project.terraform.plan()).changes).toEqual({});
  });

  const changed: Variation = {
    cluster: {
      endpointAccess: gke.EndpointAccess.publicAndPrivate({ allowedCidrs: ['203.0.113.0/24'] }),
      version: '1.34',
      secretsEncryptionKey: undefined,
      dns: { stubDomains: DNS.stubDomains },
    },
    general: { minSize: 3, maxSize: 5, labels: undefined },
    gpu: { spot: false },
  };

  test('one apply moves to the public endpoint, upgrades, raises a minimum, removes settings and replaces a pool', async () => {
    const [oldNode] = await nodesOf('gpu');
    cloud.timing.nodes = 3000;
    await synth(changed);

    const apply = await project.terraform.apply();

    const cluster = cloud.cluster('prod');
    const newNodes = await nodesOf('gpu');
    expect(newNodes).toHaveLength(1);
    expect(newNodes[0].metadata.name).not.toBe(oldNode.metadata.name);
    // The old pool's nodes take that long to go, and then the new one's to come.
    expect(apply.endOf(/^kubeready_wait.*gpu/)).toBeGreaterThan(
      apply.startOf(/^google_container_node_pool.*gpu/) + 2 * cloud.timing.nodes,
    );
    expect(Object.keys(apply.changes).filter((address) => address.startsWith('kubernetes_'))).toEqual([]);
    expect(Object.keys(cluster.endpoints.fronts)).toEqual(['public']);
    expect(cluster.record).toMatchObject({
      currentMasterVersion: expect.stringMatching(/^1\.34/),
      databaseEncryption: { state: 'DECRYPTED' },
    });
    expect(cluster.pool('general').record.autoscaling).toMatchObject({ minNodeCount: 3, maxNodeCount: 5 });
    expect(cluster.pool('general').record.config.labels).toEqual({ 'managed-by': 'kubeready' });
    expect(await systemSettings(cluster, 'kube-dns')).toEqual({
      stubDomains: DNS.stubDomains,
      federations: {},
    });
    expect((await project.terraform.plan()).changes).toEqual({});
  });

  test('when the cluster is replaced, our DNS keys come back, and we never create or delete kube-dns', async () => {
    const old = cloud.cluster('prod');
    cloud.timing.nodes = 500;
    const cluster = { ...changed.cluster, endpointAccess: gke.EndpointAccess.dns(), dns: DNS };
    await synth({ ...changed, cluster: { ...cluster, dataplaneV2: false, allowReplacement: true } });

    await project.terraform.converge();

    const replacement = cloud.cluster('prod');
    expect(replacement).not.toBe(old);
    expect(await systemSettings(replacement, 'kube-dns')).toEqual(DNS);
    expect(await replacement.api.admin.get('/api/v1/namespaces/default/configmaps/settings')).toBeDefined();
    const writes = requests().filter(({ path, method }) => path === KUBE_DNS && method !== 'GET');
    // A patch that makes its object is answered with 201.
    expect(new Set(writes.map(({ method, status }) => `${method} ${status}`))).toEqual(
      new Set(['PATCH 200']),
    );
  });

  test('a cluster with objects can be planned before any of our records exist, as when it is adopted', async () => {
    const ours = Object.keys(await project.terraform.state()).filter((address) =>
      /^kubeready_connection|EndpointKind/.test(address),
    );
    await project.terraform.run('state', 'rm', ...ours);

    const { changes } = await project.terraform.plan();

    expect(ours.map((address) => changes[address])).toEqual(['create', 'create']);
    expect(Object.keys(changes).filter((address) => /^(google|kubernetes)_/.test(address))).toEqual([]);
  });
});
