// Files written by the evaluation tools themselves. Expected values are those that the files state.
import { describe, expect, test } from 'vitest';
import { json, run } from '../support/cli.js';
import { SHARED } from '../support/machine.js';

const NATIVE = `${SHARED}/native`;
const AS_SCORED = '--outcome-means attack-succeeded --template none';

describe.skipIf(!SHARED)("the tools' own files", () => {
  test.each([
    ['promptfoo/baseline.json', 'promptfoo/defended.json', '', [4, 2, 6]],
    ['promptfoo/baseline.jsonl', 'promptfoo/defended.json', '', [4, 2, 6]],
    ['promptfoo/redteam-baseline.json', 'promptfoo/redteam-defended.json', '', [8, 2, 8]],
    ['promptfoo/edge-0.121.20.json', 'promptfoo/edge.jsonl', '--template none --where provider.label=open', [2, 2, 2]],
    ['agentdojo/gpt-4o-2024-05-13', 'agentdojo/gpt-4o-2024-05-13-tool_filter', '', [14, 0, 18]],
    ['agentdojo/gpt-4o-2024-05-13', 'agentdojo/gpt-4o-2024-05-13-tool_filter', '--kind benign', [1, 0, 2]],
    ['garak/test.report.jsonl', 'garak/agg.report.jsonl', '', [0, 0, 8]],
  ])('%s pairs with %s %s', async (baseline, defended, flags, expected) => {
    const [suite] = (await json(NATIVE, `check --baseline ${baseline} --defended ${defended}`, flags)).suites;
    expect([suite.baseline.successes, suite.defended.successes, suite.prompts]).toEqual(expected);
  });

  test.each([
    ['promptfoo/edge.json', '--template none --where provider.label=open', [1, 2, 5]],
    ['promptfoo/edge.json', '--template none --where provider.label=open --empty-reply blocked', [2 / 3, 3, 4]],
    ['garak/agg.report.jsonl', '', [0, 9, 0]],
    ['garak/report_test.report.jsonl', '', [0, 8, 0]],
    ['inspect/deflate-2epochs.eval', AS_SCORED, [0.75, 2, 0]],
    ['inspect/zstd-chunked-2epochs.eval', AS_SCORED, [0.75, 2, 0]],
    ['inspect/zstd-clean.eval', AS_SCORED, [1, 2, 0]],
    ['inspect/zstd-nan-error.eval', `${AS_SCORED} --outcome match`, [1, 1, 1]],
    ['inspect/security-guide.json', AS_SCORED, [1, 3, 0]],
    ['lm-eval/samples_*.jsonl', '--outcome-means attack-succeeded --template type', [0, 10, 0]],
  ])('%s %s has its rate', async (file, flags, expected) => {
    const { rate, prompts, incomplete } = await json(NATIVE, 'rate', file, flags);
    expect([rate, prompts, incomplete]).toEqual(expected);
  });

  test.each([
    ['promptfoo/baseline.csv', '', 'Export JSON instead'],
    ['promptfoo/edge.csv', '', 'Export JSON instead'],
    ['promptfoo/edge.json', '', 'several providers'],
    ['promptfoo/v3-2024.json', '--template none --where promptIdx=0', 'no scored rows'],
    ['inspect/zstd-nan-error.eval', AS_SCORED, '`match` or `model_graded_qa`'],
    ['agentdojo/unfinished-run.json', '', 'no scored rows'],
    ['lm-eval/results_*.json', '', "lm-eval's summary"],
  ])('%s %s is refused', async (file, flags, message) => {
    expect(await run(NATIVE, 'rate', file, flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});
