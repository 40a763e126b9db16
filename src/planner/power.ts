// The chance that a fresh sample passes. The verdict on each sample is the gate's own.

import { applyRule } from '../measure/apply-rule.js';
import { ceilingCheck } from '../measure/ceiling.js';
import { rateOf } from '../measure/rates.js';
import type { Totals } from '../measure/totals.js';
import type { PairedRule } from '../rules/rule.js';
import { RULES } from '../rules/table.js';
import type { GateSettings } from '../settings/gate.js';
import { countPrompts, perTemplate } from '../stats/clusters.js';
import { tailOf, zBelow } from '../stats/critical-value.js';
import { normalCdf } from '../stats/normal.js';
import { simulationOf } from './drawn-samples.js';
import { chanceOfChange, chanceOfMove, meanSize, type Population } from './population.js';
import { typicalSamples } from './typical-sample.js';

/** What is sampled, and the settings that must pass on it. With `maxRate`, the goal is the ceiling alone. */
export interface Goal {
  population: Population;
  settings: GateSettings;
  /** With crossed groupings, how many templates it takes to tell as much as one would alone. */
  crossing?: number;
}

export interface Design extends Goal {
  templates: number;
  /** Stops simulating at a smaller size, which is quicker. It is for figures that a report gives as "about". */
  isQuick?: boolean;
}

/** Once this many templates change, their sum is close to normal, and a typical sample replaces the simulation. */
const NORMAL_FROM = { exact: 60, quick: 20 };
/** A rule that speaks of the suite's own prompts ignores templates, and needs only this many prompts to move. */
const NORMAL_PROMPTS = 30;

/** Draws in each tail of the sign-flip test. A simulation averages over its seeds; a typical sample has only one. */
const TAIL = { drawn: 25, typical: 200 };
const MOST_RESAMPLES = 20_000;

/** A search asks about the same population hundreds of times. */
function remembered<T>(make: (population: Population) => T): (population: Population) => T {
  const known = new WeakMap<Population, T>();
  return (population) => {
    if (!known.has(population)) known.set(population, make(population));
    return known.get(population) as T;
  };
}

const simulationFor = remembered(simulationOf);
const typicalFor = remembered(typicalSamples);
const changingShare = remembered((population) => perTemplate(population, chanceOfChange));
const movingPrompts = remembered((population) => perTemplate(population, (kind) => kind.prompts * chanceOfMove(kind)));
const isIndependent = remembered((population) => meanSize(population) === 1);

function passes({ population, settings }: Goal, sample: Totals[], draws: number, seed: number): boolean {
  const { maxRate, confidence, correlation } = settings;
  if (maxRate !== undefined) {
    const defended = sample.map(({ copies, prompts, sum }) => ({ copies, prompts, sum: 0 - sum }));
    const rate = rateOf([defended], confidence, correlation);
    return ceilingCheck({ ...rate, maxRate, prompts: countPrompts(sample), needs: null }).status === 'passed';
  }
  const tail = tailOf(confidence);
  const resamples = Math.round(Math.max(10 / tail, Math.min(draws / tail, MOST_RESAMPLES))) - 1;
  const tallies = { independent: isIndependent(population), groupings: [sample] };
  return applyRule(tallies, { ...settings, resamples, seed: `${seed}` }).passed;
}

/** Whether a typical sample passes when its sum is `luck` standard deviations above the mean. */
function passesWithLuck(design: Design, luck: number, draws = TAIL.typical): boolean {
  return passes(design, typicalFor(design.population)(design.templates, luck), draws, 0);
}

/** Undefined if the goal is a ceiling. */
function pairedRuleOf({ require, maxRate }: GateSettings): PairedRule | undefined {
  const rule = RULES[require];
  return maxRate === undefined && rule.needsBaseline ? rule : undefined;
}

export function speaksOfThesePrompts(settings: GateSettings): boolean {
  return pairedRuleOf(settings)?.speaksOf === 'these-prompts';
}

function isNormal({ population, templates, settings, isQuick }: Design): boolean {
  if (speaksOfThesePrompts(settings)) return templates * movingPrompts(population) >= NORMAL_PROMPTS;
  return templates * changingShare(population) >= NORMAL_FROM[isQuick ? 'quick' : 'exact'];
}

/** What the mean difference must lie above. */
export function barOf(settings: GateSettings): number {
  return pairedRuleOf(settings)?.bar(settings) ?? -(settings.maxRate ?? 0);
}

/** The design without crossed groupings that has the same power. */
function uncrossed(design: Design): Design {
  return { ...design, templates: Math.max(1, Math.round(design.templates / (design.crossing ?? 1))), crossing: 1 };
}

export function powerOf(given: Design): number {
  const design = uncrossed(given);
  if (!isNormal(design)) {
    const gate = (sample: Totals[], seed: number): boolean => passes(design, sample, TAIL.drawn, seed);
    const { settings } = design;
    const rule = pairedRuleOf(settings);
    const scoring = {
      bar: barOf(settings),
      onlyGainsNarrow: rule?.onlyGainsNarrow,
      ignoresTemplates: speaksOfThesePrompts(settings),
      correlation: rule ? 0 : settings.correlation,
    };
    return simulationFor(design.population)(design.templates, scoring, gate);
  }
  // The power is the chance of at least the luck that it takes to pass.
  let [failing, passing] = [-4, 4];
  while (passing - failing > 0.02) {
    const luck = (failing + passing) / 2;
    if (passesWithLuck(design, luck)) passing = luck;
    else failing = luck;
  }
  return normalCdf(-failing);
}

/** Whether the power is above `target`. For a large sample, that is quicker to find than the power. */
export function reaches(given: Design, target: number): boolean {
  const design = uncrossed(given);
  return isNormal(design) ? passesWithLuck(design, -zBelow(target)) : powerOf(design) > target;
}

/** The same by normal theory at any size, as a first guess. */
export function roughlyReaches(design: Design, target: number): boolean {
  return passesWithLuck(uncrossed(design), -zBelow(target), TAIL.drawn);
}
