import type { CloudwatchLogGroup } from '@cdktf/provider-aws/lib/cloudwatch-log-group';
import type { EksCluster, EksClusterAccessConfig } from '@cdktf/provider-aws/lib/eks-cluster';
import type { KmsKey } from '@cdktf/provider-aws/lib/kms-key';
import { Token } from 'cdktf';
import type { Construct } from 'constructs';
import { Input } from '../terraform/input';
import { optionalLiteral } from '../terraform/literal';
import type { Account } from './account';
import { aws } from './bindings';
import { LogType, UpgradePolicy, type ClusterProps, type LogOptions } from './cluster-props';
import { modesOf, type ClusterFacts } from './facts';
import { KEY_ARN, OIDC_PROVIDER_ARN, VERSION } from './formats';
import { AuthenticationMode } from './iam/access-options';
import { ProvidedRole } from './iam/provided-role';
import { Role } from './iam/role';
import { isOpenToAll, serviceNetwork, vpcConfig } from './network';
import type { SecretsEncryption } from './secrets-encryption';

const RETENTION_DAYS = [
  0, 1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653,
];

const JOB = {
  prop: 'role',
  purpose: 'cluster',
  trust: { Principal: { Service: 'eks.amazonaws.com' }, Action: ['sts:AssumeRole', 'sts:TagSession'] },
  policies: ['AmazonEKSClusterPolicy'],
};

/** The `aws_eks_cluster`, and what must exist before it. */
export class ControlPlane {
  readonly resource: EksCluster;
  readonly role: ProvidedRole;
  readonly facts: ClusterFacts;
  readonly isOpenToAll: boolean;
  readonly grantsDeployer: boolean;
  key?: KmsKey;
  logGroup?: CloudwatchLogGroup;
  private readonly input: Input;

  constructor(
    private readonly scope: Construct,
    private readonly account: Account,
    props: ClusterProps,
  ) {
    const input = (this.input = new Input(scope));
    const version = input.required('version', props.version, VERSION);
    const network = vpcConfig(input, props);
    const accessConfig = this.accessConfig(props);
    this.isOpenToAll = isOpenToAll(network);
    this.grantsDeployer = props.deployerAccess ?? !accessConfig.bootstrapClusterCreatorAdminPermissions;
    this.role = new ProvidedRole(scope, 'Role', account, props.role ?? Role.create(), JOB);
    const keyArn = props.secretsEncryption && this.provideKey(props.secretsEncryption);
    const enabledClusterLogTypes = this.provideLogs(props.logs ?? {});
    const supportType = input.member(
      'upgradePolicy',
      props.upgradePolicy ?? UpgradePolicy.EXTENDED,
      UpgradePolicy,
    );

    const resource = new (aws('eks-cluster').EksCluster)(scope, 'Resource', {
      ...account.tagged(),
      name: account.clusterName,
      version,
      roleArn: this.role.arn,
      vpcConfig: network,
      kubernetesNetworkConfig: serviceNetwork(input, props),
      accessConfig,
      bootstrapSelfManagedAddons: props.bootstrapSelfManagedAddons ?? false,
      encryptionConfig: keyArn ? { resources: ['secrets'], provider: { keyArn } } : undefined,
      enabledClusterLogTypes,
      upgradePolicy: { supportType },
      deletionProtection: props.deletionProtection ?? false,
      // Otherwise EKS makes the log group first, with no retention, and leaves it behind.
      dependsOn: this.logGroup && [this.logGroup],
      // EKS never reports these two, so after an import the provider would replace the cluster over them.
      lifecycle: {
        ignoreChanges: [
          'bootstrap_self_managed_addons',
          'access_config[0].bootstrap_cluster_creator_admin_permissions',
        ],
      },
    });
    this.role.usedBy(resource);
    this.resource = resource;

    const modes = modesOf(scope, props);
    this.facts = {
      name: resource.id,
      endpoint: resource.endpoint,
      certificateAuthority: resource.certificateAuthority.get(0).data,
      isOurs: true,
      ...modes,
      version,
      runningVersion: resource.version,
      serviceCidr: resource.kubernetesNetworkConfig[modes.isIpv6 ? 'serviceIpv6Cidr' : 'serviceIpv4Cidr'],
      subnetIds: props.subnetIds,
      clusterSecurityGroupId: resource.vpcConfig.clusterSecurityGroupId,
      oidcIssuerUrl: resource.identity.get(0).oidc.get(0).issuer,
      oidcProviderArn: input.optional('oidcProviderArn', props.oidcProviderArn, OIDC_PROVIDER_ARN),
    };
  }

  private accessConfig(props: ClusterProps): EksClusterAccessConfig {
    const { input } = this;
    const mode = props.authenticationMode ?? AuthenticationMode.API;
    const isLegacy = mode === AuthenticationMode.CONFIG_MAP;
    const { bootstrapCreatorAdmin = isLegacy, deployerAccess } = props;
    if (isLegacy && (!bootstrapCreatorAdmin || deployerAccess)) {
      throw input.problem(
        'authenticationMode is CONFIG_MAP, where EKS always makes the creator an administrator and there are ' +
          'no access entries. Leave out bootstrapCreatorAdmin and deployerAccess, or use API_AND_CONFIG_MAP.',
      );
    }
    if (bootstrapCreatorAdmin && deployerAccess) {
      throw input.problem(
        'bootstrapCreatorAdmin and deployerAccess would each give the deployer an entry. Keep one.',
      );
    }
    return { authenticationMode: mode, bootstrapClusterCreatorAdminPermissions: bootstrapCreatorAdmin };
  }

  private provideKey({ keyArn, options }: SecretsEncryption): string {
    const { input, account } = this;
    if (options) {
      this.key = new (aws('kms-key').KmsKey)(this.scope, 'Key', {
        ...account.tagged(),
        description: `Kubernetes data of the EKS cluster ${account.clusterName}`,
        enableKeyRotation: true,
        deletionWindowInDays: input.integer(
          'secretsEncryption.deletionWindowDays',
          options.deletionWindowDays,
          7,
          30,
        ),
        policy: optionalLiteral(options.policy?.trim()),
      });
    }
    const arn = this.key?.arn ?? input.required('secretsEncryption', keyArn!, KEY_ARN);
    const Action = ['kms:Encrypt', 'kms:Decrypt', 'kms:DescribeKey', 'kms:ListGrants'];
    this.role.grantStatements('SecretsEncryption', [{ Action, Resource: arn }]);
    return arn;
  }

  private provideLogs(logs: LogOptions): string[] {
    const { input, account } = this;
    const { types = [LogType.API, LogType.AUDIT, LogType.AUTHENTICATOR], retentionDays = 90 } = logs;
    const enabled = input.members('logs.types', types, LogType);
    if (enabled.length === 0) {
      if (logs.retentionDays === undefined && logs.kmsKeyArn === undefined) return enabled;
      throw input.problem(
        'logs.types is empty, so there is no log group to set up. List a type, or give only types.',
      );
    }
    if (!Token.isUnresolved(retentionDays) && !RETENTION_DAYS.includes(retentionDays)) {
      throw input.wrong('logs.retentionDays', retentionDays, `one of ${RETENTION_DAYS.join(', ')}`);
    }
    this.logGroup = new (aws('cloudwatch-log-group').CloudwatchLogGroup)(this.scope, 'Logs', {
      ...account.tagged(),
      name: `/aws/eks/${account.clusterName}/cluster`,
      retentionInDays: retentionDays,
      kmsKeyId: input.optional('logs.kmsKeyArn', logs.kmsKeyArn, KEY_ARN),
    });
    return enabled;
  }
}
