import * as fs from 'node:fs';
import * as path from 'node:path';
import { ProviderPlugin } from '../../../lib';
import { Connection, type ConnectionGke } from '../../../.gen/providers/kubeready/connection';
import { Wait, type WaitCredentials } from '../../../.gen/providers/kubeready/wait';
import { PROJECT, RUNNER, type GoogleCloud } from '../../../sandbox/gke';
import { faults, type Front } from '../../../sandbox/kube';
import { temporaryFolder, type Variables } from '../../../sandbox/tools';
import { sharedApiServer } from '../../support/api-server';
import { googleClouds } from '../../support/gke';
import { Project } from '../../support/project';

const account = (name: string) => `${name}@${PROJECT}.iam.gserviceaccount.com`;
const [CI, DELEGATE, DEPLOYER] = ['ci', 'delegate', 'deployer'].map(account);
const ALICE = 'alice@example.com';

const startCloud = googleClouds();
const apiServer = sharedApiServer();
let cloud: GoogleCloud;
let key: string;

beforeAll(async () => {
  cloud = await startCloud();
  key = cloud.identities.serviceAccountKey(CI);
  cloud.identities.allowImpersonation(RUNNER, DEPLOYER);
  cloud.identities.allowImpersonation(CI, DELEGATE);
  cloud.identities.allowImpersonation(DELEGATE, DEPLOYER);
});

afterEach(() => expect(cloud.metadataRequests).toEqual([]));

function fileWith(content: string) {
  const file = path.join(temporaryFolder('credentials'), 'file');
  fs.writeFileSync(file, content);
  return file;
}

interface Caller {
  gke?: ConnectionGke;
  credentials?: WaitCredentials;
  prepare?: (front: Front) => void;
}

/** One apply, in which each caller waits for the API at an endpoint of its own. */
async function call(callers: Record<string, Caller>, env: Variables = {}) {
  const api = await apiServer();
  const fronts: Record<string, Front> = {};
  for (const [name, { prepare }] of Object.entries(callers)) {
    fronts[name] = await api.front({
      authenticate: (token) => {
        const username = cloud.identities.grantOf(token)?.email;
        return username ? { username, groups: ['system:masters'] } : undefined;
      },
    });
    prepare?.(fronts[name]);
  }
  const project = new Project({ env: { ...cloud.env, ...env } });
  await project.synth((stack) => {
    ProviderPlugin.of(stack);
    for (const [name, { gke = {}, credentials }] of Object.entries(callers)) {
      const settings = { name, endpoints: [fronts[name].url], caCertificate: api.ca.base64, gke };
      const connection = new Connection(stack, `${name}-connection`, settings);
      new Wait(stack, name, { cluster: connection.current, credentials });
    }
  });
  const run = await project.terraform.start('apply').done;
  const seen = (name: string) => [...new Set(fronts[name].requests.map(({ user }) => user?.username))].join();
  return { run, fronts, users: Object.fromEntries(Object.keys(callers).map((name) => [name, seen(name)])) };
}

test('each kind of configured credential gives a token for its holder, and beats the environment', async () => {
  const token = cloud.identities.accessToken(ALICE);
  const scopes = ['https://www.googleapis.com/auth/cloud-platform', 'openid'];
  const { run, users, fronts } = await call({
    environment: {},
    token: { credentials: { googleAccessToken: token } },
    tokenFile: { credentials: { googleAccessToken: fileWith(`${token}\r\n`) } },
    key: { credentials: { googleCredentials: key } },
    windowsKeyFile: { credentials: { googleCredentials: fileWith(`\ufeff${key}\r\n`) }, gke: { scopes } },
    login: { credentials: { googleCredentials: cloud.identities.userCredentials(ALICE) } },
    impersonation: { gke: { impersonateServiceAccount: DEPLOYER } },
    delegation: {
      credentials: { googleCredentials: key },
      gke: { impersonateServiceAccount: DEPLOYER, impersonateServiceAccountDelegates: [DELEGATE] },
    },
    revoked: {
      credentials: { googleCredentials: key },
      prepare: (front) =>
        front.inject(faults.status(401), {
          when: ({ token }) => token === (front.requests[0] ?? { token }).token,
        }),
    },
  });

  expect(run.errors).toBe('');
  expect(users).toEqual({
    environment: RUNNER,
    token: ALICE,
    tokenFile: ALICE,
    key: CI,
    windowsKeyFile: CI,
    login: ALICE,
    impersonation: DEPLOYER,
    delegation: DEPLOYER,
    revoked: CI,
  });
  expect(cloud.identities.grantOf(fronts.windowsKeyFile.requests[0].token)!.scopes).toEqual(scopes);
  expect(new Set(fronts.revoked.requests.map(({ token }) => token)).size).toBeGreaterThan(1);
});

test('the application default credentials are used when nothing else is set', async () => {
  const env = { GOOGLE_OAUTH_ACCESS_TOKEN: undefined, GOOGLE_APPLICATION_CREDENTIALS: fileWith(key) };
  expect((await call({ runner: {} }, env)).users).toEqual({ runner: CI });
});

test("the Google provider's variables choose the key and the account to impersonate", async () => {
  const env = {
    GOOGLE_OAUTH_ACCESS_TOKEN: '',
    GOOGLE_APPLICATION_CREDENTIALS: fileWith(cloud.identities.userCredentials(ALICE)),
    GOOGLE_CREDENTIALS: key,
    GOOGLE_IMPERSONATE_SERVICE_ACCOUNT: DELEGATE,
  };
  expect((await call({ runner: {} }, env)).users).toEqual({ runner: DELEGATE });
});

test('a custom IAM Credentials endpoint and another universe are honoured', async () => {
  const endpoint = cloud.env.GOOGLE_IAM_CUSTOM_ENDPOINT.replace('/iam/', '/');
  const gke = { impersonateServiceAccount: DEPLOYER, universeDomain: 'universe.invalid' };
  const { run, users } = await call({
    custom: { gke: { ...gke, iamCredentialsEndpoint: endpoint } },
    universe: { gke },
  });

  expect(users).toEqual({ custom: DEPLOYER, universe: '' });
  expect(run.diagnostics.map(({ address }) => address)).toEqual(['kubeready_wait.universe']);
  expect(cloud.proxied).toContain('iamcredentials.universe.invalid:443');
});

test('a failure names the identity and the cause, sends nothing to the cluster, and shows no secret', async () => {
  const { run, users } = await call({
    forbidden: { credentials: { googleCredentials: key }, gke: { impersonateServiceAccount: DEPLOYER } },
    broken: { credentials: { googleCredentials: '{"private_key": top-secret' } },
  });

  expect(users).toEqual({ forbidden: '', broken: '' });
  expect(run.errors).toContain(`${DEPLOYER}, impersonated by ${CI}`);
  expect(run.errors).toContain("Permission 'iam.serviceAccounts.getAccessToken' denied");
  expect(run.errors).toContain('neither JSON nor the path of a JSON file');
  expect(run.errors).not.toContain('top-secret');
});
