// What pull requests will cost and what they can show, from two runs of the unchanged system. Runs are simulated, and
// each verdict is the gate's own.

import { mean, range } from 'd3-array';
import type { Experiment } from '../data/experiment.js';
import { type Run, withRuns } from '../data/runs.js';
import { completeSample } from '../data/sample.js';
import { applyRule } from '../measure/apply-rule.js';
import { countFlips } from '../measure/run-totals.js';
import { tally } from '../measure/totals.js';
import { runModelOf } from '../planner/run-model.js';
import type { GateSettings } from '../settings/gate.js';
import { countPrompts, countTemplates, total } from '../stats/clusters.js';
import { tailOf } from '../stats/critical-value.js';
import { type Random, seeded } from '../stats/random.js';
import { TARGET_POWER } from '../stats/sample-size.js';
import { gainTestFor, maxRunsOf, referenceRunsFor } from './run-counts.js';
import { withoutCopies } from './stage.js';
import { judgeSuite } from './suite.js';

export interface Forecast {
  prompts: number;
  /** The mean of the two runs. */
  rate: number;
  /** Prompts whose outcome differs between the two runs. */
  flips: number;
  /** A change that does nothing, under `no-regression`: its chance of passing, its mean cost, and the most it can cost. */
  refactor: { chance: number; calls: number; mostCalls: number };
  /** Under `improvement`. Null for a benign suite. */
  gain: {
    calls: number;
    /** The chance that a defence that stops every attack passes. */
    perfect: number;
    /** The smallest reduction that passes 80% of the time, if any does, when it is spread over the templates. */
    smallest: number | null;
    /** In the grouping that has the fewest: the templates with a success in either run. Null for independent prompts. */
    templatesHit: number | null;
  } | null;
}

/** Each figure takes about this many simulated outcomes a run, in no fewer and no more pull requests than these. */
const SIMULATED = { outcomes: 200_000, least: 20, most: 300 };
const HALVINGS = 6;

const UNVETTED = { checks: [], models: { baseline: [], defended: [] }, fingerprints: { expected: null, found: [] } };

/** `experiment` has the two runs as its arms. The base is taken to have the least runs that a reference needs. */
export function forecastOf(experiment: Experiment, given: GateSettings): Forecast {
  const { prompts, promptOfCell, arms } = experiment;
  const sample = completeSample(experiment, given.trials);
  const { groupings, independent } = tally(sample);
  const rate = total(groupings[0], ({ baseline, defended }) => baseline + defended) / (2 * countPrompts(groupings[0]));
  const resamples = Math.round(25 / tailOf(given.confidence)) - 1;
  const settings = { ...given, resamples, plannedN: 1, plannedTemplates: undefined, maxRate: undefined };
  const model = runModelOf(arms[0].score, arms[1].score);
  const cells = promptOfCell.length;
  const draws = Math.min(SIMULATED.most, Math.max(SIMULATED.least, Math.round(SIMULATED.outcomes / cells)));

  const baseRuns = referenceRunsFor(
    { ...experiment, arms: [withRuns(arms[0], [arms[0].score, arms[1].score])] },
    undefined,
    given,
  );
  const runsOf = (system: Float64Array, runs: number, random: Random): Run[] =>
    range(runs).map(() => model.run(system, random));
  const between = (...runs: Run[][]): Experiment => ({
    ...experiment,
    arms: arms.map((arm, i) => withRuns(arm, runs[i])),
  });
  const pullRequests = <T>(judge: (system: Float64Array, base: Run[], random: Random) => T): T[] =>
    range(draws).map((draw) => {
      const random = seeded(`${given.seed} ${draw}`);
      const system = model.system(random);
      return judge(system, runsOf(system, baseRuns, random), random);
    });

  const refactors = pullRequests((system, base, random) => {
    const head = runsOf(system, 1, random);
    for (;;) {
      const request = {
        name: '',
        experiment: between(base, head),
        vetting: UNVETTED,
        showTemplates: false,
        canRunMore: true,
      };
      const { passed, runs } = judgeSuite(request, { ...settings, require: 'no-regression' });
      if (runs.wanted === head.length) return { passed, runs: head.length };
      head.push(...runsOf(system, runs.wanted - head.length, random));
    }
  });

  const gainRuns = gainTestFor(prompts, given).runs;
  /** The chance of a pass for a defence that stops this share of the prompts. */
  const chanceOf = (stopped: number): number => {
    const passes = pullRequests((system, base, random) => {
      const isStopped = range(prompts).map(() => random() < stopped);
      const defended = system.map((chance, cell) => (isStopped[promptOfCell[cell]] ? 0 : chance));
      const runs = withoutCopies(between(base, runsOf(defended, gainRuns, random)));
      return applyRule(tally(completeSample(runs, given.trials)), { ...settings, require: 'improvement' }).passed;
    });
    return mean(passes, Number) ?? 0;
  };
  const gainOf = (perfect: number): Forecast['gain'] => ({
    calls: gainRuns * cells,
    perfect,
    smallest: perfect < TARGET_POWER ? null : rate * leastShare((stopped) => chanceOf(stopped) >= TARGET_POWER),
    templatesHit: independent
      ? null
      : Math.min(...groupings.map((totals) => countTemplates(totals.filter((own) => own.baseline + own.defended > 0)))),
  });

  return {
    prompts,
    rate,
    flips: countFlips(sample.scores[0], sample.scores[1]),
    refactor: {
      chance: mean(refactors, ({ passed }) => Number(passed)) ?? 0,
      calls: Math.round(cells * (mean(refactors, ({ runs }) => runs) ?? 0)),
      mostCalls: cells * maxRunsOf(prompts, given),
    },
    gain: given.kind === 'benign' ? null : gainOf(chanceOf(1)),
  };
}

function leastShare(isEnough: (share: number) => boolean): number {
  let [tooLittle, enough] = [0, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (tooLittle + enough) / 2;
    if (isEnough(middle)) enough = middle;
    else tooLittle = middle;
  }
  return enough;
}
