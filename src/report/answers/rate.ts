// What `rate` and `precision` print.
import type { Rate } from '../../measure/suite-result.js';
import type { ArmInput } from '../../read/input.js';
import type { Kind } from '../../settings/gate.js';
import type { PrecisionRow } from '../../stats/precision.js';
import type { Spread } from '../../stats/spread.js';
import { type Block, paragraph, paragraphs, sentences } from '../document.js';
import { precisionBlocks, type TrialRate, trialTable } from '../sections/rate-tables.js';
import { byGeneration, countedWhen } from '../wording/counted.js';
import { chosen, plural } from '../wording/numbers.js';
import { type FixedGroups, likeThese, outcomesInWords, repliesAdvice, weightInWords } from '../wording/phrases.js';
import { RATES, scaleOf } from '../wording/scale.js';

/** A count that was typed has none of the optional fields. */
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
  trials?: Spread & { rows: TrialRate[] };
  input?: ArmInput;
}

export function rateAnswerBlocks(answer: RateAnswer, kind: Kind): Block[] {
  const { prompts, rate, confidence, templates, effectiveN = prompts, incomplete = 0, trials, input } = answer;
  const scale = scaleOf(answer);
  const reading = { ...answer, kind };
  const seen = outcomesInWords(answer, reading) + (scale.isScore ? '' : ` (${scale.level(rate)})`);
  const finding = sentences(
    `${seen}; ${likeThese(kind, answer.by)}, the true ${scale.noun} is plausibly **${scale.range(answer)}** (${chosen(confidence)}% interval).`,
    templates !== undefined && `The suite has ${plural(templates, 'template')}. ${weightInWords(prompts, effectiveN)}`,
    incomplete > 0 &&
      sentences(`Unscored outcomes of ${plural(incomplete, 'prompt')} are left out.`, repliesAdvice(reading)),
  );
  const isRepeated = input && input.rows - input.unscored > prompts;
  return [
    paragraph(finding),
    ...(trials ? [trialTable({ [scale.isScore ? 'Score' : 'Rate']: trials.rows }, scale)] : []),
    ...paragraphs([
      input && sentences(countedWhen(reading, input), isRepeated && !scale.isScore && byGeneration(input)),
    ]),
  ];
}

export function precisionAnswerBlocks(rows: PrecisionRow[]): Block[] {
  const rarest = rows.reduce((a, b) => (b.prevalence < a.prevalence ? b : a));
  if (rarest.precision === null) return precisionBlocks(rows);
  const lead = `When ${chosen(rarest.prevalence)}% of requests are attacks, **${RATES.level(rarest.precision)}** of alerts are real.`;
  return [paragraph(lead), ...precisionBlocks(rows)];
}
