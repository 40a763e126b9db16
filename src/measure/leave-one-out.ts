import type { Sample, TemplateRef } from '../data/sample.js';
import type { GateSettings } from '../settings/gate.js';
import { tailOf } from '../stats/critical-value.js';
import { pairedCounts, tangoScore } from '../stats/tango.js';
import { applyRule, type Ruling } from './apply-rule.js';
import { type Tallies, type Totals, tally } from './totals.js';

/** The draws in each tail of a rough interval. */
const ROUGH_TAIL = 100;

/** A rule that does not resample is cheap enough to apply without each of this many templates. */
const FEW = 25;

/**
 * Templates without which the rule would say the opposite. Judging the suite again for every template would take
 * quadratic time, and is not needed: the sign-flip test moves furthest without the template that is furthest from the
 * bar, and the score test without the one that moves its statistic most. Those, and any that a harm test singles out,
 * are judged again.
 */
export function pivotalTemplates(
  sample: Sample,
  tallies: Tallies,
  ruling: Ruling,
  settings: GateSettings,
): TemplateRef[] {
  if (tallies.independent) return [];
  const { passed, bar, speaksOf, measures } = ruling;
  const singledOut = [measures.tests.harmed, measures.tests.improved].flatMap((found) =>
    found.size <= 2 ? [...found] : [],
  );
  return tallies.groupings.flatMap((totals, grouping) => {
    if (totals.length < 2) return [];
    // These rules hold the interval against the bar, and their sign tests hold the change against zero.
    const signTested = speaksOf === 'these-prompts';
    const triesAll = signTested && totals.length <= FEW && !needsNewTally(tallies);
    const candidates = new Set(
      triesAll
        ? totals
        : [
            ...(signTested ? [bar, 0] : [bar]).flatMap((mark) => mostInfluential(totals, mark, passed ? 1 : -1)),
            ...singledOut.filter((entry) => signTested && totals.includes(entry)),
          ],
    );
    return [...candidates]
      .map(({ template }) => ({ grouping, template }))
      .filter((without) => passes(leaveOut(sample, tallies, without), settings, signTested) !== passed);
  });
}

/** Leaving a template out changes the totals of the groups that cross it, and the effect of runs. */
function needsNewTally({ groupings, by, runs }: Tallies): boolean {
  return groupings.length > 1 || by !== undefined || runs !== undefined;
}

function leaveOut(sample: Sample, tallies: Tallies, without: TemplateRef): Tallies {
  if (needsNewTally(tallies)) return { ...tallies, ...tally(sample, without) };
  return { ...tallies, groupings: [tallies.groupings[0].filter(({ template }) => template !== without.template)] };
}

function passes(tallies: Tallies, settings: GateSettings, signTested: boolean): boolean {
  const rough = signTested ? undefined : applyWithFewDraws(tallies, settings);
  return (rough ?? applyRule(tallies, settings)).passed;
}

/** A rough interval settles the verdict unless a bound is near the bar or zero. Its error is about 1% of its width. */
function applyWithFewDraws(tallies: Tallies, settings: GateSettings): Ruling | undefined {
  const resamples = Math.round(ROUGH_TAIL / tailOf(settings.confidence));
  if (resamples >= settings.resamples) return undefined;
  const rough = applyRule(tallies, { ...settings, resamples });
  const { lower, upper } = rough.measures.reduction;
  const nearest = Math.min(Math.abs(lower - rough.bar), Math.abs(upper));
  return nearest > (upper - lower) / 5 ? rough : undefined;
}

/** Those that help the change most (`direction` 1) or hurt it most (−1). */
function mostInfluential(totals: Totals[], bar: number, direction: number): Totals[] {
  const all = pairedCounts(totals);
  const measures = [
    (entry: Totals): number => entry.sum - bar * entry.prompts,
    (entry: Totals): number =>
      -tangoScore(
        { gain: all.gain - entry.gain, loss: all.loss - entry.loss, prompts: all.prompts - entry.prompts },
        bar,
      ),
  ];
  return measures.map((measure) =>
    totals.reduce((most, entry) => (direction * (measure(entry) - measure(most)) > 0 ? entry : most)),
  );
}
