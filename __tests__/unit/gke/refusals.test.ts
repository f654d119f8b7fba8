import { gke, Readiness, TaintEffect } from '../../../lib';
import { PROPS, setUp } from '../../support/gke-stack';

const { EndpointAccess, ReleaseChannel, Weekday } = gke;
const autopilot = true;

test.each<[Partial<gke.ClusterProps>, string]>([
  [{ name: 'Prod' }, 'name is "Prod". Use at most 40 lower-case'],
  [{ location: 'europe' }, 'location is "europe". Use a region'],
  [{ project: '123456' }, 'project is "123456". Use a project id, not its number'],
  [{ endpointAccess: undefined }, 'endpointAccess is missing'],
  [{ network: undefined }, 'network is missing'],
  [{ version: 1.3 as any }, 'version is 1.3. Use a string'],
  [{ zones: ['us-east1-b'] }, 'zones[0] is "us-east1-b". Use a zone in europe-west1'],
  [{ location: 'europe-west1-b', zones: ['europe-west1-c'] }, 'Use a list that includes "europe-west1-b"'],
  [{ subnetwork: 'projects/shop/regions/us-east1/subnetworks/nodes' }, 'Use one in europe-west1'],
  [{ networkProject: 'host' }, 'Shared VPC of "host", to which GKE cannot add ranges. Set podRangeName'],
  [{ networkProject: 'host', network: 'projects/other/global/networks/vpc' }, 'networkProject is "host"'],
  [{ podCidr: '10.4.0.0/14', serviceRangeName: 'services' }, 'podCidr is given with serviceRangeName'],
  [{ podCidr: '10.4.0.1/14' }, 'Use "10.4.0.0/14"'],
  [{ endpointAccess: EndpointAccess.publicAndPrivate({ allowedCidrs: [] }) }, 'allowedCidrs is []'],
  [{ endpointAccess: EndpointAccess.publicAndPrivate({ allowedCidrs: ['203.0.113.7'] }) }, 'ends in "/32"'],
  [{ endpointAccess: EndpointAccess.privateOnly({ controlPlaneCidr: '10.0.0.0/24' }) }, 'Use a /28'],
  [{ secretsEncryptionKey: 'projects/p/locations/us/keyRings/r/cryptoKeys/k' }, 'Use a key in europe-west1'],
  [{ resourceLabels: { team: 'Web' } }, 'resourceLabels.team is "Web"'],
  [{ releaseChannel: 'regular' as any }, 'releaseChannel is "regular". Use one of RAPID'],
  [{ maintenance: { startTime: '3am' } }, 'maintenance.startTime is "3am"'],
  [{ maintenance: { startTime: '03:00', days: [Weekday.SUNDAY] } }, 'as few as 16 hours'],
  [
    { maintenance: { startTime: '03:00', exclusions: { x: { start: '2027-02-30', end: '2027-04-01' } } } },
    'x.start is "2027-02-30"',
  ],
  [
    { maintenance: { startTime: '03:00', exclusions: { x: { start: '2027-02-02', end: '2027-02-01' } } } },
    'a time after start',
  ],
  [{ dns: { stubDomains: { '*.corp.example': ['10.0.0.3'] } } }, 'is "*.corp.example"'],
  [{ dns: { stubDomains: { 'Cluster.Local.': ['10.0.0.3'] } } }, "this is the cluster's own"],
  [{ dns: { stubDomains: { corp: ['10.0.0.3'], 'CORP.': ['10.0.0.4'] } } }, 'has "corp" twice'],
  [{ dns: { stubDomains: { corp: [] } } }, 'Use at least one server'],
  [{ dns: { stubDomains: { corp: '10.0.0.3' as any } } }, 'Use a list'],
  [{ dns: { stubDomains: { corp: ['${file("x")}'] } } }, 'dns.stubDomains["corp"][0] is'],
  [{ dns: { upstreamNameservers: ['dns.google'] } }, 'dns.upstreamNameservers[0] is "dns.google"'],
  [{ dns: { upstreamNameservers: ['1.1.1.1', '1.0.0.1', '8.8.8.8', '8.8.4.4'] } }, 'at most three'],
  [
    { dns: { upstreamNameservers: ['8.8.8.8'] }, readiness: Readiness.OFF },
    'dns needs the kubeready provider',
  ],
  [{ ipMasquerade: { nonMasqueradeCidrs: [] } }, 'Set ipMasquerade.agentImage'],
  [
    {
      podRangeName: 'pods',
      ipMasquerade: { nonMasqueradeCidrs: Array.from({ length: 64 }, (_, n) => `10.${n}.0.0/16`) },
    },
    'has 64 ranges',
  ],
  [{ autopilot, dns: { upstreamNameservers: ['8.8.8.8'] } }, 'Autopilot does not support dns'],
  [{ autopilot, ipMasquerade: { nonMasqueradeCidrs: [] } }, 'Autopilot does not support ipMasquerade'],
  [{ autopilot, location: 'europe-west1-b' }, 'Use the region "europe-west1"'],
  [{ autopilot, dataplaneV2: false }, 'Autopilot does not support dataplaneV2'],
  [{ autopilot, releaseChannel: ReleaseChannel.NONE }, 'Autopilot does not support releaseChannel'],
])('a cluster is refused, with its path and the fix: %j', (props, message) => {
  expect(() => setUp(props)).toThrow(/^main\/prod: /);
  expect(() => setUp(props)).toThrow(message);
});

test.each<[gke.NodePoolOptions, string]>([
  [{ name: 'My_Pool' }, 'is "My_Pool"'],
  [{ minSize: 3, maxSize: 2 }, 'maxSize is 2. Use at least minSize, which is 3'],
  [{ minSize: 1.5 }, 'minSize is 1.5'],
  [{ minSize: 0 }, 'maxSize'],
  [{ machineType: 'm5.large' }, 'machineType is "m5.large"'],
  [{ labels: { 'node-role.kubernetes.io/worker': '' } }, 'kubelet does not start'],
  [{ labels: { 'cloud.google.com/gke-nodepool': 'x' } }, 'which GKE sets'],
  [{ taints: [{ key: 'a b', effect: TaintEffect.NO_SCHEDULE }] }, 'taints has the key "a b"'],
  [{ disk: { sizeGb: 5 } }, 'disk.sizeGb is 5'],
  [{ image: gke.NodeImage.UBUNTU, gpu: { type: 'nvidia-l4', driver: gke.GpuDriver.LATEST } }, 'gpu.driver'],
  [{ surgeUpgrade: { maxSurge: 0 } }, 'no node can be upgraded'],
  [{ surgeUpgrade: {}, blueGreenUpgrade: {} }, 'Keep one'],
  [{ version: '1.34' }, 'Use a full version'],
  [{ version: '1.34.1-gke.1000' }, 'ReleaseChannel.NONE'],
  [{ serviceAccount: 'nodes' }, 'Use the email address'],
])('a pool is refused, with its path and the fix: %j', (options, message) => {
  const add = () => setUp().cluster.addNodePool('general', options);
  expect(add).toThrow(/^main\/prod\/general: /);
  expect(add).toThrow(message);
});

test('Autopilot takes no pool, and two pools cannot share a name', () => {
  expect(() => setUp({ autopilot }).cluster.addNodePool('a')).toThrow('Autopilot manages the nodes');
  const { cluster } = setUp();
  cluster.addNodePool('a');
  expect(() => cluster.addNodePool('b', { name: 'a' })).toThrow('two node pools have the name "a"');
});

test('fromAttributes refuses endpoint settings, which it could not apply', () => {
  const endpointAccess = EndpointAccess.privateOnly({ globalAccess: true });
  expect(() => gke.Cluster.fromAttributes(setUp().stack, 'old', { ...PROPS, endpointAccess })).toThrow(
    'globalAccess',
  );
});

test("a pool's timeout is refused under Readiness.OFF", () => {
  const { cluster } = setUp({ readiness: Readiness.OFF });
  expect(() => cluster.addNodePool('a', { timeout: '1m' })).toThrow('main/prod/a: timeout does nothing');
});
