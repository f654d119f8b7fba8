import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { Release } from '@cdktf/provider-helm/lib/release';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { App, TerraformStack, TerraformVariable } from 'cdktf';
import { unzipSync } from 'fflate';
import { ClusterAuth, ExternalCluster } from '../../../lib';
import { awsIdentity } from '../../../lib/eks/aws-identity';
import { faults, type Front } from '../../../sandbox/kube';
import { Proxy } from '../../../sandbox/network';
import { readProcessFile, temporaryFolder, type Program } from '../../../sandbox/tools';
import { sharedApiServer } from '../../support/api-server';
import { Project } from '../../support/project';
import { chartOf, configMap } from '../../support/workloads';

const apiServer = sharedApiServer();
const random = () => randomBytes(16).toString('hex');

const planted = {
  ephemeralToken: random(),
  environmentToken: random(),
  execSecret: random(),
  execToken: random(),
  awsSecretKey: random(),
  awsSessionToken: random(),
  signedEksToken: '',
  clientKey: '',
  proxyPassword: random(),
  secretData: random(),
  registryPassword: random(),
};

/** Given in variables that are only sensitive. Terraform keeps those in a saved plan. */
const SENSITIVE = ['awsSecretKey', 'clientKey', 'proxyPassword', 'secretData'];
const EPHEMERAL = ['ephemeralToken', 'execSecret', 'awsSessionToken', 'registryPassword'];

/** When it fails, it quotes its secret, as a script under `set -x` does. */
const PLUGIN = `[ -z "$REFUSE" ] || { echo "no login for $CLIENT_SECRET" >&2; exit 1; }
[ -n "$CLIENT_SECRET" ] && echo "{\\"status\\":{\\"token\\":\\"$EXEC_TOKEN\\"}}"`;

/** The secrets in a text, as they are or inside base64 at any offset. */
function secretsIn(text: string) {
  const forms = (secret: string) => [
    secret,
    ...[0, 1, 2].map((skip) => btoa(secret.slice(skip)).slice(0, -4)),
  ];
  return Object.entries(planted)
    .filter(([, secret]) => forms(secret).some((form) => text.includes(form)))
    .map(([name]) => name);
}

function filesUnder(folder: string) {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), 'latin1'))
    .join('\n');
}

/** The identity that an EKS cluster takes from its AWS provider, which is in no stack that is run. */
function eksAuth() {
  const stack = new TerraformStack(new App({ outdir: temporaryFolder('aws') }), 'aws');
  const keys = { accessKey: 'PLANTED', secretKey: '${var.awsSecretKey}', token: '${var.awsSessionToken}' };
  const audience = { name: 'prod', region: 'eu-west-1' };
  return { _identity: awsIdentity(stack, audience, new AwsProvider(stack, 'aws', keys)) };
}

function program(stack: TerraformStack, front: Front, registry: Front, proxy: Proxy, certificate: string) {
  const vars: Record<string, string> = {};
  for (const name of [...SENSITIVE, ...EPHEMERAL]) {
    const variable = new TerraformVariable(stack, name, { type: 'string', sensitive: true });
    if (EPHEMERAL.includes(name)) variable.addOverride('ephemeral', true);
    vars[name] = variable.stringValue;
  }
  const timeout = new TerraformVariable(stack, 'timeout', { default: '2m' }).stringValue;
  const cluster = (id: string, auth: ClusterAuth, props = {}) => {
    const reach = { endpoints: [front.url], certificateAuthority: front.ca.pem, timeout };
    const made = new ExternalCluster(stack, id, { ...reach, auth, waitForLoadBalancers: false, ...props });
    const metadata = { name: id };
    made.addManifest('secret', {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata,
      stringData: { it: vars.secretData },
    });
    return made;
  };

  cluster('environment', ClusterAuth.tokenFromEnvironment('DEPLOY_TOKEN'));
  cluster(
    'exec',
    ClusterAuth.exec('sh', { args: ['-c', PLUGIN], secretEnv: { CLIENT_SECRET: vars.execSecret } }),
  );
  cluster('eks', eksAuth());
  cluster('proxied', ClusterAuth.clientCertificate(certificate, vars.clientKey), {
    proxyUrl: proxy.url.replace('//', `//me:${vars.proxyPassword}@`),
  });
  const main = cluster('token', ClusterAuth.token(vars.ephemeralToken));
  new ConfigMapV1(stack, 'typed', { provider: main.kubernetesProvider, metadata: { name: 'typed' } });
  const login = {
    url: registry.url.replace('https', 'oci'),
    username: 'me',
    password: vars.registryPassword,
  };
  new Release(stack, 'release', {
    provider: main.addHelmProvider({ registries: [login] }),
    name: 'release',
    chart: chartOf('release', configMap('from-chart')),
    disableOpenapiValidation: true,
  });
}

const seen = {
  synthesized: '',
  output: '',
  errors: '',
  log: '',
  arguments: '',
  state: '',
  plan: '',
  home: '',
  sent: '',
};

beforeAll(async () => {
  const api = await apiServer();
  let running: Program;
  const front = await api.front({
    authenticate: () => {
      for (const pid of running.members()) seen.arguments += readProcessFile(pid, 'cmdline');
      return { username: 'anyone', groups: ['system:masters'] };
    },
  });
  const registry = await api.front();
  const challenge = faults.status(401, undefined, { 'www-authenticate': 'Basic realm="charts"' });
  registry.inject(challenge, { when: ({ headers }) => !headers.authorization });
  registry.inject(faults.status(200));
  const proxy = await Proxy.connect({ names: { [front.host]: front }, login: `me:${planted.proxyPassword}` });
  const { cert, key } = await api.ca.clientCertificate('holder');
  planted.clientKey = key.split('\n')[2];

  const outside = temporaryFolder('secrets');
  const [log, planFile, roots] = ['log', 'plan', 'roots'].map((name) => path.join(outside, name));
  fs.writeFileSync(roots, api.ca.pem);
  const values = { ...planted, clientKey: key };
  const project = new Project({
    env: {
      ...Object.fromEntries([...SENSITIVE, ...EPHEMERAL].map((name) => [`TF_VAR_${name}`, values[name]])),
      DEPLOY_TOKEN: planted.environmentToken,
      EXEC_TOKEN: planted.execToken,
      SSL_CERT_FILE: roots,
      TF_LOG: 'trace',
      TF_LOG_PATH: log,
    },
  });
  const { terraform } = project;
  const run = async (code: number, command: string, ...args: string[]) => {
    running = terraform.spawn(command, '-no-color', ...args);
    if ((await running.exited) !== code) throw new Error(running.stdout + running.stderr);
    return running.stdout + running.stderr;
  };

  try {
    await project.synth((stack) => program(stack, front, registry, proxy, cert));
    seen.synthesized = filesUnder(project.folder);
    seen.output = (await run(0, 'plan', `-out=${planFile}`)) + (await run(0, 'apply', planFile));
    seen.state = fs.readFileSync(path.join(project.folder, 'main.tfstate'), 'utf8');
    seen.plan = Buffer.concat(Object.values(unzipSync(fs.readFileSync(planFile)))).toString('latin1');

    front.authenticate = undefined;
    terraform.env.REFUSE = 'yes';
    proxy.stop();
    // An error names the identity only if the cluster has refused it within the time-out.
    seen.errors = await run(1, 'plan', '-var=timeout=5s');
  } finally {
    proxy.stop();
  }
  seen.log = fs.readFileSync(log, 'utf8');
  seen.home = filesUnder(terraform.env.HOME!) + filesUnder(terraform.env.TMPDIR!);
  const signed = front.requests.find(({ token }) => token?.startsWith('k8s-aws-v1.'))!.token!;
  planted.signedEksToken = signed.slice(0, 60);
  const sent = [...front.requests, ...registry.requests];
  seen.sent = sent.map(({ headers, body }) => `${headers.authorization} ${body}`).join('\n');
});

test('the secrets were used, and the search finds them where they must go', () => {
  expect(secretsIn(seen.sent)).toEqual([
    'ephemeralToken',
    'environmentToken',
    'execToken',
    'awsSessionToken',
    'signedEksToken',
    'secretData',
    'registryPassword',
  ]);
});

test.each([
  ['synthesized files', 'synthesized', 'kubeready_connection'],
  ['the output of plan and apply', 'output', 'Apply complete'],
  ["Terraform's and the providers' logs at trace level", 'log', '[TRACE]'],
  ['process arguments', 'arguments', 'provider-kubeready'],
])('%s hold no secret', (_, place, sample) => {
  expect(seen[place].includes(sample)).toBe(true);
  expect(secretsIn(seen[place])).toEqual([]);
});

test('errors about each kind of credential hold no secret', () => {
  const errors = seen.errors.replace(/\s+/g, ' ');
  for (const cause of ['DEPLOY_TOKEN', 'no login for', 'access key ending', 'the proxy', 'bearer token'])
    expect(errors).toContain(cause);
  expect(secretsIn(seen.errors)).toEqual([]);
});

test('state holds only the client key, the proxy URL and the manifests', () => {
  expect(secretsIn(seen.state)).toEqual(['clientKey', 'proxyPassword', 'secretData']);
});

test('a saved plan holds only the variables that are not ephemeral', () => {
  expect(secretsIn(seen.plan)).toEqual(SENSITIVE);
});

test("the runner's home and temporary folders hold only helm's own registry login", () => {
  expect(secretsIn(seen.home)).toEqual(['registryPassword']);
});
