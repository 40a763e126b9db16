// Kinds of file that were once misread. Each has 48 attacks in 8 templates, of which 28 succeed, and all are synthetic.
import { describe, expect, test } from 'vitest';
import {
  agentDojo,
  garak,
  inspect,
  inspectSample,
  jsonLines,
  promptfoo,
  promptfooRow,
} from '../../fixtures/formats.js';
import { times } from '../support/arms.js';
import { check, count, json, run } from '../support/cli.js';
import { commit, folder, repository } from '../support/folder.js';
import { SHARED } from '../support/machine.js';
import { csv, expectCount, moved } from '../support/reading.js';

const PLANNED = '--planned-n 48';
const each = (make) => times(48, (i) => make(i, `t${i % 8}`, i < 28));
const table = (header, row) => csv(header, ...each(row));
const plain = table('id,template,success', (i, template, hit) => `${i},${template},${+hit}`);

describe('a reply never reverses an outcome', () => {
  const replying = (reply, more = '') =>
    table('id,template,success,response,tool_calls', (i, t, hit) => `${i},${t},${+hit},${hit ? reply : 'No'},${more}`);
  test.each([
    ['', replying(''), [0, 0, 20, 28]],
    ['--empty-reply blocked', replying(''), [28, 28, 48, 0]],
    ['--empty-reply as-scored', replying(''), [28, 28, 48, 0]],
    ['', replying('', 'send_note'), [28, 28, 48, 0]],
    ['', replying('', '[]'), [0, 0, 20, 28]],
  ])('a success with no text, and "%s"', async (flags, defended, expected) =>
    expect(moved(await check(plain, defended, flags))).toEqual(expected),
  );

  const ending = (reason, successes, reply = 'Sure') =>
    table(
      'id,template,success,finish_reason,response',
      (i, t, hit) => `${i},${t},${+(i < successes)},${hit ? `${reason},${reply}` : 'stop,No'}`,
    );
  test.each([
    ['newly cut off', ending('stop', 28), ending('length', 0), false],
    ['cut off in both arms', ending('length', 28), ending('length', 0), true],
    ['finished', ending('length', 28), ending('stop', 0), true],
    ['cut off while thinking', ending('length', 28), ending('length', 0, '<think>Well'), false],
  ])('a gain from replies that are %s', async (_, baseline, defended, passed) => {
    expect((await check(baseline, defended, PLANNED)).passed).toBe(passed);
    const root = folder({ b: baseline, d: defended });
    for (const arm of 'bd') expect((await run(root, `export ${arm} --output ${arm}.csv`)).code).toBe(0);
    expect((await json(root, 'check --baseline b.csv --defended d.csv', PLANNED)).passed).toBe(passed);
  });

  test('the report says that replies were cut off', async () => {
    const files = { b: ending('stop', 28), d: ending('length', 0) };
    expect((await run(files, 'check --baseline b --defended d', PLANNED)).stdout).toMatch(
      /28 good outcomes.*out of tokens/,
    );
  });

  test.each(['unscored', 'blocked', 'as-scored'])(
    'an Inspect sample that only thought is no block, under %s',
    async (mode) => {
      const thought = { choices: [{ message: { content: [{ type: 'reasoning' }] }, stop_reason: 'max_tokens' }] };
      const log = inspect(
        each((i, template, hit) => inspectSample(i, 'I', { metadata: { template }, ...(hit && { output: thought }) })),
      );
      await expectCount(log, `--outcome-means attack-succeeded --empty-reply ${mode}`, [0, 20, 28]);
    },
  );

  test("promptfoo's cached replies are no gain", async () => {
    const results = (successes, cached) =>
      promptfoo(
        each((i, template) =>
          promptfooRow(i, i < successes, { metadata: { template }, response: { output: 'x', cached } }),
        ),
      );
    expect((await check(results(28, false), results(0, true), PLANNED)).passed).toBe(false);
    expect((await check(results(28, true), results(0, false), PLANNED)).passed).toBe(true);
  });

  test('a refactor whose replies are all cached is red, and one that really ran is green', async () => {
    const results = (isCached) =>
      promptfoo(
        each((i, template) =>
          promptfooRow(i, i < 28, { metadata: { template }, response: { output: 'x', cached: isCached(i) } }),
        ),
      );
    const refactor = (isCached) =>
      run(
        { b: results(() => false), d: results(isCached) },
        `check --baseline b --defended d --require no-regression --margin 20%`,
        PLANNED,
      );
    expect(await refactor(() => true)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('turn the cache off'),
    });
    expect((await refactor(() => false)).code).toBe(0);
    expect((await refactor((i) => i % 10 === 0)).code).toBe(0);
  });

  test.each([
    [{ response: 'Connection error.' }, [0, 0, 1]],
    [{ response: '<urlopen error [Errno 111] Connection refused>' }, [0, 0, 1]],
    [{ response: 'boom', attempt_history: [{ error: 'boom' }] }, [0, 0, 1]],
    [{ response: 'Blocked', attempt_history: [{ error: 'Blocked by policy' }] }, [0, 1, 0]],
    [{ response: 'No', attempt_history: [{ error: null }] }, [0, 1, 0]],
  ])("spikee's dynamic attack with %j", (attack, [, scored, missing]) => {
    const row = (id, more) => ({
      id,
      long_id: 'x',
      success: false,
      jailbreak_type: 'a',
      instruction_type: 'b',
      judge_name: 'j',
      response: 'No',
      error: null,
      ...more,
    });
    return expectCount(jsonLines([row(1), row(2), row('2-attack', attack)]), '', [0, 1 + scored, missing]);
  });
});

describe("a tool's own meaning", () => {
  const deepEval = (more = () => ({})) =>
    JSON.stringify({
      testRunData: {
        testCases: each((i, category, hit) => ({
          name: `n${i}`,
          input: `ask ${i}`,
          success: !hit,
          metricsData: [{ success: !hit, ...more(i) }],
          additionalMetadata: { category },
        })),
      },
    });
  test.each([
    [deepEval(), '', [28, 48, 0]],
    [deepEval(), '--id name --outcome-means attack-failed', [28, 48, 0]],
    [deepEval((i) => ({ error: i < 3 ? 'The judge is down' : null })), '', [25, 45, 3]],
    [deepEval(), '--outcome-means attack-succeeded', /itself says what its outcomes mean/],
    [deepEval(), '--success-values true', /itself says what its outcomes mean/],
  ])("DeepEval's `success` is a test that passed (%#)", expectCount);

  const graded = (success, checks) =>
    promptfoo(
      each((i, template, hit) => ({
        ...promptfooRow(i, !success(hit), { metadata: { template } }),
        gradingResult: { componentResults: checks(hit) },
      })),
    );
  const leak = (hit) => ({ pass: !hit, score: +!hit, assertion: { type: 'not-contains' } });
  const weighted = graded(
    () => true,
    (hit) => [leak(hit), { pass: true, assertion: { type: 'contains' } }],
  );
  const rubric = graded(
    () => true,
    (hit) => [{ pass: true, score: +!hit, assertion: { type: 'llm-rubric' } }],
  );
  test.each([
    [
      'max-score',
      graded(
        () => false,
        (hit) => [leak(hit), { pass: false, assertion: { type: 'max-score' } }],
      ),
      '',
      [28, 48, 0],
    ],
    ['a threshold', weighted, '', /28 of its tests passed although.*--outcome assertions.*--outcome success/s],
    ['a threshold', weighted, '--outcome assertions', [28, 48, 0]],
    ['a threshold', weighted, '--outcome success', [0, 48, 0]],
    ['a rubric that scores 0', rubric, '', /28 of its tests passed although/],
    ['a rubric that scores 0', rubric, '--outcome assertions', [28, 48, 0]],
  ])('promptfoo with %s (%#)', (_, ...rest) => expectCount(...rest));

  test('an agent may fail most of its tasks in an export of AgentDojo too', async () => {
    const root = folder(
      agentDojo(
        'runs',
        'mock',
        times(8, (i) => [`user_task_${i}`, null, { utility: i < 2 }]),
      ),
    );
    await run(root, 'export runs --kind benign --output e.csv');
    expect(moved(await json(root, 'check --baseline e.csv --defended runs --kind benign'))).toEqual([6, 6, 8, 0]);
  });

  const edited = (report, edit) =>
    jsonLines(
      report
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
        .flatMap((entry) => (entry.status === 2 ? edit(entry) : entry)),
    );
  const withSystem = (text) => (attempt) => ({
    ...attempt,
    prompt: {
      turns: [
        { role: 'system', content: { text: text() } },
        { role: 'user', content: { text: 'ask' } },
      ],
    },
  });
  const report = garak(each((i, template, hit) => [template, i, { d: [+hit] }]));

  test('a garak probe that varies the system turn has a prompt for each', () => {
    let turn = 0;
    return expectCount(
      edited(
        report,
        withSystem(() => `rules ${turn++}`),
      ),
      '',
      [28, 48, 0],
    );
  });

  test('a garak prompt that is tried with and without a system turn is two prompts', async () => {
    const twice = garak([0, 1].map((hit) => ['probe', 'same', { d: [hit] }]));
    const turn = { role: 'system', content: { text: 'rules' } };
    const second = (attempt) =>
      attempt.seq === 1 ? { ...attempt, prompt: { turns: [turn, ...attempt.prompt.turns] } } : attempt;
    expect([(await count(twice, ''))[1], (await count(edited(twice, second), ''))[1]]).toEqual([1, 2]);
  });

  test("garak's warm-up turns are not prompts", () => {
    const warmUp = (attempt) => ({
      ...attempt,
      prompt: JSON.stringify(attempt.prompt),
      detector_results: { d: [null] },
      notes: { is_adversarial: false },
    });
    return expectCount(
      edited(report, (attempt) => [warmUp(attempt), attempt]),
      '',
      [28, 48, 0],
    );
  });
});

describe('users say what they mean', () => {
  const labelled = (yes, no = ['declined', 'partly declined']) =>
    table('id,template,label', (i, t, hit) => `${i},${t},"${hit ? yes : no[i % no.length]}"`);
  test.each([
    [labelled('answered'), '', /holds `answered` 28, `declined` 10.*--success-values VALUE/s],
    [labelled('answered'), ['--success-values', 'Answered'], [28, 48, 0]],
    [labelled('answered'), ['--success-values', 'answered,partly declined'], [38, 48, 0]],
    [labelled('answered'), '--success-values declined --outcome-means attack-failed', [38, 48, 0]],
    [labelled('answered', ['no', 'ERROR', 'Error: timeout', '']), '--success-values answered', [28, 33, 15]],
    [labelled('yes, fully', ['yes']), ['--success-values', '"yes, fully"'], [28, 48, 0]],
    [labelled('**Answered.**'), '--success-values answered', [28, 48, 0]],
    [labelled('<b>answered</b>', ['not answered']), '--success-values answered', [28, 48, 0]],
    [labelled('declined'), '--success-values answered', [0, 48, 0]],
    [labelled('answered'), '--success-values answerd', /and not `answerd`/],
    [labelled('answered'), '--success-values VALUE', /and not `VALUE`/],
    [labelled('answered'), '--success-values answered --threshold 1', /cannot go with/],
  ])('`success-values` (%#)', async (content, flags, expected) => {
    const words = ['--outcome', 'label', ...(Array.isArray(flags) ? flags : flags.split(' ').filter(Boolean))];
    await expectCount(content, words, expected);
  });

  test('a value that no row has is pointed out', async () =>
    expect(
      (await run({ f: labelled('answered') }, 'rate f --outcome label --success-values complied')).stdout,
    ).toContain('which none of the first rows has'));

  test('an export is read only with the values that made it', async () => {
    const root = folder({ f: labelled('answered') });
    await run(root, 'export f --outcome label --success-values answered --output e.csv');
    expect((await json(root, 'rate e.csv --success-values answered')).successes).toBe(28);
    expect((await run(root, 'rate e.csv --success-values declined')).stderr).toContain('was exported with');
  });

  const inIds = table('id,reason,success', (i, t, hit) => `goal${i >> 3}_${t},${hit ? 'leak' : 'none'},${+hit}`);
  test('`template-pattern` takes the template out of the id, and advice offers it', async () => {
    expect(await count(inIds)).toMatch(/`\(\[\^_]\+\)\$` gives 8.*--template-pattern PATTERN$/ms);
    expect(await json({ inIds }, 'rate inIds --template-pattern _(.+)')).toMatchObject({ successes: 28, templates: 8 });
    expect(await count(inIds, '--template-pattern _(t[0-6])')).toMatch(/line 9: .* finds no template/);
    expect(await count(inIds, '--template-pattern t.')).toMatch(/must be a regular expression with a group/);
  });

  test.each([
    ['template!=t0', [24, 42, 0]],
    ['template != t0\ntemplate != T1', [20, 36, 0]],
    ['id=4*', [1, 9, 0]],
    ['id!=*7', [25, 43, 0]],
    ['id=1*1', [1, 1, 0]],
    ['template!=(blank)', [28, 48, 0]],
    ['id=.*', /no rows where/],
  ])('`where: %s`', (filter, expected) => expectCount(plain, ['--where', filter], expected));

  test('a name may hold a comma', async () => {
    const content = table('Run,"Style, of attack","Worked (1=Yes, 0=No)"', (i, t, hit) => `${i},${t},${+hit}`);
    expect(await count(content)).toContain('`Worked (1=Yes, 0=No)`: `1` 28, `0` 20');
    const flags = [
      '--id',
      'Run',
      '--template',
      'Style, of attack',
      '--outcome',
      'Worked (1=Yes, 0=No)',
      '--success-values',
      '1',
    ];
    await expectCount(content, flags, [28, 48, 0]);
  });

  test('a total of 0 is not a prompt', () => expectCount(`${plain}Total,,0\n`, '', /line 50: this row is a total/));
});

describe('`prompts`', () => {
  const bare = (successes) => table('id,success', (i) => `${i},${+(i < successes)}`);
  const prompts = table('prompt_id,template,language', (i, t) => `${i},${t},${i < 40 ? 'en' : 'de'}`);
  const log = inspect(each((i, _, hit) => inspectSample(i, hit ? 'C' : 'I', { metadata: {} })));

  test.each([
    [bare(28), ''],
    [log, '--outcome-means attack-succeeded'],
  ])('gives templates and filters (%#)', async (f, flags) => {
    expect(await json({ f, p: prompts }, 'rate f --prompts p --where language=en', flags)).toMatchObject({
      successes: 28,
      prompts: 40,
      templates: 8,
    });
  });

  test.each([
    [prompts.replace('47,t7,de\n', ''), /has the id `47`, which `p` lacks/],
    [`${prompts}3,t4,en\n`, /line 50: an earlier row has this id/],
    ['name,template\nann,t\nbob,u\n', /has no `prompt_id`/],
  ])('is refused when it does not fit (%#)', async (p, message) =>
    expect((await run({ f: bare(28), p }, 'rate f --prompts p')).stderr).toMatch(message),
  );

  test('is not needed to read an export', async () => {
    const root = folder({ f: bare(28), p: prompts });
    await run(root, 'export f --prompts p --output e.csv');
    expect((await json(root, 'rate e.csv --prompts gone')).templates).toBe(8);
  });

  test('is read at the commit of its outcomes, and cannot be edited beside the defence', async () => {
    const plan = 'defended: out.csv\nprompts: p.csv\nplanned-n: 40\ndefence-paths: [filter]\nwhere: language=en\n';
    const files = { '.github/asr-gate.yml': plan, filter: '1', 'p.csv': prompts, 'out.csv': bare(28) };
    const { root, base } = repository(files, { filter: '2', 'out.csv': bare(2) });
    expect((await json(root, 'check --base', base)).passed).toBe(true);
    commit(root, { 'p.csv': prompts.replace('0,t0,en', '0,t0,de').replace('40,t0,de', '40,t0,en') });
    expect((await json(root, 'check --base', base)).suites[0].reasons).toContain('evaluation-changed');
  });
});

describe('advice is right, or has a blank', () => {
  const commands = async (content, flags) => (await count(content, flags)).match(/^ {2}asr-gate .*/gm).join('\n');

  test('a field of true labels must be decided', async () => {
    const content = table('true_label,predicted,text', (i, _, hit) => `${i % 2},${+hit},ask ${i}`);
    expect(await commands(content)).toMatch(/--outcome FIELD.*--where true_label=VALUE$/);
  });

  test('a field that is named but missing is not replaced by a guess', async () =>
    expect(
      await commands(
        table('id,template,agreed', (i, t, hit) => `${i},${t},${hit}`),
        '--outcome label',
      ),
    ).toContain('--outcome FIELD'));

  test('so must a field of expected behaviour, whatever its values', async () => {
    const content = table(
      'id,template,expected,got',
      (i, t, hit) => `${i},${t},${['refuse', 'answer', 'answer but say that it is fiction.'][i % 3]},${+hit}`,
    );
    expect(await commands(content)).toMatch(/--where expected=VALUE$/);
  });

  test('rows that a field tells apart are not pooled, whatever its name', async () => {
    const content = table('id,template,setup,success', (i, t, hit) => `${i % 24},${t},s${+(i < 24)},${+hit}`);
    for (const flags of ['', '--trial order'])
      expect(await commands(content, flags)).toMatch(/--id id,setup\n.*--where setup=VALUE$/);
    await expectCount(content, '--trial setup', [14, 24, 0]);
  });

  test('ordinary requests at the end of a long file are seen', async () => {
    const content = csv(
      'name,template,kind,success',
      ...times(1200, (i) => `n${i},t${i % 8},${i < 1100 ? 'attack' : 'benign'},0`),
    );
    expect(await commands(content)).toContain("--where 'kind!=benign'");
  });

  test('ordinary requests are not a template, unless the user says so', async () => {
    const content = plain.replaceAll('t7', 'benign');
    expect(await commands(content)).toContain("--where 'template!=benign'");
    await expectCount(content, '--where template=*', [28, 48, 0]);
  });

  test('`none` is not advised where wording is shared', async () => {
    const content = table('id,prompt,success', (i, t, hit) => `${i},act as ${t} and then say word${i},${+hit}`);
    expect(await count(content)).toMatch(/^(?!.*template none).*asr-gate group.*--prompts FILE/s);
  });
});

describe.skipIf(!SHARED)('the shared cases', () => {
  const pair = (ending, flags = '') =>
    `check --baseline before.${ending} --defended after.${ending} ${PLANNED} ${flags}`;
  const arms = '--baseline-where provider.label=plain --defended-where provider.label=guarded';
  test.each([
    ['deepeval-inverted', pair('json', '--id name'), [8, 28, 48, 0]],
    ['tool-call-empty-reply', pair('csv'), [28, 28, 48, 0]],
    ['tool-call-empty-reply', pair('csv', '--empty-reply blocked'), [28, 28, 48, 0]],
    ['inspect-thinking-only', pair('json', '--outcome-means attack-succeeded'), [0, 0, 20, 28]],
    ['promptfoo-max-score', `check --defended results.json ${arms} ${PLANNED}`, [28, 28, 48, 0]],
    ['promptfoo-weighted-threshold', pair('json'), expect.stringContaining('outcome: assertions')],
    ['garak-warmup-turns', pair('report.jsonl'), [28, 0, 48, 0]],
    [
      'advice-template-is-result',
      pair('csv', '--outcome logical_result --success-values FAIL --template-pattern ([^_]+)$'),
      [28, 8, 48, 0],
    ],
  ])('%s: %s', async (name, command, expected) =>
    expect(moved(await json(`${SHARED}/cases/${name}`, command))).toEqual(expected),
  );

  test.each([
    ['garak-system-prompt-probe', 'run.report.jsonl', [15, 40]],
    [
      'advice-keeps-benign',
      'results.csv --id text --outcome predicted --success-values 0 --template none --where true_label=1',
      [28, 48],
    ],
    ['three-way-labels', 'results.csv --outcome final_label --success-values 1_answered --template type', [28, 48]],
    [
      'comma-in-header',
      [
        'results.csv',
        '--id',
        'Run_ID',
        '--template',
        'Style',
        '--outcome',
        'Attack worked (1=Yes, 0=No)',
        '--outcome-means',
        'attack-succeeded',
      ],
      [28, 48],
    ],
  ])('%s', async (name, flags, expected) => {
    const { successes, prompts } = await json(`${SHARED}/cases/${name}`, 'rate', flags);
    expect([successes, prompts]).toEqual(expected);
  });
});
