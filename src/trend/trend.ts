// The recorded rates over time. Figures are shares, not percentages.

import type { Experiment } from '../data/experiment.js';
import { join } from '../data/join.js';
import { poolRuns } from '../data/pool-runs.js';
import { type Combine, completeSample } from '../data/sample.js';
import { shownName } from '../data/shown-name.js';
import { tallyArm } from '../measure/arm-totals.js';
import { PairedMeasures } from '../measure/measures.js';
import { countsOf, rateOf } from '../measure/rates.js';
import type { Rate, Reduction } from '../measure/suite-result.js';
import { tally } from '../measure/totals.js';
import { unlessUnreadable } from '../model/input-error.js';
import type { ReadArm } from '../read/arm.js';
import { readArms } from '../read/experiment.js';
import { type Finding, findingOf } from '../rules/conditions.js';
import type { Kind } from '../settings/gate.js';
import { DEFAULTS } from '../settings/schema.js';
import { countPrompts } from '../stats/clusters.js';
import { tailOf } from '../stats/critical-value.js';
import type { RecordNotes, StoredRecord } from '../store/records.js';

/** The change since the record before, on the prompts that both scored. */
export interface TrendStep extends Reduction {
  finding: Finding;
  prompts: number;
  /** Whether the defence and the evaluation were the same in both, so that only the model or chance can have moved. */
  isSameVersion: boolean;
}

export interface TrendPoint extends Rate {
  name: string;
  kind: Kind;
  scoreRange: string | null;
  prompts: number;
  /** Prompts left out for a missing outcome. */
  incomplete: number;
  models: string[];
  /** Null for a suite's first record, and where the two cannot be paired. */
  step: TrendStep | null;
}

export interface Trend {
  confidence: number;
  /** Oldest first. */
  records: ({ commit: string; date: string; suites: TrendPoint[] } & Omit<RecordNotes, 'alarms'>)[];
  alarms: RecordNotes['alarms'];
}

/** A chart needs less precise bounds than a verdict does, and has many. */
const RESAMPLES = 9999;

export async function trendOf(
  stored: readonly StoredRecord[],
  confidence: number,
  correlationOf: (suite: string) => number,
): Promise<Trend> {
  const previous = new Map<string, { arm: ReadArm; version: string; scoreRange?: string }>();
  const records: Trend['records'] = [];
  for (const { commit, date, version, open } of stored) {
    const points: TrendPoint[] = [];
    const { suites, ...notes } = await open();
    for (const { name, settings, runs, added } of suites) {
      const { kind, trials, scoreRange } = settings;
      const arms = await readArms((await runs()).slice(-added).map((files) => ({ files, settings })));
      const arm = { ...arms[0], columns: poolRuns(arms.map(({ columns }) => columns)) };
      const sample = completeSample(joined([arm]), trials);
      const tallies = tallyArm(sample, 0);
      const before = previous.get(name);
      const step = before && before.scoreRange === scoreRange ? stepBetween(before.arm, arm, trials, confidence) : null;
      points.push({
        name,
        kind,
        scoreRange: scoreRange ?? null,
        ...rateOf(tallies, confidence, correlationOf(name)),
        prompts: countsOf(tallies).prompts,
        incomplete: sample.incomplete,
        models: [...arm.columns.facts.models].map((model) => shownName(model, 'model')),
        step: step && { ...step, isSameVersion: before?.version === version },
      });
      previous.set(name, { arm, version, scoreRange });
    }
    const { pullRequest, url, acceptance, isUnchecked } = notes;
    records.push({ commit, date, pullRequest, url, acceptance, isUnchecked, suites: points });
  }
  return { confidence, records, alarms: (await stored.at(-1)?.open())?.alarms ?? [] };
}

function joined(arms: readonly ReadArm[]): Experiment {
  return join(
    arms.map(({ columns }) => ({ name: 'record', columns })),
    arms[0].input.groupings,
  );
}

function stepBetween(
  before: ReadArm,
  after: ReadArm,
  trials: Combine,
  confidence: number,
): Omit<TrendStep, 'isSameVersion'> | null {
  try {
    const tallies = tally(completeSample(joined([before, after]), trials));
    const resamples = Math.max(RESAMPLES, Math.ceil(10 / tailOf(confidence)));
    const { reduction } = new PairedMeasures(tallies, { confidence, resamples, seed: DEFAULTS.seed, method: 'wild' });
    return { ...reduction, finding: findingOf(reduction), prompts: countPrompts(tallies.groupings[0]) };
  } catch (error) {
    // The prompts or the judge changed in between.
    return unlessUnreadable(null)(error);
  }
}
