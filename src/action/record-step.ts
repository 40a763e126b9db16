import * as core from '@actions/core';
import { context } from '@actions/github';
import { type Recorded, record } from '../evaluate/record.js';
import { hasStatus, whyFailed } from '../hosts/api-error.js';
import { keepAlarmIssue } from '../hosts/github/alarm-issue.js';
import { gitHubCommit } from '../hosts/github/change.js';
import { gapInRules, type RuleGap } from '../hosts/github/rules.js';
import type { Host } from '../hosts/host.js';
import { branchesIn } from '../hosts/local/change.js';
import { gitArchive } from '../hosts/local/data-branch.js';
import { Git } from '../hosts/local/git.js';
import { alarmIssue, recordedBlocks } from '../report/answers/runs.js';
import { trendPages } from '../report/answers/trend-pages.js';
import { PIPE, renderBlocks } from '../report/formats/text.js';
import { openReview } from '../version/review.js';
import { readOverrides } from './inputs.js';
import { recheckOpen } from './open-pull-requests.js';
import type { Step } from './step.js';
import { warn } from './warn.js';

const GAPS: Record<RuleGap, string> = {
  'not-required':
    "No rule of this branch requires the check, so a red pull request can merge. Require it in the repository's rules.",
  'may-be-behind':
    'Pull requests need not be up to date with this branch, so a green one can merge before it is checked against a new version. Require them to be up to date, or use a merge queue.',
};

export async function recordStep(step: Step): Promise<number> {
  const { api, event, root, settings } = step;
  const git = new Git(root);
  // The page reads every record, which through the API would use up the job's requests.
  const host: Host = async () => ({ ...(await gitHubCommit(api, event)(root)), branch: branchesIn(git) });
  const review = await openReview({ root, plan: settings.plan, settings: readOverrides(), host });
  const recorded = await record(review, gitArchive(git), true, trendPages);
  core.info(renderBlocks(recordedBlocks(recorded), PIPE));
  const branch = context.ref.replace(/^refs\/heads\//, '');
  // A job that is started again may have been stopped between its record and this.
  if (recorded.isNewVersion || context.runAttempt > 1) await recheckOpen(step, branch);
  const gap = await gapInRules(api, branch, event.workflow, context.runId);
  if (gap) warn(GAPS[gap]);
  await raiseAlarms(step, recorded);
  core.setOutput('status', recorded.status);
  return 0;
}

/** The record stands whatever becomes of the issue. */
async function raiseAlarms({ api }: Step, recorded: Recorded): Promise<void> {
  const { owner, repo } = context.repo;
  const issue = alarmIssue(recorded, `${context.serverUrl}/${owner}/${repo}`);
  await keepAlarmIssue(api, recorded.project, issue).catch((error) => {
    // With no alarm, a job need not be able to use issues. GitHub answers 410 where they are turned off.
    if (!issue && hasStatus(error, 401, 403, 404, 410)) return;
    warn(`The alarm's issue could not be updated: ${whyFailed(error, 'The job needs `issues: write`.')}`);
  });
}
