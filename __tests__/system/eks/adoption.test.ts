import * as path from 'node:path';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { TerraformHclModule, TerraformOutput, type TerraformStack } from 'cdktf';
import { eks } from '../../../lib';
import { createSubnets } from '../../../sandbox/aws';
import { changesTo, nodesOf, sharedAws } from '../../support/aws';
import { Project } from '../../support/project';

const NAME = 'legacy';

const sandbox = sharedAws();

// One life of one cluster: the second test goes on from the first.
describe('a cluster made by a module like terraform-aws-eks', () => {
  let subnetIds: string[];
  let oidcProviderArn: string;

  test('gets node groups of every family, waits and objects through fromAttributes, in the same apply', async () => {
    const aws = await sandbox();
    const network = await createSubnets(aws.moto, aws.region);
    subnetIds = network.subnetIds;
    const project = new Project({ env: aws.env });
    await project.synth((stack) => {
      new AwsProvider(stack, 'aws');
      const module = new TerraformHclModule(stack, 'eks', {
        source: path.join(__dirname, 'module-like'),
        variables: { name: NAME, vpc_id: network.vpcId, subnet_ids: subnetIds },
      });
      const cluster = eks.Cluster.fromAttributes(stack, 'cluster', {
        name: module.getString('cluster_name'),
        version: module.getString('cluster_version'),
        endpoint: module.getString('cluster_endpoint'),
        certificateAuthority: module.getString('cluster_certificate_authority_data'),
        serviceCidr: module.getString('cluster_service_cidr'),
        clusterSecurityGroupId: module.getString('cluster_primary_security_group_id'),
        subnetIds,
        dependsOn: [module],
      });
      const sizes = { instanceTypes: ['m7i.large'], minSize: 1, maxSize: 2 };
      cluster.addNodeGroup('managed', sizes);
      cluster.addSelfManagedNodeGroup('al2', { ...sizes, image: eks.NodeImage.al2(), version: '1.32' });
      cluster.addSelfManagedNodeGroup('bottlerocket', { ...sizes, image: eks.NodeImage.bottlerocket() });
      cluster.addSelfManagedNodeGroup('windows', { ...sizes, image: eks.NodeImage.windows() });
      new ConfigMapV1(stack, 'settings', { metadata: { name: 'settings' } });
      new TerraformOutput(stack, 'oidc', { value: module.getString('oidc_provider_arn') });
    });
    await project.terraform.converge();

    oidcProviderArn = (await project.terraform.outputs()).oidc as string;
    const ready = (await nodesOf(aws, NAME)).filter((node) => node.ready).map(({ group }) => group);
    expect(ready).toEqual(expect.arrayContaining(['managed', 'al2', 'bottlerocket', 'windows']));
    expect(
      await aws.eks.cluster(NAME).api.admin.get('/api/v1/namespaces/default/configmaps/settings'),
    ).toBeDefined();
  });

  test('is adopted by the steps in the docs: nothing is replaced or destroyed, and no node rolls', async () => {
    const aws = await sandbox();
    const { shape, nodeGroups, addons } = aws.eks.cluster(NAME);
    const live = shape as any;
    const group = [...nodeGroups.values()].find(({ nodegroupName }) => nodegroupName.startsWith('default-'))!;

    const program = (isImporting: boolean) => (stack: TerraformStack) => {
      new AwsProvider(stack, 'aws');
      const cluster = new eks.Cluster(stack, 'prod', {
        name: NAME,
        version: '1.33',
        subnetIds,
        endpointAccess: eks.EndpointAccess.publicAndPrivate(),
        authenticationMode: eks.AuthenticationMode.API_AND_CONFIG_MAP,
        role: eks.Role.existing(live.roleArn),
        securityGroupIds: live.resourcesVpcConfig.securityGroupIds,
        secretsEncryption: eks.SecretsEncryption.existingKey(live.encryptionConfig[0].provider.keyArn),
        oidcProviderArn,
        tags: { team: 'platform' },
      });
      cluster.addNodeGroup('default', {
        name: group.nodegroupName,
        instanceTypes: ['m6i.large'],
        minSize: 1,
        maxSize: 3,
        labels: { tier: 'general' },
        maxUnavailablePercentage: 33,
        role: eks.Role.existing(group.nodeRole),
        launchTemplate: { id: group.launchTemplate!.id, version: group.launchTemplate!.version },
      });
      for (const [name, { addonVersion }] of addons) cluster.addAddon(name, { version: addonVersion });
      if (isImporting) cluster.importExisting();
    };

    const nodes = await nodesOf(aws, NAME);
    const earlierCalls = aws.eks.changes.length;
    const project = new Project({ env: aws.env });
    await project.synth(program(true));
    const adoption = await project.terraform.apply();

    const created = Object.keys(adoption.changes).filter((address) => adoption.changes[address] === 'create');
    expect(
      created.filter((address) => !/^(kubeready_|aws_eks_access_policy_association)/.test(address)),
    ).toEqual([]);
    expect(changesTo(adoption, /./).filter((action) => /replace|delete/.test(action))).toEqual([]);
    const operations = aws.eks.changes.slice(earlierCalls).map(({ operation }) => operation);
    expect(operations.filter((name) => !/^((Tag|Untag)Resource|AssociateAccessPolicy)$/.test(name))).toEqual(
      [],
    );
    expect(await nodesOf(aws, NAME)).toEqual(nodes);

    await project.synth(program(false));
    expect((await project.terraform.plan()).changes).toEqual({});
  });
});
