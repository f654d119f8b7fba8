import * as path from 'node:path';
import { LaunchTemplate } from '@cdktf/provider-aws/lib/launch-template';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, Fn, TerraformLocal, TerraformStack, TerraformVariable } from 'cdktf';
import { eks } from '../../../lib';
import { hermeticEnvironment, temporaryFolder } from '../../../sandbox/tools';
import { kubeready } from '../../support/command';
import { PROD } from '../../support/eks-stack';

function synth(more: (stack: TerraformStack) => void = () => {}) {
  const outdir = temporaryFolder('synth');
  const app = new App({ outdir });
  const stack = new TerraformStack(app, 'main');
  new AwsProvider(stack, 'aws', { region: 'eu-west-1' });
  const cluster = new eks.Cluster(stack, 'prod', { ...PROD, version: '1.32' });
  const team = new TerraformVariable(stack, 'team', { default: 'blue' });
  const secret = new TerraformVariable(stack, 'secret', { default: 'hunter2', sensitive: true });
  const greeting = new TerraformLocal(stack, 'greeting', `hello ${team.stringValue}`);
  const bootstrap = { beforeKubelet: [`echo "${greeting.asString}" ${secret.stringValue} \${HOME}`] };
  const amiId = 'ami-0123456789abcdef0';
  const size = { instanceTypes: ['m7i.large'], minSize: 1, maxSize: 2 };
  cluster.addNodeGroup('al2023', { ...size, image: eks.NodeImage.al2023({ amiId }), bootstrap });
  cluster.addNodeGroup('al2', { ...size, image: eks.NodeImage.al2({ amiId }) });
  cluster.addNodeGroup('rocket', { ...size, image: eks.NodeImage.bottlerocket({ amiId }) });
  cluster.addNodeGroup('windows', { ...size, image: eks.NodeImage.windows({ amiId }) });
  cluster.addNodeGroup('stock', size);
  more(stack);
  app.synth();
  return path.join(outdir, 'stacks/main');
}

const userDataOf = (stdout: string, group: string) =>
  stdout.split('User data of ').find((part) => part.startsWith(`prod/NodeGroups/${group}/`));

test.each(['terraform', 'tofu'] as const)(
  'with %s, explain decodes user data that only an apply completes',
  async (engine) => {
    const { code, stdout } = await kubeready(['explain', synth()], { env: hermeticEnvironment(engine) });

    expect(code).toBe(0);
    expect(userDataOf(stdout, 'al2023')).toContain('echo "hello blue" var-secret ${HOME}');
    expect(userDataOf(stdout, 'al2023')).toMatch(
      /"198.51.100.0\/24" stands in for aws_eks_cluster.*service_ipv4_cidr/,
    );
    expect(userDataOf(stdout, 'al2')).toContain('/etc/eks/bootstrap.sh');
    expect(userDataOf(stdout, 'rocket')).toContain('cluster-name = "prod"');
    expect(userDataOf(stdout, 'windows')).toContain('<powershell>');
    expect(userDataOf(stdout, 'stock')).toContain(': none');
    expect(stdout).not.toContain('hunter2');
  },
);

test.each(['terraform', 'tofu'] as const)(
  'with %s, user data that cannot be worked out is a failure, and the rest is shown',
  async (engine) => {
    const folder = synth(
      (stack) => new LaunchTemplate(stack, 'own', { userData: Fn.filebase64('absent.sh') }),
    );

    const { code, stdout, stderr } = await kubeready(['explain', folder], {
      env: hermeticEnvironment(engine),
    });

    expect(code).toBe(1);
    expect(stderr).toMatch(/^kubeready: Cannot show the user data of own\. .*no file exists at "absent.sh"/);
    expect(userDataOf(stdout, 'rocket')).toContain('cluster-name = "prod"');
  },
);
