// https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface WaitConfig extends cdktf.TerraformMetaArguments {
  /**
  * Wait until there is no such object.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#absent Wait#absent}
  */
  readonly absent?: boolean | cdktf.IResolvable;
  /**
  * Such as "apps/v1". The default is "v1".
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#api_version Wait#api_version}
  */
  readonly apiVersion?: string;
  /**
  * The `current` of a `kubeready_connection`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#cluster Wait#cluster}
  */
  readonly cluster: string;
  /**
  * A status condition, such as "Ready" or "Progressing=False".
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#condition Wait#condition}
  */
  readonly condition?: string;
  /**
  * Secrets for the connection. The default is the provider block's.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#credentials Wait#credentials}
  */
  readonly credentials?: WaitCredentials;
  /**
  * What the log and a time-out call the subject.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#description Wait#description}
  */
  readonly description?: string;
  /**
  * Values by JSONPath, such as `{ "status.phase" = "Running" }`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#fields Wait#fields}
  */
  readonly fields?: { [key: string]: string };
  /**
  * What to check after a time-out.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#hint Wait#hint}
  */
  readonly hint?: string;
  /**
  * The kind to wait for. Without it, wait until the API is ready and authorises this caller.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#kind Wait#kind}
  */
  readonly kind?: string;
  /**
  * Which objects to wait for, such as "app=web".
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#label_selector Wait#label_selector}
  */
  readonly labelSelector?: string;
  /**
  * How many must pass. The default is all of them, and at least one.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#min_count Wait#min_count}
  */
  readonly minCount?: number;
  /**
  * The one object to wait for.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#name Wait#name}
  */
  readonly name?: string;
  /**
  * The default is "default" with `name`, and else all. Without `kind`: one that the caller may get.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#namespace Wait#namespace}
  */
  readonly namespace?: string;
  /**
  * JSONPaths that must have a value that is not empty.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#present Wait#present}
  */
  readonly present?: string[];
  /**
  * Wait for the rollout of a Deployment, StatefulSet or DaemonSet.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#rollout Wait#rollout}
  */
  readonly rollout?: boolean | cdktf.IResolvable;
  /**
  * The default is "10m".
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#timeout Wait#timeout}
  */
  readonly timeout?: string;
  /**
  * Values whose change runs the wait again.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#triggers Wait#triggers}
  */
  readonly triggers?: { [key: string]: string };
}
export interface WaitCredentials {
  /**
  * An AWS access key id, for `eks`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#aws_access_key Wait#aws_access_key}
  */
  readonly awsAccessKey?: string;
  /**
  * Its secret key.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#aws_secret_key Wait#aws_secret_key}
  */
  readonly awsSecretKey?: string;
  /**
  * Its session token.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#aws_session_token Wait#aws_session_token}
  */
  readonly awsSessionToken?: string;
  /**
  * The OIDC token for `eks.web_identity`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#aws_web_identity_token Wait#aws_web_identity_token}
  */
  readonly awsWebIdentityToken?: string;
  /**
  * Secret environment variables for `exec`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#exec_env Wait#exec_env}
  */
  readonly execEnv?: { [key: string]: string };
  /**
  * A Google OAuth access token, for `gke`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#google_access_token Wait#google_access_token}
  */
  readonly googleAccessToken?: string;
  /**
  * A Google credentials file or its content, for `gke`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#google_credentials Wait#google_credentials}
  */
  readonly googleCredentials?: string;
  /**
  * A bearer token.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#token Wait#token}
  */
  readonly token?: string;
}

export function waitCredentialsToTerraform(struct?: WaitCredentials | cdktf.IResolvable): any {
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


export function waitCredentialsToHclTerraform(struct?: WaitCredentials | cdktf.IResolvable): any {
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

export class WaitCredentialsOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): WaitCredentials | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._awsAccessKey !== undefined) {
      hasAnyValues = true;
      internalValueResult.awsAccessKey = this._awsAccessKey;
    }
    if (this._awsSecretKey !== undefined) {
      hasAnyValues = true;
      internalValueResult.awsSecretKey = this._awsSecretKey;
    }
    if (this._awsSessionToken !== undefined) {
      hasAnyValues = true;
      internalValueResult.awsSessionToken = this._awsSessionToken;
    }
    if (this._awsWebIdentityToken !== undefined) {
      hasAnyValues = true;
      internalValueResult.awsWebIdentityToken = this._awsWebIdentityToken;
    }
    if (this._execEnv !== undefined) {
      hasAnyValues = true;
      internalValueResult.execEnv = this._execEnv;
    }
    if (this._googleAccessToken !== undefined) {
      hasAnyValues = true;
      internalValueResult.googleAccessToken = this._googleAccessToken;
    }
    if (this._googleCredentials !== undefined) {
      hasAnyValues = true;
      internalValueResult.googleCredentials = this._googleCredentials;
    }
    if (this._token !== undefined) {
      hasAnyValues = true;
      internalValueResult.token = this._token;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: WaitCredentials | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._awsAccessKey = undefined;
      this._awsSecretKey = undefined;
      this._awsSessionToken = undefined;
      this._awsWebIdentityToken = undefined;
      this._execEnv = undefined;
      this._googleAccessToken = undefined;
      this._googleCredentials = undefined;
      this._token = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._awsAccessKey = value.awsAccessKey;
      this._awsSecretKey = value.awsSecretKey;
      this._awsSessionToken = value.awsSessionToken;
      this._awsWebIdentityToken = value.awsWebIdentityToken;
      this._execEnv = value.execEnv;
      this._googleAccessToken = value.googleAccessToken;
      this._googleCredentials = value.googleCredentials;
      this._token = value.token;
    }
  }

  // aws_access_key - computed: false, optional: true, required: false
  private _awsAccessKey?: string; 
  public get awsAccessKey() {
    return this.getStringAttribute('aws_access_key');
  }
  public set awsAccessKey(value: string) {
    this._awsAccessKey = value;
  }
  public resetAwsAccessKey() {
    this._awsAccessKey = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get awsAccessKeyInput() {
    return this._awsAccessKey;
  }

  // aws_secret_key - computed: false, optional: true, required: false
  private _awsSecretKey?: string; 
  public get awsSecretKey() {
    return this.getStringAttribute('aws_secret_key');
  }
  public set awsSecretKey(value: string) {
    this._awsSecretKey = value;
  }
  public resetAwsSecretKey() {
    this._awsSecretKey = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get awsSecretKeyInput() {
    return this._awsSecretKey;
  }

  // aws_session_token - computed: false, optional: true, required: false
  private _awsSessionToken?: string; 
  public get awsSessionToken() {
    return this.getStringAttribute('aws_session_token');
  }
  public set awsSessionToken(value: string) {
    this._awsSessionToken = value;
  }
  public resetAwsSessionToken() {
    this._awsSessionToken = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get awsSessionTokenInput() {
    return this._awsSessionToken;
  }

  // aws_web_identity_token - computed: false, optional: true, required: false
  private _awsWebIdentityToken?: string; 
  public get awsWebIdentityToken() {
    return this.getStringAttribute('aws_web_identity_token');
  }
  public set awsWebIdentityToken(value: string) {
    this._awsWebIdentityToken = value;
  }
  public resetAwsWebIdentityToken() {
    this._awsWebIdentityToken = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get awsWebIdentityTokenInput() {
    return this._awsWebIdentityToken;
  }

  // exec_env - computed: false, optional: true, required: false
  private _execEnv?: { [key: string]: string }; 
  public get execEnv() {
    return this.getStringMapAttribute('exec_env');
  }
  public set execEnv(value: { [key: string]: string }) {
    this._execEnv = value;
  }
  public resetExecEnv() {
    this._execEnv = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get execEnvInput() {
    return this._execEnv;
  }

  // google_access_token - computed: false, optional: true, required: false
  private _googleAccessToken?: string; 
  public get googleAccessToken() {
    return this.getStringAttribute('google_access_token');
  }
  public set googleAccessToken(value: string) {
    this._googleAccessToken = value;
  }
  public resetGoogleAccessToken() {
    this._googleAccessToken = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get googleAccessTokenInput() {
    return this._googleAccessToken;
  }

  // google_credentials - computed: false, optional: true, required: false
  private _googleCredentials?: string; 
  public get googleCredentials() {
    return this.getStringAttribute('google_credentials');
  }
  public set googleCredentials(value: string) {
    this._googleCredentials = value;
  }
  public resetGoogleCredentials() {
    this._googleCredentials = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get googleCredentialsInput() {
    return this._googleCredentials;
  }

  // token - computed: false, optional: true, required: false
  private _token?: string; 
  public get token() {
    return this.getStringAttribute('token');
  }
  public set token(value: string) {
    this._token = value;
  }
  public resetToken() {
    this._token = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get tokenInput() {
    return this._token;
  }
}

/**
* Represents a {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait kubeready_wait}
*/
export class Wait extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "kubeready_wait";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a Wait resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the Wait to import
  * @param importFromId The id of the existing Wait that should be imported. Refer to the {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the Wait to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "kubeready_wait", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/wait kubeready_wait} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options WaitConfig
  */
  public constructor(scope: Construct, id: string, config: WaitConfig) {
    super(scope, id, {
      terraformResourceType: 'kubeready_wait',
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
    this._absent = config.absent;
    this._apiVersion = config.apiVersion;
    this._cluster = config.cluster;
    this._condition = config.condition;
    this._credentials.internalValue = config.credentials;
    this._description = config.description;
    this._fields = config.fields;
    this._hint = config.hint;
    this._kind = config.kind;
    this._labelSelector = config.labelSelector;
    this._minCount = config.minCount;
    this._name = config.name;
    this._namespace = config.namespace;
    this._present = config.present;
    this._rollout = config.rollout;
    this._timeout = config.timeout;
    this._triggers = config.triggers;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // absent - computed: false, optional: true, required: false
  private _absent?: boolean | cdktf.IResolvable; 
  public get absent() {
    return this.getBooleanAttribute('absent');
  }
  public set absent(value: boolean | cdktf.IResolvable) {
    this._absent = value;
  }
  public resetAbsent() {
    this._absent = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get absentInput() {
    return this._absent;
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

  // cluster - computed: false, optional: false, required: true
  private _cluster?: string; 
  public get cluster() {
    return this.getStringAttribute('cluster');
  }
  public set cluster(value: string) {
    this._cluster = value;
  }
  // Temporarily expose input value. Use with caution.
  public get clusterInput() {
    return this._cluster;
  }

  // condition - computed: false, optional: true, required: false
  private _condition?: string; 
  public get condition() {
    return this.getStringAttribute('condition');
  }
  public set condition(value: string) {
    this._condition = value;
  }
  public resetCondition() {
    this._condition = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get conditionInput() {
    return this._condition;
  }

  // credentials - computed: false, optional: true, required: false
  private _credentials = new WaitCredentialsOutputReference(this, "credentials");
  public get credentials() {
    return this._credentials;
  }
  public putCredentials(value: WaitCredentials) {
    this._credentials.internalValue = value;
  }
  public resetCredentials() {
    this._credentials.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get credentialsInput() {
    return this._credentials.internalValue;
  }

  // description - computed: false, optional: true, required: false
  private _description?: string; 
  public get description() {
    return this.getStringAttribute('description');
  }
  public set description(value: string) {
    this._description = value;
  }
  public resetDescription() {
    this._description = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get descriptionInput() {
    return this._description;
  }

  // fields - computed: false, optional: true, required: false
  private _fields?: { [key: string]: string }; 
  public get fields() {
    return this.getStringMapAttribute('fields');
  }
  public set fields(value: { [key: string]: string }) {
    this._fields = value;
  }
  public resetFields() {
    this._fields = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get fieldsInput() {
    return this._fields;
  }

  // hint - computed: false, optional: true, required: false
  private _hint?: string; 
  public get hint() {
    return this.getStringAttribute('hint');
  }
  public set hint(value: string) {
    this._hint = value;
  }
  public resetHint() {
    this._hint = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get hintInput() {
    return this._hint;
  }

  // kind - computed: false, optional: true, required: false
  private _kind?: string; 
  public get kind() {
    return this.getStringAttribute('kind');
  }
  public set kind(value: string) {
    this._kind = value;
  }
  public resetKind() {
    this._kind = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get kindInput() {
    return this._kind;
  }

  // label_selector - computed: false, optional: true, required: false
  private _labelSelector?: string; 
  public get labelSelector() {
    return this.getStringAttribute('label_selector');
  }
  public set labelSelector(value: string) {
    this._labelSelector = value;
  }
  public resetLabelSelector() {
    this._labelSelector = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get labelSelectorInput() {
    return this._labelSelector;
  }

  // min_count - computed: false, optional: true, required: false
  private _minCount?: number; 
  public get minCount() {
    return this.getNumberAttribute('min_count');
  }
  public set minCount(value: number) {
    this._minCount = value;
  }
  public resetMinCount() {
    this._minCount = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get minCountInput() {
    return this._minCount;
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

  // namespace - computed: false, optional: true, required: false
  private _namespace?: string; 
  public get namespace() {
    return this.getStringAttribute('namespace');
  }
  public set namespace(value: string) {
    this._namespace = value;
  }
  public resetNamespace() {
    this._namespace = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get namespaceInput() {
    return this._namespace;
  }

  // present - computed: false, optional: true, required: false
  private _present?: string[]; 
  public get present() {
    return this.getListAttribute('present');
  }
  public set present(value: string[]) {
    this._present = value;
  }
  public resetPresent() {
    this._present = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get presentInput() {
    return this._present;
  }

  // rollout - computed: false, optional: true, required: false
  private _rollout?: boolean | cdktf.IResolvable; 
  public get rollout() {
    return this.getBooleanAttribute('rollout');
  }
  public set rollout(value: boolean | cdktf.IResolvable) {
    this._rollout = value;
  }
  public resetRollout() {
    this._rollout = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get rolloutInput() {
    return this._rollout;
  }

  // timeout - computed: false, optional: true, required: false
  private _timeout?: string; 
  public get timeout() {
    return this.getStringAttribute('timeout');
  }
  public set timeout(value: string) {
    this._timeout = value;
  }
  public resetTimeout() {
    this._timeout = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get timeoutInput() {
    return this._timeout;
  }

  // triggers - computed: false, optional: true, required: false
  private _triggers?: { [key: string]: string }; 
  public get triggers() {
    return this.getStringMapAttribute('triggers');
  }
  public set triggers(value: { [key: string]: string }) {
    this._triggers = value;
  }
  public resetTriggers() {
    this._triggers = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get triggersInput() {
    return this._triggers;
  }

  // uid - computed: true, optional: false, required: false
  public get uid() {
    return this.getStringAttribute('uid');
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      absent: cdktf.booleanToTerraform(this._absent),
      api_version: cdktf.stringToTerraform(this._apiVersion),
      cluster: cdktf.stringToTerraform(this._cluster),
      condition: cdktf.stringToTerraform(this._condition),
      credentials: waitCredentialsToTerraform(this._credentials.internalValue),
      description: cdktf.stringToTerraform(this._description),
      fields: cdktf.hashMapper(cdktf.stringToTerraform)(this._fields),
      hint: cdktf.stringToTerraform(this._hint),
      kind: cdktf.stringToTerraform(this._kind),
      label_selector: cdktf.stringToTerraform(this._labelSelector),
      min_count: cdktf.numberToTerraform(this._minCount),
      name: cdktf.stringToTerraform(this._name),
      namespace: cdktf.stringToTerraform(this._namespace),
      present: cdktf.listMapper(cdktf.stringToTerraform, false)(this._present),
      rollout: cdktf.booleanToTerraform(this._rollout),
      timeout: cdktf.stringToTerraform(this._timeout),
      triggers: cdktf.hashMapper(cdktf.stringToTerraform)(this._triggers),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      absent: {
        value: cdktf.booleanToHclTerraform(this._absent),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      api_version: {
        value: cdktf.stringToHclTerraform(this._apiVersion),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      cluster: {
        value: cdktf.stringToHclTerraform(this._cluster),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      condition: {
        value: cdktf.stringToHclTerraform(this._condition),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      credentials: {
        value: waitCredentialsToHclTerraform(this._credentials.internalValue),
        isBlock: true,
        type: "struct",
        storageClassType: "WaitCredentials",
      },
      description: {
        value: cdktf.stringToHclTerraform(this._description),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      fields: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._fields),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
      hint: {
        value: cdktf.stringToHclTerraform(this._hint),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      kind: {
        value: cdktf.stringToHclTerraform(this._kind),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      label_selector: {
        value: cdktf.stringToHclTerraform(this._labelSelector),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      min_count: {
        value: cdktf.numberToHclTerraform(this._minCount),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      name: {
        value: cdktf.stringToHclTerraform(this._name),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      namespace: {
        value: cdktf.stringToHclTerraform(this._namespace),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      present: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._present),
        isBlock: false,
        type: "list",
        storageClassType: "stringList",
      },
      rollout: {
        value: cdktf.booleanToHclTerraform(this._rollout),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      timeout: {
        value: cdktf.stringToHclTerraform(this._timeout),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      triggers: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._triggers),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
