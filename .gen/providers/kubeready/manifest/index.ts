// https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/manifest
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface ManifestConfig extends cdktf.TerraformMetaArguments {
  /**
  * The name that owns the fields. Give each resource its own, and it knows its objects again after an interrupted apply. The default is "kubeready", with a suffix for a patch.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/manifest#field_manager Manifest#field_manager}
  */
  readonly fieldManager?: string;
  /**
  * Take fields over from other managers.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/manifest#force Manifest#force}
  */
  readonly force?: boolean | cdktf.IResolvable;
  /**
  * The namespace of objects that name none. The default is "default".
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/manifest#namespace Manifest#namespace}
  */
  readonly namespace?: string;
  /**
  * Own only the given fields of objects that someone else makes, and never delete them.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/manifest#patch Manifest#patch}
  */
  readonly patch?: boolean | cdktf.IResolvable;
  /**
  * How long to wait for kinds, namespaces and finalizers. The default is "10m".
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/manifest#timeout Manifest#timeout}
  */
  readonly timeout?: string;
  /**
  * In place of `yaml`, for plans that show the change. It takes no Secret.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/manifest#visible_yaml Manifest#visible_yaml}
  */
  readonly visibleYaml?: string;
  /**
  * The objects, as YAML or JSON. Plans hide it, since it may hold Secrets.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/manifest#yaml Manifest#yaml}
  */
  readonly yaml?: string;
}

/**
* Represents a {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/manifest kubeready_manifest}
*/
export class Manifest extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "kubeready_manifest";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a Manifest resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the Manifest to import
  * @param importFromId The id of the existing Manifest that should be imported. Refer to the {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/manifest#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the Manifest to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "kubeready_manifest", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/manifest kubeready_manifest} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options ManifestConfig = {}
  */
  public constructor(scope: Construct, id: string, config: ManifestConfig = {}) {
    super(scope, id, {
      terraformResourceType: 'kubeready_manifest',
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
    this._fieldManager = config.fieldManager;
    this._force = config.force;
    this._namespace = config.namespace;
    this._patch = config.patch;
    this._timeout = config.timeout;
    this._visibleYaml = config.visibleYaml;
    this._yaml = config.yaml;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // applied - computed: true, optional: false, required: false
  public get applied() {
    return this.getStringAttribute('applied');
  }

  // drift - computed: true, optional: false, required: false
  public get drift() {
    return this.getListAttribute('drift');
  }

  // field_manager - computed: false, optional: true, required: false
  private _fieldManager?: string; 
  public get fieldManager() {
    return this.getStringAttribute('field_manager');
  }
  public set fieldManager(value: string) {
    this._fieldManager = value;
  }
  public resetFieldManager() {
    this._fieldManager = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get fieldManagerInput() {
    return this._fieldManager;
  }

  // force - computed: false, optional: true, required: false
  private _force?: boolean | cdktf.IResolvable; 
  public get force() {
    return this.getBooleanAttribute('force');
  }
  public set force(value: boolean | cdktf.IResolvable) {
    this._force = value;
  }
  public resetForce() {
    this._force = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get forceInput() {
    return this._force;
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

  // objects - computed: true, optional: false, required: false
  public get objects() {
    return this.getListAttribute('objects');
  }

  // patch - computed: false, optional: true, required: false
  private _patch?: boolean | cdktf.IResolvable; 
  public get patch() {
    return this.getBooleanAttribute('patch');
  }
  public set patch(value: boolean | cdktf.IResolvable) {
    this._patch = value;
  }
  public resetPatch() {
    this._patch = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get patchInput() {
    return this._patch;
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

  // visible_yaml - computed: false, optional: true, required: false
  private _visibleYaml?: string; 
  public get visibleYaml() {
    return this.getStringAttribute('visible_yaml');
  }
  public set visibleYaml(value: string) {
    this._visibleYaml = value;
  }
  public resetVisibleYaml() {
    this._visibleYaml = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get visibleYamlInput() {
    return this._visibleYaml;
  }

  // yaml - computed: false, optional: true, required: false
  private _yaml?: string; 
  public get yaml() {
    return this.getStringAttribute('yaml');
  }
  public set yaml(value: string) {
    this._yaml = value;
  }
  public resetYaml() {
    this._yaml = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get yamlInput() {
    return this._yaml;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      field_manager: cdktf.stringToTerraform(this._fieldManager),
      force: cdktf.booleanToTerraform(this._force),
      namespace: cdktf.stringToTerraform(this._namespace),
      patch: cdktf.booleanToTerraform(this._patch),
      timeout: cdktf.stringToTerraform(this._timeout),
      visible_yaml: cdktf.stringToTerraform(this._visibleYaml),
      yaml: cdktf.stringToTerraform(this._yaml),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      field_manager: {
        value: cdktf.stringToHclTerraform(this._fieldManager),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      force: {
        value: cdktf.booleanToHclTerraform(this._force),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      namespace: {
        value: cdktf.stringToHclTerraform(this._namespace),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      patch: {
        value: cdktf.booleanToHclTerraform(this._patch),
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
      visible_yaml: {
        value: cdktf.stringToHclTerraform(this._visibleYaml),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      yaml: {
        value: cdktf.stringToHclTerraform(this._yaml),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
