import * as fs from 'node:fs';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import type { TerraformStack } from 'cdktf';
import { Check, eks } from '../../../lib';
import { createRole, createSubnets } from '../../../sandbox/aws';
import { faults } from '../../../sandbox/kube';
import { Terraform, temporaryFolder } from '../../../sandbox/tools';
import { changesTo, nodesOf, sharedAws } from '../../support/aws';
import { Project } from '../../support/project';

const NAME = 'changes';
const OBJECTS = /^kubernetes_/;
const CONFIG_MAPS = '/api/v1/namespaces/default/configmaps';
const VIEWERS = 'arn:aws-cn:iam::123456789012:role/viewers';
const TOKEN_LIFE = 3000;

const sandbox = sharedAws({
  region: 'cn-north-1',
  onEndpoint: (front) => {
    front.inject(faults.status(500), { duration: 1000 });
    front.inject(faults.status(401), { duration: 1000 });
    front.inject(faults.status(403, 'namespaces is forbidden: User "platform" cannot get it'), {
      duration: 1000,
    });
  },
});

interface Settings {
  objects: string[];
  team: string;
  groups: string[];
  size: number;
  instanceType: string;
  timeout?: string;
  deployerIsListed?: boolean;
  awaitsSignal?: boolean;
  hasSickGroup?: boolean;
}

// One life of one cluster: each test goes on from the one before.
describe('an IPv6 cluster in China, made by a provider alias that assumes two roles', () => {
  let project: Project;
  let subnetIds: string[];
  let roles: string[];
  let settings: Settings = {
    objects: ['first'],
    team: 'a',
    groups: ['viewers'],
    size: 1,
    instanceType: 'm7i.large',
  };

  function program(stack: TerraformStack) {
    new AwsProvider(stack, 'runner');
    const awsProvider = new AwsProvider(stack, 'aws', {
      alias: 'platform',
      assumeRole: [{ roleArn: roles[0] }, { roleArn: roles[1], externalId: 'open-sesame' }],
    });
    const cluster = new eks.Cluster(stack, 'cluster', {
      name: NAME,
      version: '1.34',
      subnetIds,
      endpointAccess: eks.EndpointAccess.privateOnly({ allowedCidrs: ['10.8.0.0/16', 'fd00::/8'] }),
      ipFamily: eks.IpFamily.IPV6,
      awsProvider,
      tags: { team: settings.team },
      timeout: settings.timeout,
    });
    const { size, instanceType } = settings;
    cluster.addNodeGroup('fixed', { instanceTypes: ['m7i.large'], minSize: size, maxSize: size });
    cluster.addNodeGroup('custom', {
      instanceTypes: [instanceType],
      minSize: 1,
      maxSize: 3,
      image: eks.NodeImage.al2023({ amiId: 'ami-0123456789abcdef0' }),
    });
    if (settings.hasSickGroup) {
      cluster.addNodeGroup('sick', { instanceTypes: ['m7i.large'], minSize: 3, maxSize: 3, timeout: '5s' });
    }
    const Statement = [{ Effect: 'Allow', Principal: { AWS: roles[0] }, Action: 'sts:AssumeRole' }];
    const assumeRolePolicy = JSON.stringify({ Version: '2012-10-17', Statement });
    const viewers = new IamRole(stack, 'viewers', { name: 'viewers', assumeRolePolicy });
    cluster.grantAccess(viewers.arn, { policy: eks.AccessPolicy.VIEW, namespaces: ['a'] });
    cluster.grantAccess(viewers.arn, {
      policy: eks.AccessPolicy.VIEW,
      namespaces: ['b'],
      groups: settings.groups,
    });
    if (settings.deployerIsListed) cluster.grantAccess(roles[1], { policy: eks.AccessPolicy.CLUSTER_ADMIN });

    const check = Check.objectExists({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      namespace: 'default',
      name: 'signal',
    });
    const signal = settings.awaitsSignal ? [cluster.waitFor('signal', check)] : [];
    for (const name of settings.objects) {
      new ConfigMapV1(stack, name, { metadata: { name }, dependsOn: name === 'second' ? signal : [] });
    }
  }

  async function change(changes: Partial<Settings>) {
    settings = { ...settings, ...changes };
    await project.synth(program);
  }

  beforeAll(async () => {
    const aws = await sandbox();
    ({ subnetIds } = await createSubnets(aws.moto, aws.region));
    roles = [
      await createRole(aws.moto, aws.region, 'hop'),
      await createRole(aws.moto, aws.region, 'platform', 'open-sesame'),
    ];
    project = new Project({ env: aws.env });
    await change({});
    await project.terraform.converge();
  });

  test('converges although the API first gives 500, then 401, then 403', async () => {
    const { api, front } = (await sandbox()).eks.cluster(NAME);
    expect(front.requests.filter(({ faulted }) => faulted).length).toBeGreaterThanOrEqual(3);
    expect(await api.admin.get(`${CONFIG_MAPS}/first`)).toBeDefined();
  });

  test("signs every token as the last role, and gives the runner's own user no access", async () => {
    const aws = await sandbox();
    const { front, accessEntries } = aws.eks.cluster(NAME);
    const callers = front.requests.filter(({ token }) => token).map(({ user }) => user?.username);
    expect([...new Set(callers)]).toEqual([roles[1]]);
    expect(accessEntries.has(aws.deployer.principalArn)).toBe(false);
  });

  test('names no commercial partition or host', async () => {
    const state = await project.terraform.state();
    expect(JSON.stringify(state)).not.toMatch(/arn:aws:/);
    const nodeRole = Object.values(state).find(({ address }) => /^aws_iam_role\..*NodeRoles/.test(address))!;
    expect(JSON.parse(String(nodeRole.values.assume_role_policy)).Statement[0].Principal).toEqual({
      Service: 'ec2.amazonaws.com.cn',
    });
  });

  test('adds up the grants to a role that the same apply makes', async () => {
    const { accessPolicies } = (await sandbox()).eks.cluster(NAME);
    const [{ accessScope }, ...others] = accessPolicies.get(VIEWERS)!.values();
    expect([accessScope.namespaces!.sort(), others]).toEqual([['a', 'b'], []]);
  });

  test('a tag, a time-out, a node count and grants change in place, and touch no object or node', async () => {
    const aws = await sandbox();
    const before = await nodesOf(aws, NAME);
    await change({ team: 'b', groups: [], size: 2, timeout: '9m', deployerIsListed: true });
    const run = await project.terraform.apply();
    expect(changesTo(run, OBJECTS)).toEqual([]);
    expect(new Set(changesTo(run, /^aws_/))).toEqual(new Set(['update']));
    expect(aws.eks.cluster(NAME).shape.tags).toEqual({ team: 'b' });
    expect(aws.eks.cluster(NAME).accessEntries.get(VIEWERS)!.kubernetesGroups).toEqual([]);
    const after = await nodesOf(aws, NAME);
    expect(after).toEqual(expect.arrayContaining(before));
    expect(after).toHaveLength(3);
  });

  test('a saved plan that replaces a node group applies from another folder, with tokens expiring before and during it', async () => {
    const aws = await sandbox();
    const { api, front } = aws.eks.cluster(NAME);
    await change({ objects: ['first', 'early', 'second'], instanceType: 'm7i.xlarge', awaitsSignal: true });
    aws.eks.faults.tokenLife = TOKEN_LIFE;
    const plan = await project.terraform.plan('-out=saved');
    expect(changesTo(plan, /^aws_/)).toEqual(['replace']);
    expect(changesTo(plan, OBJECTS)).toEqual(['create', 'create']);

    const folder = path.join(temporaryFolder('elsewhere'), 'stack');
    fs.cpSync(project.terraform.folder, folder, {
      recursive: true,
      filter: (file) => !file.endsWith('/.terraform'),
    });
    const elsewhere = new Terraform(folder, { env: aws.env });
    await Promise.all([elsewhere.init(), sleep(TOKEN_LIFE)]);
    const apply = elsewhere.start('apply', 'saved');
    // The gateway signs a token for this object, which has died by the time of the next.
    await apply.reached('apply_complete', /\.early$/);
    const waitingSince = Date.now();
    await sleep(TOKEN_LIFE + 1000);
    await api.admin.create(CONFIG_MAPS, { metadata: { name: 'signal' } });
    expect((await apply.done).errors).toBe('');

    const refused = front.requests.filter(({ time, token, user }) => time > waitingSince && token && !user);
    expect(refused.length).toBeGreaterThan(0);
    expect(await api.admin.get(`${CONFIG_MAPS}/second`)).toBeDefined();
    expect((await nodesOf(aws, NAME)).filter(({ group, ready }) => group === 'custom' && ready)).toHaveLength(
      1,
    );
    expect((await project.terraform.plan()).changes).toEqual({});
  });

  test("a node that never turns Ready ends the apply with the group, the count and the node's condition", async () => {
    const aws = await sandbox();
    Object.assign(aws.eks.faults, { unreadyNodes: 1, tokenLife: 60_000 });
    await change({ hasSickGroup: true });
    const { errors } = await project.terraform.fails('apply');
    expect(errors).toMatch(/node group "sick"/);
    expect(errors).toMatch(/2 of 3/);
    expect(errors).toMatch(/cni plugin not initialized/);
  });
});
