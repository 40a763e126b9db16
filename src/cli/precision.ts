import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { precisionAnswerBlocks } from '../report/answers/rate.js';
import { GATE_SCHEMA } from '../settings/gate.js';
import { DEFAULTS, PLAN_SCHEMA } from '../settings/schema.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { parseValue, share, text } from '../settings/values.js';
import { precisionAt, type UncertainRate } from '../stats/precision.js';
import type { Command } from './command.js';
import { parseCount } from './counts.js';
import { ANSWER_FORMAT, answer } from './terminal.js';

const FLAGS = {
  tpr: setting(text, 'The share of attacks that it catches, or a count such as `190/200`.'),
  fpr: setting(text, 'The share of ordinary requests that it flags, or a count.'),
  prevalence: PLAN_SCHEMA.prevalence,
  confidence: GATE_SCHEMA.confidence,
  format: ANSWER_FORMAT,
};

const anyShare = share('from 0 to 100%', (value) => value <= 1);

export const precision: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate precision --tpr <rate> --fpr <rate> [flags]',
  about: "Says how many of a detector's alerts would be real attacks, at each base rate.",
  examples: [
    'asr-gate precision --tpr 95% --fpr 5% --prevalence 0.1%',
    'asr-gate precision --tpr 190/200 --fpr 0/250   # counts give intervals',
  ],
  flags: FLAGS,

  async run({ prevalence = DEFAULTS.prevalence, confidence = DEFAULTS.confidence, ...flags }) {
    const tpr = rateFrom('--tpr', flags.tpr, confidence);
    const fpr = rateFrom('--fpr', flags.fpr, confidence);
    if (fpr.rate === 0 && fpr.upper === undefined) {
      throw new InputError(
        'No sample can show a false positive rate of 0. Give the count that you saw, such as `--fpr 0/250`, for a lower bound on precision.',
      );
    }
    const rows = prevalence.map((attacks) => precisionAt(attacks, tpr, fpr));
    return answer(flags.format, { tpr, fpr, rows }, precisionAnswerBlocks(rows));
  },
};

function rateFrom(flag: string, given: string | undefined, confidence: number): UncertainRate {
  const counted = given === undefined ? undefined : parseCount(given, confidence);
  if (counted) return counted;
  const parsed = parseValue(anyShare, given);
  if (parsed !== undefined) return { rate: parsed };
  throw new InputError(`${quote(flag)} must be ${anyShare.expects}, or a count such as \`190/200\`.`);
}
