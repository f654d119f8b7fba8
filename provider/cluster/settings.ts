export interface AwsSession {
  readonly session_name?: string;
  readonly duration?: string;
  readonly policy?: string;
  readonly policy_arns?: string[];
}

export interface AwsRole extends AwsSession {
  readonly role_arn: string;
  readonly external_id?: string;
  readonly source_identity?: string;
  readonly tags?: Record<string, string>;
  readonly transitive_tag_keys?: string[];
}

export interface EksSettings {
  readonly cluster_name: string;
  readonly region: string;
  readonly profile?: string;
  readonly shared_config_file?: string;
  readonly shared_credentials_file?: string;
  readonly web_identity?: AwsSession & { readonly role_arn?: string; readonly token_file?: string };
  readonly assume_role?: AwsRole[];
  readonly sts_endpoint?: string;
  readonly sts_region?: string;
  readonly use_fips_endpoint?: boolean;
  readonly proxy_url?: string;
  readonly ca_bundle_file?: string;
}

export interface GkeSettings {
  readonly impersonate_service_account?: string;
  readonly impersonate_service_account_delegates?: string[];
  readonly scopes?: string[];
  readonly universe_domain?: string;
  readonly iam_credentials_endpoint?: string;
}

export interface ExecSettings {
  readonly command: string;
  readonly args?: string[];
  readonly env?: Record<string, string>;
  readonly api_version?: string;
}

/** How a cluster is reached. The fields are spelt as users write them, since messages name them. */
export interface Settings {
  readonly name?: string;
  readonly cluster_id?: string;
  readonly endpoints: string[];
  readonly ca_certificate?: string;
  readonly tls_server_name?: string;
  readonly proxy_url?: string;
  readonly client_certificate?: string;
  readonly client_key?: string;
  readonly token_env?: string;
  readonly eks?: EksSettings;
  readonly gke?: GkeSettings;
  readonly exec?: ExecSettings;
}

/** What is never stored. */
export interface Secrets {
  readonly token?: string;
  readonly aws_access_key?: string;
  readonly aws_secret_key?: string;
  readonly aws_session_token?: string;
  readonly aws_web_identity_token?: string;
  readonly google_credentials?: string;
  readonly google_access_token?: string;
  readonly exec_env?: Record<string, string>;
}

export function clusterName({ name, endpoints }: Partial<Settings>): string {
  return name ? `cluster "${name}"` : `the cluster${endpoints?.[0] ? ` at ${endpoints[0]}` : ''}`;
}
