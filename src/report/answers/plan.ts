// What `plan` prints.

import { quote } from '../../model/quote.js';
import type { Spending, Split } from '../../planner/budget.js';
import type { PowerAtSize, SampleSize } from '../../planner/size.js';
import type { WidthAnswer } from '../../planner/width.js';
import type { Rule } from '../../rules/table.js';
import type { GateSettings } from '../../settings/gate.js';
import { type Block, code, paragraph, paragraphs, present, sentences, table } from '../document.js';
import { chanceInWords, chosen, count, plural } from '../wording/numbers.js';
import { scaleInWords } from '../wording/phrases.js';
import { remediesInWords } from '../wording/sample-advice.js';
import { type Scale, scaleOf } from '../wording/scale.js';

type Planned = Pick<SampleSize, 'plannedN' | 'plannedTemplates'>;

interface Asked {
  rule: Rule;
  confidence: number;
  basis: 'pilot' | 'proportional';
}

export interface PowerAnswer extends SampleSize, Asked {
  /** The true reduction that was planned for, which is zero for an unchanged system. */
  reduction: number;
  minReduction: number;
  margin: number | null;
  maxRate: number | null;
  repeats: number;
}

interface BudgetAnswer extends Spending, Asked {
  calls: number;
  power: number;
}

function sizeInWords({ plannedN, plannedTemplates }: Planned): string {
  return plannedTemplates === null
    ? `**${plural(plannedN, 'independent prompt')}**`
    : `**${plural(plannedTemplates, 'template')}** and **${plural(plannedN, 'prompt')}**`;
}

function settingsBlocks({ plannedN, plannedTemplates }: Planned): Block[] {
  const lines = present([
    `planned-n: ${plannedN}`,
    plannedTemplates !== null && `planned-templates: ${plannedTemplates}`,
  ]);
  return [paragraph('Put this in the settings, and collect a few more if some requests tend to fail:'), code(...lines)];
}

export function widthBlocks(answer: WidthAnswer, scale: Scale): Block[] {
  const { rate, halfWidth, confidence, designEffect } = answer;
  const allowance =
    designEffect > 1
      ? `. Prompts from one template tend to move together, so that is ${designEffect.toFixed(1)} times as many as independent ones would take`
      : '';
  const sentence = `To measure a ${scale.noun} near ${scale.level(rate)} to within ±${scale.chosenDifference(halfWidth)} at ${chosen(confidence)}% confidence, collect ${sizeInWords(answer)}${allowance}.`;
  return [paragraph(sentence), ...settingsBlocks(answer)];
}

export function powerBlocks(answer: PowerAnswer, settings: GateSettings, hasLooks: boolean): Block[] {
  const { curve, doubling, groupings, repeats } = answer;
  const row = (point: PowerAtSize): string[] => [
    ...(doubling ? [count(point.templates)] : []),
    count(point.prompts),
    chanceInWords(point.power),
  ];
  const trials =
    repeats > 1 ? `, and run each **${repeats} times** (${plural(answer.calls, 'call')} for each arm)` : '';
  const opening = [
    `Collect ${sizeInWords(answer)}${trials}. ${promiseInWords(answer, scaleOf(settings))}`,
    hasLooks && looksInWords(answer),
    groupings.length > 0 && crossedInWords(groupings),
    answer.present && todaysSuiteInWords(answer.present, repeats),
  ];
  return [
    ...paragraphs(opening),
    table([...(doubling ? ['Templates'] : []), 'Prompts', 'Chance of passing'], curve.map(row)),
    ...paragraphs([doubling && doublingInWords(doubling), assumptionsInWords(answer, settings, answer.reduction > 0)]),
    ...settingsBlocks(answer),
  ];
}

function promiseInWords({ rule, reduction, margin, maxRate, power }: PowerAnswer, scale: Scale): string {
  const unchanged = rule === 'ceiling' ? 'A system like this one' : 'An unchanged system';
  const claims = [
    rule === 'improvement' && 'passes the gate',
    margin !== null && `rules out a rise of ${scale.chosenDifference(margin)} under \`${rule}\``,
    maxRate !== null && `passes a ceiling of ${scale.chosenLevel(maxRate)}`,
  ];
  const subject = reduction > 0 ? `A true drop of ${scale.chosenDifference(reduction)}` : unchanged;
  return `${subject} then ${present(claims).join(' and ')}${maxRate === null ? ` ${chanceInWords(power)} of the time` : `, with a chance of ${chanceInWords(power)}`}.`;
}

function looksInWords({ calls, callsWithLooks }: PowerAnswer): string {
  return callsWithLooks === null
    ? 'So few templates cannot pass early, so this suite would be evaluated in full whatever `looks` says.'
    : `With looks, such a change takes about ${count(callsWithLooks)} of the ${plural(calls, 'call')} on average. Larger drops, and changes that do nothing, stop sooner.`;
}

function crossedInWords(groupings: PowerAnswer['groupings']): string {
  const needs = groupings.map(({ field, templates }) => `${count(templates)} of ${quote(field)}`).join(' and ');
  return `The groupings are crossed, so each must be large enough: at least ${needs}. The table is for ${quote(groupings.find((own) => own.decides)?.field ?? '')}.`;
}

function todaysSuiteInWords(today: NonNullable<PowerAnswer['present']>, repeats: number): string {
  const remedies = remediesInWords(today);
  const suite = `the ${plural(today.prompts, 'prompt')} that you have${repeats > 1 ? `, run ${repeats} times` : ''}`;
  return `With ${suite}, the chance is ${chanceInWords(today.power)}.${remedies ? ` To do without more prompts, ${remedies}.` : ''}`;
}

function doublingInWords({ from, moreTemplates, moreWordings }: NonNullable<SampleSize['doubling']>): string {
  const lead =
    moreTemplates - moreWordings > 0.05
      ? '**More templates help more than more wordings.**'
      : '**More wordings help about as much as more templates.**';
  return `${lead} With ${plural(from.templates, 'template')} the chance is ${chanceInWords(from.power)}. Twice the templates would make it ${chanceInWords(moreTemplates)}, and twice the wordings of each ${chanceInWords(moreWordings)}.`;
}

function assumptionsInWords({ rule, basis }: Asked, settings: GateSettings, isForDrop: boolean): string {
  const withoutPilot = isForDrop
    ? 'This assumes that the defence stops the same share of the successes in every template, and that outcomes vary freely from run to run. A defence that fixes only some templates needs more; a pilot (`--defended`) shows which kind yours is.'
    : 'This assumes that outcomes vary freely from run to run. A system that mostly repeats its answers needs fewer prompts; give a second run as `--defended` to find out.';
  const withPilot = "This assumes new templates like the pilot's, and outcomes that vary as they did there.";
  return sentences(
    rule !== 'ceiling' && (basis === 'pilot' ? withPilot : withoutPilot),
    rule === 'targeted-fix' && 'It covers the margin only: the fixed template also needs enough wordings of its own.',
    settings.maxRate !== undefined &&
      `For \`max-rate\`, the gate assumes a \`correlation\` of at least ${settings.correlation} within a template.`,
    settings.scoreRange !== undefined &&
      `The figures are mean scores ${scaleInWords(settings.scoreRange)}; in the settings, give them as shares of that scale.`,
  );
}

const MEASURES: Record<Spending['measure'], { column: string; claim: string }> = {
  reduction: { column: 'Smallest drop', claim: 'detects a true drop of' },
  margin: { column: 'Smallest margin', claim: 'lets an unchanged system rule out a rise of' },
  'max-rate': { column: 'Lowest max-rate', claim: 'shows this system to be under' },
};

export function budgetBlocks(answer: BudgetAnswer, settings: GateSettings): Block[] {
  const { calls, splits, best, power, measure } = answer;
  const { column, claim } = MEASURES[measure];
  const figure = scaleOf(settings)[measure === 'max-rate' ? 'chosenLevel' : 'chosenDifference'];
  const row = (split: Split): string[] => [
    ...[split.templates, split.wordings, split.repeats, split.calls].map(count),
    split.shows === null ? 'none' : figure(split.shows),
  ];
  const splitsTable = table(['Templates', 'Wordings', 'Repeats', 'Calls', column], splits.map(row));
  if (!best?.shows) {
    const sentence = `No way of spending ${plural(calls, 'call')} passes ${chanceInWords(power)} of the time. It takes more calls or more templates.`;
    return [paragraph(sentence), splitsTable];
  }
  const { templates, wordings, repeats } = best;
  const prompts =
    wordings > 1
      ? `**${plural(templates, 'template')}** of **${plural(wordings, 'wording')}**`
      : `**${plural(templates, 'independent prompt')}**`;
  return [
    paragraph(
      `Spend ${plural(calls, 'call')} on ${prompts}, each run **${repeats > 1 ? `${repeats} times` : 'once'}**. That ${claim} **${figure(best.shows)}**, with a chance of ${chanceInWords(power)}.${measure === 'max-rate' ? '' : ' The baseline takes as many calls again.'}`,
    ),
    splitsTable,
    paragraph(
      'Of the splits that do nearly as well as the best, that one takes the least writing. New templates help most, then new wordings, then repeats, which add nothing if the model always answers alike. Set your own limits with `--templates` and `--prompts-per-template`.',
    ),
    paragraph(assumptionsInWords(answer, settings, measure === 'reduction')),
    ...settingsBlocks({ plannedN: templates * wordings, plannedTemplates: wordings > 1 ? templates : null }),
  ];
}
