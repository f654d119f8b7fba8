import * as path from 'node:path';
import { App, LocalBackend } from 'cdktf';
import { parse } from 'yaml';
import { createRole } from '../../../sandbox/aws';
import { ApiServer } from '../../../sandbox/kube';
import { Terraform, temporaryFolder, type TerraformRun } from '../../../sandbox/tools';
import { EksProductionStack } from '../../../stacks/eks-production';
import { changesTo, expectOrder, nodesOf, sharedAws } from '../../support/aws';

const NAME = 'kubeready-prod';
const OBJECTS = /^kubernetes_/;
const NODES = /^aws_(eks_node|autoscaling)_group\./;
/** Without the GPU group, which holds no workload back. */
const WORKLOAD_NODES = /^aws_\w+_group\..*(system|batch)/;
const CONTROL_PLANE = /^aws_eks_cluster\./;

const sandbox = sharedAws({ apiServer: () => ApiServer.start({ controllers: true }) });

// One life of one cluster: each test goes on from the one before.
describe('the production example', () => {
  let terraform: Terraform;
  let developers: string;
  let creation: TerraformRun;

  beforeAll(async () => {
    const aws = await sandbox();
    const app = new App({ outdir: temporaryFolder('production') });
    new LocalBackend(new EksProductionStack(app, 'prod'), { path: 'prod.tfstate' });
    app.synth();
    developers = await createRole(aws.moto, aws.region, 'developers');
    const env = {
      ...aws.env,
      TF_VAR_allowed_cidrs: '["203.0.113.0/24"]',
      TF_VAR_admin_arn: aws.deployer.principalArn,
      TF_VAR_developer_arn: developers,
    };
    terraform = new Terraform(path.join(app.outdir, 'stacks/prod'), { env });
    await terraform.init();
    aws.eks.faults.nodeDelay = 1000;
    creation = await terraform.apply();
  });

  test('makes the CNI, then the nodes, then CoreDNS, then the objects, in one apply', async () => {
    const aws = await sandbox();
    expectOrder(creation, /^aws_eks_addon\..*(vpc-cni|kube-proxy)/, NODES);
    expectOrder(creation, WORKLOAD_NODES, /^aws_eks_addon\..*coredns/, OBJECTS);
    expectOrder(creation, /^kubeready_wait\..*(system|batch)/, OBJECTS);
    const nodes = await nodesOf(aws, NAME);
    expect(nodes.map(({ group, ready }) => `${group} ${ready}`).sort()).toEqual([
      'batch true',
      'system true',
      'system true',
    ]);
    const { admin } = aws.eks.cluster(NAME).api;
    const account = await admin.get<any>('/api/v1/namespaces/apps/serviceaccounts/reporter');
    const role = await aws.moto.role(
      aws.region,
      account.metadata.annotations['eks.amazonaws.com/role-arn'].split('/')[1],
    );
    const issuer = (aws.eks.cluster(NAME).shape as any).identity.oidc.issuer.replace('https://', '');
    expect(JSON.parse(decodeURIComponent(role!.AssumeRolePolicyDocument)).Statement[0].Condition).toEqual({
      StringEquals: {
        [`${issuer}:aud`]: 'sts.amazonaws.com',
        [`${issuer}:sub`]: 'system:serviceaccount:apps:reporter',
      },
    });
  });

  test('has one access entry for a deployer who is also an admin, and one for three groups that share a role', async () => {
    const aws = await sandbox();
    const { accessEntries, accessPolicies } = aws.eks.cluster(NAME);
    expect([...accessEntries.values()].map(({ type }) => type).sort()).toEqual([
      'EC2_LINUX',
      'STANDARD',
      'STANDARD',
    ]);
    expect(accessEntries.get(developers)!.kubernetesGroups).toEqual(['developers']);
    expect([...accessPolicies.get(developers)!.values()]).toMatchObject([
      {
        policyArn: expect.stringMatching(/EditPolicy$/),
        accessScope: { type: 'namespace', namespaces: ['apps'] },
      },
    ]);
  });

  test('gives the CNI its permissions through its own role, and not through the nodes', async () => {
    const aws = await sandbox();
    const { nodeGroups, podIdentities } = aws.eks.cluster(NAME);
    const policies = (arn: string) => aws.moto.attachedPolicies(aws.region, arn.split('/')[1]);
    const cni = [...podIdentities.values()].find(({ serviceAccount }) => serviceAccount === 'aws-node')!;
    expect(await policies(cni.roleArn)).toEqual(['AmazonEKS_CNI_Policy']);
    expect((await policies(nodeGroups.get('system')!.nodeRole)).sort()).toEqual([
      'AmazonEC2ContainerRegistryPullOnly',
      'AmazonEKSWorkerNodePolicy',
    ]);
  });

  test('has a kubeconfig that holds no secret', async () => {
    const aws = await sandbox();
    const { clusters, users } = parse((await terraform.outputs()).kubeconfig as string);
    const { front } = aws.eks.cluster(NAME);
    expect(clusters[0].cluster).toEqual({ server: front.url, 'certificate-authority-data': front.ca.base64 });
    expect(Object.keys(users[0].user)).toEqual(['exec']);
    expect(users[0].user.exec.args.join(' ')).toContain(
      `get-token --cluster-name ${NAME} --region ${aws.region}`,
    );
  });

  test('plans nothing, even after an autoscaler has resized both kinds of group and AWS has published new images', async () => {
    const aws = await sandbox();
    aws.eks.cluster(NAME).nodeGroups.get('system')!.scalingConfig.desiredSize = 3;
    const group = Object.values(await terraform.state()).find(
      ({ type }) => type === 'aws_autoscaling_group',
    )!;
    const size = { AutoScalingGroupName: String(group.values.name), DesiredCapacity: '2' };
    await aws.moto.query(aws.region, 'autoscaling', 'SetDesiredCapacity', size);
    aws.imageRelease++;
    expect((await terraform.plan()).changes).toEqual({});
  });

  test('upgrades the control plane before the nodes, and touches no Kubernetes object', async () => {
    const aws = await sandbox();
    const before = await nodesOf(aws, NAME);
    Object.assign(terraform.env, { TF_VAR_kubernetes_version: '1.34', TF_VAR_protect: 'false' });
    const upgrade = await terraform.converge();
    expectOrder(upgrade, CONTROL_PLANE, NODES);
    expect(changesTo(upgrade, OBJECTS)).toEqual([]);
    const { nodeGroups, addons } = aws.eks.cluster(NAME);
    expect(nodeGroups.get('system')).toMatchObject({ version: '1.34', scalingConfig: { desiredSize: 3 } });
    expect(addons.get('kube-proxy')!.addonVersion).toMatch(/^v1\.34\./);
    // The waits end at each group's minimum, so the nodes beyond it may not be Ready yet.
    aws.eks.faults.nodeDelay = 0;
    await aws.eks.cluster(NAME).machines.reconcile();
    const after = await nodesOf(aws, NAME);
    expect(after.filter(({ name, ready }) => ready && !before.some((old) => old.name === name))).toHaveLength(
      5,
    );
  });

  test('destroys the objects, then the nodes, then access, then the cluster', async () => {
    const destroy = await terraform.destroy();
    expectOrder(destroy, OBJECTS, WORKLOAD_NODES);
    expectOrder(destroy, NODES, /^aws_eks_access_/, CONTROL_PLANE);
    expectOrder(destroy, OBJECTS, /^aws_vpc_security_group_ingress_rule\./);
    expect(await terraform.state()).toEqual({});
    expect((await sandbox()).eks.clusters.size).toBe(0);
  });
});
