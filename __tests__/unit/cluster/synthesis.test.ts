import * as fs from 'node:fs';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import * as cdktf from 'cdktf';
import { ClusterAuth, eks, ExternalCluster, rke } from '../../../lib';
import { temporaryFolder } from '../../../sandbox/tools';
import { GROUP, PROD } from '../../support/eks-stack';

const object = (scope, id: string, { kubernetesProvider: provider }) =>
  new ConfigMapV1(scope, id, { provider, metadata: { name: id } });

/** It needs each step that is left for synth: the order of objects, a CNI before the groups, the RKE provider. */
function program(stack: cdktf.TerraformStack) {
  new AwsProvider(stack, 'aws', { region: 'eu-west-1' });
  const cluster = new eks.Cluster(stack, 'prod', PROD);
  cluster.addNodeGroup('general', GROUP);
  cluster.runBeforeNodes(object(stack, 'cni', cluster));
  object(stack, 'app', cluster);
  const nodes = { a: { address: '10.0.0.11', user: 'ubuntu', roles: rke.Role.ALL } };
  new rke.Cluster(stack, 'old', { name: 'old', nodes });
}

function synthWith({ App, TerraformStack }: typeof cdktf, skipValidation = false) {
  const app = new App({ outdir: temporaryFolder('synth'), skipValidation });
  const stack = new TerraformStack(app, 'main');
  program(stack);
  app.synth();
  const read = (name: string) => fs.readFileSync(`${app.outdir}/stacks/main/${name}`, 'utf8');
  return { json: JSON.parse(read('cdk.tf.json')), lock: read('.terraform.lock.hcl') };
}

test('an app on another copy of CDKTF, as under CDK Terrain, gets the same stack', () => {
  let other!: typeof cdktf;
  jest.isolateModules(() => void (other = jest.requireActual('cdktf')));
  expect(other.App).not.toBe(cdktf.App);

  const synthesized = synthWith(other);

  expect(synthesized).toEqual(synthWith(cdktf));
  const { resource, provider } = synthesized.json;
  expect(resource.kubernetes_config_map_v1.app.depends_on).toContainEqual(expect.stringMatching(/_teardown/));
  expect(Object.values<any>(resource.aws_eks_node_group)[0].depends_on).toContain(
    'kubernetes_config_map_v1.cni',
  );
  expect(provider.rke).toHaveLength(1);
});

test('an app that skips validation gets the same stack', () => {
  expect(synthWith(cdktf, true)).toEqual(synthWith(cdktf));
});

test('objects that an aspect makes, or that come after a first synth, are ordered too', () => {
  const stack = new cdktf.TerraformStack(cdktf.Testing.app(), 'main');
  const cluster = new ExternalCluster(stack, 'prod', {
    endpoints: ['api.example'],
    auth: ClusterAuth.exec('login'),
  });
  cdktf.Testing.synth(stack, true);
  object(stack, 'late', cluster);
  cdktf.Aspects.of(cluster).add({
    visit: (node) => void (node === cluster && object(stack, 'made', cluster)),
  });

  const { late, made } = JSON.parse(cdktf.Testing.synth(stack)).resource.kubernetes_config_map_v1;

  expect(late.depends_on).toContainEqual(expect.stringMatching(/^kubeready_teardown/));
  expect(made.depends_on).toEqual(late.depends_on);
});
