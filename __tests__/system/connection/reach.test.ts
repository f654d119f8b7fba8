import * as fs from 'node:fs';
import * as path from 'node:path';
import { ClusterAuth } from '../../../lib';
import { NameTable, Proxy } from '../../../sandbox/network';
import { Terraform, temporaryFolder } from '../../../sandbox/tools';
import { sharedApiServer } from '../../support/api-server';
import { Scenario, isWrite, late } from '../../support/scenario';

const apiServer = sharedApiServer();

const PRIVATE_NAME = 'api.private.test';

/** A cluster whose certificate has only a name that the runner cannot resolve. */
async function privateCluster() {
  const names = new NameTable();
  return { names, it: await Scenario.on(await apiServer(), { env: names.env, names: [PRIVATE_NAME] }) };
}

test.concurrent('a private endpoint with no objects is neither looked up nor contacted', async () => {
  const { it, names } = await privateCluster();
  await it.synth((stack) => {
    const endpoints = [late(stack, 'url', `https://${PRIVATE_NAME}`), it.front.url];
    it.nodeGroup(it.cluster(stack, { endpoints }));
  });

  await it.terraform.converge();
  await it.terraform.destroy();

  expect(names.lookups).toEqual([]);
  expect(it.front.connections).toEqual([]);
});

test.concurrent.each([
  ['connect', 'proxyUrl'],
  ['socks', 'proxyUrl'],
  ['connect', 'HTTPS_PROXY'],
] as const)(
  'a private endpoint is reached by a %s proxy in %s, which alone resolves it',
  async (kind, setting) => {
    const { it, names } = await privateCluster();
    const proxy = await Proxy[kind]({ names: { [PRIVATE_NAME]: it.front }, login: 'ci:p@ss' });
    const url = proxy.url.replace('//', '//ci:p%40ss@');
    if (setting === 'HTTPS_PROXY') it.terraform.env.HTTPS_PROXY = url;
    await it.synth((stack) => {
      const endpoints = [late(stack, 'url', PRIVATE_NAME)];
      it.object(it.cluster(stack, { endpoints, proxyUrl: setting === 'proxyUrl' ? url : undefined }), 'app');
    });

    await it.terraform.converge().finally(() => proxy.stop());

    expect([...new Set(proxy.targets)]).toEqual([`${PRIVATE_NAME}:443`]);
    expect(names.lookups).toEqual([]);
    expect(await it.objects()).toEqual(['app']);
  },
);

test.concurrent('a private endpoint is reached through a tunnel with tlsServerName', async () => {
  const { it, names } = await privateCluster();
  await it.synth((stack) => it.object(it.cluster(stack, { tlsServerName: PRIVATE_NAME }), 'app'));

  await it.terraform.converge();

  expect(names.lookups).toEqual([]);
  expect(await it.objects()).toEqual(['app']);
});

test.concurrent(
  'a saved plan is applied from another folder after its token has expired, and another expires meanwhile',
  async () => {
    let valid = '';
    const authenticate = (token: string) =>
      token === valid ? { username: token, groups: ['system:masters'] } : undefined;
    const it = await Scenario.on(await apiServer(), { authenticate });
    const credentialFile = path.join(it.folder, 'credential.json');
    const issue = (token: string) =>
      fs.writeFileSync(credentialFile, JSON.stringify({ status: { token: (valid = token) } }));
    const synth = (grown: boolean) =>
      it.synth((stack) => {
        const cluster = it.cluster(stack, { auth: ClusterAuth.exec('cat', { args: [credentialFile] }) });
        it.object(cluster, 'old');
        if (grown)
          it.object(cluster, 'second', { dependsOn: [it.pause(stack, [it.object(cluster, 'first')])] });
      });
    issue('token-of-the-plan');
    await synth(false);
    await it.terraform.apply();
    await synth(true);
    await it.terraform.plan('-out=saved.plan');
    expect(JSON.stringify(await it.terraform.show('saved.plan'))).not.toContain('token-of-the-plan');

    const elsewhere = new Terraform(path.join(temporaryFolder('runner'), 'artifact'));
    fs.renameSync(it.terraform.folder, elsewhere.folder);
    issue('token-of-the-apply');
    const run = elsewhere.start('apply', 'saved.plan');
    await it.whilePaused(run, () => issue('renewed-token'));
    expect((await run.done).errors).toBe('');
    await elsewhere.assertSettled();

    const writers = it.front.requests.filter((request) => isWrite(request) && request.status === 201);
    expect(writers.map(({ token }) => token)).toEqual([
      'token-of-the-plan',
      'token-of-the-apply',
      'renewed-token',
    ]);
    expect(await it.objects()).toEqual(['first', 'old', 'second']);
  },
);
