import * as fs from 'node:fs';
import * as path from 'node:path';
import { faults, type SeenRequest } from '../../../sandbox/kube';
import { sharedApiServer } from '../../support/api-server';
import { ENGINES, Scenario, isWrite } from '../../support/scenario';

const apiServer = sharedApiServer();

type Filter = (request: SeenRequest) => boolean;

/** The API server carries out a request, and Terraform and its providers die before they hear of it. */
async function killAt(it: Scenario, when: Filter) {
  const run = it.terraform.start('apply');
  it.front.inject(
    async ({ forward }) => {
      await forward();
      await run.program.stop();
    },
    { when, times: 1 },
  );
  expect((await run.done).code).toBeNull();
  it.front.requests.length = 0;
}

async function loseAnswerTo(it: Scenario, when: Filter) {
  it.front.inject(faults.cutAfterForwarding(), { when, times: 1 });
  expect((await it.terraform.fails('apply')).errors).toContain('It was not sent again');
  it.front.requests.length = 0;
}

describe('a typed object whose create went unrecorded', () => {
  const synth = (it: Scenario, value = 'a') =>
    it.synth((stack) => it.object(it.cluster(stack), 'app', { data: { value } }));

  test.concurrent.each([
    ...ENGINES.map((engine) => ['a lost answer', engine, loseAnswerTo] as const),
    ['a kill', 'terraform', killAt] as const,
  ])('is taken up by the next apply after %s, and not made again (%s)', async (_, engine, interrupt) => {
    const it = await Scenario.on(await apiServer(), { engine });
    await synth(it);
    await interrupt(it, isWrite);

    const { warnings } = await it.terraform.converge();

    expect(warnings).toContain(`took ${it.configMaps}/app into the state`);
    expect(it.front.requests.filter(isWrite)).toEqual([]);
    const journal = fs.readdirSync(path.join(it.terraform.folder, '.terraform/kubeready'), {
      recursive: true,
    });
    expect(journal).toHaveLength(1);
  });

  test.concurrent(
    "is left alone if it is someone else's, or no longer what the program asks for",
    async () => {
      const it = await Scenario.on(await apiServer());
      await synth(it);
      await loseAnswerTo(it, isWrite);

      await synth(it, 'b');
      expect((await it.terraform.fails('apply')).errors).toContain('"app" already exists');

      await synth(it);
      await it.api.admin.delete(`${it.configMaps}/app`);
      await it.api.admin.create(it.configMaps, { metadata: { name: 'app' }, data: { value: 'a' } });
      expect((await it.terraform.fails('apply')).errors).toContain('"app" already exists');
    },
  );
});

test.concurrent('an object that a killed apply did record never gets a second owner', async () => {
  const it = await Scenario.on(await apiServer());
  const synth = (hasCopy: boolean) =>
    it.synth((stack) => {
      const cluster = it.cluster(stack);
      it.pause(stack, [it.object(cluster, 'app')]);
      if (hasCopy) it.object(cluster, 'copy', { metadata: { name: 'app', namespace: it.namespace } });
    });
  await synth(false);
  const killed = it.terraform.start('apply');
  await it.whilePaused(killed, () => killed.program.stop());

  await synth(true);

  expect((await it.terraform.fails('apply')).errors).toMatch(/copy.*"app" already exists/);
});

describe('a helm release', () => {
  const isRecord: Filter = (request) => isWrite(request) && request.path.includes('/secrets');
  const isLastWrite: Filter = (request) => isRecord(request) && request.body.includes('deployed');
  const isObject: Filter = (request) => isWrite(request) && !isRecord(request);
  const synth = (it: Scenario, description = 'first') =>
    it.synth((stack) => it.release(it.cluster(stack), { values: [`note: ${description}`] }));
  const history = async (it: Scenario) =>
    (await it.api.admin.list(`/api/v1/namespaces/${it.namespace}/secrets`)).map(
      ({ metadata }) => metadata.labels!.status,
    );

  test.concurrent.each([
    ['was killed halfway', killAt, isObject, 'pending-install'],
    ['was killed at its very end', killAt, isLastWrite, 'deployed'],
    ['lost an answer', loseAnswerTo, isObject, 'failed'],
  ])('whose install %s converges in the next apply', async (_, interrupt, when, status) => {
    const it = await Scenario.on(await apiServer());
    await synth(it);
    await interrupt(it, when);
    const made = await it.api.admin.get(`${it.configMaps}/from-chart`);

    const { warnings } = await it.terraform.converge();

    expect(warnings).toContain(`deleted helm's ${status} record`);
    expect(await history(it)).toEqual(['deployed']);
    expect(await it.api.admin.get(`${it.configMaps}/from-chart`)).toMatchObject({
      metadata: { uid: made!.metadata.uid },
    });
  });

  test.concurrent(
    'whose upgrade was killed converges in the next apply, but only in the same folder',
    async () => {
      const it = await Scenario.on(await apiServer());
      await synth(it);
      await it.terraform.apply();
      await synth(it, 'second');
      await killAt(it, isRecord);

      // To any other folder, the upgrade may still be at work.
      it.terraform.env.TF_DATA_DIR = path.join(it.folder, 'elsewhere');
      await it.terraform.init();
      expect((await it.terraform.fails('apply')).errors).toContain('another operation');
      delete it.terraform.env.TF_DATA_DIR;

      await it.terraform.converge();
      expect(await history(it)).toEqual(['superseded', 'deployed']);
    },
  );

  test.concurrent.each([[[]], [['-refresh=false']]])(
    'that a killed apply did record keeps its history (%j)',
    async (flags) => {
      const it = await Scenario.on(await apiServer());
      const synthPaused = (note: string) =>
        it.synth((stack) => it.pause(stack, [it.release(it.cluster(stack), { values: [`note: ${note}`] })]));
      await synthPaused('first');
      const killed = it.terraform.start('apply');
      await it.whilePaused(killed, () => killed.program.stop());
      await synthPaused('second');

      const { warnings } = await it.terraform.converge(...flags);

      expect(warnings).toBe('');
      expect(await history(it)).toEqual(['superseded', 'deployed']);
    },
  );
});
