import { CloudwatchLogGroup } from '@cdktf/provider-aws/lib/cloudwatch-log-group';
import { DataAwsCallerIdentity } from '@cdktf/provider-aws/lib/data-aws-caller-identity';
import { DataAwsEksAddonVersion } from '@cdktf/provider-aws/lib/data-aws-eks-addon-version';
import { DataAwsIamSessionContext } from '@cdktf/provider-aws/lib/data-aws-iam-session-context';
import { DataAwsPartition } from '@cdktf/provider-aws/lib/data-aws-partition';
import { DataAwsRegion } from '@cdktf/provider-aws/lib/data-aws-region';
import { EksAccessEntry } from '@cdktf/provider-aws/lib/eks-access-entry';
import { EksAccessPolicyAssociation } from '@cdktf/provider-aws/lib/eks-access-policy-association';
import { EksAddon } from '@cdktf/provider-aws/lib/eks-addon';
import { EksCluster } from '@cdktf/provider-aws/lib/eks-cluster';
import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { IamRolePolicyAttachment } from '@cdktf/provider-aws/lib/iam-role-policy-attachment';
import { LaunchTemplate } from '@cdktf/provider-aws/lib/launch-template';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, Fn, TerraformStack, type ITerraformDependable } from 'cdktf';
import { Construct } from 'constructs';
import { KubereadyProvider } from '../../../.gen/providers/kubeready/provider';
import { eksGroups, job, names, SUBNETS } from './job';
import { Link } from './link-by-hand';

const NODE_POLICIES = [
  'AmazonEKSWorkerNodePolicy',
  'AmazonEC2ContainerRegistryPullOnly',
  'AmazonEKS_CNI_Policy',
];

type Group = (typeof eksGroups)[number];

class Cluster extends Construct {
  private readonly partition = new DataAwsPartition(this, 'partition').partition;
  private readonly resource: EksCluster;
  private readonly clusterName: string;
  private readonly nodeConfig: string;

  constructor(scope: Construct, name: string) {
    super(scope, name);
    this.resource = this.addControlPlane(name);
    const { id: clusterName, endpoint, certificateAuthority, kubernetesNetworkConfig } = this.resource;
    this.clusterName = clusterName;
    const caCertificate = certificateAuthority.get(0).data;
    this.nodeConfig =
      `apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  cluster:\n    name: ${name}\n` +
      `    apiServerEndpoint: ${endpoint}\n    certificateAuthority: ${caCertificate}\n` +
      `    cidr: ${kubernetesNetworkConfig.serviceIpv4Cidr}\n`;

    const access = this.grantDeployer();
    const eks = { clusterName: name, region: new DataAwsRegion(this, 'region').region };
    const connection = { name, clusterId: clusterName, endpoints: [endpoint], caCertificate, eks };
    const link = new Link(this, connection, [access]);
    const [role, policies] = this.addRole('node', 'ec2', NODE_POLICIES);
    const entry = new EksAccessEntry(this, 'nodes', { clusterName, principalArn: role, type: 'EC2_LINUX' });
    const network = ['vpc-cni', 'kube-proxy'].map((addon) => this.addAddon(addon));
    const beforeGroups = [...policies, entry, link.connection, access, ...network];
    const groups = eksGroups.map((group) => this.addGroup(group, role, link, beforeGroups));
    link.addObjects([...network, this.addAddon('coredns', [...network, ...groups])]);
  }

  private addControlPlane(name: string): EksCluster {
    const [roleArn, policies] = this.addRole('cluster', 'eks', ['AmazonEKSClusterPolicy']);
    const logs = { name: `/aws/eks/${name}/cluster`, retentionInDays: 90 };
    return new EksCluster(this, 'cluster', {
      name,
      version: '1.34',
      roleArn,
      vpcConfig: { subnetIds: SUBNETS, endpointPrivateAccess: true, endpointPublicAccess: true },
      accessConfig: { authenticationMode: 'API', bootstrapClusterCreatorAdminPermissions: false },
      bootstrapSelfManagedAddons: false,
      enabledClusterLogTypes: ['api', 'audit', 'authenticator'],
      dependsOn: [new CloudwatchLogGroup(this, 'logs', logs), ...policies],
    });
  }

  private addRole(id: string, service: string, policies: string[]): [string, ITerraformDependable[]] {
    const Principal = { Service: `${service}.amazonaws.com` };
    const Statement = [{ Effect: 'Allow', Principal, Action: 'sts:AssumeRole' }];
    const { arn, name } = new IamRole(this, `${id}-role`, {
      assumeRolePolicy: JSON.stringify({ Version: '2012-10-17', Statement }),
    });
    const attach = (policy: string): ITerraformDependable =>
      new IamRolePolicyAttachment(this, policy, {
        role: name,
        policyArn: `arn:${this.partition}:iam::aws:policy/${policy}`,
      });
    return [arn, policies.map(attach)];
  }

  private grantDeployer(): ITerraformDependable {
    const { arn } = new DataAwsCallerIdentity(this, 'caller');
    const { issuerArn } = new DataAwsIamSessionContext(this, 'session', { arn });
    const principal = { clusterName: this.clusterName, principalArn: issuerArn };
    return new EksAccessPolicyAssociation(this, 'admin', {
      ...principal,
      policyArn: `arn:${this.partition}:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy`,
      accessScope: { type: 'cluster' },
      dependsOn: [new EksAccessEntry(this, 'deployer', principal)],
    });
  }

  private addAddon(addonName: string, dependsOn?: ITerraformDependable[]): EksAddon {
    const query = { addonName, kubernetesVersion: '1.34' };
    const addonVersion = new DataAwsEksAddonVersion(this, `${addonName}-version`, query).version;
    return new EksAddon(this, addonName, {
      clusterName: this.clusterName,
      addonName,
      addonVersion,
      dependsOn,
    });
  }

  private userData({ script, amiId }: Group): string | undefined {
    if (script === undefined) return undefined;
    const part = (type: string, body: string): string => `--B\nContent-Type: ${type}\n\n${body}\n`;
    const text =
      'MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=B\n\n' +
      (amiId ? part('application/node.eks.aws', this.nodeConfig) : '') +
      `${part('text/x-shellscript', `#!/bin/bash\n${script}`)}--B--\n`;
    return amiId ? Fn.base64encode(text) : Buffer.from(text).toString('base64');
  }

  private addGroup(group: Group, role: string, link: Link, dependsOn: ITerraformDependable[]): EksNodeGroup {
    const { name, amiId } = group;
    const ebs = { volumeSize: 50, volumeType: 'gp3', encrypted: 'true', deleteOnTermination: 'true' };
    const template = new LaunchTemplate(this, `${name}-template`, {
      namePrefix: `${name}-`,
      imageId: amiId,
      userData: this.userData(group),
      blockDeviceMappings: [{ deviceName: '/dev/xvda', ebs }],
      metadataOptions: { httpEndpoint: 'enabled', httpTokens: 'required', httpPutResponseHopLimit: 1 },
      tagSpecifications: [{ resourceType: 'instance', tags: { Name: name } }],
    });
    const version = template.getStringAttribute('latest_version');
    const resource = new EksNodeGroup(this, name, {
      clusterName: this.clusterName,
      nodeGroupName: name,
      nodeRoleArn: role,
      subnetIds: SUBNETS,
      instanceTypes: ['m7i.large'],
      capacityType: 'ON_DEMAND',
      amiType: amiId ? undefined : 'AL2023_x86_64_STANDARD',
      version: amiId ? undefined : this.resource.version,
      launchTemplate: { id: template.id, version },
      scalingConfig: { minSize: 1, maxSize: 3, desiredSize: 1 },
      updateConfig: { maxUnavailable: 1 },
      labels: { team: name },
      lifecycle: { ignoreChanges: ['scaling_config[0].desired_size'] },
      dependsOn,
    });
    link.waitForNodes(name, resource, {
      labelSelector: `eks.amazonaws.com/nodegroup=${name}`,
      minCount: 1,
      triggers: { group: resource.arn, template: version },
    });
    return resource;
  }
}

const app = new App();
const stack = new TerraformStack(app, 'main');
new AwsProvider(stack, 'aws');
new KubereadyProvider(stack, 'kubeready');
for (const name of names('cluster', job.clusters)) new Cluster(stack, name);
app.synth();
