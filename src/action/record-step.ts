import * as core from '@actions/core';
import { record } from '../evaluate/record.js';
import { gitHubCommit } from '../hosts/github/change.js';
import { gitArchive } from '../hosts/local/data-branch.js';
import { Git } from '../hosts/local/git.js';
import { recordedBlocks } from '../report/answers/runs.js';
import { PIPE, renderBlocks } from '../report/formats/text.js';
import { openReview } from '../version/review.js';
import { readOverrides } from './inputs.js';
import type { Step } from './step.js';

export async function recordStep({ api, event, root, settings }: Step): Promise<number> {
  const review = await openReview({
    root,
    plan: settings.plan,
    settings: readOverrides(),
    host: gitHubCommit(api, event),
  });
  const recorded = await record(review, gitArchive(new Git(root)), true);
  core.info(renderBlocks(recordedBlocks(recorded), PIPE));
  core.setOutput('status', recorded.status);
  return 0;
}
