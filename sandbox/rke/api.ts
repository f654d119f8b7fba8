/** What the stand-in provider asks of the sandbox, in the real provider's argument names. */
export interface UpRequest {
  readonly nodes: readonly NodeArguments[];
  readonly authentication: readonly { readonly sans?: readonly string[] }[];
  readonly bastion_host: readonly { readonly address: string; readonly port?: string }[];
  readonly rotate_certificates: readonly {
    readonly ca_certificates?: boolean;
    readonly services?: string[];
  }[];
}

export interface NodeArguments {
  readonly address: string;
  readonly port?: string;
  readonly role: readonly string[];
  readonly hostname_override?: string;
  readonly node_name?: string;
  readonly labels?: Readonly<Record<string, string>>;
  readonly taints: readonly { readonly key: string; readonly value: string; readonly effect?: string }[];
}

export interface Credentials {
  readonly ca_crt: string;
  readonly client_cert: string;
  readonly client_key: string;
}
