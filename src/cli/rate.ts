import { completeSample } from '../data/sample.js';
import { tallyArm } from '../measure/arm-totals.js';
import { countsOf, rateOf, trialRatesOf } from '../measure/rates.js';
import { InputError } from '../model/input-error.js';
import { type RateAnswer, rateAnswerBlocks } from '../report/answers/rate.js';
import { GATE_SCHEMA } from '../settings/gate.js';
import { DEFAULTS } from '../settings/schema.js';
import type { SettingsOf } from '../settings/setting.js';
import { spreadOf } from '../stats/spread.js';
import type { Command } from './command.js';
import { parseCount } from './counts.js';
import { FILE_FLAGS, readOutcomes } from './files.js';
import { ANSWER_FORMAT, answer } from './terminal.js';

const FLAGS = {
  ...FILE_FLAGS,
  confidence: GATE_SCHEMA.confidence,
  correlation: GATE_SCHEMA.correlation,
  format: ANSWER_FORMAT,
};

type Flags = Partial<SettingsOf<typeof FLAGS>>;

export const rate: Command<Flags> = {
  usage: 'asr-gate rate <count or file> [flags]',
  about: 'Gives an attack success rate with its interval.',
  examples: ['asr-gate rate 3/20', 'asr-gate rate outcomes.csv --format json'],
  flags: FLAGS,
  positionals: 1,

  async run(flags, [subject]) {
    if (subject === undefined) throw new InputError('Give a count or a file, as in `asr-gate rate 3/20`.');
    const { confidence = DEFAULTS.confidence, kind = DEFAULTS.kind } = flags;
    const typed = parseCount(subject, confidence);
    const figures = typed ? { ...typed, confidence } : await fromFile(subject, flags, confidence);
    return answer(flags.format, figures, rateAnswerBlocks(figures, kind));
  },
};

async function fromFile(path: string, flags: Flags, confidence: number): Promise<RateAnswer> {
  const { experiment, inputs } = await readOutcomes(flags, path);
  const sample = completeSample(experiment, flags.trials ?? DEFAULTS.trials);
  const tallies = tallyArm(sample, 0);
  const trials = trialRatesOf(experiment, 0, confidence, flags.correlation);
  return {
    ...rateOf(tallies, confidence, flags.correlation),
    ...countsOf(tallies),
    confidence,
    templates: sample.templates.length === 0 ? undefined : tallies[0].length,
    by: experiment.by ? { field: experiment.by.field, groups: experiment.by.names.length } : undefined,
    incomplete: sample.incomplete,
    emptyReplies: experiment.arms[0].columns.facts.emptyReplies,
    scoreRange: flags.scoreRange,
    trials: trials.length < 2 ? undefined : { ...spreadOf(trials.map((trial) => trial.rate)), rows: trials },
    input: inputs[0],
  };
}
