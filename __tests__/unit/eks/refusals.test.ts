import type { AwsProviderConfig } from '@cdktf/provider-aws/lib/provider';
import { Token, type TerraformProvider, type TerraformStack } from 'cdktf';
import { eks, Readiness } from '../../../lib';
import { GROUP, ROLE, synthEks, withGroup } from '../../support/eks-stack';
import { CLUSTER } from '../../support/user-data/inputs';

const { EndpointAccess, NodeImage, Role, AccessPolicy } = eks;
const CONFIG_MAP = eks.AuthenticationMode.CONFIG_MAP;
const open = (allowedCidrs: string[]) => ({
  endpointAccess: EndpointAccess.publicAndPrivate({ allowedCidrs }),
});

test.each<[Partial<eks.ClusterProps>, RegExp]>([
  [{ name: 'my cluster' }, /name is "my cluster". Use at most 100/],
  [{ version: '1.34.1' }, /version is "1.34.1". Use a minor version/],
  [{ version: 1.3 as never }, /version is 1.3. Use a minor version as a string/],
  [{ subnetIds: ['subnet-a', 'subnet-a'] }, /subnetIds is .* two availability zones/],
  [{ endpointAccess: undefined }, /endpointAccess is missing. Use EndpointAccess.privateOnly/],
  [open([]), /allowedCidrs is \[\]. Use at least one range/],
  [open(['10.0.0.0/8']), /private range "10.0.0.0\/8".* allowedPrivateCidrs/],
  [open(['203.0.113.7']), /allowedCidrs\[0\] is "203.0.113.7".*\/32/],
  [{ serviceCidr: '8.8.0.0/16' }, /serviceCidr is "8.8.0.0\/16". Use a private range/],
  [{ serviceCidr: '10.0.0.0/8' }, /from \/12 to \/24/],
  [{ serviceCidr: '10.1.0.0/16', ipFamily: eks.IpFamily.IPV6 }, /serviceCidr is set.*IPv6.*Leave it out/],
  [{ logs: { retentionDays: 10 } }, /logs.retentionDays is 10. Use one of 0, 1, 3/],
  [{ logs: { types: [], retentionDays: 7 } }, /logs.types is empty/],
  [{ role: Role.existing('my-role') }, /role is "my-role". Use the ARN of an IAM role/],
  [{ role: Role.create({ inlinePolicy: 'Version: 2012' }) }, /role.inlinePolicy is not JSON/],
  [{ secretsEncryption: eks.SecretsEncryption.existingKey('1234') }, /Use the ARN of a KMS key/],
  [{ bootstrapCreatorAdmin: true, deployerAccess: true }, /each give the deployer an entry. Keep one/],
  [{ authenticationMode: CONFIG_MAP, deployerAccess: true }, /CONFIG_MAP.*use API_AND_CONFIG_MAP/],
  [{ defaultAddons: [eks.DefaultAddon.COREDNS] }, /never turn Ready without a CNI.*runBeforeNodes/],
])('cluster props %# are refused with %p', (props, message) => {
  expect(() => synthEks(props)).toThrow(message);
  expect(() => synthEks(props)).toThrow('stack/prod');
});

const TEMPLATE = { id: 'lt-1', version: '1' };
const AMI = NodeImage.al2023({ amiId: 'ami-1' });

test.each<[Partial<eks.NodeGroupOptions>, RegExp]>([
  [{ minSize: 4 }, /maxSize is 3. Use a whole number from 4/],
  [{ minSize: undefined }, /minSize is missing/],
  [{ desiredSize: 9 }, /desiredSize is 9. Use a whole number from 1 to 3/],
  [{ instanceTypes: [] }, /instanceTypes is \[\]/],
  [{ instanceTypes: ['m7g.large'], image: NodeImage.al2023() }, /"m7g.large", which is arm64/],
  [{ instanceTypes: ['m7i.large', 'm7g.large'] }, /"m7g.large", which is arm64/],
  [{ image: NodeImage.al2() }, /AL2, which has no image for Kubernetes 1.34/],
  [{ version: '1.35' }, /nodes on 1.35, and the control plane is on 1.34/],
  [{ releaseVersion: '1.30.1-20250101' }, /nodes on 1.30.* one of the 3 before it/],
  [{ releaseVersion: '1.33.1-20250101', version: '1.34' }, /Leave version out/],
  [{ releaseVersion: '1.45.0-abcdef12', image: NodeImage.bottlerocket() }, /Give version too/],
  [{ releaseVersion: '1.34.1-20250101', image: AMI }, /both choose the image/],
  [{ version: '1.34', image: AMI }, /an amiId decides/],
  [{ maxUnavailable: 2, maxUnavailablePercentage: 20 }, /both set. Keep one/],
  [{ disk: { type: 'gp2', throughput: 200 } }, /disk.throughput is set.*Use gp3/],
  [{ disk: { type: 'io2' } }, /disk.iops is missing/],
  [{ withoutLaunchTemplate: true, bootstrap: { maxPods: 9 } }, /bootstrap would be lost/],
  [{ withoutLaunchTemplate: true, image: AMI }, /an amiId needs one/],
  [{ launchTemplate: TEMPLATE, disk: { sizeGib: 9 } }, /disk would be lost/],
  [{ launchTemplate: { ...TEMPLATE, version: '$Latest' } }, /Use a version number/],
  [{ labels: { 'node-role.kubernetes.io/worker': '' } }, /kubelet does not start/],
  [{ name: 'general' }, /"general", which another group has/],
  [{ image: NodeImage.windows(), role: Role.existing(ROLE) }, /cannot share a role/],
])('node group options %# are refused with %p', (options, message) => {
  const synth = () =>
    synthEks({}, (cluster) => {
      cluster.addNodeGroup('general', { ...GROUP, role: Role.existing(ROLE) });
      cluster.addNodeGroup('it', { ...GROUP, ...options });
    });
  expect(synth).toThrow(message);
  expect(synth).toThrow('stack/prod/NodeGroups/it');
});

const subject = { namespace: 'kube-system', serviceAccount: 'ebs-csi-controller-sa', role: Role.create() };
const selfManaged = (options: Partial<eks.SelfManagedNodeGroupOptions>) => (cluster: eks.BaseCluster) =>
  cluster.addSelfManagedNodeGroup('it', { ...GROUP, ...options });

test.each<[(cluster: eks.Cluster) => unknown, RegExp, Partial<eks.ClusterProps>?]>(
  [
    [(c) => c.grantAccess(ROLE, {}), /grants nothing/],
    [(c) => c.grantAccess(ROLE, { groups: ['a'], namespaces: ['b'] }), /namespaces limit a policy/],
    [(c) => c.grantAccess(ROLE, { policy: AccessPolicy.VIEW, namespaces: [] }), /Use at least one/],
    [(c) => c.grantAccess(ROLE, { groups: ['system:masters'] }), /grant AccessPolicy.CLUSTER_ADMIN/],
    [
      (c) => c.grantAccess('arn:aws:sts::123456789012:assumed-role/a/b', { groups: ['a'] }),
      /not of an STS session/,
    ],
    [(c) => ['a', 'b'].map((userName) => c.grantAccess(ROLE, { groups: ['g'], userName })), /"a" and "b"/],
    [
      (c) => c.grantAccess(ROLE, { groups: ['a'] }),
      /Use API_AND_CONFIG_MAP/,
      { authenticationMode: CONFIG_MAP },
    ],
    [(c) => [c.addAddon('coredns'), c.addAddon('CoreDNS')], /called twice/],
    [(c) => c.addAddon('coredns', { configuration: '{}' as never }), /an object, not JSON/],
    [(c) => c.addAddon('vpc-cni', { order: eks.AddonOrder.AFTER_NODES }), /works only BEFORE_NODES/],
    [(c) => c.addAddon('unknown', { role: Role.create() }), /serviceAccount is missing/],
    [(c) => c.addAddon('unknown', { serviceAccount: 'a' }), /there is no role/],
    [(c) => c.addAddon('vpc-cni', { role: Role.create(), irsaRoleArn: ROLE }), /two ways/],
    [(c) => [c.addAddon('aws-ebs-csi-driver'), c.addPodIdentity('ebs', subject)], /already has a role from/],
    [selfManaged({}), /join through an access entry/, { authenticationMode: CONFIG_MAP }],
    [selfManaged({ image: AMI, trackNewestImage: true }), /has an amiId/],
    [selfManaged({ timeout: '1m' }), /does nothing under Readiness.OFF/, { readiness: Readiness.OFF }],
    [
      selfManaged({ role: Role.create({ name: 'a' }) }),
      /another new role has/,
      { role: Role.create({ name: 'a' }) },
    ],
    [selfManaged({ createAccessEntry: false }), /Give role: Role.existing/],
    [selfManaged({ instanceRefresh: false, maxUnavailablePercentage: 5 }), /limits a refresh/],
    [selfManaged({ image: NodeImage.windows() }), /IPv6/, { ipFamily: eks.IpFamily.IPV6 }],
  ].map(([call, message, props = {}]) => [call, message, props] as never),
)('call %# is refused', (call, message, props) => {
  expect(() => synthEks(props, call)).toThrow(message);
});

test('a cluster made elsewhere names the attribute that a call lacks', () => {
  const attach = (call: (cluster: eks.BaseCluster) => unknown) => () =>
    synthEks({}, (_, stack) =>
      call(eks.Cluster.fromAttributes(stack, 'other', { ...CLUSTER, version: '1.34' })),
    );
  expect(attach((c) => c.addNodeGroup('a', GROUP))).toThrow(
    /needs the cluster's subnetIds. Give it to fromAttributes/,
  );
  expect(attach(selfManaged({ subnetIds: ['subnet-a'] }))).toThrow(/clusterSecurityGroupId/);
  expect(attach((c) => c.addIrsaRole('a', subject))).toThrow(/oidcProviderArn/);
});

test.each<[AwsProviderConfig, Readiness, RegExp]>([
  [{ alias: 'only' }, Readiness.AUTO, /no AwsProvider without an alias/],
  [{ sharedConfigFiles: ['a', 'b'] }, Readiness.AUTO, /several sharedConfigFiles.*Merge them/],
  [{ assumeRole: Token.asAny('${var.roles}') }, Readiness.AUTO, /a token for assumeRole/],
  [{ assumeRole: [{ roleArn: ROLE }], insecure: true }, Readiness.AUTO, /is insecure/],
  [{ assumeRole: [{ roleArn: ROLE }, { roleArn: ROLE }] }, Readiness.OFF, /a chain of roles.*AWS profile/],
  [{ assumeRole: [{ roleArn: ROLE, externalId: 'x' }] }, Readiness.OFF, /assumeRole.externalId/],
  [{ assumeRoleWithWebIdentity: [{ roleArn: ROLE }] }, Readiness.OFF, /a web identity/],
])('an AWS provider with %j cannot be mirrored under %s', (aws, readiness, message) => {
  expect(() => synthEks({ readiness }, withGroup, aws)).toThrow(message);
});

test.each(['profile', 'endpoints.sts', 'https_proxy'])(
  "an override of the AWS provider's %s is refused",
  (name) => {
    const program = (cluster: eks.Cluster, stack: TerraformStack) => {
      withGroup(cluster);
      (stack.node.findChild('aws') as TerraformProvider).addOverride(name, 'x');
    };
    expect(() => synthEks({}, program)).toThrow(`sets ${name.split('.')[0]} by an override`);
  },
);
