import * as fs from 'node:fs';
import * as path from 'node:path';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { Release } from '@cdktf/provider-helm/lib/release';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import type { TerraformStack } from 'cdktf';
import { eks } from '../../../lib';
import { createSubnets } from '../../../sandbox/aws';
import { temporaryFolder } from '../../../sandbox/tools';
import { changesTo, expectOrder, nodesOf, sharedAws } from '../../support/aws';
import { Project } from '../../support/project';

const NAME = 'replaced';
const CNI = '/apis/apps/v1/namespaces/kube-system/daemonsets/cni';
const SETTINGS = '/api/v1/namespaces/default/configmaps/settings';

// Ten plans with the AWS provider, which also idles for up to 80 s around deleting a cluster.
jest.setTimeout(600_000);

const sandbox = sharedAws();

function writeCniChart(): string {
  const chart = temporaryFolder('chart');
  const labels = { app: 'cni' };
  const spec = {
    containers: [{ name: 'cni', image: 'cni' }],
    volumes: [{ name: 'config', hostPath: { path: '/etc/cni/net.d' } }],
  };
  const daemonSet = {
    apiVersion: 'apps/v1',
    kind: 'DaemonSet',
    metadata: { name: 'cni' },
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
  };
  fs.mkdirSync(path.join(chart, 'templates'));
  fs.writeFileSync(path.join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: cni\nversion: 1.0.0\n');
  fs.writeFileSync(path.join(chart, 'templates/cni.yaml'), JSON.stringify(daemonSet));
  return chart;
}

// One life of one cluster: each test goes on from the one before.
describe('a cluster with a node group and a helm CNI', () => {
  const chart = writeCniChart();
  let project: Project;
  let subnetIds: string[];

  const program = (props: Partial<eks.ClusterProps>) => (stack: TerraformStack) => {
    const cluster = new eks.Cluster(stack, 'cluster', {
      name: NAME,
      version: '1.34',
      subnetIds,
      endpointAccess: eks.EndpointAccess.publicAndPrivate(),
      defaultAddons: [eks.DefaultAddon.COREDNS],
      ...props,
    });
    new AwsProvider(stack, 'aws');
    cluster.addNodeGroup('general', { instanceTypes: ['m7i.large'], minSize: 1, maxSize: 2 });
    const provider = cluster.addHelmProvider();
    cluster.runBeforeNodes(
      new Release(stack, 'cni', { provider, name: 'cni', namespace: 'kube-system', chart, wait: false }),
    );
    new ConfigMapV1(stack, 'settings', { metadata: { name: 'settings' } });
  };

  async function expectWorkingCluster() {
    const aws = await sandbox();
    const { api, addons } = aws.eks.cluster(NAME);
    expect(await api.admin.get(CNI)).toBeDefined();
    expect(await api.admin.get(SETTINGS)).toBeDefined();
    expect(await nodesOf(aws, NAME)).toMatchObject([{ ready: true }]);
    expect([...addons.keys()]).toEqual(['coredns']);
  }

  test('gets its CNI, then its nodes, then CoreDNS, then its objects', async () => {
    const aws = await sandbox();
    ({ subnetIds } = await createSubnets(aws.moto, aws.region));
    project = new Project({ env: aws.env });
    await project.synth(program({}));
    const run = await project.terraform.apply();
    expectOrder(run, /^helm_release\./, /^aws_eks_node_group\./, /^aws_eks_addon\./, /^kubernetes_/);
    await expectWorkingCluster();
  });

  test('is not replaced by accident', async () => {
    await project.synth(program({ serviceCidr: '192.168.0.0/16' }));
    const before = await project.terraform.state();
    expect((await project.terraform.fails('apply')).errors).toMatch(/allow_?replacement/i);
    expect(await project.terraform.state()).toEqual(before);
    await expectWorkingCluster();
  });

  test('is replaced in one apply when that is allowed, with no cycle in ten plans', async () => {
    const aws = await sandbox();
    const old = aws.eks.cluster(NAME);
    await project.synth(program({ serviceCidr: '192.168.0.0/16', allowReplacement: true }));
    // Terraform walks its graph in no fixed order, so a cycle may show in only some plans. The apply has the tenth.
    for (let round = 1; round < 10; round++) {
      const plan = await project.terraform.plan();
      expect(changesTo(plan, /^aws_eks_(cluster|node_group)\./)).toEqual(['replace', 'replace']);
    }
    await project.terraform.converge();
    expect(aws.eks.cluster(NAME)).not.toBe(old);
    await expectWorkingCluster();
  });
});
