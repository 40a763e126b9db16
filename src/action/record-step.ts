import * as core from '@actions/core';
import { record } from '../evidence/record.js';
import { openReview } from '../evidence/review.js';
import { isOnDefaultBranch } from '../hosts/github/event.js';
import { Git } from '../hosts/local/git.js';
import { recordedBlocks } from '../report/answers/runs.js';
import { PIPE, renderBlocks } from '../report/formats/text.js';
import { readOverrides } from './inputs.js';
import type { Step } from './step.js';

export async function recordStep({ root, settings }: Step): Promise<number> {
  const review = await openReview({ root, plan: settings.plan, settings: readOverrides() });
  const recorded = await record(review, new Git(root), { push: true, isDefaultBranch: isOnDefaultBranch() });
  core.info(renderBlocks(recordedBlocks(recorded), PIPE));
  core.setOutput('status', recorded.status);
  return 0;
}
