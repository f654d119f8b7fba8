import { bool, object, objectList, string, stringList, stringMap } from '../protocol/schema';

const required = { required: true } as const;

const assumeRole = {
  role_arn: string('The role to assume.', required),
  session_name: string('The session name.'),
  external_id: string('The external id that the role asks for.', { sensitive: true }),
  duration: string('How long the session lasts, such as "1h".'),
  policy: string('A session policy, as JSON.'),
  policy_arns: stringList('Managed session policies.'),
  source_identity: string('The source identity.'),
  tags: stringMap('Session tags.'),
  transitive_tag_keys: stringList('The session tags that pass on to the next role.'),
};

const webIdentity = {
  role_arn: string('The role to assume. The default is AWS_ROLE_ARN.'),
  token_file: string('The file with the token. The default is AWS_WEB_IDENTITY_TOKEN_FILE.'),
  session_name: assumeRole.session_name,
  duration: assumeRole.duration,
  policy: assumeRole.policy,
  policy_arns: assumeRole.policy_arns,
};

const eks = {
  cluster_name: string('The name of the EKS cluster.', required),
  region: string('The region of the cluster.', required),
  profile: string('A profile from the shared AWS files.'),
  shared_config_file: string('The config file. The default is AWS_CONFIG_FILE or ~/.aws/config.'),
  shared_credentials_file: string(
    'The credentials file. The default is AWS_SHARED_CREDENTIALS_FILE or ~/.aws/credentials.',
  ),
  web_identity: object(webIdentity)('A role to assume with an OIDC token, before `assume_role`.'),
  assume_role: objectList(assumeRole)('Roles to assume, one after the other.'),
  sts_endpoint: string('Where roles are assumed. Tokens always name the public endpoint of STS.'),
  sts_region: string('The region in which roles are assumed. The default is `region`.'),
  use_fips_endpoint: bool('Assume roles at the FIPS endpoint of STS.'),
  proxy_url: string('The proxy for calls to AWS. The default is HTTPS_PROXY.', { sensitive: true }),
  ca_bundle_file: string('Roots to trust in calls to AWS. The default is AWS_CA_BUNDLE.'),
};

const gke = {
  impersonate_service_account: string(
    'A service account to impersonate. The default is GOOGLE_IMPERSONATE_SERVICE_ACCOUNT.',
  ),
  impersonate_service_account_delegates: stringList('The delegation chain to that service account.'),
  scopes: stringList('OAuth scopes. The default is cloud-platform and userinfo.email.'),
  universe_domain: string('The universe of the credentials. The default is googleapis.com.'),
  iam_credentials_endpoint: string(
    'Where service accounts are impersonated. The default is GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT.',
  ),
};

const exec = {
  command: string('The program, found on the PATH.', required),
  args: stringList('Its arguments.'),
  env: stringMap('Its extra environment. This is stored in state; secrets go in `credentials.exec_env`.'),
  api_version: string('The version of ExecCredential. The default is client.authentication.k8s.io/v1beta1.'),
};

/** How a cluster is reached. All of it is packed into `current`. */
export const settingsAttributes = {
  name: string('What messages call the cluster. The default is its first endpoint.'),
  cluster_id: string(
    'The id of the resource that creates the cluster. While it is unknown, the cluster is being replaced.',
  ),
  endpoints: stringList('The addresses of the API server. The first that is ready is used.', required),
  ca_certificate: string("The cluster's CA, as PEM or base64 PEM. Omit it for public roots."),
  tls_server_name: string(
    "The name to expect in the server's certificate. The default is the endpoint's host.",
  ),
  proxy_url: string('An http, https or socks5 proxy. The default is HTTPS_PROXY with NO_PROXY.', {
    sensitive: true,
  }),
  client_certificate: string('A client certificate, as PEM or base64 PEM.'),
  client_key: string('The key of the client certificate, as PEM or base64 PEM.', { sensitive: true }),
  token_env: string('The environment variable that holds a bearer token.'),
  eks: object(eks)('Sign EKS tokens.'),
  gke: object(gke)('Use Google credentials.'),
  exec: object(exec)('Run a client-go credential plugin.'),
};

export const connectionSchema = {
  version: 0,
  description:
    'Checks how a cluster is reached, and remembers it for the next plan. It never touches the network.',
  attributes: {
    ...settingsAttributes,
    allow_replacement: bool(
      'Let a plan replace the cluster although it holds objects, and make them all anew.',
    ),
    current: string('The settings, packed for `kubeready_wait`.', { computed: true, sensitive: true }),
    previous: string('The settings as last applied.', { computed: true, sensitive: true }),
  },
};

/** Secrets that must stay out of state, so they are not part of the connection. */
export const secretAttributes = {
  token: string('A bearer token.'),
  aws_access_key: string('An AWS access key id, for `eks`.'),
  aws_secret_key: string('Its secret key.'),
  aws_session_token: string('Its session token.'),
  aws_web_identity_token: string('The OIDC token for `eks.web_identity`.'),
  google_credentials: string('A Google credentials file or its content, for `gke`.'),
  google_access_token: string('A Google OAuth access token, for `gke`.'),
  exec_env: stringMap('Secret environment variables for `exec`.'),
};
