import { Chain, type Run } from '../../../bench/soak/chain';
import { evidenceOf } from '../../../bench/soak/report';
import { wishOf } from '../../../bench/soak/seeds';
import { isViolation, judge } from '../../../bench/soak/verdict';
import { sharedApiServer } from '../../support/api-server';

const apiServer = sharedApiServer();

/** Between them they change each kind of object, make the endpoint unknown and move to another address. */
const SEEDS = [146, 147, 148, 149, 150];
const MOVE_TO_UNKNOWN_ENDPOINT = 150;

const runs: Run[] = [];

beforeAll(async () => {
  const chain = await Chain.on(await apiServer(), 'kubeready');
  for (const seed of SEEDS) runs.push(await chain.run(seed));
});

test('random changes under random faults break no rule', () => {
  expect(runs.filter(({ findings }) => findings.some(isViolation)).map(evidenceOf)).toEqual([]);
  const struck = runs.flatMap(({ attempts }) => attempts[0].struck);
  expect(struck).toEqual(expect.arrayContaining(['kill', 'slow', '429', 'outage']));
});

test('direct wiring is caught at the decoy when its endpoint is unknown', async () => {
  const chain = await Chain.on(await apiServer(), 'direct');
  const { findings } = await chain.run(MOVE_TO_UNKNOWN_ENDPOINT);
  expect(findings).toContain('stray');
});

test('a record that is made worse breaks the rule that it should', () => {
  const { seed, attempts } = runs.find(({ findings }) => findings[0] === 'first')!;
  const [good] = attempts;
  const judged = (worse: object) => judge(wishOf(seed), [{ ...good, ...worse }, good]);
  const write = { ...good.requests[0], method: 'POST', status: 201 };

  expect(judged({})).toEqual(['first']);
  expect(judged({ ok: false })).toEqual(['needless']);
  expect(judged({ ok: false, doubtful: [write] })).toEqual(['second']);
  expect(judged({ requests: [write, write] })).toContain('twice');
  expect(judged({ after: { ...good.after, cluster: {} } })).toContain('untrue');
  expect(judged({ before: good.after, after: { ...good.after, state: [] } })).toContain('lost');
});
