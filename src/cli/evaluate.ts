import { evaluate as runEvaluation } from '../evidence/evaluate.js';
import { openReview } from '../evidence/review.js';
import { evaluatedBlocks } from '../report/answers/runs.js';
import { plain } from '../report/document.js';
import { SHARD } from '../settings/action.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { yesOrNo } from '../settings/values.js';
import { CHANGE_FLAGS, reviewRequest } from './change-flags.js';
import type { Command } from './command.js';
import { ANSWER_FORMAT, answer } from './terminal.js';

const FLAGS = {
  shard: SHARD,
  force: setting(yesOrNo, 'Takes a new sample of a version that has one, as a scheduled job does. Not with `--base`.'),
  full: setting(yesOrNo, 'Evaluates every prompt that is left, whatever `looks` says.'),
  format: ANSWER_FORMAT,
  ...CHANGE_FLAGS,
};

export const evaluate: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate evaluate [flags]',
  about:
    "Runs the plan's `evaluate` command, unless the gate does not apply or this version already has its outcomes. It keeps them in `.asr-gate`, with no prompt or reply text.",
  examples: ['asr-gate evaluate --base origin/main', 'asr-gate evaluate --shard 2/4'],
  flags: FLAGS,

  async run(flags) {
    const say = (sentence: string): boolean => process.stderr.write(`${plain(sentence)}\n`);
    const review = await openReview(reviewRequest(flags));
    const evaluated = await runEvaluation(review, {
      shard: flags.shard,
      force: flags.force,
      full: flags.full,
      log: process.stderr.fd,
      say,
    });
    return answer(flags.format, evaluated, evaluatedBlocks(evaluated));
  },
};
