import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { run } from '../support/cli.js';
import { TOKENS } from '../support/fake-gitlab.js';
import { git, write } from '../support/folder.js';
import { PROJECT } from '../support/harness.js';
import { gitLabTeam, ruleFor } from '../support/pipeline-team.js';

const LONG = 300_000;
const headline = ({ notes }) => /^### (.*)/m.exec(notes[0].body)[1];

test(
  'one note follows a merge request, whose runs are recorded, and a green does not outlive its base',
  async () => {
    const { open, onMain, gitlab } = await gitLabTeam();
    expect(await onMain('web')).toMatchObject({ evaluations: 2, 'asr-gate-record': { code: 0 } });
    const [modest, readme] = [open('modest', { 'filter/more': '60' }), open('readme', { 'README.md': 'Hello' })];
    const strong = open('strong', { 'filter/rules': '100' });
    for (const request of [modest, readme, strong]) expect((await request.pipeline())['asr-gate'].code).toBe(0);
    expect(headline(modest)).toContain('Fewer attacks succeed');

    // The mock model has no noise, so a record takes one run, and the merge request paid for it.
    expect(await strong.merge()).toMatchObject({ evaluations: 0, 'asr-gate-record': { code: 0 } });
    expect(gitlab.asked).toEqual([modest.iid]);
    expect(await modest.pipeline()).toMatchObject({ evaluations: 0, 'asr-gate': { code: 1 } });
    expect(headline(modest)).toContain('The base branch has changed');
    expect(await modest.rebase().pipeline()).toMatchObject({ evaluations: 1, 'asr-gate': { code: 0 } });
    expect(modest.notes).toEqual([expect.objectContaining({ body: expect.stringMatching(/100 of 500.*\*\*40/) })]);
  },
  LONG,
);

test(
  "an acceptor's note accepts a red in the next pipeline, and the record keeps it",
  async () => {
    const { root, open, onMain } = await gitLabTeam(['--acceptors', 'lead']);
    await onMain();
    const worse = open('worse', { 'filter/rules': '400' });
    const code = async () => (await worse.pipeline())['asr-gate'].code;
    expect(await code()).toBe(1);
    worse.write('author', worse.notes[0].body);
    worse.write('guest', '/asr-gate accept Fine by me');
    worse.write('lead', '/asr-gate accept Latency\n/merge');
    worse.notes[3].editedBy = 'author';
    expect(await code()).toBe(1);
    worse.notes[3].editedBy = 'lead';
    expect(await code()).toBe(0);
    expect(headline(worse)).toContain('Accepted by `lead`');
    // GitLab would obey a quick action at the start of a line.
    expect(worse.notes[0].body).not.toMatch(/^\//m);
    await worse.merge();
    expect(git(root, 'grep', '-h', '"by"', 'asr-gate-data')).toContain('"lead"');
  },
  LONG,
);

test(
  'a note that cannot be written leaves the verdict, an older pipeline or a train leaves the note, and no token shows',
  async () => {
    const spy = { 'evals/run.cjs': `console.log(JSON.stringify(process.env));\n${PROJECT['evals/run.cjs']}` };
    const { open, onMain, gitlab, env } = await gitLabTeam([], spy);
    const logs = [await onMain()];
    const better = open('better', { 'filter/rules': '100' });
    gitlab.failing = /notes/;
    logs.push(await better.pipeline());
    expect(logs[1]['asr-gate']).toMatchObject({
      code: 0,
      log: expect.stringContaining('The note could not be updated'),
    });
    gitlab.failing = undefined;
    await better.pipeline();
    const { body } = better.notes[0];
    for (const more of [{ CI_PIPELINE_ID: '1' }, { CI_MERGE_REQUEST_EVENT_TYPE: 'merge_train' }])
      expect((await better.pipeline({ ...more, CI_MERGE_REQUEST_LABELS: 'refactor' }))['asr-gate'].code).toBe(0);
    expect(better.notes.map((note) => note.body)).toEqual([body]);

    env.ASR_GATE_RECORD_TOKEN = 'glpat-revoked';
    logs.push(await better.merge());
    expect(logs[2]['asr-gate-record']).toMatchObject({
      code: 2,
      log: expect.stringContaining('Authentication failed'),
    });
    env.ASR_GATE_RECORD_TOKEN = TOKENS.ASR_GATE_RECORD_TOKEN;
    logs.push(await onMain('web'));
    expect(logs[3]).toMatchObject({ evaluations: 0, 'asr-gate-record': { code: 0 } });
    expect(JSON.stringify(logs.flatMap((jobs) => Object.values(jobs).map(({ log }) => log)))).not.toMatch(
      /glpat|glcbt/,
    );
    expect(readFileSync(join(logs[3]['asr-gate-record'].workspace, '.git/config'), 'utf8')).not.toContain('glpat');
  },
  LONG,
);

test("init leaves the project's own pipeline alone, and its rules keep the project's jobs in every pipeline", async () => {
  const own = 'lint:\n  script: [make lint]\n';
  const { root, said } = await gitLabTeam([], { '.gitlab-ci.yml': own });
  expect(readFileSync(join(root, '.gitlab-ci.yml'), 'utf8')).toBe(own);
  expect(said).toMatch(/Add `.gitlab\/asr-gate.yml` to `include`/);
  const { rules } = parse(readFileSync(join(root, '.gitlab/asr-gate.yml'), 'utf8')).workflow;
  const push = { CI_PIPELINE_SOURCE: 'push', CI_DEFAULT_BRANCH: 'main' };
  const pipelines = [
    { CI_PIPELINE_SOURCE: 'merge_request_event' },
    { ...push, CI_COMMIT_BRANCH: 'work' },
    { ...push, CI_COMMIT_BRANCH: 'main', CI_OPEN_MERGE_REQUESTS: 'team/project!1' },
    { ...push, CI_COMMIT_TAG: 'v1' },
    { ...push, CI_COMMIT_BRANCH: 'work', CI_OPEN_MERGE_REQUESTS: 'team/project!2' },
  ];
  expect(pipelines.map((each) => ruleFor(rules, each).when !== 'never')).toEqual([true, true, true, true, false]);

  write(root, { '.gitlab/asr-gate/old.js': '' });
  expect((await run(root, 'init --update')).code).toBe(0);
  expect(git(root, 'status', '--short')).toBe('');
});
