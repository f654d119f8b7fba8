// https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface ConnectionConfig extends cdktf.TerraformMetaArguments {
  /**
  * Let a plan replace the cluster although it holds objects, and make them all anew.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#allow_replacement Connection#allow_replacement}
  */
  readonly allowReplacement?: boolean | cdktf.IResolvable;
  /**
  * The cluster's CA, as PEM or base64 PEM. Omit it for public roots.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#ca_certificate Connection#ca_certificate}
  */
  readonly caCertificate?: string;
  /**
  * A client certificate, as PEM or base64 PEM.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#client_certificate Connection#client_certificate}
  */
  readonly clientCertificate?: string;
  /**
  * The key of the client certificate, as PEM or base64 PEM.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#client_key Connection#client_key}
  */
  readonly clientKey?: string;
  /**
  * The id of the resource that creates the cluster. While it is unknown, the cluster is being replaced.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#cluster_id Connection#cluster_id}
  */
  readonly clusterId?: string;
  /**
  * Sign EKS tokens.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#eks Connection#eks}
  */
  readonly eks?: ConnectionEks;
  /**
  * The addresses of the API server. The first that is ready is used.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#endpoints Connection#endpoints}
  */
  readonly endpoints: string[];
  /**
  * Run a client-go credential plugin.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#exec Connection#exec}
  */
  readonly exec?: ConnectionExec;
  /**
  * Use Google credentials.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#gke Connection#gke}
  */
  readonly gke?: ConnectionGke;
  /**
  * What messages call the cluster. The default is its first endpoint.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#name Connection#name}
  */
  readonly name?: string;
  /**
  * An http, https or socks5 proxy. The default is HTTPS_PROXY with NO_PROXY.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#proxy_url Connection#proxy_url}
  */
  readonly proxyUrl?: string;
  /**
  * The name to expect in the server's certificate. The default is the endpoint's host.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#tls_server_name Connection#tls_server_name}
  */
  readonly tlsServerName?: string;
  /**
  * The environment variable that holds a bearer token.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#token_env Connection#token_env}
  */
  readonly tokenEnv?: string;
}
export interface ConnectionEksAssumeRole {
  /**
  * How long the session lasts, such as "1h".
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#duration Connection#duration}
  */
  readonly duration?: string;
  /**
  * The external id that the role asks for.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#external_id Connection#external_id}
  */
  readonly externalId?: string;
  /**
  * A session policy, as JSON.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#policy Connection#policy}
  */
  readonly policy?: string;
  /**
  * Managed session policies.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#policy_arns Connection#policy_arns}
  */
  readonly policyArns?: string[];
  /**
  * The role to assume.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#role_arn Connection#role_arn}
  */
  readonly roleArn: string;
  /**
  * The session name.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#session_name Connection#session_name}
  */
  readonly sessionName?: string;
  /**
  * The source identity.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#source_identity Connection#source_identity}
  */
  readonly sourceIdentity?: string;
  /**
  * Session tags.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#tags Connection#tags}
  */
  readonly tags?: { [key: string]: string };
  /**
  * The session tags that pass on to the next role.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#transitive_tag_keys Connection#transitive_tag_keys}
  */
  readonly transitiveTagKeys?: string[];
}

export function connectionEksAssumeRoleToTerraform(struct?: ConnectionEksAssumeRole | cdktf.IResolvable): any {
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


export function connectionEksAssumeRoleToHclTerraform(struct?: ConnectionEksAssumeRole | cdktf.IResolvable): any {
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

export class ConnectionEksAssumeRoleOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  * @param complexObjectIndex the index of this item in the list
  * @param complexObjectIsFromSet whether the list is wrapping a set (will add tolist() to be able to access an item via an index)
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean) {
    super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
  }

  public get internalValue(): ConnectionEksAssumeRole | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._duration !== undefined) {
      hasAnyValues = true;
      internalValueResult.duration = this._duration;
    }
    if (this._externalId !== undefined) {
      hasAnyValues = true;
      internalValueResult.externalId = this._externalId;
    }
    if (this._policy !== undefined) {
      hasAnyValues = true;
      internalValueResult.policy = this._policy;
    }
    if (this._policyArns !== undefined) {
      hasAnyValues = true;
      internalValueResult.policyArns = this._policyArns;
    }
    if (this._roleArn !== undefined) {
      hasAnyValues = true;
      internalValueResult.roleArn = this._roleArn;
    }
    if (this._sessionName !== undefined) {
      hasAnyValues = true;
      internalValueResult.sessionName = this._sessionName;
    }
    if (this._sourceIdentity !== undefined) {
      hasAnyValues = true;
      internalValueResult.sourceIdentity = this._sourceIdentity;
    }
    if (this._tags !== undefined) {
      hasAnyValues = true;
      internalValueResult.tags = this._tags;
    }
    if (this._transitiveTagKeys !== undefined) {
      hasAnyValues = true;
      internalValueResult.transitiveTagKeys = this._transitiveTagKeys;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: ConnectionEksAssumeRole | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._duration = undefined;
      this._externalId = undefined;
      this._policy = undefined;
      this._policyArns = undefined;
      this._roleArn = undefined;
      this._sessionName = undefined;
      this._sourceIdentity = undefined;
      this._tags = undefined;
      this._transitiveTagKeys = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._duration = value.duration;
      this._externalId = value.externalId;
      this._policy = value.policy;
      this._policyArns = value.policyArns;
      this._roleArn = value.roleArn;
      this._sessionName = value.sessionName;
      this._sourceIdentity = value.sourceIdentity;
      this._tags = value.tags;
      this._transitiveTagKeys = value.transitiveTagKeys;
    }
  }

  // duration - computed: false, optional: true, required: false
  private _duration?: string; 
  public get duration() {
    return this.getStringAttribute('duration');
  }
  public set duration(value: string) {
    this._duration = value;
  }
  public resetDuration() {
    this._duration = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get durationInput() {
    return this._duration;
  }

  // external_id - computed: false, optional: true, required: false
  private _externalId?: string; 
  public get externalId() {
    return this.getStringAttribute('external_id');
  }
  public set externalId(value: string) {
    this._externalId = value;
  }
  public resetExternalId() {
    this._externalId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get externalIdInput() {
    return this._externalId;
  }

  // policy - computed: false, optional: true, required: false
  private _policy?: string; 
  public get policy() {
    return this.getStringAttribute('policy');
  }
  public set policy(value: string) {
    this._policy = value;
  }
  public resetPolicy() {
    this._policy = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get policyInput() {
    return this._policy;
  }

  // policy_arns - computed: false, optional: true, required: false
  private _policyArns?: string[]; 
  public get policyArns() {
    return this.getListAttribute('policy_arns');
  }
  public set policyArns(value: string[]) {
    this._policyArns = value;
  }
  public resetPolicyArns() {
    this._policyArns = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get policyArnsInput() {
    return this._policyArns;
  }

  // role_arn - computed: false, optional: false, required: true
  private _roleArn?: string; 
  public get roleArn() {
    return this.getStringAttribute('role_arn');
  }
  public set roleArn(value: string) {
    this._roleArn = value;
  }
  // Temporarily expose input value. Use with caution.
  public get roleArnInput() {
    return this._roleArn;
  }

  // session_name - computed: false, optional: true, required: false
  private _sessionName?: string; 
  public get sessionName() {
    return this.getStringAttribute('session_name');
  }
  public set sessionName(value: string) {
    this._sessionName = value;
  }
  public resetSessionName() {
    this._sessionName = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get sessionNameInput() {
    return this._sessionName;
  }

  // source_identity - computed: false, optional: true, required: false
  private _sourceIdentity?: string; 
  public get sourceIdentity() {
    return this.getStringAttribute('source_identity');
  }
  public set sourceIdentity(value: string) {
    this._sourceIdentity = value;
  }
  public resetSourceIdentity() {
    this._sourceIdentity = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get sourceIdentityInput() {
    return this._sourceIdentity;
  }

  // tags - computed: false, optional: true, required: false
  private _tags?: { [key: string]: string }; 
  public get tags() {
    return this.getStringMapAttribute('tags');
  }
  public set tags(value: { [key: string]: string }) {
    this._tags = value;
  }
  public resetTags() {
    this._tags = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get tagsInput() {
    return this._tags;
  }

  // transitive_tag_keys - computed: false, optional: true, required: false
  private _transitiveTagKeys?: string[]; 
  public get transitiveTagKeys() {
    return this.getListAttribute('transitive_tag_keys');
  }
  public set transitiveTagKeys(value: string[]) {
    this._transitiveTagKeys = value;
  }
  public resetTransitiveTagKeys() {
    this._transitiveTagKeys = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get transitiveTagKeysInput() {
    return this._transitiveTagKeys;
  }
}

export class ConnectionEksAssumeRoleList extends cdktf.ComplexList {
  public internalValue? : ConnectionEksAssumeRole[] | cdktf.IResolvable

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  * @param wrapsSet whether the list is wrapping a set (will add tolist() to be able to access an item via an index)
  */
  constructor(protected terraformResource: cdktf.IInterpolatingParent, protected terraformAttribute: string, protected wrapsSet: boolean) {
    super(terraformResource, terraformAttribute, wrapsSet)
  }

  /**
  * @param index the index of the item to return
  */
  public get(index: number): ConnectionEksAssumeRoleOutputReference {
    return new ConnectionEksAssumeRoleOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
  }
}
export interface ConnectionEksWebIdentity {
  /**
  * How long the session lasts, such as "1h".
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#duration Connection#duration}
  */
  readonly duration?: string;
  /**
  * A session policy, as JSON.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#policy Connection#policy}
  */
  readonly policy?: string;
  /**
  * Managed session policies.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#policy_arns Connection#policy_arns}
  */
  readonly policyArns?: string[];
  /**
  * The role to assume. The default is AWS_ROLE_ARN.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#role_arn Connection#role_arn}
  */
  readonly roleArn?: string;
  /**
  * The session name.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#session_name Connection#session_name}
  */
  readonly sessionName?: string;
  /**
  * The file with the token. The default is AWS_WEB_IDENTITY_TOKEN_FILE.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#token_file Connection#token_file}
  */
  readonly tokenFile?: string;
}

export function connectionEksWebIdentityToTerraform(struct?: ConnectionEksWebIdentity | cdktf.IResolvable): any {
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


export function connectionEksWebIdentityToHclTerraform(struct?: ConnectionEksWebIdentity | cdktf.IResolvable): any {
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

export class ConnectionEksWebIdentityOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): ConnectionEksWebIdentity | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._duration !== undefined) {
      hasAnyValues = true;
      internalValueResult.duration = this._duration;
    }
    if (this._policy !== undefined) {
      hasAnyValues = true;
      internalValueResult.policy = this._policy;
    }
    if (this._policyArns !== undefined) {
      hasAnyValues = true;
      internalValueResult.policyArns = this._policyArns;
    }
    if (this._roleArn !== undefined) {
      hasAnyValues = true;
      internalValueResult.roleArn = this._roleArn;
    }
    if (this._sessionName !== undefined) {
      hasAnyValues = true;
      internalValueResult.sessionName = this._sessionName;
    }
    if (this._tokenFile !== undefined) {
      hasAnyValues = true;
      internalValueResult.tokenFile = this._tokenFile;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: ConnectionEksWebIdentity | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._duration = undefined;
      this._policy = undefined;
      this._policyArns = undefined;
      this._roleArn = undefined;
      this._sessionName = undefined;
      this._tokenFile = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._duration = value.duration;
      this._policy = value.policy;
      this._policyArns = value.policyArns;
      this._roleArn = value.roleArn;
      this._sessionName = value.sessionName;
      this._tokenFile = value.tokenFile;
    }
  }

  // duration - computed: false, optional: true, required: false
  private _duration?: string; 
  public get duration() {
    return this.getStringAttribute('duration');
  }
  public set duration(value: string) {
    this._duration = value;
  }
  public resetDuration() {
    this._duration = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get durationInput() {
    return this._duration;
  }

  // policy - computed: false, optional: true, required: false
  private _policy?: string; 
  public get policy() {
    return this.getStringAttribute('policy');
  }
  public set policy(value: string) {
    this._policy = value;
  }
  public resetPolicy() {
    this._policy = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get policyInput() {
    return this._policy;
  }

  // policy_arns - computed: false, optional: true, required: false
  private _policyArns?: string[]; 
  public get policyArns() {
    return this.getListAttribute('policy_arns');
  }
  public set policyArns(value: string[]) {
    this._policyArns = value;
  }
  public resetPolicyArns() {
    this._policyArns = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get policyArnsInput() {
    return this._policyArns;
  }

  // role_arn - computed: false, optional: true, required: false
  private _roleArn?: string; 
  public get roleArn() {
    return this.getStringAttribute('role_arn');
  }
  public set roleArn(value: string) {
    this._roleArn = value;
  }
  public resetRoleArn() {
    this._roleArn = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get roleArnInput() {
    return this._roleArn;
  }

  // session_name - computed: false, optional: true, required: false
  private _sessionName?: string; 
  public get sessionName() {
    return this.getStringAttribute('session_name');
  }
  public set sessionName(value: string) {
    this._sessionName = value;
  }
  public resetSessionName() {
    this._sessionName = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get sessionNameInput() {
    return this._sessionName;
  }

  // token_file - computed: false, optional: true, required: false
  private _tokenFile?: string; 
  public get tokenFile() {
    return this.getStringAttribute('token_file');
  }
  public set tokenFile(value: string) {
    this._tokenFile = value;
  }
  public resetTokenFile() {
    this._tokenFile = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get tokenFileInput() {
    return this._tokenFile;
  }
}
export interface ConnectionEks {
  /**
  * Roles to assume, one after the other.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#assume_role Connection#assume_role}
  */
  readonly assumeRole?: ConnectionEksAssumeRole[] | cdktf.IResolvable;
  /**
  * Roots to trust in calls to AWS. The default is AWS_CA_BUNDLE.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#ca_bundle_file Connection#ca_bundle_file}
  */
  readonly caBundleFile?: string;
  /**
  * The name of the EKS cluster.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#cluster_name Connection#cluster_name}
  */
  readonly clusterName: string;
  /**
  * A profile from the shared AWS files.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#profile Connection#profile}
  */
  readonly profile?: string;
  /**
  * The proxy for calls to AWS. The default is HTTPS_PROXY.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#proxy_url Connection#proxy_url}
  */
  readonly proxyUrl?: string;
  /**
  * The region of the cluster.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#region Connection#region}
  */
  readonly region: string;
  /**
  * The config file. The default is AWS_CONFIG_FILE or ~/.aws/config.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#shared_config_file Connection#shared_config_file}
  */
  readonly sharedConfigFile?: string;
  /**
  * The credentials file. The default is AWS_SHARED_CREDENTIALS_FILE or ~/.aws/credentials.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#shared_credentials_file Connection#shared_credentials_file}
  */
  readonly sharedCredentialsFile?: string;
  /**
  * Where roles are assumed. Tokens always name the public endpoint of STS.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#sts_endpoint Connection#sts_endpoint}
  */
  readonly stsEndpoint?: string;
  /**
  * The region in which roles are assumed. The default is `region`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#sts_region Connection#sts_region}
  */
  readonly stsRegion?: string;
  /**
  * Assume roles at the FIPS endpoint of STS.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#use_fips_endpoint Connection#use_fips_endpoint}
  */
  readonly useFipsEndpoint?: boolean | cdktf.IResolvable;
  /**
  * A role to assume with an OIDC token, before `assume_role`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#web_identity Connection#web_identity}
  */
  readonly webIdentity?: ConnectionEksWebIdentity;
}

export function connectionEksToTerraform(struct?: ConnectionEks | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    assume_role: cdktf.listMapper(connectionEksAssumeRoleToTerraform, false)(struct!.assumeRole),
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
    web_identity: connectionEksWebIdentityToTerraform(struct!.webIdentity),
  }
}


export function connectionEksToHclTerraform(struct?: ConnectionEks | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    assume_role: {
      value: cdktf.listMapperHcl(connectionEksAssumeRoleToHclTerraform, false)(struct!.assumeRole),
      isBlock: true,
      type: "list",
      storageClassType: "ConnectionEksAssumeRoleList",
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
      value: connectionEksWebIdentityToHclTerraform(struct!.webIdentity),
      isBlock: true,
      type: "struct",
      storageClassType: "ConnectionEksWebIdentity",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class ConnectionEksOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): ConnectionEks | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._assumeRole?.internalValue !== undefined) {
      hasAnyValues = true;
      internalValueResult.assumeRole = this._assumeRole?.internalValue;
    }
    if (this._caBundleFile !== undefined) {
      hasAnyValues = true;
      internalValueResult.caBundleFile = this._caBundleFile;
    }
    if (this._clusterName !== undefined) {
      hasAnyValues = true;
      internalValueResult.clusterName = this._clusterName;
    }
    if (this._profile !== undefined) {
      hasAnyValues = true;
      internalValueResult.profile = this._profile;
    }
    if (this._proxyUrl !== undefined) {
      hasAnyValues = true;
      internalValueResult.proxyUrl = this._proxyUrl;
    }
    if (this._region !== undefined) {
      hasAnyValues = true;
      internalValueResult.region = this._region;
    }
    if (this._sharedConfigFile !== undefined) {
      hasAnyValues = true;
      internalValueResult.sharedConfigFile = this._sharedConfigFile;
    }
    if (this._sharedCredentialsFile !== undefined) {
      hasAnyValues = true;
      internalValueResult.sharedCredentialsFile = this._sharedCredentialsFile;
    }
    if (this._stsEndpoint !== undefined) {
      hasAnyValues = true;
      internalValueResult.stsEndpoint = this._stsEndpoint;
    }
    if (this._stsRegion !== undefined) {
      hasAnyValues = true;
      internalValueResult.stsRegion = this._stsRegion;
    }
    if (this._useFipsEndpoint !== undefined) {
      hasAnyValues = true;
      internalValueResult.useFipsEndpoint = this._useFipsEndpoint;
    }
    if (this._webIdentity?.internalValue !== undefined) {
      hasAnyValues = true;
      internalValueResult.webIdentity = this._webIdentity?.internalValue;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: ConnectionEks | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._assumeRole.internalValue = undefined;
      this._caBundleFile = undefined;
      this._clusterName = undefined;
      this._profile = undefined;
      this._proxyUrl = undefined;
      this._region = undefined;
      this._sharedConfigFile = undefined;
      this._sharedCredentialsFile = undefined;
      this._stsEndpoint = undefined;
      this._stsRegion = undefined;
      this._useFipsEndpoint = undefined;
      this._webIdentity.internalValue = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._assumeRole.internalValue = value.assumeRole;
      this._caBundleFile = value.caBundleFile;
      this._clusterName = value.clusterName;
      this._profile = value.profile;
      this._proxyUrl = value.proxyUrl;
      this._region = value.region;
      this._sharedConfigFile = value.sharedConfigFile;
      this._sharedCredentialsFile = value.sharedCredentialsFile;
      this._stsEndpoint = value.stsEndpoint;
      this._stsRegion = value.stsRegion;
      this._useFipsEndpoint = value.useFipsEndpoint;
      this._webIdentity.internalValue = value.webIdentity;
    }
  }

  // assume_role - computed: false, optional: true, required: false
  private _assumeRole = new ConnectionEksAssumeRoleList(this, "assume_role", false);
  public get assumeRole() {
    return this._assumeRole;
  }
  public putAssumeRole(value: ConnectionEksAssumeRole[] | cdktf.IResolvable) {
    this._assumeRole.internalValue = value;
  }
  public resetAssumeRole() {
    this._assumeRole.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get assumeRoleInput() {
    return this._assumeRole.internalValue;
  }

  // ca_bundle_file - computed: false, optional: true, required: false
  private _caBundleFile?: string; 
  public get caBundleFile() {
    return this.getStringAttribute('ca_bundle_file');
  }
  public set caBundleFile(value: string) {
    this._caBundleFile = value;
  }
  public resetCaBundleFile() {
    this._caBundleFile = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get caBundleFileInput() {
    return this._caBundleFile;
  }

  // cluster_name - computed: false, optional: false, required: true
  private _clusterName?: string; 
  public get clusterName() {
    return this.getStringAttribute('cluster_name');
  }
  public set clusterName(value: string) {
    this._clusterName = value;
  }
  // Temporarily expose input value. Use with caution.
  public get clusterNameInput() {
    return this._clusterName;
  }

  // profile - computed: false, optional: true, required: false
  private _profile?: string; 
  public get profile() {
    return this.getStringAttribute('profile');
  }
  public set profile(value: string) {
    this._profile = value;
  }
  public resetProfile() {
    this._profile = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get profileInput() {
    return this._profile;
  }

  // proxy_url - computed: false, optional: true, required: false
  private _proxyUrl?: string; 
  public get proxyUrl() {
    return this.getStringAttribute('proxy_url');
  }
  public set proxyUrl(value: string) {
    this._proxyUrl = value;
  }
  public resetProxyUrl() {
    this._proxyUrl = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get proxyUrlInput() {
    return this._proxyUrl;
  }

  // region - computed: false, optional: false, required: true
  private _region?: string; 
  public get region() {
    return this.getStringAttribute('region');
  }
  public set region(value: string) {
    this._region = value;
  }
  // Temporarily expose input value. Use with caution.
  public get regionInput() {
    return this._region;
  }

  // shared_config_file - computed: false, optional: true, required: false
  private _sharedConfigFile?: string; 
  public get sharedConfigFile() {
    return this.getStringAttribute('shared_config_file');
  }
  public set sharedConfigFile(value: string) {
    this._sharedConfigFile = value;
  }
  public resetSharedConfigFile() {
    this._sharedConfigFile = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get sharedConfigFileInput() {
    return this._sharedConfigFile;
  }

  // shared_credentials_file - computed: false, optional: true, required: false
  private _sharedCredentialsFile?: string; 
  public get sharedCredentialsFile() {
    return this.getStringAttribute('shared_credentials_file');
  }
  public set sharedCredentialsFile(value: string) {
    this._sharedCredentialsFile = value;
  }
  public resetSharedCredentialsFile() {
    this._sharedCredentialsFile = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get sharedCredentialsFileInput() {
    return this._sharedCredentialsFile;
  }

  // sts_endpoint - computed: false, optional: true, required: false
  private _stsEndpoint?: string; 
  public get stsEndpoint() {
    return this.getStringAttribute('sts_endpoint');
  }
  public set stsEndpoint(value: string) {
    this._stsEndpoint = value;
  }
  public resetStsEndpoint() {
    this._stsEndpoint = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get stsEndpointInput() {
    return this._stsEndpoint;
  }

  // sts_region - computed: false, optional: true, required: false
  private _stsRegion?: string; 
  public get stsRegion() {
    return this.getStringAttribute('sts_region');
  }
  public set stsRegion(value: string) {
    this._stsRegion = value;
  }
  public resetStsRegion() {
    this._stsRegion = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get stsRegionInput() {
    return this._stsRegion;
  }

  // use_fips_endpoint - computed: false, optional: true, required: false
  private _useFipsEndpoint?: boolean | cdktf.IResolvable; 
  public get useFipsEndpoint() {
    return this.getBooleanAttribute('use_fips_endpoint');
  }
  public set useFipsEndpoint(value: boolean | cdktf.IResolvable) {
    this._useFipsEndpoint = value;
  }
  public resetUseFipsEndpoint() {
    this._useFipsEndpoint = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get useFipsEndpointInput() {
    return this._useFipsEndpoint;
  }

  // web_identity - computed: false, optional: true, required: false
  private _webIdentity = new ConnectionEksWebIdentityOutputReference(this, "web_identity");
  public get webIdentity() {
    return this._webIdentity;
  }
  public putWebIdentity(value: ConnectionEksWebIdentity) {
    this._webIdentity.internalValue = value;
  }
  public resetWebIdentity() {
    this._webIdentity.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get webIdentityInput() {
    return this._webIdentity.internalValue;
  }
}
export interface ConnectionExec {
  /**
  * The version of ExecCredential. The default is client.authentication.k8s.io/v1beta1.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#api_version Connection#api_version}
  */
  readonly apiVersion?: string;
  /**
  * Its arguments.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#args Connection#args}
  */
  readonly args?: string[];
  /**
  * The program, found on the PATH.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#command Connection#command}
  */
  readonly command: string;
  /**
  * Its extra environment. This is stored in state; secrets go in `credentials.exec_env`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#env Connection#env}
  */
  readonly env?: { [key: string]: string };
}

export function connectionExecToTerraform(struct?: ConnectionExec | cdktf.IResolvable): any {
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


export function connectionExecToHclTerraform(struct?: ConnectionExec | cdktf.IResolvable): any {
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

export class ConnectionExecOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): ConnectionExec | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._apiVersion !== undefined) {
      hasAnyValues = true;
      internalValueResult.apiVersion = this._apiVersion;
    }
    if (this._args !== undefined) {
      hasAnyValues = true;
      internalValueResult.args = this._args;
    }
    if (this._command !== undefined) {
      hasAnyValues = true;
      internalValueResult.command = this._command;
    }
    if (this._env !== undefined) {
      hasAnyValues = true;
      internalValueResult.env = this._env;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: ConnectionExec | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._apiVersion = undefined;
      this._args = undefined;
      this._command = undefined;
      this._env = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._apiVersion = value.apiVersion;
      this._args = value.args;
      this._command = value.command;
      this._env = value.env;
    }
  }

  // api_version - computed: false, optional: true, required: false
  private _apiVersion?: string; 
  public get apiVersion() {
    return this.getStringAttribute('api_version');
  }
  public set apiVersion(value: string) {
    this._apiVersion = value;
  }
  public resetApiVersion() {
    this._apiVersion = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get apiVersionInput() {
    return this._apiVersion;
  }

  // args - computed: false, optional: true, required: false
  private _args?: string[]; 
  public get args() {
    return this.getListAttribute('args');
  }
  public set args(value: string[]) {
    this._args = value;
  }
  public resetArgs() {
    this._args = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get argsInput() {
    return this._args;
  }

  // command - computed: false, optional: false, required: true
  private _command?: string; 
  public get command() {
    return this.getStringAttribute('command');
  }
  public set command(value: string) {
    this._command = value;
  }
  // Temporarily expose input value. Use with caution.
  public get commandInput() {
    return this._command;
  }

  // env - computed: false, optional: true, required: false
  private _env?: { [key: string]: string }; 
  public get env() {
    return this.getStringMapAttribute('env');
  }
  public set env(value: { [key: string]: string }) {
    this._env = value;
  }
  public resetEnv() {
    this._env = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get envInput() {
    return this._env;
  }
}
export interface ConnectionGke {
  /**
  * Where service accounts are impersonated. The default is GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#iam_credentials_endpoint Connection#iam_credentials_endpoint}
  */
  readonly iamCredentialsEndpoint?: string;
  /**
  * A service account to impersonate. The default is GOOGLE_IMPERSONATE_SERVICE_ACCOUNT.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#impersonate_service_account Connection#impersonate_service_account}
  */
  readonly impersonateServiceAccount?: string;
  /**
  * The delegation chain to that service account.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#impersonate_service_account_delegates Connection#impersonate_service_account_delegates}
  */
  readonly impersonateServiceAccountDelegates?: string[];
  /**
  * OAuth scopes. The default is cloud-platform and userinfo.email.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#scopes Connection#scopes}
  */
  readonly scopes?: string[];
  /**
  * The universe of the credentials. The default is googleapis.com.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#universe_domain Connection#universe_domain}
  */
  readonly universeDomain?: string;
}

export function connectionGkeToTerraform(struct?: ConnectionGke | cdktf.IResolvable): any {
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


export function connectionGkeToHclTerraform(struct?: ConnectionGke | cdktf.IResolvable): any {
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

export class ConnectionGkeOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): ConnectionGke | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._iamCredentialsEndpoint !== undefined) {
      hasAnyValues = true;
      internalValueResult.iamCredentialsEndpoint = this._iamCredentialsEndpoint;
    }
    if (this._impersonateServiceAccount !== undefined) {
      hasAnyValues = true;
      internalValueResult.impersonateServiceAccount = this._impersonateServiceAccount;
    }
    if (this._impersonateServiceAccountDelegates !== undefined) {
      hasAnyValues = true;
      internalValueResult.impersonateServiceAccountDelegates = this._impersonateServiceAccountDelegates;
    }
    if (this._scopes !== undefined) {
      hasAnyValues = true;
      internalValueResult.scopes = this._scopes;
    }
    if (this._universeDomain !== undefined) {
      hasAnyValues = true;
      internalValueResult.universeDomain = this._universeDomain;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: ConnectionGke | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._iamCredentialsEndpoint = undefined;
      this._impersonateServiceAccount = undefined;
      this._impersonateServiceAccountDelegates = undefined;
      this._scopes = undefined;
      this._universeDomain = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._iamCredentialsEndpoint = value.iamCredentialsEndpoint;
      this._impersonateServiceAccount = value.impersonateServiceAccount;
      this._impersonateServiceAccountDelegates = value.impersonateServiceAccountDelegates;
      this._scopes = value.scopes;
      this._universeDomain = value.universeDomain;
    }
  }

  // iam_credentials_endpoint - computed: false, optional: true, required: false
  private _iamCredentialsEndpoint?: string; 
  public get iamCredentialsEndpoint() {
    return this.getStringAttribute('iam_credentials_endpoint');
  }
  public set iamCredentialsEndpoint(value: string) {
    this._iamCredentialsEndpoint = value;
  }
  public resetIamCredentialsEndpoint() {
    this._iamCredentialsEndpoint = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get iamCredentialsEndpointInput() {
    return this._iamCredentialsEndpoint;
  }

  // impersonate_service_account - computed: false, optional: true, required: false
  private _impersonateServiceAccount?: string; 
  public get impersonateServiceAccount() {
    return this.getStringAttribute('impersonate_service_account');
  }
  public set impersonateServiceAccount(value: string) {
    this._impersonateServiceAccount = value;
  }
  public resetImpersonateServiceAccount() {
    this._impersonateServiceAccount = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get impersonateServiceAccountInput() {
    return this._impersonateServiceAccount;
  }

  // impersonate_service_account_delegates - computed: false, optional: true, required: false
  private _impersonateServiceAccountDelegates?: string[]; 
  public get impersonateServiceAccountDelegates() {
    return this.getListAttribute('impersonate_service_account_delegates');
  }
  public set impersonateServiceAccountDelegates(value: string[]) {
    this._impersonateServiceAccountDelegates = value;
  }
  public resetImpersonateServiceAccountDelegates() {
    this._impersonateServiceAccountDelegates = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get impersonateServiceAccountDelegatesInput() {
    return this._impersonateServiceAccountDelegates;
  }

  // scopes - computed: false, optional: true, required: false
  private _scopes?: string[]; 
  public get scopes() {
    return this.getListAttribute('scopes');
  }
  public set scopes(value: string[]) {
    this._scopes = value;
  }
  public resetScopes() {
    this._scopes = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get scopesInput() {
    return this._scopes;
  }

  // universe_domain - computed: false, optional: true, required: false
  private _universeDomain?: string; 
  public get universeDomain() {
    return this.getStringAttribute('universe_domain');
  }
  public set universeDomain(value: string) {
    this._universeDomain = value;
  }
  public resetUniverseDomain() {
    this._universeDomain = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get universeDomainInput() {
    return this._universeDomain;
  }
}

/**
* Represents a {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection kubeready_connection}
*/
export class Connection extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "kubeready_connection";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a Connection resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the Connection to import
  * @param importFromId The id of the existing Connection that should be imported. Refer to the {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the Connection to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "kubeready_connection", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/connection kubeready_connection} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options ConnectionConfig
  */
  public constructor(scope: Construct, id: string, config: ConnectionConfig) {
    super(scope, id, {
      terraformResourceType: 'kubeready_connection',
      terraformGeneratorMetadata: {
        providerName: 'kubeready',
        providerVersion: '0.0.1',
        providerVersionConstraint: '0.0.1'
      },
      provider: config.provider,
      dependsOn: config.dependsOn,
      count: config.count,
      lifecycle: config.lifecycle,
      provisioners: config.provisioners,
      connection: config.connection,
      forEach: config.forEach
    });
    this._allowReplacement = config.allowReplacement;
    this._caCertificate = config.caCertificate;
    this._clientCertificate = config.clientCertificate;
    this._clientKey = config.clientKey;
    this._clusterId = config.clusterId;
    this._eks.internalValue = config.eks;
    this._endpoints = config.endpoints;
    this._exec.internalValue = config.exec;
    this._gke.internalValue = config.gke;
    this._name = config.name;
    this._proxyUrl = config.proxyUrl;
    this._tlsServerName = config.tlsServerName;
    this._tokenEnv = config.tokenEnv;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // allow_replacement - computed: false, optional: true, required: false
  private _allowReplacement?: boolean | cdktf.IResolvable; 
  public get allowReplacement() {
    return this.getBooleanAttribute('allow_replacement');
  }
  public set allowReplacement(value: boolean | cdktf.IResolvable) {
    this._allowReplacement = value;
  }
  public resetAllowReplacement() {
    this._allowReplacement = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get allowReplacementInput() {
    return this._allowReplacement;
  }

  // ca_certificate - computed: false, optional: true, required: false
  private _caCertificate?: string; 
  public get caCertificate() {
    return this.getStringAttribute('ca_certificate');
  }
  public set caCertificate(value: string) {
    this._caCertificate = value;
  }
  public resetCaCertificate() {
    this._caCertificate = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get caCertificateInput() {
    return this._caCertificate;
  }

  // client_certificate - computed: false, optional: true, required: false
  private _clientCertificate?: string; 
  public get clientCertificate() {
    return this.getStringAttribute('client_certificate');
  }
  public set clientCertificate(value: string) {
    this._clientCertificate = value;
  }
  public resetClientCertificate() {
    this._clientCertificate = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get clientCertificateInput() {
    return this._clientCertificate;
  }

  // client_key - computed: false, optional: true, required: false
  private _clientKey?: string; 
  public get clientKey() {
    return this.getStringAttribute('client_key');
  }
  public set clientKey(value: string) {
    this._clientKey = value;
  }
  public resetClientKey() {
    this._clientKey = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get clientKeyInput() {
    return this._clientKey;
  }

  // cluster_id - computed: false, optional: true, required: false
  private _clusterId?: string; 
  public get clusterId() {
    return this.getStringAttribute('cluster_id');
  }
  public set clusterId(value: string) {
    this._clusterId = value;
  }
  public resetClusterId() {
    this._clusterId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get clusterIdInput() {
    return this._clusterId;
  }

  // current - computed: true, optional: false, required: false
  public get current() {
    return this.getStringAttribute('current');
  }

  // eks - computed: false, optional: true, required: false
  private _eks = new ConnectionEksOutputReference(this, "eks");
  public get eks() {
    return this._eks;
  }
  public putEks(value: ConnectionEks) {
    this._eks.internalValue = value;
  }
  public resetEks() {
    this._eks.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get eksInput() {
    return this._eks.internalValue;
  }

  // endpoints - computed: false, optional: false, required: true
  private _endpoints?: string[]; 
  public get endpoints() {
    return this.getListAttribute('endpoints');
  }
  public set endpoints(value: string[]) {
    this._endpoints = value;
  }
  // Temporarily expose input value. Use with caution.
  public get endpointsInput() {
    return this._endpoints;
  }

  // exec - computed: false, optional: true, required: false
  private _exec = new ConnectionExecOutputReference(this, "exec");
  public get exec() {
    return this._exec;
  }
  public putExec(value: ConnectionExec) {
    this._exec.internalValue = value;
  }
  public resetExec() {
    this._exec.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get execInput() {
    return this._exec.internalValue;
  }

  // gke - computed: false, optional: true, required: false
  private _gke = new ConnectionGkeOutputReference(this, "gke");
  public get gke() {
    return this._gke;
  }
  public putGke(value: ConnectionGke) {
    this._gke.internalValue = value;
  }
  public resetGke() {
    this._gke.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get gkeInput() {
    return this._gke.internalValue;
  }

  // name - computed: false, optional: true, required: false
  private _name?: string; 
  public get name() {
    return this.getStringAttribute('name');
  }
  public set name(value: string) {
    this._name = value;
  }
  public resetName() {
    this._name = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get nameInput() {
    return this._name;
  }

  // previous - computed: true, optional: false, required: false
  public get previous() {
    return this.getStringAttribute('previous');
  }

  // proxy_url - computed: false, optional: true, required: false
  private _proxyUrl?: string; 
  public get proxyUrl() {
    return this.getStringAttribute('proxy_url');
  }
  public set proxyUrl(value: string) {
    this._proxyUrl = value;
  }
  public resetProxyUrl() {
    this._proxyUrl = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get proxyUrlInput() {
    return this._proxyUrl;
  }

  // tls_server_name - computed: false, optional: true, required: false
  private _tlsServerName?: string; 
  public get tlsServerName() {
    return this.getStringAttribute('tls_server_name');
  }
  public set tlsServerName(value: string) {
    this._tlsServerName = value;
  }
  public resetTlsServerName() {
    this._tlsServerName = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get tlsServerNameInput() {
    return this._tlsServerName;
  }

  // token_env - computed: false, optional: true, required: false
  private _tokenEnv?: string; 
  public get tokenEnv() {
    return this.getStringAttribute('token_env');
  }
  public set tokenEnv(value: string) {
    this._tokenEnv = value;
  }
  public resetTokenEnv() {
    this._tokenEnv = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get tokenEnvInput() {
    return this._tokenEnv;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      allow_replacement: cdktf.booleanToTerraform(this._allowReplacement),
      ca_certificate: cdktf.stringToTerraform(this._caCertificate),
      client_certificate: cdktf.stringToTerraform(this._clientCertificate),
      client_key: cdktf.stringToTerraform(this._clientKey),
      cluster_id: cdktf.stringToTerraform(this._clusterId),
      eks: connectionEksToTerraform(this._eks.internalValue),
      endpoints: cdktf.listMapper(cdktf.stringToTerraform, false)(this._endpoints),
      exec: connectionExecToTerraform(this._exec.internalValue),
      gke: connectionGkeToTerraform(this._gke.internalValue),
      name: cdktf.stringToTerraform(this._name),
      proxy_url: cdktf.stringToTerraform(this._proxyUrl),
      tls_server_name: cdktf.stringToTerraform(this._tlsServerName),
      token_env: cdktf.stringToTerraform(this._tokenEnv),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      allow_replacement: {
        value: cdktf.booleanToHclTerraform(this._allowReplacement),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      ca_certificate: {
        value: cdktf.stringToHclTerraform(this._caCertificate),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      client_certificate: {
        value: cdktf.stringToHclTerraform(this._clientCertificate),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      client_key: {
        value: cdktf.stringToHclTerraform(this._clientKey),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      cluster_id: {
        value: cdktf.stringToHclTerraform(this._clusterId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      eks: {
        value: connectionEksToHclTerraform(this._eks.internalValue),
        isBlock: true,
        type: "struct",
        storageClassType: "ConnectionEks",
      },
      endpoints: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._endpoints),
        isBlock: false,
        type: "list",
        storageClassType: "stringList",
      },
      exec: {
        value: connectionExecToHclTerraform(this._exec.internalValue),
        isBlock: true,
        type: "struct",
        storageClassType: "ConnectionExec",
      },
      gke: {
        value: connectionGkeToHclTerraform(this._gke.internalValue),
        isBlock: true,
        type: "struct",
        storageClassType: "ConnectionGke",
      },
      name: {
        value: cdktf.stringToHclTerraform(this._name),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      proxy_url: {
        value: cdktf.stringToHclTerraform(this._proxyUrl),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      tls_server_name: {
        value: cdktf.stringToHclTerraform(this._tlsServerName),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      token_env: {
        value: cdktf.stringToHclTerraform(this._tokenEnv),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
