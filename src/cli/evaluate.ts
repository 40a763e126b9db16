import { evaluate as runEvaluation } from '../evaluate/evaluate.js';
import { inShell } from '../evaluate/shell.js';
import { TOKENS } from '../hosts/gitlab/pipeline.js';
import { evaluatedBlocks } from '../report/answers/runs.js';
import { SHARD } from '../settings/action.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { yesOrNo } from '../settings/values.js';
import { openReview } from '../version/review.js';
import { CHANGE_FLAGS, reviewRequest } from './change-flags.js';
import type { Command } from './command.js';
import { ANSWER_FORMAT, answer, say } from './terminal.js';

const FLAGS = {
  shard: SHARD,
  force: setting(yesOrNo, 'Takes one more run of a version that has one, as a scheduled job does. Not with `--base`.'),
  full: setting(yesOrNo, 'Evaluates all that is left, although `looks` or harm already seen would let it stop.'),
  format: ANSWER_FORMAT,
  ...CHANGE_FLAGS,
};

export const evaluate: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate evaluate [flags]',
  about:
    "Runs the plan's `evaluate` command, unless the gate does not apply or this version already has its outcomes. It keeps them in `.asr-gate`, with no prompt or reply text. Exits 1 if outcomes are still missing, or if it refused to spend.",
  examples: ['asr-gate evaluate --base origin/main', 'asr-gate evaluate --shard 2/4'],
  flags: FLAGS,

  async run(flags) {
    // A terminal that has been closed cannot be written to, and the command must still be ended.
    process.stderr.on('error', () => {});
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !TOKENS.includes(name)));
    const review = await openReview(reviewRequest(flags));
    const evaluated = await runEvaluation(review, {
      shard: flags.shard,
      force: flags.force,
      full: flags.full,
      harness: inShell({ log: process.stderr.fd, say, env }),
      say,
    });
    await answer(flags.format, evaluated, evaluatedBlocks(evaluated));
    return evaluated.isComplete ? 0 : 1;
  },
};
