import { IamPolicy } from '@cdktf/provider-aws/lib/iam-policy';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { NamespaceV1 } from '@cdktf/provider-kubernetes/lib/namespace-v1';
import { TerraformLocal, TerraformVariable } from 'cdktf';
import fc from 'fast-check';
import { eks, Readiness, TaintEffect } from '../../../lib';
import { EVERY_PROP, everything, GROUP, ROLE, synthEks, withGroup } from '../../support/eks-stack';

const BOUNDARY = 'arn:aws:iam::123456789012:policy/boundary';

describe('with no options', () => {
  const stack = synthEks();

  test('authenticates by the API and keeps an audit log', () => {
    expect(stack.one(/^aws_eks_cluster/)).toMatchObject({
      access_config: { authentication_mode: 'API', bootstrap_cluster_creator_admin_permissions: false },
      enabled_cluster_log_types: expect.arrayContaining(['audit']),
    });
    expect(stack.one(/^aws_cloudwatch_log_group/).retention_in_days).toBe(90);
    expect(stack.follows(/^aws_eks_cluster/, /^aws_cloudwatch_log_group/)).toBe(true);
  });

  test('keeps pods from instance metadata, encrypts disks and has no SSH key', () => {
    const template = stack.one(/^aws_launch_template/);
    expect(template.metadata_options).toMatchObject({
      http_tokens: 'required',
      http_put_response_hop_limit: 1,
    });
    expect(template.block_device_mappings).toMatchObject([
      { device_name: '/dev/xvda', ebs: { encrypted: 'true' } },
    ]);
    expect(template.key_name).toBeUndefined();
  });

  test('never contacts a private cluster', () => {
    expect(stack.addresses(/^kubeready_(?!connection)/)).toEqual([]);
  });
});

test('names no partition, so that it deploys to any', () => {
  expect(JSON.stringify(synthEks(EVERY_PROP, everything).json)).not.toMatch(/arn:aws/);
});

test('gives every resource the chosen provider, the tags and the permissions boundary', () => {
  const { json, resources } = synthEks({ defaultAddons: [] }, (_, stack) => {
    const props = { name: 'b', version: '1.34', subnetIds: ['subnet-a', 'subnet-b'], ...EVERY_PROP };
    const awsProvider = new AwsProvider(stack, 'other', { alias: 'other' });
    everything(
      new eks.Cluster(stack, 'b', {
        ...props,
        awsProvider,
        tags: { team: 'x' },
        permissionsBoundary: BOUNDARY,
      }),
    );
  });
  const ours = Object.entries(resources).filter(([address]) => /^aws_\w+\.b_/.test(address));
  const sources = Object.values<object>(json.data)
    .flatMap(Object.entries)
    .filter(([name]) => name.startsWith('b_'));
  expect(new Set([...ours, ...sources].map(([, body]) => body.provider))).toEqual(new Set(['aws.other']));
  const untagged = ours.filter(([, body]) => !JSON.stringify(body.tags ?? body.tag ?? '').includes('team'));
  expect(untagged.filter(([address]) => !/policy/.test(address))).toEqual([]);
  const roles = ours.filter(([address]) => address.startsWith('aws_iam_role.'));
  expect(roles.map(([, role]) => role.permissions_boundary)).toEqual(Array(6).fill(BOUNDARY));
});

test('the order of the program does not change its resources', () => {
  const steps = [
    (cluster: eks.Cluster) => cluster.addNodeGroup('a', GROUP),
    (cluster: eks.Cluster) => cluster.addNodeGroup('b', { ...GROUP, role: eks.Role.existing(ROLE) }),
    (cluster: eks.Cluster) =>
      cluster.addSelfManagedNodeGroup('c', { ...GROUP, role: eks.Role.existing(ROLE) }),
    (cluster: eks.Cluster) => cluster.addNodeGroup('d', { ...GROUP, image: eks.NodeImage.windows() }),
    (cluster: eks.Cluster) =>
      cluster.addAddon('vpc-cni', { role: eks.Role.create(), configuration: { a: 1 } }),
    (cluster: eks.Cluster) => cluster.addAddon('eks-pod-identity-agent', { version: 'v1.3.9-eksbuild.3' }),
    (cluster: eks.Cluster) => cluster.addAddon('aws-ebs-csi-driver'),
  ];
  const resourcesOf = (order: typeof steps) => {
    const { resources } = synthEks({}, (cluster) => order.forEach((step) => step(cluster)));
    Object.values(resources).forEach((body) => body.depends_on?.sort());
    return resources;
  };
  const expected = resourcesOf(steps);
  const orders = fc.shuffledSubarray(steps, { minLength: steps.length });
  fc.assert(
    fc.property(orders, (order) => void expect(resourcesOf(order)).toEqual(expected)),
    { numRuns: 15 },
  );
});

describe('add-ons', () => {
  test('come before or after the nodes, and objects after both', () => {
    const stack = synthEks({ readiness: Readiness.OFF }, (cluster, scope) => {
      cluster.addAddon('someone-elses');
      withGroup(cluster, scope);
      cluster.addNodeGroup('gpu', { ...GROUP, holdWorkloads: false });
      cluster.addAddon('early-bird', { order: eks.AddonOrder.BEFORE_NODES });
      new ConfigMapV1(scope, 'settings', { metadata: { name: 'settings' } });
    });
    const general = /^aws_eks_node_group.*general/;
    for (const early of [/addon.*vpc-cni/, /addon.*kube-proxy/, /addon.*early-bird/]) {
      expect(stack.follows(general, early)).toBe(true);
    }
    for (const late of [/addon.*coredns/, /addon.*someone-elses/]) {
      expect(stack.follows(late, general)).toBe(true);
      expect(stack.follows(late, /^aws_eks_node_group.*gpu/)).toBe(false);
      expect(stack.follows(/^kubernetes_/, late)).toBe(true);
    }
  });

  const taints = [{ key: 'gpu', effect: TaintEffect.NO_SCHEDULE }];

  test.each<[string, Partial<eks.NodeGroupOptions> | undefined]>([
    ['no node group', undefined],
    ['a group that starts empty', { minSize: 0 }],
    ['a tainted group', { taints }],
    ['a Windows group', { image: eks.NodeImage.windows() }],
  ])('CoreDNS with only %s is an error', (_, options) => {
    expect(() =>
      synthEks({}, (cluster) => options && cluster.addNodeGroup('only', { ...GROUP, ...options })),
    ).toThrow(/CoreDNS\) has no node to run on. Add a Linux node group/);
  });

  test.each<[string, eks.AddonOptions]>([
    ['tolerations', { configuration: { tolerations: [{ operator: 'Exists' }] } }],
    ['the word that its nodes come from elsewhere', { order: eks.AddonOrder.AFTER_NODES }],
  ])('CoreDNS with %s is not', (_, options) => {
    const stack = synthEks({}, (cluster) => {
      cluster.addNodeGroup('only', { ...GROUP, taints });
      cluster.addAddon('coredns', options);
    });
    expect(stack.addresses(/addon.*coredns/)).toHaveLength(1);
  });

  test('one that calls AWS gets a role, its policy and the agent without being asked', () => {
    const stack = synthEks({}, everything);
    expect(stack.one(/^aws_eks_addon.*ebs/).pod_identity_association).toMatchObject([
      { service_account: 'ebs-csi-controller-sa' },
    ]);
    expect(stack.follows(/^aws_eks_addon.*ebs/, /attachment.*AmazonEBSCSIDriverPolicy/)).toBe(true);
    expect(stack.follows(/^aws_eks_addon.*ebs/, /addon.*pod-identity-agent/)).toBe(true);
  });

  test("another CNI takes the VPC CNI's permissions from the nodes", () => {
    const stack = synthEks({ defaultAddons: [] }, (cluster, scope) => [
      withGroup(cluster, scope),
      cluster.runBeforeNodes(),
    ]);
    expect(stack.addresses(/^aws_eks_addon|CNI_Policy/)).toEqual([]);
  });
});

describe('node groups', () => {
  const groupWith = (options: Partial<eks.NodeGroupOptions>) =>
    synthEks({}, (cluster, scope) => [
      withGroup(cluster, scope),
      cluster.addNodeGroup('it', { ...GROUP, ...options }),
    ]);
  const IT = /^aws_eks_node_group.*_it_/;

  test.each([
    ['m7g.large', 'AL2023_ARM_64_STANDARD'],
    [' G6.xlarge ', 'AL2023_x86_64_NVIDIA'],
    ['g5g.xlarge', 'AL2023_ARM_64_NVIDIA'],
    ['inf2.xlarge', 'AL2023_x86_64_NEURON'],
    ['g4ad.xlarge', 'AL2023_x86_64_STANDARD'],
  ])('of %s get the image %s', (type, amiType) => {
    expect(groupWith({ instanceTypes: [type] }).one(IT).ami_type).toBe(amiType);
  });

  test('leave their size to the autoscaler, unless it is fixed', () => {
    expect(groupWith({}).one(IT).lifecycle.ignore_changes).toEqual(['scaling_config[0].desired_size']);
    for (const fixed of [{ minSize: 3 }, { desiredSize: 3 }]) {
      const { lifecycle, scaling_config } = groupWith(fixed).one(IT);
      expect([lifecycle, scaling_config.desired_size]).toEqual([undefined, 3]);
    }
  });

  test('stay on a pinned release when the control plane moves on', () => {
    const { version, release_version } = groupWith({ releaseVersion: '1.33.5-20251103' }).one(IT);
    expect([version, release_version]).toEqual(['1.33', '1.33.5-20251103']);
  });

  test('with an amiId send EKS no type or version, and have a template of another name', () => {
    const stack = groupWith({ image: eks.NodeImage.al2023({ amiId: 'ami-1' }) });
    expect([stack.one(IT).ami_type, stack.one(IT).version]).toEqual([undefined, undefined]);
    const template = /^aws_launch_template.*_it_/;
    expect(stack.one(template).name_prefix).not.toBe(groupWith({}).one(template).name_prefix);
  });

  test('that are adopted without a launch template get none, and no guess at their image', () => {
    const stack = groupWith({ withoutLaunchTemplate: true });
    expect(stack.addresses(/^aws_launch_template.*_it_/)).toEqual([]);
    expect([stack.one(IT).launch_template, stack.one(IT).ami_type]).toEqual([undefined, undefined]);
  });

  test('that are self-managed and may be empty tell the autoscaler what a node would be like', () => {
    const options = {
      ...GROUP,
      minSize: 0,
      labels: { tier: 'gpu' },
      taints: [{ key: 'gpu', effect: TaintEffect.NO_SCHEDULE }],
    };
    const stack = synthEks({}, (cluster, scope) => [
      withGroup(cluster, scope),
      cluster.addSelfManagedNodeGroup('it', options),
    ]);
    expect(
      Object.fromEntries(stack.one(/^aws_autoscaling/).tag.map(({ key, value }: any) => [key, value])),
    ).toMatchObject({
      'k8s.io/cluster-autoscaler/prod': 'owned',
      'k8s.io/cluster-autoscaler/node-template/label/tier': 'gpu',
      'k8s.io/cluster-autoscaler/node-template/taint/gpu': ':NoSchedule',
    });
  });

  test("keep the cluster's security group beside their own", () => {
    const ids = groupWith({ securityGroupIds: ['sg-1'] }).one(
      /^aws_launch_template.*_it_/,
    ).vpc_security_group_ids;
    expect(ids).toEqual([expect.stringContaining('cluster_security_group_id'), 'sg-1']);
  });

  test("of Bottlerocket size the data disk, and encrypt the system's too", () => {
    const stack = groupWith({ image: eks.NodeImage.bottlerocket(), disk: { sizeGib: 80 } });
    expect(stack.one(/^aws_launch_template.*_it_/).block_device_mappings).toMatchObject([
      { device_name: '/dev/xvda', ebs: { encrypted: 'true' } },
      { device_name: '/dev/xvdb', ebs: { encrypted: 'true', volume_size: 80 } },
    ]);
  });

  test('of Windows get their own role, and a control plane that hands out addresses', () => {
    const stack = groupWith({ image: eks.NodeImage.windows() });
    expect(stack.one(/^aws_eks_access_entry.*Windows/).type).toBe('EC2_WINDOWS');
    expect(stack.one(/addon.*vpc-cni/).configuration_values).toContain('enableWindowsIpam');
    expect(stack.follows(/^aws_eks_cluster/, /AmazonEKSVPCResourceController/)).toBe(true);
  });

  test.each(['new', 'existing'])('that share a %s role share its access entry, which comes first', (kind) => {
    const stack = synthEks({}, (cluster) => {
      const role = kind === 'new' ? eks.Role.create() : eks.Role.existing(ROLE);
      const { roleArn } = cluster.addNodeGroup('a', { ...GROUP, role });
      for (const id of ['b', 'c'])
        cluster.addSelfManagedNodeGroup(id, { ...GROUP, role: eks.Role.existing(roleArn) });
    });
    for (const group of [
      /^aws_eks_node_group/,
      /^aws_autoscaling_group.*_b_/,
      /^aws_autoscaling_group.*_c_/,
    ]) {
      expect(stack.follows(group, /^aws_eks_access_entry.*_AccessEntry/)).toBe(true);
    }
  });
});

test('a principal is keyed by its ARN only if every plan knows that', () => {
  const { json } = synthEks({ deployerAccess: false }, (cluster, stack) => {
    withGroup(cluster, stack);
    const made = new IamPolicy(stack, 'made', { policy: '{}' }).arn;
    const given = new TerraformVariable(stack, 'given', {}).stringValue;
    const arns = [
      new TerraformLocal(stack, 'early', given).asString,
      new TerraformLocal(stack, 'late', made).asString,
    ];
    for (const arn of [ROLE, ...arns]) cluster.grantAccess(arn, { groups: ['g'] });
  });
  const [, members] = Object.entries<any>(json.locals).find(([name]) => name.includes('Members'))!;
  expect(members.map(({ key }: any) => key)).toEqual([
    ROLE,
    expect.stringMatching(/^\$\{.*local\.early/),
    'local.late',
  ]);
});

test('a pod identity comes before the objects, but after the namespace that it names', () => {
  const stack = synthEks({ readiness: Readiness.OFF }, (cluster, scope) => {
    withGroup(cluster, scope);
    const { name: namespace } = new NamespaceV1(scope, 'apps', { metadata: { name: 'apps' } }).metadata;
    cluster.addPodIdentity('app', { namespace, serviceAccount: 'app', role: eks.Role.existing(ROLE) });
    new ConfigMapV1(scope, 'settings', { metadata: { name: 'settings' } });
  });
  expect(stack.follows(/^kubernetes_config_map/, /pod_identity_association/)).toBe(true);
  expect(stack.follows(/^kubernetes_namespace/, /pod_identity_association/)).toBe(false);
});

test("Readiness.OFF runs the AWS CLI as the provider's profile and role", () => {
  const aws = { profile: 'ops', assumeRole: [{ roleArn: ROLE }] };
  const [{ exec }] = synthEks({ readiness: Readiness.OFF }, withGroup, aws).json.provider.kubernetes;
  expect(exec.args.slice(-4)).toEqual(['--profile', 'ops', '--role-arn', ROLE]);
});
