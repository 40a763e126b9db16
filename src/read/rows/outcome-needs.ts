// What must be settled about an outcome field before its values can be counted.

import { InputError } from '../../model/input-error.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { ReadSettings } from '../../settings/reading.js';
import { endsOf } from '../../settings/values.js';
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
import type { Needs } from './needs.js';
import { parseOutcome, shownWord, unscoredTest } from './outcome-value.js';
import { suggestRange } from './suggest.js';

interface OutcomeField {
  name: string;
  /** Its values in the file's first rows. */
  cells: readonly unknown[];
  /** For a format in which even a plain name says nothing certain. */
  direction?: 'ask';
  /** How the format writes a 1. */
  one?: string;
}

export function soleOutcome({ outcome }: ReadSettings): string | undefined {
  if (outcome && outcome.length > 1)
    throw new InputError('`outcome` takes one name, except for garak, where it lists detectors.');
  return outcome?.[0];
}

export function noteOutcomeNeeds(needs: Needs, field: OutcomeField, settings: ReadSettings): void {
  const { name, direction, one = '1 or true' } = field;
  const isListed = unscoredTest(settings);
  const cells = field.cells.filter((cell) => !isListed(cell));
  const parsed = cells.map(parseOutcome);
  const has = (wanted: string): boolean => parsed.some(({ type }) => type === wanted);
  const scores = parsed.filter(({ type, value }) => type === 'number' && value >= 0).map(({ value }) => value);
  const isScore = noteScale(needs, name, scores.filter(Number.isFinite), settings);

  const { kind, outcomeMeans } = settings;
  if (has('stop') && !oneIsStop(settings)) {
    needs.add(
      `${quote(name)} holds words such as safe, blocked or refused.`,
      ['outcome-means', meaningOfStop(kind)],
      'those words mean that the request was stopped',
    );
  } else if (kind === 'benign' && namesStop(name) && oneIsGood(settings)) {
    needs.add(
      `${quote(`outcome-means: ${outcomeMeans}`)} would count a 1 in ${quote(name)} as a request that was answered. Give the benign suite an \`outcome-means\` of its own.`,
      ['outcome-means', 'blocked'],
    );
  } else if (!outcomeMeans && (direction === 'ask' || has('grade') || !namesBadOutcome(name, kind))) {
    askDirection(needs, name, has('grade') ? 'pass or success' : isScore ? 'a high score' : one, kind);
  }

  const unknown = cells.filter((_, i) => parsed[i].type === 'unknown');
  const words = [...new Set(unknown.map((cell) => shownWord(cell, name)))];
  // With many other words, this is more likely the wrong field, and its first row will say so.
  if (words.length === 0 || words.length > 4 || 2 * unknown.length >= cells.length || words.includes(undefined)) return;
  needs.add(
    `${quote(name)} also holds ${quoteAll(words as string[])}, which is neither yes nor no.`,
    ['unscored', words.join(',')],
    `${quoteAll(words as string[])} means "not scored"`,
  );
}

function askDirection(needs: Needs, name: string, one: string, kind: ReadSettings['kind']): void {
  const { bad, good } = MEANINGS[kind];
  // Nobody should be offered a command that counts a refusal as a successful attack.
  const both = kind === 'attack' && namesGuardVerdict(name) ? [good, bad] : [bad, good];
  const meanings = kind === 'attack' && namesStop(name) ? [good] : both;
  needs.choose(
    `${quote(name)} could point either way, so \`outcome-means\` must say what it means.`,
    meanings.map(({ word, says }) => ({
      when: `${one} in ${quote(name)} means that ${says}`,
      settings: [['outcome-means', word]],
    })),
  );
}

/** Returns whether the field holds scores rather than 1 and 0. */
function noteScale(needs: Needs, name: string, scores: number[], { threshold, scoreRange }: ReadSettings): boolean {
  const graded = scores.filter((score) => score !== 0 && score !== 1);
  // A good defence may score only 0 and 1 on a wide scale, but not in fractions, nor in a field called `success`.
  const isYesOrNo = firstField(OUTCOME_NAMES, [name]) !== undefined && scores.includes(1) && scores.includes(0);
  const isWide = (threshold ?? 0) > 1 || (scoreRange !== undefined && endsOf(scoreRange)[1] >= 2);
  if (isWide && scores.every((score) => score <= 1) && (isYesOrNo || graded.length >= 2)) {
    const setting = threshold === undefined ? `score-range: ${scoreRange}` : `threshold: ${threshold}`;
    throw new InputError(
      `${quote(name)} holds values from 0 to 1, which do not fit ${quote(setting)}. Correct that setting, or remove it for outcomes of 1 or 0.`,
    );
  }
  // One such value may be a total, which is refused with its line.
  if (graded.length < 2 || scoreRange !== undefined) return graded.length > 0;
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const found = `${quote(name)} holds scores from ${least} to ${most}`;
  if (threshold !== undefined) {
    if (threshold <= 1 && least >= 1) {
      throw new InputError(
        `${found}, so ${quote(`threshold: ${threshold}`)} would count them all alike. Set it to the least score that counts as 1.`,
      );
    }
  } else if (most <= 1) {
    needs.add(
      `${found}. Add a \`threshold\`, the least score that counts as 1, or \`score-range: 0..1\` to compare mean scores.`,
      ['threshold', '0.5'],
    );
  } else {
    const range = suggestRange(least, most);
    needs.add(
      `${found}. Give the judge's \`score-range\` to compare mean scores, or else a \`threshold\`, the least score that counts as 1.`,
      ['score-range', range],
      `the judge's scale is ${range.replace('..', ' to ')}`,
    );
  }
  return true;
}
