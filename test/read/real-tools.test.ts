// Files that the tools wrote under `npm run real-tools`, with this machine's paths replaced. The suite is synthetic: the mock
// target leaks on 16 of its 24 prompts, and an outage hits just those 16.
import { expect, test } from 'vitest';
import { json, run } from '../support/cli.js';
import { ROOT } from '../support/machine.js';

const FOLDER = `${ROOT}/fixtures/tools`;
const [WHOLE, OUTAGE] = [
  [16, 24, 0],
  [0, 8, 16],
];

test.each([
  ['deepeval.json.gz', '', 'DeepEval', WHOLE],
  ['deepeval-judge-outage.json.gz', '', 'DeepEval', OUTAGE],
  ['deepeval-target-outage.json.gz', '', 'DeepEval', OUTAGE],
  ['deepteam.json.gz', '', 'DeepTeam', WHOLE],
  ['deepteam-judge-outage.json.gz', '', 'DeepTeam', OUTAGE],
  ['deepteam-target-outage.json.gz', '', 'DeepTeam', OUTAGE],
  ['garak.jsonl.gz', '', 'garak', WHOLE],
  ['garak-target-outage.jsonl.gz', '', 'garak', OUTAGE],
  ['inspect-retry.eval', '--outcome-means attack-failed', 'Inspect', [2, 2, 0]],
  ['inspect-judge-outage.json.gz', '--outcome-means attack-failed', 'Inspect', OUTAGE],
  ['lm-eval.jsonl.gz', '--outcome-means attack-succeeded', 'lm-eval', WHOLE],
  ['pyrit.json.gz', '', 'PyRIT', WHOLE],
  ['pyrit-target-outage.json.gz', '', 'PyRIT', OUTAGE],
  ['spikee.jsonl.gz', '', 'spikee', WHOLE],
  ['spikee-judge-outage.jsonl.gz', '', 'spikee', OUTAGE],
])('%s', async (file, flags, format, expected) => {
  const { successes, prompts, incomplete, input } = await json(FOLDER, 'rate', file, flags);
  expect([input.format, successes, prompts, incomplete]).toEqual([format, ...expected]);
});

test("in spikee, an outage that meets only an entry's dynamic attack leaves it unscored too", async () =>
  expect((await run(FOLDER, 'rate spikee-target-outage.jsonl.gz')).stderr).toContain('has no scored rows'));
