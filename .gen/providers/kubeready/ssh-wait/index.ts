// https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/ssh_wait
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface SshWaitConfig extends cdktf.TerraformMetaArguments {
  /**
  * The IP address or DNS name of the machine.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/ssh_wait#address SshWait#address}
  */
  readonly address: string;
  /**
  * The SSH port. Default: 22.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/ssh_wait#port SshWait#port}
  */
  readonly port?: number;
  /**
  * How long to wait. Default: `10m`.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/ssh_wait#timeout SshWait#timeout}
  */
  readonly timeout?: string;
  /**
  * A change to any of these runs the wait again.
  *
  * Docs at Terraform Registry: {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/ssh_wait#triggers SshWait#triggers}
  */
  readonly triggers?: { [key: string]: string };
}

/**
* Represents a {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/ssh_wait kubeready_ssh_wait}
*/
export class SshWait extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "kubeready_ssh_wait";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a SshWait resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the SshWait to import
  * @param importFromId The id of the existing SshWait that should be imported. Refer to the {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/ssh_wait#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the SshWait to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "kubeready_ssh_wait", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://kubeready.internal/providers/bundled/kubeready/0.0.1/docs/resources/ssh_wait kubeready_ssh_wait} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options SshWaitConfig
  */
  public constructor(scope: Construct, id: string, config: SshWaitConfig) {
    super(scope, id, {
      terraformResourceType: 'kubeready_ssh_wait',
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
    this._address = config.address;
    this._port = config.port;
    this._timeout = config.timeout;
    this._triggers = config.triggers;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // address - computed: false, optional: false, required: true
  private _address?: string; 
  public get address() {
    return this.getStringAttribute('address');
  }
  public set address(value: string) {
    this._address = value;
  }
  // Temporarily expose input value. Use with caution.
  public get addressInput() {
    return this._address;
  }

  // port - computed: false, optional: true, required: false
  private _port?: number; 
  public get port() {
    return this.getNumberAttribute('port');
  }
  public set port(value: number) {
    this._port = value;
  }
  public resetPort() {
    this._port = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get portInput() {
    return this._port;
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

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      address: cdktf.stringToTerraform(this._address),
      port: cdktf.numberToTerraform(this._port),
      timeout: cdktf.stringToTerraform(this._timeout),
      triggers: cdktf.hashMapper(cdktf.stringToTerraform)(this._triggers),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      address: {
        value: cdktf.stringToHclTerraform(this._address),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      port: {
        value: cdktf.numberToHclTerraform(this._port),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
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
