import * as path from 'node:path';
import { App, LocalBackend } from 'cdktf';
import { Terraform, temporaryFolder } from '../../../sandbox/tools';
import { WorkloadsStack } from '../../../stacks/workloads';
import { expectOrder, sharedAws } from '../../support/aws';

const sandbox = sharedAws();

test('the example takes an empty account to a custom resource in one apply, and destroys cleanly', async () => {
  const aws = await sandbox();
  const app = new App({ outdir: temporaryFolder('workloads') });
  new LocalBackend(new WorkloadsStack(app, 'workloads'), { path: 'workloads.tfstate' });
  app.synth();
  const terraform = new Terraform(path.join(app.outdir, 'stacks/workloads'), { env: aws.env });
  await terraform.init();
  await terraform.converge();
  const { admin } = aws.eks.cluster('kubeready-workloads').api;
  expect(await admin.get('/apis/example.com/v1/namespaces/default/greetings/hello')).toMatchObject({
    spec: { text: 'One apply, every time' },
  });

  const destroy = await terraform.destroy();
  expectOrder(
    destroy,
    /^kubeready_manifest/,
    /^helm_release/,
    /^kubeready_teardown/,
    /^aws_eks_node_group/,
    /^aws_eks_cluster/,
  );
  expect(await terraform.state()).toEqual({});
});
