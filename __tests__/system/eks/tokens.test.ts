import * as fs from 'node:fs';
import * as path from 'node:path';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { TerraformResource, TerraformVariable } from 'cdktf';
import { eks, Readiness, TaintEffect } from '../../../lib';
import { createRole, createSubnets } from '../../../sandbox/aws';
import { nodesOf, sharedAws } from '../../support/aws';
import { Project } from '../../support/project';

const TEXT = '.:53 {\n  "${x}" %{y} \\ é\n}';

const sandbox = sharedAws();

test('every value may be a variable, or unknown until the apply', async () => {
  const aws = await sandbox();
  const { subnetIds } = await createSubnets(aws.moto, aws.region);
  const team = await createRole(aws.moto, aws.region, 'team');
  const { accessKeyId, secretAccessKey } = aws.deployer;
  const project = new Project({ env: { AWS_ENDPOINT_URL: aws.url, AWS_REGION: aws.region } });
  await project.synth((stack) => {
    const id = () => `value${stack.node.children.length}`;
    const given = (value: unknown, sensitive = false) =>
      new TerraformVariable(stack, id(), { default: value, sensitive });
    const late = (value: string) => {
      const resource = new TerraformResource(stack, id(), { terraformResourceType: 'terraform_data' });
      resource.addOverride('input', value);
      return resource.getStringAttribute('output');
    };
    new AwsProvider(stack, 'aws', {
      accessKey: accessKeyId,
      secretKey: given(secretAccessKey, true).stringValue,
    });
    const Resource = `arn:aws:s3:::${late('bucket')}/\${aws:username}`;
    const cluster = new eks.Cluster(stack, 'cluster', {
      name: `tokens-${late('abc')}`,
      version: given('1.34').stringValue,
      subnetIds: given(subnetIds).listValue,
      endpointAccess: eks.EndpointAccess.privateOnly({
        allowedCidrs: given(['10.1.0.0/16', 'fd00::/8']).listValue,
      }),
      readiness: Readiness.ALWAYS,
      serviceCidr: late('192.168.0.0/16'),
      tags: given({ team: 'a' }).value,
      logs: { retentionDays: given(7).numberValue },
      nodeRole: eks.Role.create({
        managedPolicyArns: given(['arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore']).listValue,
        inlinePolicy: JSON.stringify({
          Version: '2012-10-17',
          Statement: [{ Effect: 'Allow', Action: 's3:GetObject', Resource }],
        }),
      }),
    });
    const group = {
      instanceTypes: given(['m7i.large']).listValue,
      minSize: given(1).numberValue,
      maxSize: given(3).numberValue,
      capacityType: given('SPOT').stringValue as eks.CapacityType,
      maxUnavailablePercentage: given(20).numberValue,
      labels: { tier: late('web') },
      taints: [{ key: late('key'), value: late('value'), effect: TaintEffect.PREFER_NO_SCHEDULE }],
      tags: { owner: late('b') },
    };
    cluster.addNodeGroup('a', { ...group, name: late('managed'), securityGroupIds: given([]).listValue });
    cluster.addSelfManagedNodeGroup('own', group);
    const policy = eks.AccessPolicy.VIEW;
    cluster.grantAccess(given(team, true).stringValue, { policy, namespaces: given(['a']).listValue });
    cluster.grantAccess(team, { policy });
    cluster.addAddon('coredns', {
      configuration: { corefile: TEXT, replicaCount: given(3).numberValue, none: undefined },
    });
  });
  await project.terraform.apply();

  const { addons, accessPolicies, nodeGroups } = aws.eks.cluster('tokens-abc');
  expect((await nodesOf(aws, 'tokens-abc')).map(({ group }) => group).sort()).toEqual(['managed', 'own']);
  expect(nodeGroups.get('managed')).toMatchObject({ capacityType: 'SPOT', tags: { team: 'a', owner: 'b' } });
  expect(JSON.parse((addons.get('coredns') as any).configurationValues)).toEqual({
    corefile: TEXT,
    replicaCount: 3,
  });
  expect([...accessPolicies.get(team)!.values()]).toMatchObject([{ accessScope: { type: 'cluster' } }]);
  const state = fs.readFileSync(path.join(project.folder, 'main.tfstate'), 'utf8');
  expect(state).toContain('arn:aws:s3:::bucket/${aws:username}');
  expect(state).not.toContain(secretAccessKey);
});
