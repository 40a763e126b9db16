import * as core from '@actions/core';
import { whyFailed } from '../hosts/api-error.js';
import { runAgain } from '../hosts/github/run-again.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { Step } from './step.js';

/** Has the pull request's check run again, so that it sees a review. */
export async function recheckStep({ api, event, settings: { workflow } }: Step): Promise<number> {
  if (event.pullRequest === undefined)
    throw new InputError('`recheck` needs a pull request. Run it on `pull_request_review`.');
  const isStarted = await runAgain(api, workflow, event.pullRequest, event.head).catch((error) => {
    const why = whyFailed(
      error,
      'That takes `actions: write`, which a run for a fork never has, and a run that is under 30 days old.',
    );
    throw new InputError(
      `Could not start ${quote(workflow)} again: ${why} Start it yourself, by editing the pull request's title or description.`,
    );
  });
  core.info(isStarted ? 'The check is running again.' : 'The check has yet to run, and will see this review.');
  return 0;
}
