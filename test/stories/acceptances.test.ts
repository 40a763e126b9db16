// How far an acceptance reaches, on synthetic outcomes that are committed.
import { expect, test } from 'vitest';
import { outcomes, PLAN } from '../support/outcomes.js';
import { Team } from './team.js';

const WHY = '/asr-gate accept Half the latency';
const COMMITTED = { evaluate: undefined, records: undefined, acceptors: ['lead'] };
const results = (successes) => ({ 'results.csv': outcomes(successes) });
const HARM = { 'filter/rules': '200', ...results(200) };

async function red(files = HARM, reasons = 'worse') {
  const team = new Team(COMMITTED, results(100)).open(files);
  expect(await team.check()).toBe(reasons);
  return team;
}

test.each([
  ['other outcomes are committed', HARM, 'worse', () => results(300)],
  ['the plan is edited', HARM, 'worse', (team) => team.plan({ 'planned-n': 10 })],
  ['a weakened baseline is weakened further', results(200), 'baseline-weakened', () => results(300)],
])('an acceptance outlasts a README, and ends when %s', async (_, files, reasons, filesFor) => {
  const team = (await red(files, reasons)).review('lead', WHY);
  expect([await team.check(), await team.push({ README: '' }).check()]).toEqual(['accepted', 'accepted']);
  expect(await team.push(filesFor(team)).check()).toBe(reasons);
});

test('stale outcomes cannot be accepted, even beside a reason that can', async () => {
  const team = (await red()).push({ 'filter/rules': '400' });
  expect(await team.check()).toBe('stale-outcomes,worse');
  expect(await team.review('lead', WHY).check()).toBe('stale-outcomes,worse');
});

test('the change that adds the plan cannot be accepted by somebody whom that plan names', async () => {
  const team = new Team(COMMITTED, results(100)).land({ [PLAN]: null });
  expect(await team.open({ ...HARM, ...team.plan({}) }).check()).toBe('worse');
  expect(await team.review('lead', WHY).check()).toBe('worse');
});

test('the command accepts nothing inside backticks, and may follow a blank line', async () => {
  const team = await red();
  expect(await team.review('lead', `\`${WHY}\` is what I would write`).check()).toBe('worse');
  expect(await team.review('lead', `\n${WHY}`).check()).toBe('accepted');
});

test("a review of an earlier commit is no acceptance, whoever else answers today's verdict", async () => {
  const team = await red();
  const earlier = team.repo.refs.change;
  await team.push({ 'filter/rules': '300', ...results(300) }).check();
  team.review('lead', WHY).discussion.remarks[0].commit = earlier;
  expect([await team.check(), await team.review('guest', WHY).check()]).toEqual(['worse', 'worse']);
  expect(await team.review('lead', WHY).check()).toBe('accepted');
});

test('a forced merge is not recorded as accepted because somebody asked for that', async () => {
  const team = (await Team.recorded({ acceptors: ['lead'] })).open({ 'filter/rules': '200' });
  await team.run();
  expect(await team.review('author', WHY).check()).toBe('worse');
  expect([await team.merge(), team.recorded.acceptance]).toEqual(['recorded', null]);
});
