import { createRole, createSubnets, type AwsSandbox } from '../../../sandbox/aws';
import { nodesOf, sharedAws } from '../../support/aws';

const sandbox = sharedAws();

// The other tests prove nothing unless the stand-in refuses what EKS refuses.
describe('the stand-in for EKS', () => {
  let aws: AwsSandbox;
  let group: object;

  function call(method: string, path: string, body?: object): Promise<any> {
    const url = new URL(`/clusters${path}`, aws.url);
    return aws.eks.answer({ region: aws.region, caller: aws.deployer, method, url, body });
  }

  beforeAll(async () => {
    aws = await sandbox();
    const { subnetIds } = await createSubnets(aws.moto, aws.region);
    const roleArn = await createRole(aws.moto, aws.region, 'both');
    for (const name of ['AmazonEKSClusterPolicy', 'AmazonEKSWorkerNodePolicy']) {
      const attachment = { RoleName: 'both', PolicyArn: `arn:aws:iam::aws:policy/${name}` };
      await aws.moto.query(aws.region, 'iam', 'AttachRolePolicy', attachment);
    }
    await call('POST', '', {
      name: 'it',
      version: '1.33',
      roleArn,
      resourcesVpcConfig: { subnetIds },
      accessConfig: { authenticationMode: 'API' },
      bootstrapSelfManagedAddons: false,
    });
    group = {
      nodegroupName: 'a',
      nodeRole: roleArn,
      scalingConfig: { minSize: 1, maxSize: 2, desiredSize: 1 },
    };
  });

  test('refuses a second access entry for a principal', async () => {
    const entry = call('POST', '/it/access-entries', { principalArn: aws.deployer.principalArn });
    await expect(entry).rejects.toMatchObject({ status: 409 });
  });

  test('refuses nodes that are newer than the control plane', async () => {
    await expect(call('POST', '/it/node-groups', { ...group, version: '1.34' })).rejects.toThrow(/above/);
  });

  test('keeps CoreDNS degraded without nodes, and nodes NotReady without a CNI', async () => {
    const statuses = async () => {
      await aws.eks.cluster('it').machines.reconcile();
      const { addon } = await call('GET', '/it/addons/coredns');
      return [addon.status, ...(await nodesOf(aws, 'it')).map(({ ready }) => ready)];
    };
    await call('POST', '/it/addons', { addonName: 'coredns' });
    expect(await statuses()).toEqual(['DEGRADED']);
    await call('POST', '/it/node-groups', group);
    expect(await statuses()).toEqual(['DEGRADED', false]);
    await call('POST', '/it/addons', { addonName: 'vpc-cni' });
    expect(await statuses()).toEqual(['ACTIVE', true]);
  });

  test('fails a group whose own image gets no word of the cluster', async () => {
    const input = { LaunchTemplateName: 'bare', 'LaunchTemplateData.ImageId': 'ami-1' };
    const made = await aws.moto.query<any>(aws.region, 'ec2', 'CreateLaunchTemplate', input);
    const launchTemplate = { id: made.launchTemplate.launchTemplateId, version: '1' };
    await call('POST', '/it/node-groups', { ...group, nodegroupName: 'b', launchTemplate });
    expect((await call('GET', '/it/node-groups/b')).nodegroup.status).toBe('CREATE_FAILED');
  });

  test('refuses to delete a cluster that has node groups', async () => {
    await expect(call('DELETE', '/it')).rejects.toMatchObject({ status: 409 });
  });
});
