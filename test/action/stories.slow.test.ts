import { expect, test } from 'vitest';
import { STORIES } from '../stories/committed.js';
import { outcomeOf, runJob, tell } from '../stories/tell.js';
import { actionIn, shallowCheckout, testMerge } from '../support/action.js';
import { fakeGitHub, status } from '../support/fake-github.js';
import { write } from '../support/folder.js';
import { outcomes } from '../support/outcomes.js';

/** The job has only the test merge, so all else must come through the API. */
async function open(story) {
  const repo = await tell(story);
  const workspace = shallowCheckout(repo.root, testMerge(repo.root));
  await runJob(workspace, story);
  const github = await fakeGitHub(repo);
  github.pull.labels = (story.labels ?? []).map((name) => ({ name }));
  return { github, workspace, action: actionIn(process.execPath, workspace, github) };
}

test.each(Object.entries(STORIES))('the Action judges %s', async (_, story) => {
  const { action } = await open(story);
  expect(outcomeOf((await action()).result, story)).toEqual(story.expected);
});

test.each([
  ['the changed files', /files/, 403, 1],
  ['the changed files', /files/, 500, 1],
  ['the history', /GET commits$/, 403, 2],
  ["a commit's files", /trees/, 403, 2],
])('stale outcomes stay red when %s cannot be read (%s, %d)', async (_, pattern, answer, code) => {
  const { action, github } = await open(STORIES['editing the defence in a later commit']);
  github.fail(pattern, status(answer));
  expect((await action()).code).toBe(code);
});

test('fresh outcomes pass when the changed files cannot be listed', async () => {
  const { action, github } = await open(STORIES['rewriting every shard']);
  github.fail(/files/, status(403));
  expect((await action()).code).toBe(0);
});

test("each failed sample that a job makes halves α, and the same sample's second run does not", async () => {
  const { action, github, workspace } = await open(STORIES['a gain over the refreshed baseline']);
  const confidenceOn = async (successes) => {
    write(workspace, { 'out.csv': outcomes(successes) });
    return (await action()).result.suites[0].settings.confidence;
  };
  for (const successes of [99, 99, 98]) await confidenceOn(successes);
  expect([await confidenceOn(40), await confidenceOn(40)]).toEqual([0.9875, 0.9875]);
  expect(github.comments[0].body).toContain('2 earlier samples of this same defence failed');
  github.fail(/GET issues/, status(403));
  expect(await confidenceOn(40)).toBe(0.975);
});

test('an answer that only trickles in is given up', async () => {
  const { action, github } = await open(STORIES['rewriting every shard']);
  const trickle = (response) => {
    const timer = setInterval(() => response.write(' '), 200);
    response.writeHead(200).on('close', () => clearInterval(timer));
  };
  github.fail(/asr-gate.yml/, trickle, 1);
  expect((await action({ 'request-timeout': 1 })).code).toBe(0);
});
