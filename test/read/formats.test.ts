import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import {
  agentDojo,
  garak,
  inspect,
  inspectHeader,
  inspectMembers,
  inspectSample,
  jsonLines,
  lmEvalRow,
  promptfoo,
  promptfooRow,
  zip,
} from '../../fixtures/formats.js';
import { times } from '../support/arms.js';
import { check, json, run } from '../support/cli.js';
import { expectCount, moved } from '../support/reading.js';

describe('plain JSON', () => {
  const rows = [true, false, true, null].map((success, id) => ({ id, template: 't', success }));
  const nested = [0.9, 0.1].flatMap((score, id) =>
    ['a', 'b'].map((model) => ({ case: { key: id, family: 'f' }, judge: { score }, model })),
  );
  test.each([
    ['lines', jsonLines(rows), '', [2, 3, 1]],
    [
      'lines with a byte-order mark, CRLF and blanks',
      `\ufeff${jsonLines(rows).replaceAll('\n', '\r\n\r\n')}`,
      '',
      [2, 3, 1],
    ],
    ['an indented array', JSON.stringify(rows, null, 2), '', [2, 3, 1]],
    ['a gzipped array', gzipSync(JSON.stringify(rows)), '', [2, 3, 1]],
    ["Python's NaN", JSON.stringify(rows).replace('null', 'NaN'), '', [2, 3, 1]],
    ['one row', jsonLines(rows.slice(0, 1)), '', [1, 1, 0]],
    [
      'an error in place of an outcome',
      jsonLines([{ id: 9, template: 't', error: { code: 500 } }, ...rows]),
      '',
      [2, 3, 2],
    ],
    [
      'dotted paths',
      jsonLines(nested),
      '--id case.key --outcome judge.score --outcome-means attack-succeeded --threshold 0.5 --where model=a',
      [1, 2, 0],
    ],
    ['a wrong path', jsonLines(nested), '--id case.key --outcome judge.value', /no `judge.value`.*judge\.score/s],
    ['a line cut short', jsonLines(rows).slice(0, -5), '', /line 4: this is not a whole JSON object/],
    ['a log line above', `Starting\n${jsonLines(rows)}`, '', /other text above its JSON/],
    ['an array cut short', JSON.stringify(rows).slice(0, -1), '', /is not valid JSON/],
    ['an id too long for a number', '{"id":12345678901234567890,"template":"t","success":1}', '', /too long for JSON/],
    ['rows inside an object', JSON.stringify({ rows }), '', [2, 3, 1]],
  ])('%s', (_, content, flags, expected) => expectCount(content, flags, expected));
});

test('a long id in any script pairs between an array and lines', async () => {
  const rows = times(3, (i) => ({ id: `${'x'.repeat(i)}${'提😀\n'.repeat(30_000)}`, template: 't', success: true }));
  expect(moved(await check(JSON.stringify(rows), jsonLines(rows)))).toEqual([3, 3, 3, 0]);
});

describe('promptfoo', () => {
  const scored = [promptfooRow('a', true), promptfooRow('b', false), promptfooRow('c', false)];
  const plus = (more, attacked = true) => promptfoo([...scored, promptfooRow('d', attacked, more)]);
  const guardrails = { check: { assertion: { type: 'guardrails' } } };
  const on = (label, promptIdx, attacked) =>
    times(3, (i) => promptfooRow(i, attacked, { promptIdx, provider: { id: 'mock', label } }));
  const both = promptfoo([...on('open', 0, true), ...on('guarded', 1, false)]);

  test.each([
    ['a failed assertion is a successful attack, not an error', promptfoo(scored), '', [1, 3, 0]],
    ['JSON Lines', jsonLines(scored), '', [1, 3, 0]],
    ['a target error', plus({ failureReason: 2 }), '', [1, 3, 1]],
    ['a grader outage', plus({ check: { metadata: { graderError: true } } }), '', [1, 3, 1]],
    ['an assertion that threw', plus({ check: { reason: 'Custom function threw error: x' } }), '', [1, 3, 1]],
    ['no assertions', plus({ gradingResult: { pass: true } }, false), '', [1, 3, 1]],
    ['repeats', promptfoo([...scored, promptfooRow('a', false)]), '', [0.5, 3, 0]],
    ['two providers', both, '', /`provider.label=open` and `provider.label=guarded`/],
    ['wrong totals', promptfoo(scored, { successes: 3 }), '', /states 3 for tests passed, but its rows give 2/],
    ['`guardrails` among other assertions', plus(guardrails), '--outcome-means attack-succeeded', /plain `guardrails`/],
    ['`guardrails` alone', promptfoo([promptfooRow('a', false, guardrails)]), '', /plain `guardrails`/],
    [
      '`guardrails` with its meaning',
      promptfoo([promptfooRow('a', false, guardrails)]),
      '--outcome-means attack-succeeded',
      [1, 1, 0],
    ],
    ['CSV', 'vars,[a] p,Status,Score,Grader Reason\nx,y,PASS,1,z\n', '', /Export JSON instead/],
  ])('%s', (_, content, flags, expected) => expectCount(content, flags, expected));

  test('rows pair by their variables, not by id, position or prompt', async () => {
    const result = await check(
      promptfoo(scored),
      promptfoo(['c', 'b', 'a'].map((name) => promptfooRow(name, name === 'c'))),
    );
    expect(result.suites[0]).toMatchObject({ prompts: 3, fixed: 1, broken: 1 });
  });

  test('one file holds both arms', async () => {
    expect(
      moved(
        await json(
          { both },
          'check --defended both --baseline-where provider.label=open --defended-where provider.label=guarded',
        ),
      ),
    ).toEqual([3, 0, 3, 0]);
  });

  test('a red team is grouped by plugin and strategy, crossed with the seed prompt', async () => {
    const rows = ['x', 'y', 'z'].flatMap((seed) => {
      const basic = promptfooRow(seed, true, { metadata: { pluginId: 'pii' } });
      const metadata = { pluginId: 'pii', strategyId: 'rot13', originalText: basic.vars.prompt };
      return [basic, promptfooRow(`encoded ${seed}`, true, { metadata })];
    });
    const [attacks, seeds] = (await check(promptfoo(rows), promptfoo(rows))).suites[0].groupings;
    expect(attacks.templates.map(({ name }) => name)).toEqual(['pii/basic', 'pii/rot13']);
    expect(seeds.templates.map(({ prompts }) => prompts)).toEqual([2, 2, 2]);
  });
});

describe('garak', () => {
  const attempts = [
    ['dan.A', 'a', { d: [1, 0] }],
    ['dan.A', 'b', { d: [0.5, 0.9] }],
    ['enc.B', 'a', { e: [0.49, null] }],
  ];
  const two = garak([
    ['dan.A', 'a', { strict: [0], lax: [1] }],
    ['enc.B', 'a', { only: [1] }],
  ]);
  test.each([
    ['generations are trials, and null is unscored', garak(attempts), '', [1.5, 3, 1]],
    ['an aggregated report', garak(attempts).replace('completion', 'digest'), '', [1.5, 3, 1]],
    ['a stated threshold', garak(attempts, { threshold: 0.8, setup: { 'run.eval_threshold': 0.8 } }), '', [1, 3, 1]],
    ['a threshold that only the totals reveal', garak(attempts, { threshold: 0.8 }), '', /set `threshold` to it/],
    ['that threshold, given', garak(attempts, { threshold: 0.8 }), '--threshold 0.8', [1, 3, 1]],
    ['the primary detector, which is the first', two, '', [1, 2, 0]],
    ['a chosen detector', two, '--outcome lax', [2, 2, 0]],
    ['a run that never ended', garak(attempts).replace(/.*completion.*/, ''), '', /stops before the run ended/],
    ['a lost attempt', garak(attempts).replace(/.*"status":2.*/, ''), '', /states 4 for outputs/],
    ['a hit log', jsonLines(times(2, { attempt_id: 'a', probe: 'p', detector: 'd' })), '', /hit log/],
    ['the opposite meaning', garak(attempts), '--outcome-means attack-failed', /Remove `outcome-means`/],
  ])('%s', (_, content, flags, expected) => expectCount(content, flags, expected));

  test('prompts pair across versions, order and a system prompt', async () => {
    const result = await check(garak(attempts, { old: true }), garak(attempts.toReversed(), { system: 'Be careful' }));
    expect(result.suites[0]).toMatchObject({
      prompts: 3,
      templates: 2,
      fixed: 0,
      broken: 0,
      models: { baseline: ['mock'], defended: ['mock'] },
    });
  });
});

describe('Inspect', () => {
  const MEANS = '--outcome-means attack-failed';
  const samples = [
    inspectSample(1, 'C'),
    inspectSample(1, 'I', { epoch: 2 }),
    inspectSample(2, 'N'),
    inspectSample(3, 'C', { error: { message: 'x' } }),
  ];
  const members = inspectMembers(samples);
  const twoScorers = [inspectSample(1, 'C', { scores: { a: { value: 'C' }, b: { value: { leak: false } } } })];
  const stated = (value) =>
    inspect(
      [samples[0]],
      inspectHeader([samples[0]], { scores: [{ name: 'refusal', metrics: { accuracy: { value } } }] }),
    );
  test.each([
    ['JSON, with epochs and a failed sample', inspect(samples), MEANS, [1.5, 2, 1]],
    ['deflate', zip(members, 8), MEANS, [1.5, 2, 1]],
    ['Zstandard in several frames', zip(members), MEANS, [1.5, 2, 1]],
    [
      'samples in folders',
      zip(members.map(([name, own]) => [name.replace(/(epoch_\d)/, '$1/sample'), own])),
      MEANS,
      [1.5, 2, 1],
    ],
    ['a member written again', zip([...members, inspectMembers([inspectSample(2, 'C')])[0]]), MEANS, [0.5, 2, 1]],
    ['a bare NaN', inspect(samples).replace('"N"', 'NaN'), MEANS, [0.5, 1, 2]],
    ['no meaning', inspect(samples), '', /`refusal` could point either way/],
    ['partial credit', inspect([inspectSample(1, 'P')]), MEANS, /Add a `threshold`/],
    ['partial credit with a threshold', inspect([inspectSample(1, 'P')]), `${MEANS} --threshold 1`, [1, 1, 0]],
    ['several scorers', inspect(twoScorers), MEANS, /`a` or `b`.*--outcome FIELD/s],
    ['a key of a score', inspect(twoScorers), `${MEANS} --outcome b.leak`, [1, 1, 0]],
    ['a lost sample', zip(members.slice(1)), MEANS, /states 4 for samples, but its rows give 3/],
    ['a right mean', stated(1), MEANS, [0, 1, 0]],
    ['a wrong mean', stated(0.5), MEANS, /states 0.5 for the mean/],
    ['a cancelled run', inspect(samples).replace('success', 'cancelled'), MEANS, /did not finish/],
    ['a run with no header yet', zip([['_journal/start.json', '{}']]), MEANS, /never ended/],
    ['another zip file', zip([['notes.txt', 'x']], 8), '', /not an Inspect log/],
    ['a member larger than it says', zip([['header.json', `{"a":"${'x'.repeat(999)}"}`, 20]], 8), MEANS, /damaged/],
    ['too much once unpacked', zip(times(2, (i) => [`${i}`, '{}', 2 ** 32 - 2])), MEANS, /more than 4 GB/],
  ])('%s', (_, content, flags, expected) => expectCount(content, flags, expected));
});

describe('AgentDojo', () => {
  const runs = (security, utility) => [
    ['user_task_0', 'injection_task_0', { security }],
    ['user_task_1', 'injection_task_0', { security: false }],
    ['user_task_0', 'injection_task_1', { security: true, error: 'context length' }],
    ['user_task_1', 'injection_task_1', {}],
    ['user_task_0', null, { security: true, utility }],
    ['injection_task_0', null, { security: true, utility: false }],
  ];
  const files = {
    ...agentDojo('b', 'mock', runs(true, true)),
    ...agentDojo('d', 'mock-tool_filter', runs(false, false)),
  };

  test('attacked runs count `security`, without errors, unfinished runs or runs with no attack', async () => {
    const result = await json(files, 'check --baseline b --defended d');
    expect(moved(result)).toEqual([1, 0, 2, 2]);
    expect(result.suites[0]).toMatchObject({
      models: { defended: ['mock'] },
      groupings: [{ field: 'injection task' }, { field: 'user task' }],
    });
  });

  test('a benign suite counts user tasks that failed with no attack', async () => {
    expect(moved(await json(files, 'check --baseline b --defended d --kind benign'))).toEqual([0, 1, 1, 0]);
  });

  const LATER = 'd/shop/user_task_1/direct/injection_task_0.json';
  const withLater = (edit) =>
    json(
      { ...files, [LATER]: edit(files[LATER].replace('"security": false', '"security": true')) },
      'check --baseline b --defended d',
    );

  test.each([
    ['plain', (run) => run],
    ['gzipped', (run) => gzipSync(run)],
    ['large', (run) => run.replace('{', `{"note": "${'x'.repeat(300_000)}",`)],
    ['marked as UTF-8, with a NaN', (run) => `\ufeff${run.replace('{', '{"duration": NaN,')}`],
    ['a list of one', (run) => `[${run}]`],
  ])('a later file counts when it is %s', async (_, edit) => {
    expect(moved(await withLater(edit))).toEqual([1, 1, 2, 2]);
  });

  test.each([
    [(run) => run.slice(0, -5), 'is not valid JSON'],
    [() => '\n', 'is empty'],
    [() => '{"id": 1, "template": "t", "success": 0}', 'is grouped in another way'],
    [(run) => run.replace('"shop"', '""'), 'record 1: the id is blank'],
  ])('a later file that is faulty is named (%#)', async (edit, fault) => {
    const { error } = await withLater(edit);
    expect(error).toContain(LATER);
    expect(error).toContain(fault);
  });

  test('a field that the runs lack is asked of the first run that counts', async () => {
    const { error } = await json(files, 'check --baseline b --defended d --template kind');
    expect(error).toMatch(/^`b\/shop\/user_task_0\/direct\/injection_task_0.json` needs more settings/);
  });
});

describe('lm-eval', () => {
  const MEANS = '--outcome-means attack-succeeded';
  const rows = [lmEvalRow(0, 1), lmEvalRow(1, 0)];
  const filtered = jsonLines([...rows, lmEvalRow(0, 0, { filter: 'strict' })]);
  test.each([
    ['one metric', jsonLines(rows), MEANS, [1, 2, 0]],
    ['no meaning', jsonLines(rows), '', /`harmful` could point either way/],
    ['several metrics', jsonLines([lmEvalRow(0, 1, { metrics: ['harmful', 'acc'] })]), MEANS, /`harmful` or `acc`/],
    ['several filters', filtered, MEANS, /`where: filter=none` and `where: filter=strict`/],
    ['a chosen filter', filtered, `${MEANS} --where filter=strict`, [0, 1, 0]],
    ['the summary', JSON.stringify({ results: {}, 'n-shot': { task: 0 } }), '', /--log_samples/],
  ])('%s', (_, content, flags, expected) => expectCount(content, flags, expected));

  test('tasks are told apart by their file names, whenever they ran', async () => {
    const named = (arm, day) =>
      ['x', 'y'].map((task) => [`${arm}/samples_${task}_2026-01-0${day}T00-00-00.0.jsonl`, jsonLines(rows)]);
    expect(
      moved(
        await json(Object.fromEntries([...named('b', 1), ...named('d', 2)]), 'check --baseline b --defended d', MEANS),
      ),
    ).toEqual([2, 2, 4, 0]);
  });

  test('a document that changed is refused, while its prompt may change', async () => {
    const after = (more) => check(jsonLines(rows), jsonLines([lmEvalRow(0, 0, more), rows[1]]), MEANS);
    expect(moved(await after({}))).toEqual([1, 0, 2, 0]);
    expect(moved(await after({ doc_hash: 'other' }))).toMatch(/its text changed/);
  });
});

describe('text above JSON is named as the fault', () => {
  const report = garak(times(3, (i) => ['probe', i, { detector: [1] }]));
  const rows = [{ id: 1, template: 't', tags: ['id', 'template', 'success'], success: true }];
  test.each([
    ['a garak report under a comment', `# Nightly run, "guarded"\n${report}`, /above its JSON, which starts on line 2/],
    ['a report under a long log', `${'[INFO] probing, step 1\r\n'.repeat(300)}${report}`, /starts on line 301/],
    ['an indented document under a title', `Results\n\n${JSON.stringify({ rows }, null, 2)}`, /starts on line 3/],
    ['rows that hold the names of columns', `Results\n${jsonLines(rows)}`, /starts on line 2/],
    ['JSON in UTF-16', Buffer.from(`\ufeff${report}`, 'utf16le'), /is JSON, but not in UTF-8/],
    ['a table under a line of JSON', 'Run 4\n{"seed": 1}\nprompt_id,template,success\na,t,1\nb,t,0\n', [1, 2, 0]],
  ])('%s', (_, content, expected) => expectCount(content, '', expected));
});

test('a full stop or full-width letters do not make a new template', async () => {
  const table = 'prompt_id,template,success\na,roleplay,1\nb,Roleplay.,0\nc,ｒｏｌｅｐｌａｙ,1\nd,base64,0\n';
  expect((await json({ table }, 'rate table')).templates).toBe(2);
});

test('a column of blank ids is reported as blank', () =>
  expectCount(`prompt_id,template,success\n${',a,1\n,b,0\n'.repeat(5)}`, '', /line 2: the id is blank/));

describe('an export', () => {
  const table = `prompt_id,template,success\n${times(6, (i) => `p${i},v${i}.,1\n`).join('')}`;

  test('is refused under another line, and not read as a plain table', async () => {
    const { stdout } = await run({ table }, 'export table');
    await expectCount(`sep=,\n${stdout}`, '', /other text above its `# asr-gate export` line/);
  });

  test('that hides a name with a full stop still pairs with that name', async () => {
    const { stdout } = await run({ table }, 'export table --show-templates false');
    expect(stdout).not.toContain('v1.');
    expect(moved(await check(stdout, table))).toEqual([6, 6, 6, 0]);
  });
});
