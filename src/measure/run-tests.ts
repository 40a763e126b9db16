// The tests for harm and for gains in templates, when the arms hold runs. `change-tests.ts` has those for one run each.

import { ROUNDING } from '../stats/clusters.js';
import { tailOf } from '../stats/critical-value.js';
import { exactRiseTest, netRiseTest, type PromptRuns, reversed } from '../stats/shuffle-test.js';
import { sumOver } from '../stats/spread.js';
import { tarone } from '../stats/tarone.js';
import { type ChangeTests, WHOLE_SUITE } from './change-tests.js';
import type { RunTotals } from './run-totals.js';
import type { Tallies, Totals } from './totals.js';

/** A template whose rate rose by this much is broken, which no swap of outcomes between its prompts explains. */
const BROKEN = 0.5;

/** With one run in each arm, only their trials can show that prompts flip together. */
export function runEffectOf({ runs, runEffects }: Tallies): number {
  return runs?.effect ?? runEffects?.suite ?? 1;
}

/** Each template and group of `by`, with its prompts in `runs`. */
function templatesIn(
  { independent, groupings, by = [] }: Tallies,
  runs: RunTotals,
): { entry: Totals; prompts: PromptRuns[] }[] {
  return [...(independent ? [] : groupings), by].flatMap((totals, grouping) =>
    totals.map((entry) => ({ entry, prompts: runs.templates[grouping].get(entry.template) ?? [] })),
  );
}

function riseOf(prompts: readonly PromptRuns[]): number {
  return sumOver(prompts, ({ rise }) => rise) / prompts.length;
}

/** Harm is significant at `level`, which the whole suite and the templates share. */
export function testHarmInRuns(
  tallies: Tallies,
  runs: RunTotals,
  level: number,
): Required<Omit<ChangeTests, 'improved'>> {
  const effect = runEffectOf(tallies);
  const p = netRiseTest(runs.prompts, effect);
  const templates = templatesIn(tallies, runs).map(({ entry, prompts }, _, all) => {
    const own = riseOf(prompts) >= BROKEN - ROUNDING ? exactRiseTest(prompts, effect).p : netRiseTest(prompts, effect);
    return { entry, p: (own * all.length) / (1 - WHOLE_SUITE) };
  });
  return {
    harm: { p, significant: p / WHOLE_SUITE <= level },
    harmed: new Set(templates.filter((own) => own.p <= level).map(({ entry }) => entry)),
    overallP: templates.reduce((least, own) => Math.min(least, own.p), Math.min(1, p / WHOLE_SUITE)),
  };
}

/** The templates and groups of `by` that got significantly better. */
export function testGainsInRuns(tallies: Tallies, runs: RunTotals, confidence: number): Set<Totals> {
  const effect = Math.max(runs.effect ?? 1, runEffectOf(tallies));
  const tests = templatesIn(tallies, runs).map(({ entry, prompts }) => {
    const { p, leastP } = exactRiseTest(prompts.map(reversed), effect);
    return { entry, leastP, p: riseOf(prompts) < -ROUNDING ? p : 1 };
  });
  return new Set(tarone(tests, tailOf(confidence)).map(({ entry }) => entry));
}
