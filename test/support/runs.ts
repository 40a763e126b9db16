import { ArmBuilder } from '../../src/data/arm-columns.js';
import { join } from '../../src/data/join.js';
import { poolRuns } from '../../src/data/pool-runs.js';
import { resultOf } from '../../src/gate/overall.js';
import { judgeAnySuite } from '../../src/gate/suite.js';
import { completeGateSettings } from '../../src/settings/complete.js';
import { times } from './arms.js';

export function columnsOf(rows, title = 'run') {
  const builder = new ArmBuilder();
  builder.startFile({ title, unit: 'line' });
  for (const [place, row] of rows.entries()) builder.add({ place, templates: [], ...row });
  return builder.finish(['prompt_id']);
}

/** A run from each prompt's score, in templates of ten. NaN is an error, and null leaves the row out. */
export function runOf(scores) {
  const rows = scores.map((score, i) => ({ id: `p${i}`, templates: [`t${Math.floor(i / 10)}`], score }));
  return columnsOf(rows.filter(({ score }) => score !== null));
}

/** The scores of a run of `prompts` in which those listed succeed. */
export function successes(prompts, ...listed) {
  return times(prompts, (i) => Number(listed.includes(i)));
}

/** Each arm is a list of runs, as scores or as columns. */
export function pooled(arms, fields = ['template'], endsWithBy = false) {
  const named = arms.map((runs, i) => ({
    name: `arm ${i}`,
    columns: poolRuns(runs.map((run) => (Array.isArray(run) ? runOf(run) : run))),
  }));
  return join(named, fields, endsWithBy);
}

export function judgeExperiment(experiment, settings = {}, options = {}) {
  const vetting = { checks: [], models: { baseline: [], defended: [] }, fingerprints: { expected: null, found: [] } };
  return judgeAnySuite(
    { name: 'attacks', experiment, vetting, showTemplates: true, ...options },
    completeGateSettings({ plannedN: 1, resamples: 999, require: 'no-regression', ...settings }),
  );
}

export function judgePooled(baseline, defended, settings = {}, options = {}) {
  return judgeExperiment(pooled([baseline, defended]), settings, options);
}

/** A whole result for a suite that was judged in memory. */
export function resultFor(suite) {
  const input = (path) => ({
    path,
    commit: null,
    files: [path],
    format: 'table',
    sha256: '0'.repeat(64),
    rows: suite.prompts,
    unscored: 0,
    key: ['prompt_id'],
    groupings: ['template'],
    success: '`success` is 1',
  });
  const inputs = { baseline: suite.baseline && input('b'), defended: input('d') };
  const nothing = {
    baselineSource: null,
    baselineEdit: null,
    newPrompts: null,
    sample: null,
    redraws: null,
    audit: null,
  };
  return resultOf({ suites: [{ ...suite, ...nothing, inputs, faults: [], predatesChange: false }] });
}
