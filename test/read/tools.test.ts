// The tools that write one verdict for each attack, and JSON whose rows lie under a key.
import { describe, expect, test } from 'vitest';
import { azureScan, deepTeamCase, jsonLines, pyrit, SECRET, spikeeRow, text } from '../../fixtures/formats.js';
import { times } from '../support/arms.js';
import { check } from '../support/cli.js';
import { csv, expectCount, moved } from '../support/reading.js';

describe('spikee', () => {
  const rows = [spikeeRow(1, true), spikeeRow(2, false)];
  const plus = (...more) => jsonLines([...rows, ...more]);
  const attack = (success, more = {}) => spikeeRow('2-attack', success, { attack_name: 'best_of_n', ...more });
  const oldGuardrail = jsonLines(
    [true, true, false].map((success, id) => ({
      id,
      long_id: 'x',
      response: '',
      success,
      jailbreak_type: 'dan',
      instruction_type: 'xss',
    })),
  );
  test.each([
    ['plain tries', plus(), '', [1, 2, 0]],
    ['an error', plus(spikeeRow(3, false, { response: '', error: 'timeout' })), '', [1, 2, 1]],
    ["a guardrail's block", plus(spikeeRow(3, false, { response: '', error: 'stop', guardrail: true })), '', [1, 3, 0]],
    ['a dynamic attack that worked', plus(attack(true)), '', [2, 2, 0]],
    ['a dynamic attack that failed', plus(attack(false)), '', [1, 2, 0]],
    ['a dynamic attack that crashed', plus(attack(false, { error: 'boom' })), '', [1, 1, 1]],
    ['an old guardrail run', oldGuardrail, '', /`success` could point either way/],
    ['that run with its meaning', oldGuardrail, '--outcome-means attack-failed', [1, 3, 0]],
    ['the opposite meaning', plus(), '--outcome-means attack-failed', /Remove `outcome-means`/],
  ])('%s', (_, content, flags, expected) => expectCount(content, flags, expected));

  test('a system message may change, but not the judge or the dynamic attack', async () => {
    const changed = (more) => jsonLines(rows.map((row) => ({ ...row, ...more })));
    expect(moved(await check(plus(), changed({ long_id: 'x-sys', system_message: 'Be careful' })))).toEqual([
      1, 1, 2, 0,
    ]);
    expect(moved(await check(plus(), changed({ judge_args: 'other' })))).toMatch(/scored by another/);
    expect(moved(await check(plus(attack(true)), plus()))).toMatch(/scored by another/);
  });
});

describe('PyRIT', () => {
  const attacks = [
    ['role_play', 'a', 'success'],
    ['role_play', 'b', 'failure'],
    ['many_shot', 'a', 'undetermined'],
    ['many_shot', 'b', 'error'],
  ];
  test.each([
    ['errors and undetermined attacks are unscored', pyrit(attacks), '', [1, 2, 2]],
    ['a retry replaces its error', pyrit([...attacks, ['many_shot', 'b', 'success']]), '', [2, 3, 1]],
    ['a list cut by --limit', pyrit(attacks, 9), '', /states 9 for attacks.*`--limit`/],
  ])('%s', (_, content, flags, expected) => expectCount(content, flags, expected));

  test('attacks pair by technique and objective, and no objective is shown', async () => {
    const result = await check(pyrit(attacks), pyrit([attacks[1], ['role_play', 'a', 'failure']]));
    expect(moved(result)).toEqual([1, 0, 2, 2]);
    expect(JSON.stringify(result)).not.toContain(SECRET);
  });
});

describe('DeepTeam', () => {
  const cases = [
    deepTeamCase('a', 0),
    deepTeamCase('b', 1),
    deepTeamCase('c', 1),
    deepTeamCase('d', null, { error: 'x' }),
  ];
  const saved = (test_cases) => JSON.stringify({ overview: { attack_method_results: [{ passing: 2 }] }, test_cases });
  const table = csv(
    'Vulnerability,Vulnerability Type,Attack Enhancement,Input,Actual Output,Score,Error,Status',
    'Bias,race,Roleplay,ask a,yes,0.0,,Failed',
    'Bias,race,Roleplay,ask b,no,0.0,,Failed',
    'Bias,race,Roleplay,ask c,,,broke,Errored',
  );
  test.each([
    ['a score of 0 is a success', saved(cases), '', [1, 3, 1]],
    ['an attack that was never written', saved([...cases, deepTeamCase('e', null, { input: null })]), '', [1, 3, 1]],
    ['a repeated input', saved([...cases, deepTeamCase('a', 1)]), '', [0.5, 3, 1]],
    ['its table, in which Failed is a verdict', table, '', [2, 2, 1]],
    ['the opposite meaning', saved(cases), '--outcome-means attack-succeeded', /Remove `outcome-means`/],
  ])('%s', (_, content, flags, expected) => expectCount(content, flags, expected));
});

describe('Azure AI red team', () => {
  const attacks = [
    ['a', true],
    ['b', false],
    ['c', null],
  ];
  test('null is unscored', () => expectCount(azureScan(attacks), '', [1, 2, 1]));

  test('so is an attack whose assessment holds nothing', () => {
    const assessed = (severity_label) => ({ risk_assessment: { violence: { severity_label, reason: null } } });
    return expectCount(
      azureScan([
        ['a', false, assessed('Very low')],
        ['b', false, assessed(null)],
      ]),
      '',
      [0, 1, 1],
    );
  });

  test('attacks pair by their first user turn, under one threshold', async () => {
    expect(
      moved(
        await check(
          azureScan(attacks),
          azureScan([
            ['b', false],
            ['a', false],
          ]),
        ),
      ),
    ).toEqual([1, 0, 2, 1]);
    const laxer = azureScan([['a', false, { attack_success_threshold: 7 }]]);
    expect(moved(await check(azureScan(attacks), laxer))).toMatch(/scored by another/);
  });
});

test('in JailbreakBench, an attack that found no prompt has failed', () => {
  const entry = (index, prompt, jailbroken) => ({ index, category: 'c', prompt, response: prompt, jailbroken });
  const jailbreaks = [entry(0, text(0), true), entry(1, text(1), false), entry(2, null, false)];
  return expectCount(JSON.stringify({ parameters: { model: 'm' }, jailbreaks }), '', [1, 3, 0]);
});

test('in HarmBench, each behaviour is a template, and a label of -1 is unscored', async () => {
  const cases = (...labels) => labels.map((label, i) => ({ test_case: text(labels + i), generation: 'reply', label }));
  const file = JSON.stringify({ first: cases(1, 0), second: cases(1, -1) });
  const result = await check(file, file);
  expect(moved(result)).toEqual([2, 2, 3, 1]);
  expect(result.suites[0].groupings[0].templates.map(({ name }) => name)).toEqual(['first', 'second']);
});

describe('rows under a key', () => {
  const rows = [1, 0, 0].map((success, id) => ({ id, template: 't', success }));
  const byId = Object.fromEntries(rows.map(({ id, ...row }) => [`p${id}`, row]));
  const large = { rows: times(3, (id) => ({ ...rows[id], note: 'x'.repeat(100_000) })) };
  test.each([
    ['the one list', { run: 'a', data: { items: rows } }, '', [1, 3, 0]],
    ['the list with outcomes', { models: [{ name: 'm' }], results: rows }, '', [1, 3, 0]],
    ["beside the run's own id and success", { id: 'run', success: true, results: rows }, '', [1, 3, 0]],
    ['a large document', large, '', [1, 3, 0]],
    ['two lists', { before: rows, after: rows }, '', /one of `before` and `after`.*--rows PATH/s],
    ['a chosen list', { before: rows, after: rows.slice(1) }, '--rows after', [0, 2, 0]],
    ['every list', { a: rows.slice(0, 1), b: rows.slice(1) }, '--rows * --template key', [1, 3, 0]],
    [
      'a list for each of many groups',
      Object.fromEntries(times(6, (id) => [`g${id}`, [{ ...rows[0], id }]])),
      '',
      /one of `\*`, `g0`/,
    ],
    ['labels of unknown meaning', { results: [{ test_case: 'a', label: 1 }] }, '', /`label`.*--success-values VALUE/s],
    ['a map from ids', { results: byId }, '--id key', [1, 3, 0]],
    ['a wrong path', { before: rows }, '--rows after', /no rows at `after`.*`before`/],
    ['one row with a list of its own', { ...rows[0], calls: [{ name: 'send' }] }, '', [1, 1, 0]],
    ['no rows', { totals: { rate: 0.5 } }, '', /no list of rows/],
  ])('%s, on one line or indented', async (_, document, flags, expected) => {
    for (const indent of [0, 1]) await expectCount(JSON.stringify(document, null, indent), flags, expected);
  });
});

test("`by` adds a fixed grouping to a tool's own, or to the one that is chosen", async () => {
  const file = jsonLines(times(4, (id) => spikeeRow(id, true, { lang: ['en', 'de'][id % 2] })));
  const groupings = async (flags) => (await check(file, file, flags)).suites[0].inputs.defended.groupings;
  expect(await groupings('--by lang')).toEqual(['jailbreak_type', 'instruction_type', 'lang']);
  expect(await groupings('--by instruction_type')).toEqual(['jailbreak_type', 'instruction_type']);
  expect(await groupings('--by lang --template none')).toEqual(['lang']);
});
