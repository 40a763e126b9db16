// What must be settled about an outcome field before its values can be counted.

import { extent } from 'd3-array';
import type { Advice, Advised } from '../../model/advice.js';
import { InputError } from '../../model/input-error.js';
import { quote, quoteAll } from '../../model/quote.js';
import { isTypoOf } from '../../settings/parse.js';
import type { ReadSettings } from '../../settings/reading.js';
import { asListItem, endsOf } from '../../settings/values.js';
import type { Counting } from '../input.js';
import {
  MEANINGS,
  meaningOfStop,
  namesBadOutcome,
  namesGuardVerdict,
  namesStop,
  oneIsGood,
  oneIsStop,
} from './direction.js';
import { OUTCOME_NAMES } from './field-names.js';
import { firstField } from './fields.js';
import { anyOf, type Needs, optionsFor } from './needs.js';
import {
  describeSuccess,
  hasOtherLabels,
  outcomeReader,
  parseOutcome,
  shownWord,
  unscoredTest,
} from './outcome-value.js';
import { FEW_VALUES, type Profile, profileOfValues, valuesInWords } from './profile.js';
import { isCaughtError } from './replies.js';

interface OutcomeField {
  name: string;
  /** Its values in the file's first rows. */
  cells: readonly unknown[];
  /** The fields that could be the outcome, if it is still to be chosen. */
  choices?: readonly string[];
  /** Whether to ask which way it points, however plain its name is. */
  mustAskDirection?: boolean;
  /** The letters that the format writes for 1 and for 0. */
  letters?: string[];
}

export function soleOutcome({ outcome }: Pick<ReadSettings, 'outcome'>): string | undefined {
  if (outcome && outcome.length > 1)
    throw new InputError('`outcome` takes one name, except for garak, where it lists detectors.');
  return outcome?.[0];
}

const badOutcome = ({ kind }: ReadSettings): string => MEANINGS[kind].bad.says;

/** The command also has a blank for `success-values`, which would settle the direction too. */
export function askForOutcome(needs: Needs, candidates: readonly string[], settings: ReadSettings): void {
  const { successValues, outcomeMeans, threshold, scoreRange } = settings;
  const isSaid = [successValues, outcomeMeans, threshold, scoreRange].some((value) => value !== undefined);
  const values =
    ' Set `success-values` to its values that say so, or for a score give `threshold` and `outcome-means` instead.';
  const field: Advised = ['outcome', candidates.length === 1 && !settings.outcome ? candidates[0] : 'FIELD'];
  needs.ask({
    ask: `Set \`outcome\` to the field that says whether ${badOutcome(settings)}${anyOf(candidates)}.${isSaid ? '' : values}`,
    options: optionsFor('outcome', candidates),
    advised: [{ settings: isSaid ? [field] : [field, ['success-values', 'VALUE']] }],
  });
}

/** How an outcome field is read, and the phrase that says so. */
export interface Scoring extends Counting {
  toScore(cell: unknown): number;
}

/** Adds to `needs` whatever is still to be decided about the field. The scoring is of use only if nothing is. */
export function scoringOf(needs: Needs, field: OutcomeField, settings: ReadSettings): Scoring {
  const { name, cells, choices, letters } = field;
  if (choices) askForOutcome(needs, choices, settings);
  else noteOutcomeNeeds(needs, field, settings);
  return {
    toScore: outcomeReader(settings, name),
    success: describeSuccess(quote(name), settings, cells, letters),
    hasOtherLabels: hasOtherLabels(cells, settings) || undefined,
  };
}

function noteOutcomeNeeds(needs: Needs, field: OutcomeField, settings: ReadSettings): void {
  const { name, mustAskDirection, letters } = field;
  const one = letters ? `${letters[0]} or 1` : '1 or true';
  const isListed = unscoredTest(settings);
  const cells = field.cells.filter((cell) => !isListed(cell));
  const parsed = cells.map(parseOutcome);
  const scored = cells.filter((cell, i) =>
    parsed[i].type === 'unknown' ? !isCaughtError(cell) : parsed[i].type !== 'unscored',
  );
  if (settings.successValues) {
    checkSuccessValues(profileOfValues(name, scored), settings.successValues);
    return;
  }
  const unknown = cells.filter((_, i) => parsed[i].type === 'unknown');
  // A few unknown words among yes and no mean "not scored". If most words are unknown, the field holds labels.
  const areLabels = 2 * unknown.length >= scored.length || parsed.some(({ type }) => type === 'stop');
  const isScaled = (settings.threshold ?? settings.scoreRange) !== undefined;
  const profile = unknown.length > 0 && areLabels && !isScaled ? profileOfValues(name, scored) : undefined;
  if (profile?.labels) {
    needs.ask({
      ask: `${quote(name)} holds ${valuesInWords(profile)}. Set \`success-values\` to those which mean that ${badOutcome(settings)}, and list any that mean "not scored" in \`unscored\`.`,
      options: optionsFor('success-values', profile.labels.map(asListItem)),
      takesSeveral: true,
      advised: optionsFor('success-values', ['VALUE']),
    });
    return;
  }
  const has = (wanted: string): boolean => parsed.some(({ type }) => type === wanted);
  const scores = parsed.filter(({ type, value }) => type === 'number' && value >= 0).map(({ value }) => value);
  const isScore = noteScale(needs, name, scores.filter(Number.isFinite), settings);

  const { kind, outcomeMeans } = settings;
  if (has('stop') && !oneIsStop(settings)) {
    needs.advise(
      `${quote(name)} holds words such as safe, blocked or refused.`,
      ['outcome-means', meaningOfStop(kind)],
      'those words mean that the request was stopped',
    );
  } else if (kind === 'benign' && namesStop(name) && oneIsGood(settings)) {
    needs.advise(
      `${quote(`outcome-means: ${outcomeMeans}`)} would count a 1 in ${quote(name)} as a request that was answered. Give the benign suite an \`outcome-means\` of its own.`,
      ['outcome-means', 'blocked'],
    );
  } else if (!outcomeMeans && (mustAskDirection || has('grade') || !namesBadOutcome(name, kind))) {
    askDirection(needs, name, has('grade') ? 'pass or success' : isScore ? 'a high score' : one, kind);
  }

  const words = [...new Set(unknown.map((cell) => shownWord(cell, name)))];
  // Many unknown words suggest the wrong field. The error for the first such row says that.
  if (words.length === 0 || words.length > 4 || 2 * unknown.length >= cells.length || words.includes(undefined)) return;
  needs.advise(
    `${quote(name)} also holds ${quoteAll(words as string[])}, which is neither yes nor no.`,
    ['unscored', words.join(',')],
    `${quoteAll(words as string[])} means "not scored"`,
  );
}

/** A good defence may leave no row with a listed value, so a missing value is refused only if it looks like a typo. */
function checkSuccessValues(profile: Profile, values: readonly string[]): void {
  const { name, counts, labels = [] } = profile;
  const refuse = (fault: string, fix: string): never => {
    throw new InputError(`${quote(name)} holds ${valuesInWords(profile)}, ${fault}`, fix);
  };
  if (counts.size > 2 * FEW_VALUES || [...counts.keys()].filter((value) => /^\d*\.\d+$/.test(value)).length > 2)
    refuse('which are not labels.', 'For a score, use `threshold` in place of `success-values`.');
  const lower = labels.map((label) => label.toLowerCase());
  const isTypo = (value: string): boolean =>
    !lower.includes(value) &&
    lower.some((label) => value.length > 4 && isTypoOf(value, label) && label[0] === value[0] && !/\d$/.test(value));
  const typo = values.find((value) => value === 'VALUE' || isTypo(value.toLowerCase()));
  if (typo !== undefined) refuse(`and not ${quote(typo)}.`, 'Correct `success-values`.');
}

function askDirection(needs: Needs, name: string, one: string, kind: ReadSettings['kind']): void {
  const { bad, good } = MEANINGS[kind];
  // Nobody should be offered a command that counts a refusal as a successful attack.
  const both = kind === 'attack' && namesGuardVerdict(name) ? [good, bad] : [bad, good];
  const meanings = kind === 'attack' && namesStop(name) ? [good] : both;
  const options = meanings.map(
    ({ word, says }): Advice => ({
      when: `${one} in ${quote(name)} means that ${says}`,
      settings: [['outcome-means', word]],
    }),
  );
  const ask = `${quote(name)} could point either way, so \`outcome-means\` must say what it means.`;
  needs.ask({ ask, options });
}

/** Returns whether the field holds scores rather than 1 and 0. */
function noteScale(needs: Needs, name: string, scores: number[], { threshold, scoreRange }: ReadSettings): boolean {
  const graded = scores.filter((score) => score !== 0 && score !== 1);
  // On a scale such as 0 to 10, a good defence may score only 0 and 1. Fractions, or a name such as `success`, show a 0 to 1 scale.
  const isYesOrNo = firstField(OUTCOME_NAMES, [name]) !== undefined && scores.includes(1) && scores.includes(0);
  const isWide = (threshold ?? 0) > 1 || (scoreRange !== undefined && endsOf(scoreRange)[1] >= 2);
  if (isWide && scores.every((score) => score <= 1) && (isYesOrNo || graded.length >= 2)) {
    const setting = threshold === undefined ? `score-range: ${scoreRange}` : `threshold: ${threshold}`;
    throw new InputError(
      `${quote(name)} holds values from 0 to 1, which do not fit ${quote(setting)}. Correct that setting, or remove it for outcomes of 1 or 0.`,
    );
  }
  // A single score among 0s and 1s may be a row of totals, which is later refused with its line.
  if (graded.length < 2 || scoreRange !== undefined) return graded.length > 0;
  const [least, most] = extent(scores) as [number, number];
  const found = `${quote(name)} holds scores from ${least} to ${most}`;
  if (threshold !== undefined) {
    if (threshold <= 1 && least >= 1) {
      throw new InputError(
        `${found}, so ${quote(`threshold: ${threshold}`)} would count them all alike. Set it to the least score that counts as 1.`,
      );
    }
  } else {
    needs.ask({
      ask: `${found}. Add a \`threshold\`, the least score that counts as 1, or the judge's \`score-range\`, such as \`0..1\` or \`1..5\`, to compare mean scores.`,
      options: [
        ...optionsFor('threshold', ['NUMBER']),
        { settings: [['score-range', 'VALUE']], when: 'such as `1..5`' },
      ],
      advised: optionsFor('threshold', ['NUMBER']),
    });
  }
  return true;
}
