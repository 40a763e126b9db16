// The inputs that only the Action has.

import * as v from 'valibot';
import { ARMS_SCHEMA } from './rank.js';
import { PLAN_FILE } from './schema.js';
import { defaultsOf, type SettingsOf, setting } from './setting.js';
import { listOf, oneOf, text, wholeNumber, yesOrNo } from './values.js';

export const SHARD = setting(
  {
    schema: v.pipe(v.string(), v.regex(/^\d+\/[1-9]\d*$/)),
    expects: 'a shard and the number of shards, such as `2/4`',
  },
  'For `evaluate` in a matrix: which part this job runs, such as `2/4`. The command gets `ASR_GATE_SHARD` and `ASR_GATE_SHARDS`.',
);

export const ACTION_SCHEMA = {
  command: setting(
    oneOf('check', 'evaluate', 'record', 'recheck', 'rank'),
    "What the step does: `check`, `evaluate`, `record` (which also pushes), `recheck` (which runs a pull request's check again) or `rank`.",
    'check',
  ),
  shard: SHARD,
  workflow: setting(text, 'For `recheck`: the file name of the workflow that has the check.', 'asr-gate.yml'),
  arms: setting(listOf(text), 'For `rank`: the defences to rank, each as `NAME=FILE`.'),
  ...ARMS_SCHEMA,
  plan: PLAN_FILE,
  comment: setting(
    oneOf('always', 'on-failure', 'never'),
    '`always`, `on-failure` (which still updates a comment that exists) or `never`.',
    'always',
  ),
  commentKey: setting(
    text,
    "Runs of one step with different keys each keep their own comment. By default, the job's matrix values.",
  ),
  fail: setting(
    yesOrNo,
    '`false` reports a red verdict without failing the step. A run that cannot judge still fails.',
    true,
  ),
  githubToken: setting(text, "Needs `contents: read` and `pull-requests: write`. By default, the job's token."),
  workingDirectory: setting(text, 'The folder of the repository that paths are relative to.', '.'),
  requestTimeout: setting(
    wholeNumber(1, 600),
    'Seconds of silence from the GitHub API before a request is tried again. A whole answer may take four times as long.',
    15,
  ),
};

export type ActionSettings = SettingsOf<typeof ACTION_SCHEMA>;

export const ACTION_DEFAULTS = defaultsOf(ACTION_SCHEMA);
