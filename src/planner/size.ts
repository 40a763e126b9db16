// How large a sample must be.
import { greatest } from 'd3-array';
import { InputError } from '../model/input-error.js';
import { RULES } from '../rules/table.js';
import type { GateSettings } from '../settings/gate.js';
import { fewestTemplates } from '../stats/critical-value.js';
import { levelsFor, takenAt } from '../stats/look-levels.js';
import type { Basis } from './basis.js';
import { meanSize, withPrompts, withRepeats } from './population.js';
import { barOf, type Goal, powerOf } from './power.js';
import {
  MOST_TEMPLATES,
  pairedGoals,
  type Remedies,
  remediesFor,
  type Size,
  sizeOf,
  templatesNeeded,
} from './questions.js';
import { leastNear } from './search.js';

export interface Question {
  settings: GateSettings;
  /** The true reduction, which is zero for an unchanged system. */
  reduction: number;
  /** Trials of each prompt in each arm. */
  repeats: number;
  power: number;
  looks: number[];
}

export interface PowerAtSize extends Size {
  power: number;
}

export interface SampleSize {
  plannedN: number;
  /** Null for independent prompts. */
  plannedTemplates: number | null;
  power: number;
  /** With crossed groupings, what each needs. The curve is for the one that decides. */
  groupings: { field: string; templates: number; decides: boolean }[];
  curve: PowerAtSize[];
  /** Two ways to double a sample of half the size. Null for independent prompts. */
  doubling: { from: PowerAtSize; moreTemplates: number; moreWordings: number } | null;
  /** The suite that was given, as it is. */
  present: (PowerAtSize & Remedies) | null;
  /** Model calls for one arm, in full. */
  calls: number;
  /** The mean calls when the evaluation may stop early. Null without looks, or if this sample can use none. */
  callsWithLooks: number | null;
}

/** The rule and the ceiling, each with what it samples. */
export function goalsFor(grouping: number, basis: Basis, { settings, reduction, repeats }: Question): Goal[] {
  const sources = basis.groupings.map(({ source }) => source);
  const goals: Goal[] = [];
  if (RULES[settings.require].needsBaseline) goals.push(pairedGoals(sources, reduction, settings)[grouping]);
  if (settings.maxRate !== undefined) goals.push({ population: sources[grouping].defended(reduction), settings });
  return goals.map((goal) => ({ ...goal, population: withRepeats(goal.population, repeats / basis.repeats) }));
}

/** A rule and a ceiling tend to pass together, so the product of their chances is a little low. */
function powerOfAll(goals: readonly Goal[], templates: number): number {
  return goals.reduce((all, goal) => all * powerOf({ ...goal, templates }), 1);
}

function templatesForAll(goals: readonly Goal[], target: number): number {
  const each = goals.map((goal) => templatesNeeded(goal, target) ?? Number.POSITIVE_INFINITY);
  const most = Math.max(...each);
  const isEnough = (templates: number): boolean => powerOfAll(goals, templates) >= target;
  const needed = goals.length > 1 && most <= MOST_TEMPLATES ? leastNear(most, isEnough, MOST_TEMPLATES) : most;
  if (needed !== null && needed <= MOST_TEMPLATES) return needed;
  throw new InputError(
    'No sample that could be collected would show so small a difference. Plan for a larger reduction, or a looser limit.',
  );
}

function atConfidence(goals: readonly Goal[], confidence: number): Goal[] {
  return goals.map((goal) => ({ ...goal, settings: { ...goal.settings, confidence } }));
}

/** The fewest templates that pass with the target power, and the power at sizes round it. */
export function sampleSizeFor(basis: Basis, question: Question): SampleSize {
  const { early, last } = levelsFor(question.looks, question.settings.confidence);
  const usesLooks = (templates: number): boolean =>
    early.length > 0 && templates >= fewestTemplates(early[0].confidence);
  const plans = basis.groupings.map((grouping, number) => {
    const goals = goalsFor(number, basis, question);
    // With looks the full sample is judged at a higher confidence, unless it has too few templates to use them.
    const strict = templatesForAll(atConfidence(goals, last), question.power);
    const plain = early.length > 0 && !usesLooks(strict / 2) ? templatesForAll(goals, question.power) : strict;
    const templates = usesLooks(plain) ? strict : plain;
    return { ...grouping, goals, needed: sizeOf(goals[0].population, templates) };
  });
  const deciding = greatest(plans, ({ needed }) => needed.prompts) ?? plans[0];
  const { goals, needed } = deciding;
  const power = (own: readonly Goal[], templates: number): number =>
    powerOfAll(usesLooks(templates) ? atConfidence(own, last) : own, templates);
  const at = (templates: number): PowerAtSize => ({
    ...sizeOf(goals[0].population, templates),
    // The search has shown that the size it found has the target power, more exactly than this can.
    power: Math.max(power(goals, templates), templates === needed.templates ? question.power : 0),
  });
  const least = Math.min(needed.templates, fewestTemplates(question.settings.confidence));
  const sizes = [0.5, 0.75, 1, 1.5, 2].map((factor) => Math.max(least, Math.round(factor * needed.templates)));
  const curve = [...new Set(sizes)].map(at);
  const [from] = curve;
  const isGrouped = meanSize(goals[0].population) > 1;
  const reworded = goals.map((goal) => ({ ...goal, population: withPrompts(goal.population, (size) => 2 * size) }));
  const doubled = (): PowerAtSize =>
    curve.find(({ templates }) => templates === 2 * from.templates) ?? at(2 * from.templates);
  const calls = needed.prompts * question.repeats;
  return {
    plannedN: needed.prompts,
    plannedTemplates: isGrouped ? plans[0].needed.templates : null,
    power: curve.find(({ templates }) => templates === needed.templates)?.power ?? question.power,
    groupings:
      plans.length > 1
        ? plans.map((own) => ({ field: own.field, templates: own.needed.templates, decides: own === deciding }))
        : [],
    curve,
    doubling: isGrouped
      ? { from, moreTemplates: doubled().power, moreWordings: power(reworded, from.templates) }
      : null,
    present:
      deciding.templates === null
        ? null
        : { ...at(deciding.templates), ...presentRemedies(goals[0], deciding.templates, question) },
    calls,
    callsWithLooks: usesLooks(needed.templates)
      ? Math.round(calls * meanShareEvaluated(goals, needed.templates, question))
      : null,
  };
}

function presentRemedies(goal: Goal, templates: number, { repeats, power }: Question): Remedies {
  const hasMargin = goal.settings.maxRate === undefined && barOf(goal.settings) < 0;
  return hasMargin ? remediesFor({ ...goal, templates }, repeats, power) : { repeats: null, margin: null };
}

/** A sample that passes one look is taken to pass the later ones too. Giving up early saves a little more. */
function meanShareEvaluated(goals: readonly Goal[], templates: number, { looks, settings }: Question): number {
  const size = meanSize(goals[0].population);
  let [stopped, saved] = [0, 0];
  for (const { share, confidence } of levelsFor(looks, settings.confidence).early) {
    const part = atConfidence(goals, confidence).map((goal) => ({
      ...goal,
      population: withPrompts(goal.population, (prompts) => takenAt(share, prompts)),
    }));
    const passed = Math.max(stopped, powerOfAll(part, size > 1 ? templates : takenAt(share, templates)));
    saved += (passed - stopped) * (1 - (size > 1 ? meanSize(part[0].population) / size : share));
    stopped = passed;
  }
  return 1 - saved;
}
