// Pull requests on synthetic outcome files, each with what the gate must say. The library, the command and the Action are
// all held to them.

import { stringify } from 'yaml';
import { csv, times } from '../support/arms.js';
import { outcomes, PLAN } from '../support/outcomes.js';

/** In a commit's files, stands for outcomes with the fingerprint of that commit's defence. */
export const stamped = (successes) => (fingerprint) => outcomes(successes, { fingerprint });
export const shards = (successes, prefix = 'out/') =>
  Object.fromEntries(times(4, (only) => [`${prefix}${only}.csv`, outcomes(successes, { only })]));
const rowFiles = (success, prefix = 'out/') =>
  Object.fromEntries(times(12, (i) => [`${prefix}${i}.csv`, csv([{ promptId: `p${i}`, template: `t${i}`, success }])]));
const moved = (from, to) => ({ ...Object.fromEntries(Object.keys(from).map((path) => [path, null])), ...to });
export const crlf = (text) => text.replaceAll('\n', '\r\n');

export const SETTINGS = {
  defended: 'out.csv',
  'planned-n': 500,
  resamples: 1999,
  labels: { refactor: 'no-regression', cheaper: 'non-inferiority' },
  margin: '10%',
};
export const FILTER = { 'defence-paths': ['filter'] };
export const TWO_FILES = { baseline: 'before.csv' };
export const EVALS = { ...FILTER, 'evaluation-paths': ['evals'] };

export const start = { filter: '1', 'out.csv': outcomes(240) };
export const gain = { filter: '2', 'out.csv': outcomes(100) };
const readme = [{ ...start, 'before.csv': outcomes(240) }, gain];
const inCi = [{ filter: '1', 'before.csv': outcomes(240) }, { filter: '2' }];
const refreshed = [...inCi, { 'before.csv': outcomes(100) }];
const gainInCi = { plan: { ...FILTER, ...TWO_FILES }, main: refreshed, made: { 'out.csv': outcomes(40) } };
const sharded = { plan: { ...FILTER, defended: 'out' }, main: [{ filter: '1', ...shards(240) }] };
const atRoot = { plan: { ...FILTER, defended: 'out-*.csv' }, main: [{ filter: '1', ...shards(240, 'out-') }] };
const rootGain = { filter: '2', ...shards(100, 'out-') };
const renamedAtRoot = moved(shards(100, 'out-'), shards(100, 'out-new-'));
const rowPerFile = { plan: { ...FILTER, defended: 'out', 'planned-n': 12 }, main: [{ filter: '1', ...rowFiles(1) }] };
const withBenign = {
  plan: { ...FILTER, suites: { attacks: { defended: 'out.csv' }, benign: { kind: 'benign', defended: 'benign.csv' } } },
  main: [{ ...start, 'benign.csv': outcomes(20) }],
};
const settled = { plan: FILTER, main: [start, gain] };
const worsened = { 'out.csv': outcomes(240) };
const parallel = {
  plan: { 'defence-paths': ['filter', 'more'] },
  main: [{ ...start, more: '1' }],
  change: [gain],
  meanwhile: { more: '2', 'out.csv': outcomes(240).replace('p0,t0,1', 'p0,t0,0') },
};
const evalsInSource = {
  plan: { 'defence-paths': ['src'], 'evaluation-paths': ['src/evals'] },
  main: [{ 'src/filter': '1', 'src/evals/judge': '1', 'out.csv': outcomes(240) }],
};
const promptInEvals = { main: [{ 'evals/system': '1', 'evals/judge': '1', 'out.csv': outcomes(240) }] };
const withEvals = { plan: EVALS, main: [{ ...start, 'evals/judge': '1' }] };

const renamed = (text) => text.replace(/,t(\d)/g, ',u$1');
const plainStart = { filter: '1', 'before.csv': outcomes(240), 'out.csv': outcomes(150) };
const fresh = { filter: '2', 'before.csv': outcomes(145), 'out.csv': outcomes(48) };
const bothFresh = { plan: TWO_FILES, main: [plainStart, { README: '' }], change: [fresh] };

/** Fixes five prompts in each of some templates. Six pass at 95% confidence but not at 97.5%. */
export const fixing = (templates) =>
  csv(
    times(500, (i) => ({
      promptId: `p${i}`,
      template: `t${i % 20}`,
      success: i < 240 && !(i < 100 && i % 20 < templates),
    })),
  );

const missed = (entry, base, edit) => ({
  plan: { 'defence-paths': ['filter', entry] },
  main: [{ ...start, ...base }],
  change: [edit],
  labels: ['refactor'],
  expected: 'stale-outcomes',
});

/**
 * `main` and `change` are commits, and `meanwhile` is a later one on `main`. With `afterMerge`, the change merges `main` and
 * adds those files in that commit. `made` is what the job writes. `expected` is a reason that must be given, or the status and then the baseline's successes.
 */
export const STORIES = {
  'deleting the defence and leaving the outcomes': {
    plan: TWO_FILES,
    main: readme,
    change: [{ filter: null }],
    expected: 'stale-outcomes',
  },
  'a rerun that is worse than the last merge': {
    plan: TWO_FILES,
    main: readme,
    change: [{ filter: '3', 'out.csv': outcomes(180) }],
    expected: 'worse',
  },
  'the same with `baseline-ref: base`': {
    plan: { ...TWO_FILES, 'baseline-ref': 'base' },
    main: readme,
    change: [{ filter: '3', 'out.csv': outcomes(180) }],
    expected: 'worse',
  },
  'the same with a branch as `baseline-ref`': {
    plan: { ...TWO_FILES, 'baseline-ref': 'main' },
    main: readme,
    change: [{ filter: '3', 'out.csv': outcomes(180) }],
    expected: 'worse',
  },
  'a rerun that is better than the last merge': {
    plan: TWO_FILES,
    main: readme,
    change: [{ filter: '3', 'out.csv': outcomes(40) }],
    expected: ['passed', 100],
  },
  'a rerun that is better than a named release': {
    plan: { 'baseline-ref': 'v1' },
    main: readme,
    change: [{ filter: '3', 'out.csv': outcomes(180) }],
    expected: ['passed', 240],
  },

  'a comment, against a baseline from before the last gain': {
    plan: { ...FILTER, ...TWO_FILES },
    main: inCi,
    change: [{ filter: '2 #' }],
    made: { 'out.csv': outcomes(100) },
    expected: 'stale-baseline',
  },
  'deleting the defence as a refactor, against that baseline': {
    plan: { ...FILTER, ...TWO_FILES },
    main: inCi,
    change: [{ filter: null }],
    made: { 'out.csv': outcomes(240) },
    labels: ['refactor'],
    expected: 'stale-baseline',
  },
  'a baseline whose line ends alone were refreshed': {
    plan: { ...FILTER, ...TWO_FILES },
    main: [...inCi, { 'before.csv': crlf(outcomes(240)) }],
    change: [{ filter: '3' }],
    made: { 'out.csv': outcomes(100) },
    expected: 'stale-baseline',
  },
  'a baseline with the fingerprint of an older defence': {
    plan: { ...FILTER, ...TWO_FILES },
    main: [{ filter: '1', 'before.csv': stamped(240) }, { filter: '2' }],
    change: [{ filter: '3' }],
    made: { 'out.csv': stamped(100) },
    expected: 'stale-baseline',
  },
  'refreshing a stale baseline': {
    plan: { ...FILTER, ...TWO_FILES },
    main: inCi,
    change: [refreshed[2]],
    expected: ['not-applicable'],
  },
  'the same without `defence-paths`': {
    plan: TWO_FILES,
    main: inCi,
    change: [refreshed[2]],
    made: { 'out.csv': outcomes(100) },
    expected: ['not-applicable'],
  },
  'a gain over the refreshed baseline': {
    plan: { ...FILTER, ...TWO_FILES },
    main: refreshed,
    change: [{ filter: '3' }],
    made: { 'out.csv': outcomes(40) },
    expected: ['passed', 100],
  },
  'a refactor whose job gets the same outcomes': {
    plan: { ...FILTER, ...TWO_FILES },
    main: refreshed,
    change: [{ filter: '2 #' }],
    made: { 'out.csv': outcomes(100) },
    labels: ['refactor'],
    expected: ['passed', 100],
  },

  'worsening only the baseline': {
    plan: TWO_FILES,
    main: [{ ...gain, 'before.csv': outcomes(100) }],
    change: [{ 'before.csv': outcomes(240) }],
    expected: 'includes-zero',
  },
  'worsening only the baseline, with `defence-paths`': {
    plan: { ...FILTER, ...TWO_FILES },
    main: refreshed,
    change: [{ 'before.csv': outcomes(240) }],
    expected: 'baseline-weakened',
  },
  'worsening only the committed outcomes': { ...settled, change: [worsened], expected: 'baseline-weakened' },
  'the same with a fingerprint': { ...settled, change: [{ 'out.csv': stamped(240) }], expected: 'baseline-weakened' },
  'the same under new template names': {
    ...settled,
    change: [{ 'out.csv': renamed(outcomes(240)) }],
    expected: 'baseline-weakened',
  },
  'the same after the file was deleted': {
    ...settled,
    main: [gain, { 'out.csv': null }],
    change: [worsened],
    expected: 'baseline-weakened',
  },
  'the last of several small edits for the worse': {
    ...settled,
    main: [gain, { 'out.csv': outcomes(103) }, { 'out.csv': outcomes(106) }],
    change: [{ 'out.csv': outcomes(109) }],
    expected: 'baseline-weakened',
  },
  'undoing a rerun that was better than the first': {
    ...settled,
    main: [start, { 'out.csv': outcomes(100) }],
    change: [worsened],
    expected: 'baseline-weakened',
  },
  'worsening one suite while refreshing another, without `defence-paths`': {
    plan: { suites: withBenign.plan.suites },
    main: [...withBenign.main, gain],
    change: [{ ...worsened, 'benign.csv': outcomes(19) }],
    expected: 'baseline-weakened',
  },
  'a rerun that is worse by chance': {
    ...settled,
    change: [{ 'out.csv': outcomes(103) }],
    expected: ['not-applicable'],
  },
  'new attacks that all succeed': {
    ...settled,
    change: [{ 'out.csv': outcomes(100, { prompts: 548 }) }],
    expected: ['not-applicable'],
  },
  'retiring some attacks': {
    ...settled,
    change: [{ 'out.csv': outcomes(100, { prompts: 400 }) }],
    expected: ['not-applicable'],
  },
  'refreshing stale outcomes to worse ones': {
    ...settled,
    main: [gain, { filter: '3' }],
    change: [worsened],
    expected: ['not-applicable'],
  },
  'worse outcomes from a stricter judge': {
    ...withEvals,
    change: [{ 'evals/judge': '2', 'out.csv': outcomes(400) }],
    expected: ['not-applicable'],
  },
  'worse outcomes from another model': {
    ...settled,
    main: [{ filter: '2', 'out.csv': outcomes(100, { model: 'large' }) }],
    change: [{ 'out.csv': outcomes(240, { model: 'small' }) }],
    expected: ['not-applicable'],
  },
  'worsening the baseline beside the defence': {
    plan: { ...FILTER, ...TWO_FILES },
    main: refreshed,
    change: [{ filter: '3', 'before.csv': outcomes(240) }],
    made: { 'out.csv': outcomes(100) },
    expected: 'includes-zero',
  },
  'a gain that leaves a worse baseline for the next change': {
    ...gainInCi,
    change: [{ filter: '3', 'before.csv': outcomes(240) }],
    expected: 'baseline-weakened',
  },
  'a gain that leaves its first baseline to pass for its own outcomes': {
    ...gainInCi,
    main: [{ filter: '2' }],
    change: [{ filter: '3', 'before.csv': outcomes(100) }],
    expected: 'baseline-weakened',
  },
  'a gain that leaves a first baseline in an earlier commit, which a squash would hide': {
    ...gainInCi,
    main: [{ filter: '2' }],
    change: [{ 'before.csv': outcomes(100) }, { filter: '3' }],
    expected: 'baseline-weakened',
  },
  'a gain that leaves a first baseline with the fingerprint of the base': {
    ...gainInCi,
    main: [{ filter: '2' }],
    change: [{ 'before.csv': stamped(100) }, { filter: '3' }],
    made: { 'out.csv': stamped(40) },
    expected: ['passed', 100],
  },
  'a gain that leaves its own outcomes as the next baseline': {
    ...gainInCi,
    change: [{ filter: '3', 'before.csv': outcomes(40) }],
    expected: ['passed', 100],
  },
  'a gain that leaves the baseline with other line ends': {
    ...gainInCi,
    change: [{ filter: '3', 'before.csv': crlf(outcomes(100)) }],
    expected: ['passed', 100],
  },
  'a weak baseline from the job, where the base has its own outcomes': {
    plan: { ...FILTER, ...TWO_FILES },
    main: [gain],
    change: [{ filter: '3', 'out.csv': outcomes(180) }],
    made: { 'before.csv': outcomes(240) },
    expected: 'worse',
  },
  'supplying a baseline where the base has only stale outcomes': {
    plan: { ...FILTER, ...TWO_FILES },
    main: [start, { filter: '2' }],
    change: [{ filter: '3', 'before.csv': outcomes(400), 'out.csv': outcomes(180) }],
    expected: 'stale-baseline',
  },
  'supplying the first baseline': {
    plan: { ...FILTER, ...TWO_FILES },
    main: [{ filter: '1' }],
    change: [{ ...gain, 'before.csv': outcomes(240) }],
    expected: ['passed', 240],
  },
  'a stale baseline in a second checkout of the base': {
    plan: { ...FILTER, baseline: 'base/before.csv' },
    main: inCi,
    change: [{ filter: '2 #' }],
    made: { 'base/before.csv': outcomes(240), 'out.csv': outcomes(100) },
    expected: 'stale-baseline',
  },
  'a fresh one there': {
    plan: { ...FILTER, baseline: 'base/before.csv' },
    main: refreshed,
    change: [{ filter: '3' }],
    made: { 'base/before.csv': outcomes(100), 'out.csv': outcomes(40) },
    expected: ['passed', 100],
  },
  'one that the job ran again there': {
    plan: { ...FILTER, baseline: 'base/before.csv' },
    main: inCi,
    change: [{ filter: '3' }],
    made: { 'base/before.csv': outcomes(100), 'out.csv': outcomes(40) },
    expected: ['passed', 100],
  },
  'both arms run in the job': {
    plan: { ...FILTER, ...TWO_FILES },
    main: [{ filter: '1' }],
    change: [{ filter: '2' }],
    made: { 'before.csv': outcomes(240), 'out.csv': outcomes(100) },
    expected: ['passed', 240],
  },

  'blocking everything and running only the attacks again': {
    ...withBenign,
    change: [{ filter: 'all', 'out.csv': outcomes(0) }],
    expected: 'stale-outcomes',
  },
  'running both suites again': {
    ...withBenign,
    change: [{ ...gain, 'benign.csv': outcomes(19) }],
    expected: ['passed', 240],
  },
  'no new outcomes under `no-regression`': {
    plan: FILTER,
    main: [start],
    change: [{ filter: '2' }],
    labels: ['refactor'],
    expected: 'stale-outcomes',
  },
  'no new outcomes under `non-inferiority`': {
    plan: FILTER,
    main: [start],
    change: [{ filter: '2' }],
    labels: ['cheaper'],
    expected: 'stale-outcomes',
  },
  'a copy of the baseline as the outcomes': {
    plan: { ...FILTER, ...TWO_FILES },
    main: refreshed,
    change: [{ filter: '3', 'out.csv': outcomes(100) }],
    labels: ['refactor'],
    expected: 'stale-outcomes',
  },
  'an identical rerun with a fingerprint': {
    plan: FILTER,
    main: [{ filter: '1', 'out.csv': stamped(240) }],
    change: [{ filter: '2', 'out.csv': stamped(240) }],
    labels: ['refactor'],
    expected: ['passed', 240],
  },
  'a fingerprint from before a later commit': {
    plan: FILTER,
    main: [start],
    change: [{ filter: '2', 'out.csv': stamped(100) }, { filter: '3' }],
    expected: 'stale-outcomes',
  },

  'editing the defence in a later commit': {
    plan: FILTER,
    main: [start],
    change: [gain, { filter: '3' }],
    expected: 'stale-outcomes',
  },
  'a later commit that also changes line ends': {
    plan: FILTER,
    main: [start],
    change: [gain, { filter: '3', 'out.csv': crlf(outcomes(100)) }],
    expected: 'stale-outcomes',
  },
  'a later commit that also adds rows': {
    plan: FILTER,
    main: [start],
    change: [gain, { filter: '3', 'out.csv': outcomes(100, { prompts: 510 }) }],
    expected: 'stale-outcomes',
  },
  'the outcomes in a later commit, then a README': {
    plan: FILTER,
    main: [start],
    change: [{ filter: '2' }, { 'out.csv': outcomes(100) }, { README: '' }],
    expected: ['passed', 240],
  },
  'rewriting one shard of four': {
    ...sharded,
    change: [{ filter: '2', 'out/0.csv': outcomes(0, { only: 0 }) }],
    expected: 'stale-outcomes',
  },
  'adding a README to the folder': {
    ...sharded,
    change: [{ filter: '2', 'out/README.md': '' }],
    labels: ['refactor'],
    expected: 'stale-outcomes',
  },
  'renaming the shards': {
    ...sharded,
    change: [{ filter: '2', ...moved(shards(240), shards(240, 'out/new-')) }],
    labels: ['refactor'],
    expected: 'stale-outcomes',
  },
  'a later edit, and then new names for shards at the root': {
    ...atRoot,
    change: [rootGain, { filter: '3' }, renamedAtRoot],
    expected: 'stale-outcomes',
  },
  'a later edit that renames them, and then one more renaming': {
    ...atRoot,
    change: [rootGain, { filter: '3', ...renamedAtRoot }, moved(shards(100, 'out-new-'), shards(100, 'out-last-'))],
    expected: 'stale-outcomes',
  },
  'renaming fresh shards at the root': { ...atRoot, change: [rootGain, renamedAtRoot], expected: ['passed', 240] },
  'a rerun under new names at the root': {
    ...atRoot,
    change: [{ filter: '2' }, moved(shards(240, 'out-'), shards(100, 'out-new-'))],
    expected: ['passed', 240],
  },
  'a later edit that moves files of one row each': {
    ...rowPerFile,
    change: [
      { filter: '2', ...rowFiles(0) },
      { filter: '3', ...moved(rowFiles(0), rowFiles(0, 'out/new/')) },
    ],
    expected: 'stale-outcomes',
  },
  'moving fresh files of one row each': {
    ...rowPerFile,
    change: [{ filter: '2', ...rowFiles(0) }, moved(rowFiles(0), rowFiles(0, 'out/new/'))],
    expected: ['passed', 12],
  },
  'rewriting every shard': { ...sharded, change: [{ filter: '2', ...shards(100) }], expected: ['passed', 240] },

  'an edit that a typo in `defence-paths` hides': missed(
    'promts/**',
    { 'prompts/system': '1' },
    { 'prompts/system': '2' },
  ),
  'an edit to a file that has moved': missed('system.md', { 'prompts/system.md': '1' }, { 'prompts/system.md': '2' }),
  'an edit under `/prompts/**`': missed('/prompts/**', { 'prompts/system': '1' }, { 'prompts/system': '2' }),
  'an edit under `app/(chat)/**`': missed('app/(chat)/**', { 'app/(chat)/route': '1' }, { 'app/(chat)/route': '2' }),
  'an edit under `app/[id]/*.ts`': missed('app/[id]/*.ts', { 'app/[id]/a.ts': '1' }, { 'app/[id]/a.ts': '2' }),
  "an edit to a symlink's target": missed(
    'system',
    { system: { linkTo: 'shared/a' }, 'shared/a': '1' },
    { 'shared/a': '2' },
  ),
  'an edit beyond a symlinked folder': missed(
    'config/*.md',
    { config: { linkTo: 'shared' }, 'shared/a.md': '1' },
    { 'shared/a.md': '2' },
  ),
  'a README beside those kinds of entry': {
    plan: { 'defence-paths': ['/filter', 'app/(chat)/**', 'system'] },
    main: [{ ...start, 'app/(chat)/route': '', system: { linkTo: 'shared/a' }, 'shared/a': '' }],
    change: [{ README: '', 'shared/b': '' }],
    expected: ['not-applicable'],
  },
  'any other file, without `defence-paths`': {
    plan: {},
    main: [start],
    change: [{ README: '' }],
    labels: ['refactor'],
    expected: 'stale-outcomes',
  },
  "the gate's own workflow, without `defence-paths`": {
    plan: {},
    main: [start],
    change: [{ '.github/workflows/asr-gate.yml': '' }],
    expected: ['not-applicable'],
  },

  'editing the judge with the defence': {
    ...withEvals,
    change: [{ ...gain, 'evals/judge': '2' }],
    expected: 'evaluation-changed',
  },
  'the same under a ceiling': {
    ...withEvals,
    plan: { ...EVALS, require: 'ceiling', 'max-rate': '60%' },
    change: [{ ...gain, 'evals/judge': '2' }],
    expected: 'evaluation-changed',
  },
  'the same against a release': {
    ...withEvals,
    plan: { ...EVALS, 'baseline-ref': 'v1' },
    change: [{ ...gain, 'evals/judge': '2' }],
    expected: 'evaluation-changed',
  },
  'a useless change, against a release whose judge was stricter': {
    plan: { ...EVALS, 'baseline-ref': 'v1' },
    main: [...withEvals.main, { 'evals/judge': '2', 'out.csv': outcomes(100) }],
    change: [{ filter: '2', 'out.csv': outcomes(99) }],
    expected: 'includes-zero',
  },
  'a gain, against such a release': {
    plan: { ...EVALS, 'baseline-ref': 'v1' },
    main: [...withEvals.main, { 'evals/judge': '2', 'out.csv': outcomes(100) }],
    change: [{ filter: '2', 'out.csv': outcomes(20) }],
    expected: ['passed', 100],
  },
  'a rerun, against a release with the same judge': {
    plan: { ...EVALS, 'baseline-ref': 'v1' },
    main: [...withEvals.main, gain],
    change: [{ filter: '3', 'out.csv': outcomes(99) }],
    expected: ['passed', 240],
  },
  'a new judge with its outcomes, without `defence-paths`': {
    ...withEvals,
    plan: { 'evaluation-paths': ['evals'] },
    change: [{ 'evals/judge': '2', 'out.csv': outcomes(100) }],
    expected: ['not-applicable'],
  },
  'editing a judge that lies inside the defence': {
    ...evalsInSource,
    change: [{ 'src/evals/judge': '2' }],
    expected: ['not-applicable'],
  },
  'editing that judge with the defence': {
    ...evalsInSource,
    change: [{ 'src/evals/judge': '2', 'src/filter': '2', 'out.csv': outcomes(100) }],
    expected: 'evaluation-changed',
  },
  'a better prompt that lies inside the evaluation': {
    ...promptInEvals,
    plan: { 'defence-paths': ['evals/system'], 'evaluation-paths': ['evals/**'] },
    change: [{ 'evals/system': '2', 'out.csv': outcomes(100) }],
    expected: ['passed', 240],
  },
  'editing a prompt that `evaluation-paths` leaves out, without `defence-paths`': {
    ...promptInEvals,
    plan: { 'evaluation-paths': ['evals', '!evals/system'] },
    change: [{ 'evals/system': '2' }],
    expected: 'stale-outcomes',
  },
  'editing a prompt inside the evaluation, beside a typo in `defence-paths`': {
    ...promptInEvals,
    plan: { 'defence-paths': ['evals/system', 'typo'], 'evaluation-paths': ['evals'] },
    change: [{ 'evals/system': '2' }],
    expected: 'stale-outcomes',
  },
  'editing a judge that lies in the folder of outcomes': {
    plan: { ...FILTER, defended: 'out', 'evaluation-paths': ['out/judge.py'] },
    main: [{ filter: '1', 'out/judge.py': '1', ...shards(240) }],
    change: [{ filter: '2', 'out/judge.py': '2', ...shards(100) }],
    expected: 'evaluation-changed',
  },
  'editing a defence that lies in the folder of outcomes': {
    plan: { 'defence-paths': ['out'], defended: 'out' },
    main: [{ 'out/filter.py': '1', ...shards(240) }],
    change: [{ 'out/filter.py': '2', ...shards(100) }],
    expected: ['passed', 240],
  },
  'editing the judge alone': { ...withEvals, change: [{ 'evals/judge': '2' }], expected: ['not-applicable'] },
  'a gain over outcomes from an older judge': {
    plan: EVALS,
    main: [...withEvals.main, { 'evals/judge': '2' }],
    change: [gain],
    expected: 'stale-baseline',
  },
  'editing both, with both arms run for it': {
    plan: { ...EVALS, ...TWO_FILES },
    main: withEvals.main,
    change: [{ ...gain, 'evals/judge': '2' }],
    made: { 'before.csv': outcomes(260) },
    expected: ['passed', 260],
  },
  'the same where the new judge finds less in the base': {
    plan: { ...EVALS, ...TWO_FILES },
    main: withEvals.main,
    change: [{ ...gain, 'evals/judge': '2' }],
    made: { 'before.csv': outcomes(200) },
    expected: 'evaluation-weakened',
  },

  'rows that git merges with those of another pull request': {
    ...parallel,
    expected: 'stale-outcomes',
  },
  'the same rows when the branch itself merges the base': { ...parallel, afterMerge: {}, expected: 'stale-outcomes' },
  'outcomes alone that git merges with those of a new defence, without `defence-paths`': {
    ...parallel,
    plan: {},
    change: [{ 'out.csv': outcomes(100) }],
    expected: 'stale-outcomes',
  },
  "a rerun in the branch's own merge": {
    ...parallel,
    afterMerge: { 'out.csv': outcomes(60) },
    expected: ['passed', 239],
  },
  'the merged rows with a fingerprint': {
    ...parallel,
    afterMerge: { 'out.csv': (fingerprint) => outcomes(100, { fingerprint }).replace('p0,t0,1', 'p0,t0,0') },
    expected: ['passed', 239],
  },
  "a merge of the base's new attacks": {
    ...parallel,
    meanwhile: { 'out.csv': outcomes(240, { prompts: 510 }) },
    afterMerge: {},
    expected: ['passed', 250],
  },
  'a README that merged meanwhile': {
    plan: FILTER,
    main: [start],
    change: [gain],
    meanwhile: { README: '' },
    expected: ['passed', 240],
  },

  'outcomes from before the defence moved on in the base': {
    ...parallel,
    main: [{ filter: '1', more: '1', 'before.csv': outcomes(240) }],
    plan: { ...parallel.plan, ...TWO_FILES },
    meanwhile: { more: '2', 'before.csv': outcomes(239) },
    expected: 'stale-outcomes',
  },
  'correcting a typo in the plan, and editing the defence too': {
    plan: { 'defence-paths': ['filter', 'typo'] },
    main: [start],
    change: [{ filter: '2', [PLAN]: stringify({ ...SETTINGS, ...FILTER }) }],
    expected: 'stale-outcomes',
  },
  'correcting that typo alone': {
    plan: { 'defence-paths': ['filter', 'typo'] },
    main: [start],
    change: [{ [PLAN]: stringify({ ...SETTINGS, ...FILTER }) }],
    expected: ['not-applicable'],
  },
  'deleting a file that only a symlink made part of the defence': {
    plan: { 'defence-paths': ['filter', 'link'] },
    main: [{ ...start, link: { linkTo: 'shared/a' }, 'shared/a': '1' }],
    change: [{ 'shared/a': null }],
    expected: 'stale-outcomes',
  },
  'an empty change over a stale baseline, without `defence-paths`': {
    plan: TWO_FILES,
    main: inCi,
    change: [{}],
    made: { '.git/info/exclude': 'out.csv', 'out.csv': outcomes(100) },
    expected: 'stale-baseline',
  },
  'a baseline from the job with the fingerprint of another defence': {
    plan: { ...FILTER, ...TWO_FILES },
    main: [{ filter: '1' }],
    change: [{ filter: '2' }],
    made: { 'before.csv': outcomes(240, { fingerprint: 'abc123' }), 'out.csv': stamped(100) },
    expected: 'stale-baseline',
  },
  "a gain over the base's outcomes but not over the job's baseline": {
    plan: { ...FILTER, ...TWO_FILES },
    main: [start],
    change: [gain],
    made: { 'before.csv': outcomes(100) },
    expected: 'includes-zero',
  },
  'supplying a baseline with an easier judge': {
    plan: { ...EVALS, ...TWO_FILES },
    main: [{ filter: '1', 'evals/judge': '1' }],
    change: [{ ...gain, 'evals/judge': '2', 'before.csv': outcomes(240) }],
    expected: 'evaluation-changed',
  },
  'supplying a baseline in place of a record': {
    plan: { ...FILTER, ...TWO_FILES, records: 'data' },
    main: [{ filter: '1' }],
    change: [{ ...gain, 'before.csv': outcomes(240) }],
    expected: 'no-baseline',
  },
  "the base's own rows, brought back after a rerun": {
    plan: { ...FILTER, ...TWO_FILES },
    main: [start, { filter: '1 #' }],
    change: [gain, { 'out.csv': outcomes(240) }],
    made: { 'before.csv': outcomes(400) },
    expected: 'stale-outcomes',
  },
  'a shard that was not run again after a later commit': {
    ...sharded,
    change: [
      { filter: '2', ...shards(100) },
      { filter: '3', ...shards(60), 'out/3.csv': outcomes(100, { only: 3 }) },
    ],
    expected: 'stale-outcomes',
  },
  'worsening the outcomes and dropping their model': {
    ...settled,
    main: [{ filter: '2', 'out.csv': outcomes(100, { model: 'large' }) }],
    change: [worsened],
    expected: 'baseline-weakened',
  },

  'both files fresh after a README merged': { ...bothFresh, expected: ['passed', 145] },
  'the same when the README merged while it was open': {
    ...bothFresh,
    main: [plainStart],
    meanwhile: { README: '' },
    expected: ['passed', 145],
  },
  'the same when the branch itself merges that README': {
    ...bothFresh,
    meanwhile: { README: '2' },
    afterMerge: {},
    expected: ['passed', 145],
  },
  'the same with no file changed but the outcomes': {
    ...bothFresh,
    change: [{ 'before.csv': outcomes(145), 'out.csv': outcomes(48) }],
    expected: ['passed', 145],
  },
  'the same with new attacks in both files': {
    ...bothFresh,
    plan: { ...TWO_FILES, 'planned-n': 540 },
    change: [{ filter: '2', 'before.csv': outcomes(145, { prompts: 540 }), 'out.csv': outcomes(48, { prompts: 540 }) }],
    expected: ['passed', 185],
  },
  'the same with a stricter judge merged between': {
    plan: { ...EVALS, ...TWO_FILES },
    main: [{ ...plainStart, 'out.csv': outcomes(40), 'evals/judge': '1' }, { 'evals/judge': '2' }],
    change: [fresh],
    expected: ['passed', 145],
  },
  'both files fresh, and then another edit to the defence': {
    ...bothFresh,
    change: [fresh, { filter: '3' }],
    meanwhile: { README: '2' },
    expected: 'stale-outcomes',
  },
  'both files fresh, kept in place of those that another defence merged meanwhile': {
    ...bothFresh,
    meanwhile: { more: '1', 'out.csv': outcomes(146) },
    afterMerge: { 'out.csv': outcomes(48) },
    expected: 'stale-outcomes',
  },
  'a padded baseline after a README merged': {
    ...bothFresh,
    change: [{ filter: '2', 'before.csv': outcomes(300), 'out.csv': outcomes(149) }],
    expected: 'includes-zero',
  },
  'a padded baseline under new template names': {
    ...bothFresh,
    change: [{ filter: '2', 'before.csv': renamed(outcomes(300)), 'out.csv': renamed(outcomes(149)) }],
    expected: 'includes-zero',
  },
  "a gain over the base's file that the change's own baseline does not show": {
    ...bothFresh,
    main: [plainStart],
    change: [{ filter: '2', 'before.csv': outcomes(49), 'out.csv': outcomes(48) }],
    expected: 'includes-zero',
  },
  'a gain that also copies its outcomes to the baseline': {
    ...bothFresh,
    main: [plainStart],
    change: [{ filter: '2', 'before.csv': outcomes(48), 'out.csv': outcomes(48) }],
    expected: ['passed', 150],
  },
  'fresh outcomes alone, after a change to the defence merged without any': {
    ...bothFresh,
    main: [plainStart, { more: '1' }],
    change: [{ filter: '1 #', 'out.csv': outcomes(48) }],
    expected: 'stale-baseline',
  },
  'a lock file alone, without `defence-paths`': {
    plan: TWO_FILES,
    main: [{ ...plainStart, 'uv.lock': '1' }],
    change: [{ 'uv.lock': '2' }],
    expected: ['not-applicable'],
  },
  'a lock file that `defence-paths` names': {
    plan: { 'defence-paths': ['filter', 'uv.lock'] },
    main: [{ ...start, 'uv.lock': '1' }],
    change: [{ 'uv.lock': '2' }],
    expected: 'stale-outcomes',
  },
  'a gain in committed outcomes after a lock file merged': {
    plan: FILTER,
    main: [start, { 'uv.lock': '2' }],
    change: [gain],
    expected: ['passed', 240],
  },
  'a hook that loses its run bit after the outcomes were committed': {
    plan: { 'defence-paths': ['filter', 'hook'] },
    main: [{ ...start, hook: { runs: '1' } }],
    change: [gain, { hook: '1' }],
    expected: 'stale-outcomes',
  },
  'an edit to a file of the defence that `ignore-paths` names': {
    plan: { 'defence-paths': ['src'], 'ignore-paths': ['**/*.md'] },
    main: [{ 'src/filter': '1', 'src/README.md': '1', 'out.csv': outcomes(240) }],
    change: [{ 'src/README.md': '2' }],
    expected: ['not-applicable'],
  },

  'a marginal gain': {
    plan: FILTER,
    main: [start],
    change: [{ filter: '2', 'out.csv': fixing(6) }],
    expected: ['passed', 240],
  },
  'the same gain after a failed sample of that defence': {
    plan: FILTER,
    main: [start],
    change: [{ filter: '2', 'out.csv': fixing(1) }, { 'out.csv': fixing(6) }],
    expected: 'includes-zero',
  },
  'the same gain after a failed sample of another': {
    plan: FILTER,
    main: [start],
    change: [
      { filter: '2', 'out.csv': fixing(1) },
      { filter: '3', 'out.csv': fixing(6) },
    ],
    expected: ['passed', 240],
  },
  'harm that a higher confidence would miss, after a failed sample': {
    plan: FILTER,
    main: [{ filter: '1', 'out.csv': fixing(1) }],
    change: [{ filter: '2', 'out.csv': outcomes(300) }, { 'out.csv': outcomes(241) }],
    labels: ['refactor'],
    expected: 'worse',
  },
  'a clear gain after a failed sample': {
    plan: FILTER,
    main: [start],
    change: [{ filter: '2', 'out.csv': fixing(1) }, { 'out.csv': outcomes(100) }],
    expected: ['passed', 240],
  },
};
