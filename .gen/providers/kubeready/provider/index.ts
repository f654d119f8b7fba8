// https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface KubereadyProviderConfig {
  /**
  * A whole `kubeready_connection` resource.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#cluster KubereadyProvider#cluster}
  */
  readonly cluster?: KubereadyProviderCluster;
  /**
  * Secrets for the connection.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#credentials KubereadyProvider#credentials}
  */
  readonly credentials?: KubereadyProviderCredentials;
  /**
  * How long one outage is ridden out. The default is "10m".
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#timeout KubereadyProvider#timeout}
  */
  readonly timeout?: string;
  /**
  * Alias name
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#alias KubereadyProvider#alias}
  */
  readonly alias?: string;
}
export interface KubereadyProviderClusterEksAssumeRole {
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#duration KubereadyProvider#duration}
  */
  readonly duration?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#external_id KubereadyProvider#external_id}
  */
  readonly externalId?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#policy KubereadyProvider#policy}
  */
  readonly policy?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#policy_arns KubereadyProvider#policy_arns}
  */
  readonly policyArns?: string[];
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#role_arn KubereadyProvider#role_arn}
  */
  readonly roleArn?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#session_name KubereadyProvider#session_name}
  */
  readonly sessionName?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#source_identity KubereadyProvider#source_identity}
  */
  readonly sourceIdentity?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#tags KubereadyProvider#tags}
  */
  readonly tags?: { [key: string]: string };
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#transitive_tag_keys KubereadyProvider#transitive_tag_keys}
  */
  readonly transitiveTagKeys?: string[];
}

export function kubereadyProviderClusterEksAssumeRoleToTerraform(struct?: KubereadyProviderClusterEksAssumeRole | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    duration: cdktf.stringToTerraform(struct!.duration),
    external_id: cdktf.stringToTerraform(struct!.externalId),
    policy: cdktf.stringToTerraform(struct!.policy),
    policy_arns: cdktf.listMapper(cdktf.stringToTerraform, false)(struct!.policyArns),
    role_arn: cdktf.stringToTerraform(struct!.roleArn),
    session_name: cdktf.stringToTerraform(struct!.sessionName),
    source_identity: cdktf.stringToTerraform(struct!.sourceIdentity),
    tags: cdktf.hashMapper(cdktf.stringToTerraform)(struct!.tags),
    transitive_tag_keys: cdktf.listMapper(cdktf.stringToTerraform, false)(struct!.transitiveTagKeys),
  }
}


export function kubereadyProviderClusterEksAssumeRoleToHclTerraform(struct?: KubereadyProviderClusterEksAssumeRole | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    duration: {
      value: cdktf.stringToHclTerraform(struct!.duration),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    external_id: {
      value: cdktf.stringToHclTerraform(struct!.externalId),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    policy: {
      value: cdktf.stringToHclTerraform(struct!.policy),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    policy_arns: {
      value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct!.policyArns),
      isBlock: false,
      type: "list",
      storageClassType: "stringList",
    },
    role_arn: {
      value: cdktf.stringToHclTerraform(struct!.roleArn),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    session_name: {
      value: cdktf.stringToHclTerraform(struct!.sessionName),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    source_identity: {
      value: cdktf.stringToHclTerraform(struct!.sourceIdentity),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    tags: {
      value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(struct!.tags),
      isBlock: false,
      type: "map",
      storageClassType: "stringMap",
    },
    transitive_tag_keys: {
      value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct!.transitiveTagKeys),
      isBlock: false,
      type: "list",
      storageClassType: "stringList",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export interface KubereadyProviderClusterEksWebIdentity {
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#duration KubereadyProvider#duration}
  */
  readonly duration?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#policy KubereadyProvider#policy}
  */
  readonly policy?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#policy_arns KubereadyProvider#policy_arns}
  */
  readonly policyArns?: string[];
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#role_arn KubereadyProvider#role_arn}
  */
  readonly roleArn?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#session_name KubereadyProvider#session_name}
  */
  readonly sessionName?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#token_file KubereadyProvider#token_file}
  */
  readonly tokenFile?: string;
}

export function kubereadyProviderClusterEksWebIdentityToTerraform(struct?: KubereadyProviderClusterEksWebIdentity | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    duration: cdktf.stringToTerraform(struct!.duration),
    policy: cdktf.stringToTerraform(struct!.policy),
    policy_arns: cdktf.listMapper(cdktf.stringToTerraform, false)(struct!.policyArns),
    role_arn: cdktf.stringToTerraform(struct!.roleArn),
    session_name: cdktf.stringToTerraform(struct!.sessionName),
    token_file: cdktf.stringToTerraform(struct!.tokenFile),
  }
}


export function kubereadyProviderClusterEksWebIdentityToHclTerraform(struct?: KubereadyProviderClusterEksWebIdentity | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    duration: {
      value: cdktf.stringToHclTerraform(struct!.duration),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    policy: {
      value: cdktf.stringToHclTerraform(struct!.policy),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    policy_arns: {
      value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct!.policyArns),
      isBlock: false,
      type: "list",
      storageClassType: "stringList",
    },
    role_arn: {
      value: cdktf.stringToHclTerraform(struct!.roleArn),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    session_name: {
      value: cdktf.stringToHclTerraform(struct!.sessionName),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    token_file: {
      value: cdktf.stringToHclTerraform(struct!.tokenFile),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export interface KubereadyProviderClusterEks {
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#assume_role KubereadyProvider#assume_role}
  */
  readonly assumeRole?: KubereadyProviderClusterEksAssumeRole[] | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#ca_bundle_file KubereadyProvider#ca_bundle_file}
  */
  readonly caBundleFile?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#cluster_name KubereadyProvider#cluster_name}
  */
  readonly clusterName?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#profile KubereadyProvider#profile}
  */
  readonly profile?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#proxy_url KubereadyProvider#proxy_url}
  */
  readonly proxyUrl?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#region KubereadyProvider#region}
  */
  readonly region?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#shared_config_file KubereadyProvider#shared_config_file}
  */
  readonly sharedConfigFile?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#shared_credentials_file KubereadyProvider#shared_credentials_file}
  */
  readonly sharedCredentialsFile?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#sts_endpoint KubereadyProvider#sts_endpoint}
  */
  readonly stsEndpoint?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#sts_region KubereadyProvider#sts_region}
  */
  readonly stsRegion?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#use_fips_endpoint KubereadyProvider#use_fips_endpoint}
  */
  readonly useFipsEndpoint?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#web_identity KubereadyProvider#web_identity}
  */
  readonly webIdentity?: KubereadyProviderClusterEksWebIdentity;
}

export function kubereadyProviderClusterEksToTerraform(struct?: KubereadyProviderClusterEks | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    assume_role: cdktf.listMapper(kubereadyProviderClusterEksAssumeRoleToTerraform, false)(struct!.assumeRole),
    ca_bundle_file: cdktf.stringToTerraform(struct!.caBundleFile),
    cluster_name: cdktf.stringToTerraform(struct!.clusterName),
    profile: cdktf.stringToTerraform(struct!.profile),
    proxy_url: cdktf.stringToTerraform(struct!.proxyUrl),
    region: cdktf.stringToTerraform(struct!.region),
    shared_config_file: cdktf.stringToTerraform(struct!.sharedConfigFile),
    shared_credentials_file: cdktf.stringToTerraform(struct!.sharedCredentialsFile),
    sts_endpoint: cdktf.stringToTerraform(struct!.stsEndpoint),
    sts_region: cdktf.stringToTerraform(struct!.stsRegion),
    use_fips_endpoint: cdktf.booleanToTerraform(struct!.useFipsEndpoint),
    web_identity: kubereadyProviderClusterEksWebIdentityToTerraform(struct!.webIdentity),
  }
}


export function kubereadyProviderClusterEksToHclTerraform(struct?: KubereadyProviderClusterEks | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    assume_role: {
      value: cdktf.listMapperHcl(kubereadyProviderClusterEksAssumeRoleToHclTerraform, false)(struct!.assumeRole),
      isBlock: true,
      type: "list",
      storageClassType: "KubereadyProviderClusterEksAssumeRoleList",
    },
    ca_bundle_file: {
      value: cdktf.stringToHclTerraform(struct!.caBundleFile),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    cluster_name: {
      value: cdktf.stringToHclTerraform(struct!.clusterName),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    profile: {
      value: cdktf.stringToHclTerraform(struct!.profile),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    proxy_url: {
      value: cdktf.stringToHclTerraform(struct!.proxyUrl),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    region: {
      value: cdktf.stringToHclTerraform(struct!.region),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    shared_config_file: {
      value: cdktf.stringToHclTerraform(struct!.sharedConfigFile),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    shared_credentials_file: {
      value: cdktf.stringToHclTerraform(struct!.sharedCredentialsFile),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    sts_endpoint: {
      value: cdktf.stringToHclTerraform(struct!.stsEndpoint),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    sts_region: {
      value: cdktf.stringToHclTerraform(struct!.stsRegion),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    use_fips_endpoint: {
      value: cdktf.booleanToHclTerraform(struct!.useFipsEndpoint),
      isBlock: false,
      type: "simple",
      storageClassType: "boolean",
    },
    web_identity: {
      value: kubereadyProviderClusterEksWebIdentityToHclTerraform(struct!.webIdentity),
      isBlock: true,
      type: "struct",
      storageClassType: "KubereadyProviderClusterEksWebIdentity",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export interface KubereadyProviderClusterExec {
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#api_version KubereadyProvider#api_version}
  */
  readonly apiVersion?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#args KubereadyProvider#args}
  */
  readonly args?: string[];
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#command KubereadyProvider#command}
  */
  readonly command?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#env KubereadyProvider#env}
  */
  readonly env?: { [key: string]: string };
}

export function kubereadyProviderClusterExecToTerraform(struct?: KubereadyProviderClusterExec | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    api_version: cdktf.stringToTerraform(struct!.apiVersion),
    args: cdktf.listMapper(cdktf.stringToTerraform, false)(struct!.args),
    command: cdktf.stringToTerraform(struct!.command),
    env: cdktf.hashMapper(cdktf.stringToTerraform)(struct!.env),
  }
}


export function kubereadyProviderClusterExecToHclTerraform(struct?: KubereadyProviderClusterExec | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    api_version: {
      value: cdktf.stringToHclTerraform(struct!.apiVersion),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    args: {
      value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct!.args),
      isBlock: false,
      type: "list",
      storageClassType: "stringList",
    },
    command: {
      value: cdktf.stringToHclTerraform(struct!.command),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    env: {
      value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(struct!.env),
      isBlock: false,
      type: "map",
      storageClassType: "stringMap",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export interface KubereadyProviderClusterGke {
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#iam_credentials_endpoint KubereadyProvider#iam_credentials_endpoint}
  */
  readonly iamCredentialsEndpoint?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#impersonate_service_account KubereadyProvider#impersonate_service_account}
  */
  readonly impersonateServiceAccount?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#impersonate_service_account_delegates KubereadyProvider#impersonate_service_account_delegates}
  */
  readonly impersonateServiceAccountDelegates?: string[];
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#scopes KubereadyProvider#scopes}
  */
  readonly scopes?: string[];
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#universe_domain KubereadyProvider#universe_domain}
  */
  readonly universeDomain?: string;
}

export function kubereadyProviderClusterGkeToTerraform(struct?: KubereadyProviderClusterGke | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    iam_credentials_endpoint: cdktf.stringToTerraform(struct!.iamCredentialsEndpoint),
    impersonate_service_account: cdktf.stringToTerraform(struct!.impersonateServiceAccount),
    impersonate_service_account_delegates: cdktf.listMapper(cdktf.stringToTerraform, false)(struct!.impersonateServiceAccountDelegates),
    scopes: cdktf.listMapper(cdktf.stringToTerraform, false)(struct!.scopes),
    universe_domain: cdktf.stringToTerraform(struct!.universeDomain),
  }
}


export function kubereadyProviderClusterGkeToHclTerraform(struct?: KubereadyProviderClusterGke | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    iam_credentials_endpoint: {
      value: cdktf.stringToHclTerraform(struct!.iamCredentialsEndpoint),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    impersonate_service_account: {
      value: cdktf.stringToHclTerraform(struct!.impersonateServiceAccount),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    impersonate_service_account_delegates: {
      value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct!.impersonateServiceAccountDelegates),
      isBlock: false,
      type: "list",
      storageClassType: "stringList",
    },
    scopes: {
      value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct!.scopes),
      isBlock: false,
      type: "list",
      storageClassType: "stringList",
    },
    universe_domain: {
      value: cdktf.stringToHclTerraform(struct!.universeDomain),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export interface KubereadyProviderCluster {
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#allow_replacement KubereadyProvider#allow_replacement}
  */
  readonly allowReplacement?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#ca_certificate KubereadyProvider#ca_certificate}
  */
  readonly caCertificate?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#client_certificate KubereadyProvider#client_certificate}
  */
  readonly clientCertificate?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#client_key KubereadyProvider#client_key}
  */
  readonly clientKey?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#cluster_id KubereadyProvider#cluster_id}
  */
  readonly clusterId?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#current KubereadyProvider#current}
  */
  readonly current?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#eks KubereadyProvider#eks}
  */
  readonly eks?: KubereadyProviderClusterEks;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#endpoints KubereadyProvider#endpoints}
  */
  readonly endpoints?: string[];
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#exec KubereadyProvider#exec}
  */
  readonly exec?: KubereadyProviderClusterExec;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#gke KubereadyProvider#gke}
  */
  readonly gke?: KubereadyProviderClusterGke;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#name KubereadyProvider#name}
  */
  readonly name?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#previous KubereadyProvider#previous}
  */
  readonly previous?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#proxy_url KubereadyProvider#proxy_url}
  */
  readonly proxyUrl?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#tls_server_name KubereadyProvider#tls_server_name}
  */
  readonly tlsServerName?: string;
  /**
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#token_env KubereadyProvider#token_env}
  */
  readonly tokenEnv?: string;
}

export function kubereadyProviderClusterToTerraform(struct?: KubereadyProviderCluster | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    allow_replacement: cdktf.booleanToTerraform(struct!.allowReplacement),
    ca_certificate: cdktf.stringToTerraform(struct!.caCertificate),
    client_certificate: cdktf.stringToTerraform(struct!.clientCertificate),
    client_key: cdktf.stringToTerraform(struct!.clientKey),
    cluster_id: cdktf.stringToTerraform(struct!.clusterId),
    current: cdktf.stringToTerraform(struct!.current),
    eks: kubereadyProviderClusterEksToTerraform(struct!.eks),
    endpoints: cdktf.listMapper(cdktf.stringToTerraform, false)(struct!.endpoints),
    exec: kubereadyProviderClusterExecToTerraform(struct!.exec),
    gke: kubereadyProviderClusterGkeToTerraform(struct!.gke),
    name: cdktf.stringToTerraform(struct!.name),
    previous: cdktf.stringToTerraform(struct!.previous),
    proxy_url: cdktf.stringToTerraform(struct!.proxyUrl),
    tls_server_name: cdktf.stringToTerraform(struct!.tlsServerName),
    token_env: cdktf.stringToTerraform(struct!.tokenEnv),
  }
}


export function kubereadyProviderClusterToHclTerraform(struct?: KubereadyProviderCluster | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    allow_replacement: {
      value: cdktf.booleanToHclTerraform(struct!.allowReplacement),
      isBlock: false,
      type: "simple",
      storageClassType: "boolean",
    },
    ca_certificate: {
      value: cdktf.stringToHclTerraform(struct!.caCertificate),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    client_certificate: {
      value: cdktf.stringToHclTerraform(struct!.clientCertificate),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    client_key: {
      value: cdktf.stringToHclTerraform(struct!.clientKey),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    cluster_id: {
      value: cdktf.stringToHclTerraform(struct!.clusterId),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    current: {
      value: cdktf.stringToHclTerraform(struct!.current),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    eks: {
      value: kubereadyProviderClusterEksToHclTerraform(struct!.eks),
      isBlock: true,
      type: "struct",
      storageClassType: "KubereadyProviderClusterEks",
    },
    endpoints: {
      value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct!.endpoints),
      isBlock: false,
      type: "list",
      storageClassType: "stringList",
    },
    exec: {
      value: kubereadyProviderClusterExecToHclTerraform(struct!.exec),
      isBlock: true,
      type: "struct",
      storageClassType: "KubereadyProviderClusterExec",
    },
    gke: {
      value: kubereadyProviderClusterGkeToHclTerraform(struct!.gke),
      isBlock: true,
      type: "struct",
      storageClassType: "KubereadyProviderClusterGke",
    },
    name: {
      value: cdktf.stringToHclTerraform(struct!.name),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    previous: {
      value: cdktf.stringToHclTerraform(struct!.previous),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    proxy_url: {
      value: cdktf.stringToHclTerraform(struct!.proxyUrl),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    tls_server_name: {
      value: cdktf.stringToHclTerraform(struct!.tlsServerName),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    token_env: {
      value: cdktf.stringToHclTerraform(struct!.tokenEnv),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export interface KubereadyProviderCredentials {
  /**
  * An AWS access key id, for `eks`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#aws_access_key KubereadyProvider#aws_access_key}
  */
  readonly awsAccessKey?: string;
  /**
  * Its secret key.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#aws_secret_key KubereadyProvider#aws_secret_key}
  */
  readonly awsSecretKey?: string;
  /**
  * Its session token.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#aws_session_token KubereadyProvider#aws_session_token}
  */
  readonly awsSessionToken?: string;
  /**
  * The OIDC token for `eks.web_identity`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#aws_web_identity_token KubereadyProvider#aws_web_identity_token}
  */
  readonly awsWebIdentityToken?: string;
  /**
  * Secret environment variables for `exec`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#exec_env KubereadyProvider#exec_env}
  */
  readonly execEnv?: { [key: string]: string };
  /**
  * A Google OAuth access token, for `gke`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#google_access_token KubereadyProvider#google_access_token}
  */
  readonly googleAccessToken?: string;
  /**
  * A Google credentials file or its content, for `gke`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#google_credentials KubereadyProvider#google_credentials}
  */
  readonly googleCredentials?: string;
  /**
  * A bearer token.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#token KubereadyProvider#token}
  */
  readonly token?: string;
}

export function kubereadyProviderCredentialsToTerraform(struct?: KubereadyProviderCredentials | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    aws_access_key: cdktf.stringToTerraform(struct!.awsAccessKey),
    aws_secret_key: cdktf.stringToTerraform(struct!.awsSecretKey),
    aws_session_token: cdktf.stringToTerraform(struct!.awsSessionToken),
    aws_web_identity_token: cdktf.stringToTerraform(struct!.awsWebIdentityToken),
    exec_env: cdktf.hashMapper(cdktf.stringToTerraform)(struct!.execEnv),
    google_access_token: cdktf.stringToTerraform(struct!.googleAccessToken),
    google_credentials: cdktf.stringToTerraform(struct!.googleCredentials),
    token: cdktf.stringToTerraform(struct!.token),
  }
}


export function kubereadyProviderCredentialsToHclTerraform(struct?: KubereadyProviderCredentials | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    aws_access_key: {
      value: cdktf.stringToHclTerraform(struct!.awsAccessKey),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    aws_secret_key: {
      value: cdktf.stringToHclTerraform(struct!.awsSecretKey),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    aws_session_token: {
      value: cdktf.stringToHclTerraform(struct!.awsSessionToken),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    aws_web_identity_token: {
      value: cdktf.stringToHclTerraform(struct!.awsWebIdentityToken),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    exec_env: {
      value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(struct!.execEnv),
      isBlock: false,
      type: "map",
      storageClassType: "stringMap",
    },
    google_access_token: {
      value: cdktf.stringToHclTerraform(struct!.googleAccessToken),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    google_credentials: {
      value: cdktf.stringToHclTerraform(struct!.googleCredentials),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    token: {
      value: cdktf.stringToHclTerraform(struct!.token),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}


/**
* Represents a {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs kubeready}
*/
export class KubereadyProvider extends cdktf.TerraformProvider {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "kubeready";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a KubereadyProvider resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the KubereadyProvider to import
  * @param importFromId The id of the existing KubereadyProvider that should be imported. Refer to the {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the KubereadyProvider to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "kubeready", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs kubeready} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options KubereadyProviderConfig = {}
  */
  public constructor(scope: Construct, id: string, config: KubereadyProviderConfig = {}) {
    super(scope, id, {
      terraformResourceType: 'kubeready',
      terraformGeneratorMetadata: {
        providerName: 'kubeready',
        providerVersion: '0.0.1',
        providerVersionConstraint: '0.0.1'
      },
      terraformProviderSource: 'kubeready.internal/bundled/kubeready'
    });
    this._cluster = config.cluster;
    this._credentials = config.credentials;
    this._timeout = config.timeout;
    this._alias = config.alias;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // cluster - computed: false, optional: true, required: false
  private _cluster?: KubereadyProviderCluster; 
  public get cluster() {
    return this._cluster;
  }
  public set cluster(value: KubereadyProviderCluster | undefined) {
    this._cluster = value;
  }
  public resetCluster() {
    this._cluster = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get clusterInput() {
    return this._cluster;
  }

  // credentials - computed: false, optional: true, required: false
  private _credentials?: KubereadyProviderCredentials; 
  public get credentials() {
    return this._credentials;
  }
  public set credentials(value: KubereadyProviderCredentials | undefined) {
    this._credentials = value;
  }
  public resetCredentials() {
    this._credentials = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get credentialsInput() {
    return this._credentials;
  }

  // timeout - computed: false, optional: true, required: false
  private _timeout?: string; 
  public get timeout() {
    return this._timeout;
  }
  public set timeout(value: string | undefined) {
    this._timeout = value;
  }
  public resetTimeout() {
    this._timeout = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get timeoutInput() {
    return this._timeout;
  }

  // alias - computed: false, optional: true, required: false
  private _alias?: string; 
  public get alias() {
    return this._alias;
  }
  public set alias(value: string | undefined) {
    this._alias = value;
  }
  public resetAlias() {
    this._alias = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get aliasInput() {
    return this._alias;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      cluster: kubereadyProviderClusterToTerraform(this._cluster),
      credentials: kubereadyProviderCredentialsToTerraform(this._credentials),
      timeout: cdktf.stringToTerraform(this._timeout),
      alias: cdktf.stringToTerraform(this._alias),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      cluster: {
        value: kubereadyProviderClusterToHclTerraform(this._cluster),
        isBlock: true,
        type: "struct",
        storageClassType: "KubereadyProviderCluster",
      },
      credentials: {
        value: kubereadyProviderCredentialsToHclTerraform(this._credentials),
        isBlock: true,
        type: "struct",
        storageClassType: "KubereadyProviderCredentials",
      },
      timeout: {
        value: cdktf.stringToHclTerraform(this._timeout),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      alias: {
        value: cdktf.stringToHclTerraform(this._alias),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
