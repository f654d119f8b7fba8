import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { NamespaceV1 } from '@cdktf/provider-kubernetes/lib/namespace-v1';
import { ServiceAccountV1 } from '@cdktf/provider-kubernetes/lib/service-account-v1';
import { StorageClassV1 } from '@cdktf/provider-kubernetes/lib/storage-class-v1';
import { TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
import type { Construct } from 'constructs';
import { eks, TaintEffect } from '../lib';
import { ExampleNetwork } from './eks-network';

/** A platform team's cluster. Its inputs are Terraform variables, such as TF_VAR_admin_arn. */
export class EksProductionStack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    new AwsProvider(this, 'aws');
    const variable = (
      name: string,
      description: string,
      type = 'string',
      value?: unknown,
    ): TerraformVariable => new TerraformVariable(this, name, { description, type, default: value });
    const version = variable(
      'kubernetes_version',
      'Raise it by one to upgrade',
      'string',
      '1.33',
    ).stringValue;
    const allowedCidrs = variable('allowed_cidrs', 'The runner and the offices', 'list(string)').listValue;
    const admin = variable('admin_arn', "The platform team's role").stringValue;
    const developers = variable('developer_arn', "The application team's role").stringValue;
    const deletionProtection = variable('protect', 'Turn it off before a destroy', 'bool', true).booleanValue;

    const network = new ExampleNetwork(this, 'network');
    const cluster = new eks.Cluster(this, 'prod', {
      name: 'kubeready-prod',
      version,
      subnetIds: network.subnetIds,
      endpointAccess: eks.EndpointAccess.publicAndPrivate({
        allowedCidrs,
        allowedPrivateCidrs: [network.vpc.cidrBlock],
      }),
      serviceCidr: '192.168.0.0/16',
      secretsEncryption: eks.SecretsEncryption.newKey(),
      logs: { retentionDays: 365 },
      upgradePolicy: eks.UpgradePolicy.STANDARD,
      tags: { team: 'platform' },
    });
    // The underlying resources take whatever the props do not, such as a variable for a boolean.
    cluster.resource.deletionProtection = deletionProtection;

    cluster.grantAccess(admin, { policy: eks.AccessPolicy.CLUSTER_ADMIN });
    cluster.grantAccess(developers, {
      policy: eks.AccessPolicy.EDIT,
      namespaces: ['apps'],
      groups: ['developers'],
    });

    cluster.addAddon('vpc-cni', { role: eks.Role.create(), configuration: { enableNetworkPolicy: 'true' } });
    cluster.addAddon('aws-ebs-csi-driver');
    cluster.addAddon('eks-node-monitoring-agent');

    cluster.addNodeGroup('system', {
      instanceTypes: ['m7g.large'],
      minSize: 2,
      maxSize: 4,
      image: eks.NodeImage.bottlerocket({ architecture: eks.Architecture.ARM_64 }),
      taints: [{ key: 'CriticalAddonsOnly', effect: TaintEffect.NO_SCHEDULE }],
      nodeRepair: true,
    });
    cluster.addNodeGroup('gpu', {
      instanceTypes: ['g6.xlarge'],
      minSize: 0,
      maxSize: 4,
      disk: { sizeGib: 200 },
      taints: [{ key: 'nvidia.com/gpu', effect: TaintEffect.NO_SCHEDULE }],
      bootstrap: { beforeKubelet: ['sysctl -w vm.max_map_count=262144'] },
      holdWorkloads: false,
    });
    cluster.addSelfManagedNodeGroup('batch', {
      instanceTypes: ['m7i.xlarge', 'm6i.xlarge'],
      capacityType: eks.CapacityType.SPOT,
      minSize: 1,
      maxSize: 20,
      labels: { tier: 'batch' },
      bootstrap: { maxPods: 58 },
    });

    cluster.addPodIdentity('uploader', {
      namespace: 'apps',
      serviceAccount: 'uploader',
      role: eks.Role.create({ inlinePolicy: allow('s3:ListAllMyBuckets') }),
    });
    const reporter = cluster.addIrsaRole('reporter', {
      namespace: 'apps',
      serviceAccount: 'reporter',
      inlinePolicy: allow('cloudwatch:PutMetricData'),
    });

    const provider = cluster.kubernetesProvider;
    const { name: namespace } = new NamespaceV1(this, 'apps', { provider, metadata: { name: 'apps' } })
      .metadata;
    new ServiceAccountV1(this, 'reporter', {
      provider,
      metadata: { name: 'reporter', namespace, annotations: reporter.annotations },
    });
    new StorageClassV1(this, 'gp3', {
      provider,
      metadata: { name: 'gp3', annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' } },
      storageProvisioner: 'ebs.csi.aws.com',
      volumeBindingMode: 'WaitForFirstConsumer',
      parameters: { type: 'gp3', encrypted: 'true' },
    });

    new TerraformOutput(this, 'kubeconfig', { value: cluster.kubeconfig });
  }
}

function allow(action: string): string {
  return JSON.stringify({
    Version: '2012-10-17',
    Statement: [{ Effect: 'Allow', Action: action, Resource: '*' }],
  });
}
