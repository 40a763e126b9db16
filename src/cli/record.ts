import { record as addRecord } from '../evaluate/record.js';
import { gitLab } from '../hosts/gitlab/change.js';
import { recheckOpenRequests } from '../hosts/gitlab/open-requests.js';
import { pipelineIn } from '../hosts/gitlab/pipeline.js';
import { gitArchive } from '../hosts/local/data-branch.js';
import { Git } from '../hosts/local/git.js';
import { recordedBlocks } from '../report/answers/runs.js';
import { trendPages } from '../report/answers/trend-pages.js';
import { pick } from '../settings/parse.js';
import { PLAN_FILE, SETTINGS_SCHEMA } from '../settings/schema.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { yesOrNo } from '../settings/values.js';
import { openReview } from '../version/review.js';
import type { Command } from './command.js';
import { ANSWER_FORMAT, answer, say } from './terminal.js';

const FLAGS = {
  push: setting(yesOrNo, 'Also pushes the branch to `origin`.'),
  plan: PLAN_FILE,
  format: ANSWER_FORMAT,
  ...SETTINGS_SCHEMA,
};

export const record: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate record [--push] [flags]',
  about:
    "Adds this commit's outcomes to the plan's `records` branch, where pull requests find their baseline. Run it on the default branch, after `asr-gate evaluate`.",
  examples: ['asr-gate evaluate && asr-gate record --push'],
  flags: FLAGS,

  async run(flags) {
    const pipeline = pipelineIn(process.env);
    const host = gitLab({ ...pipeline, request: undefined }, { say });
    const review = await openReview({ plan: flags.plan, settings: pick(SETTINGS_SCHEMA, flags), host });
    const recorded = await addRecord(review, gitArchive(new Git('.')), flags.push ?? false, trendPages);
    if (recorded.isNewVersion && recorded.pushed) await recheckOpenRequests(pipeline, say);
    return answer(flags.format, recorded, recordedBlocks(recorded));
  },
};
