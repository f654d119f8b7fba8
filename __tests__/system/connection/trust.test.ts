import * as fs from 'node:fs';
import * as https from 'node:https';
import * as path from 'node:path';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import type { TerraformStack } from 'cdktf';
import { ClusterAuth } from '../../../lib';
import { CertificateAuthority, type Front } from '../../../sandbox/kube';
import { sharedApiServer } from '../../support/api-server';
import { providerListeners } from '../../support/provider-processes';
import { Scenario, isWrite, late } from '../../support/scenario';

const apiServer = sharedApiServer();

async function kubeconfigOf(front: Front) {
  const { cert, key } = await front.ca.clientCertificate('other-admin');
  const user = { token: front.token, 'client-certificate-data': btoa(cert), 'client-key-data': btoa(key) };
  return JSON.stringify({
    clusters: [
      { name: 'other', cluster: { server: front.url, 'certificate-authority-data': front.ca.base64 } },
    ],
    users: [{ name: 'other', user }],
    contexts: [{ name: 'other', context: { cluster: 'other', user: 'other' } }],
    'current-context': 'other',
  });
}

test.concurrent(
  "another cluster's variables get it no request, and ours none of its credentials",
  async () => {
    const it = await Scenario.on(await apiServer());
    const other = await it.api.front();
    const kubeconfig = path.join(it.folder, 'kubeconfig');
    fs.writeFileSync(kubeconfig, await kubeconfigOf(other));
    await it.synth((stack) => {
      const cluster = it.cluster(stack);
      it.object(cluster, 'app');
      it.release(cluster);
    });
    const { env } = it.terraform;

    Object.assign(env, {
      KUBE_CONFIG_PATH: kubeconfig,
      KUBE_CTX: 'other',
      KUBE_TOKEN: other.token,
      KUBERNETES_SERVICE_HOST: other.host,
      KUBERNETES_SERVICE_PORT: String(other.port),
    });
    await it.terraform.converge();
    Object.assign(env, { KUBE_CONFIG_PATH: undefined, KUBE_CTX: undefined, KUBE_CONFIG_PATHS: kubeconfig });
    await it.terraform.assertSettled();
    Object.assign(env, { KUBE_HOST: other.url, KUBE_CTX: 'other' });
    expect((await it.terraform.fails('plan')).errors).toContain('Unset KUBE_HOST, KUBE_CTX');

    expect(other.connections).toEqual([]);
    const callers = new Set(it.front.requests.map(({ token, user }) => `${user?.username} ${token}`));
    expect([...callers]).toEqual([`sandbox-admin ${it.front.token}`]);
    expect(await it.objects()).toEqual(['app', 'from-chart']);
  },
);

test.concurrent(
  'an endpoint or CA that is empty, None or no certificate is refused before nodes and objects',
  async () => {
    const it = await Scenario.on(await apiServer());
    const { url, ca } = it.front;
    const cases = [
      ['', ca.pem, 'The endpoint is empty'],
      ['None', ca.pem, 'The endpoint is "None"'],
      [url, '', 'The ca_certificate is empty'],
      [url, 'None', 'The ca_certificate is "None"'],
      [url, btoa('<html>'), 'The ca_certificate is not a certificate'],
    ];
    await it.synth((stack) =>
      cases.forEach(([endpoint, authority], index) => {
        const endpoints = [late(stack, `url${index}`, endpoint)];
        const certificateAuthority = late(stack, `ca${index}`, authority);
        const cluster = it.cluster(stack, { endpoints, certificateAuthority }, `c${index}`);
        it.nodeGroup(cluster);
        it.object(cluster, `app${index}`);
      }),
    );

    const { diagnostics, events } = await it.terraform.fails('apply');

    expect(diagnostics.map(({ summary }) => summary).sort()).toEqual(
      cases.map(([, , summary]) => summary).sort(),
    );
    const started = events.filter(({ type }) => type === 'apply_start').map(({ address }) => address);
    expect(started.filter((address) => /_nodes$|^kubernetes_/.test(address!))).toEqual([]);
    expect(it.front.connections).toEqual([]);
  },
);

test.concurrent(
  'a certificate of another CA or name is never accepted, and no credential is sent',
  async () => {
    const it = await Scenario.on(await apiServer(), { env: { NODE_TLS_REJECT_UNAUTHORIZED: '0' } });
    const { front } = it;
    const { ca, host } = front;
    const synth = (timeout?: string) =>
      it.synth((stack) => it.object(it.cluster(stack, { certificateAuthority: ca.pem, timeout }), 'app'));

    // First the wait meets it.
    await synth('8s');
    await front.useCertificate({ ca: await CertificateAuthority.create() });
    expect((await it.terraform.fails('apply')).errors).toMatch(/self-signed|unable to verify/);
    expect(front.requests).toEqual([]);

    // Then the gateway, which does not take the whole default time-out over it.
    await synth();
    await front.useCertificate({ ca });
    await it.terraform.apply();
    await front.useCertificate({ names: ['other.test'] });
    front.requests.length = 0;
    expect((await it.terraform.fails('plan')).errors).toMatch(new RegExp(`is not trusted.*${host}`, 's'));
    expect(front.requests).toEqual([]);
  },
);

/** The status of the answer, or why there is none. */
const knock = (port: number, headers: object) =>
  new Promise((resolve) => {
    const options = { headers, rejectUnauthorized: false, agent: false, ALPNProtocols: ['h2', 'http/1.1'] };
    https
      .get(`https://127.0.0.1:${port}/uninvited`, options as https.RequestOptions, (response) =>
        resolve(response.resume().statusCode),
      )
      .on('error', ({ code }: NodeJS.ErrnoException) => resolve(code));
  });

test.concurrent(
  'the gateway and the plugin listen on loopback only, and refuse a caller without their secret',
  async () => {
    const it = await Scenario.on(await apiServer());
    await it.synth((stack) => {
      const cluster = it.cluster(stack);
      it.object(cluster, 'second', { dependsOn: [it.pause(stack, [it.object(cluster, 'first')])] });
    });
    const answers = new Set();

    await it.terraform.convergeWhile((run) =>
      it.whilePaused(run, async () => {
        for (const { host, port } of providerListeners(run)) {
          expect(host).toBe('0100007F');
          answers.add(await knock(port, {}));
          answers.add(await knock(port, { authorization: `Bearer ${it.front.token}` }));
        }
      }),
    );

    expect([...answers]).toEqual(expect.arrayContaining([401, 'ECONNRESET']));
    // The provider for the waits may be shutting down at this moment; nothing else may answer.
    expect([...answers].filter((answer) => typeof answer === 'number')).toEqual([401]);
    expect(it.front.requests.map((request) => request.path)).not.toContain('/uninvited');
  },
);

test.concurrent(
  'a resource with no provider gets the only cluster, and is refused when there are two',
  async () => {
    const it = await Scenario.on(await apiServer());
    const program = (clusters: string[]) => (stack: TerraformStack) => {
      const [first] = clusters.map((id) => it.cluster(stack, {}, id));
      return { cluster: first, object: it.object(first, 'app', { provider: undefined }) };
    };

    await expect(it.synth(program(['a', 'b']))).rejects.toThrow(/main\/app.*names no provider/);

    const { cluster, object } = await it.synth(program(['a']));
    expect(object.provider?.fqn).toBe(cluster.kubernetesProvider.fqn);
  },
);

test.concurrent("two clusters and the user's own default provider each get their own objects", async () => {
  const it = await Scenario.on(await apiServer());
  const fronts = { a: it.front, b: await it.api.front(), own: await it.api.front() };
  await it.synth((stack) => {
    const { b, own } = fronts;
    const first = it.cluster(stack, {}, 'first');
    it.object(first, 'a');
    it.object(it.cluster(stack, { endpoints: [b.url], auth: ClusterAuth.token(b.token) }, 'second'), 'b');
    new KubernetesProvider(stack, 'default', {
      host: own.url,
      token: own.token,
      clusterCaCertificate: own.ca.pem,
    });
    it.object(first, 'own', { provider: undefined });
  });

  await it.terraform.apply();

  for (const [name, { requests }] of Object.entries(fronts)) {
    expect(requests.filter(isWrite).map(({ body }) => JSON.parse(body).metadata.name)).toEqual([name]);
  }
});
