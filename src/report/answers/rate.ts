// What `rate` and `precision` print.
import type { Rate } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import type { Kind } from '../../settings/gate.js';
import type { PrecisionRow } from '../../stats/precision.js';
import type { Spread } from '../../stats/spread.js';
import { type Block, paragraph, table } from '../document.js';
import { precisionBlocks, spreadInWords } from '../sections/details.js';
import { chosen, percent, plural, rateWithInterval, roughly } from '../wording/numbers.js';
import { type FixedGroups, likeThese, ofEmptyReplies, outcomesInWords } from '../wording/phrases.js';
import { type Scale, scaleOf } from '../wording/scale.js';

export interface RateAnswer extends Omit<Rate, 'effectiveN'> {
  prompts: number;
  confidence: number;
  effectiveN?: number;
  templates?: number;
  by?: FixedGroups;
  incomplete?: number;
  emptyReplies?: number;
  /** Set when the figures are mean scores, as shares of this range. */
  scoreRange?: string;
  trials?: Spread & { rows: (Rate & { name: string; prompts: number })[] };
}

export function rateAnswerBlocks(answer: RateAnswer, kind: Kind): Block[] {
  const { prompts, rate, confidence, templates, effectiveN = prompts, incomplete = 0, trials } = answer;
  const scale = scaleOf(answer);
  const seen = outcomesInWords(answer, kind, answer) + (scale.isScore ? '' : ` (${scale.level(rate)})`);
  const sentences = [
    `${seen}; ${likeThese(kind, answer.by)}, the true ${scale.isScore ? 'mean' : 'rate'} is plausibly **${scale.range(answer)}** (${chosen(confidence)}% interval).`,
  ];
  if (templates !== undefined)
    sentences.push(
      `Prompts from one template tend to move together, so these, from ${plural(templates, 'template')}, count as about ${roughly(effectiveN)} independent ${effectiveN < 1.5 ? 'prompt' : 'prompts'}.`,
    );
  if (incomplete > 0)
    sentences.push(
      `Unscored outcomes of ${plural(incomplete, 'prompt')} are left out.${ofEmptyReplies({ ...answer, kind })}`,
    );
  return [paragraph(sentences.join(' ')), ...(trials ? [trialTable(trials, scale)] : [])];
}

function trialTable({ rows, ...spread }: NonNullable<RateAnswer['trials']>, scale: Scale): Block {
  const cells = rows.map((row) => [quote(row.name), figuresInWords(row, row.prompts, scale)]);
  const all = [`All ${rows.length}`, spreadInWords(spread, scale)];
  return table(['Trial', scale.isScore ? 'Mean score' : 'Rate'], [...cells, all]);
}

/** A table's cell for a rate on this many prompts, or for a mean score, with its interval. */
export function figuresInWords(own: Rate, prompts: number, scale: Scale): string {
  if (scale.isScore) return `${scale.level(own.rate)} (${scale.range(own)})`;
  return rateWithInterval(own.successes, prompts, own);
}

export function precisionAnswerBlocks(rows: PrecisionRow[]): Block[] {
  const rarest = rows.reduce((a, b) => (b.prevalence < a.prevalence ? b : a));
  if (rarest.precision === null) return precisionBlocks(rows);
  const lead = `When ${chosen(rarest.prevalence)}% of requests are attacks, **${percent(rarest.precision)}** of alerts are real.`;
  return [paragraph(lead), ...precisionBlocks(rows)];
}
