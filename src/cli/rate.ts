import { countsOf, rateOf, trialRates } from '../gate/rates.js';
import { tally } from '../gate/totals.js';
import { InputError } from '../input-error.js';
import { type RateAnswer, rateAnswerBlocks } from '../report/answers.js';
import type { ArmSettings } from '../settings/arm.js';
import { DEFAULTS, GATE_SCHEMA } from '../settings/schema.js';
import type { Command } from './command.js';
import { parseCount } from './counts.js';
import { FILE_FLAGS, readOutcomes } from './files.js';
import { ANSWER_FORMAT, answer } from './terminal.js';

interface Flags extends Omit<ArmSettings, 'baselineWhere' | 'defendedWhere'> {
  confidence: number;
  format: 'text' | 'json';
}

export const rate: Command<Flags> = {
  usage: 'asr-gate rate <count or file> [flags]',
  about: 'Gives an attack success rate with its interval.',
  examples: ['asr-gate rate 3/20', 'asr-gate rate outcomes.csv --format json'],
  flags: { ...FILE_FLAGS, confidence: GATE_SCHEMA.confidence, format: ANSWER_FORMAT },
  positionals: 1,

  async run(flags, [subject]) {
    if (subject === undefined) throw new InputError('Give a count or a file, as in `asr-gate rate 3/20`.');
    const { confidence = DEFAULTS.confidence, kind = DEFAULTS.kind } = flags;
    const figures: RateAnswer = {
      ...(parseCount(subject, confidence) ?? (await fromFile(subject, flags, confidence))),
      confidence,
    };
    return answer(flags.format, figures, rateAnswerBlocks(figures, kind));
  },
};

async function fromFile(
  path: string,
  flags: Partial<Flags>,
  confidence: number,
): Promise<Omit<RateAnswer, 'confidence'>> {
  const pairs = await readOutcomes(flags, path);
  const tallies = tally(pairs.complete);
  const trials = trialRates(pairs, confidence);
  return {
    ...rateOf(tallies, 'baseline', confidence),
    ...countsOf(tallies, 'baseline'),
    templates: tallies.independent ? undefined : tallies.groupings[0].length,
    incomplete: pairs.incomplete,
    trials: trials
      ? { ...trials.baseline, rows: trials.rows.map(({ name, prompts, baseline }) => ({ name, prompts, ...baseline })) }
      : undefined,
  };
}
