// https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/teardown
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface TeardownConfig extends cdktf.TerraformMetaArguments {
  /**
  * The default is "10m".
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/teardown#timeout Teardown#timeout}
  */
  readonly timeout?: string;
}

/**
* Represents a {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/teardown kubeready_teardown}
*/
export class Teardown extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "kubeready_teardown";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a Teardown resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the Teardown to import
  * @param importFromId The id of the existing Teardown that should be imported. Refer to the {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/teardown#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the Teardown to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "kubeready_teardown", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/teardown kubeready_teardown} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options TeardownConfig = {}
  */
  public constructor(scope: Construct, id: string, config: TeardownConfig = {}) {
    super(scope, id, {
      terraformResourceType: 'kubeready_teardown',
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
    this._timeout = config.timeout;
  }

  // ==========
  // ATTRIBUTES
  // ==========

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

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      timeout: cdktf.stringToTerraform(this._timeout),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      timeout: {
        value: cdktf.stringToHclTerraform(this._timeout),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
