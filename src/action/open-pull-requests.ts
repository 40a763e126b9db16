// No event fires when a pull request's base moves, so its verdict would outlive the version that it was judged against.

import { info } from '@actions/core';
import { whyFailed } from '../hosts/api-error.js';
import { openPullRequests } from '../hosts/github/pull-request.js';
import { entriesOf } from '../hosts/github/queue.js';
import { runAgain } from '../hosts/github/run-again.js';
import { readThread } from '../hosts/github/thread.js';
import { restsOnBase } from '../hosts/thread.js';
import { unlessUnreadable } from '../model/input-error.js';
import { plural } from '../report/wording/numbers.js';
import type { Step } from './step.js';
import { warn } from './warn.js';

/** Runs the check again on each open pull request that a branch's new version affects. */
export async function recheckOpen({ api, event }: Step, branch: string): Promise<void> {
  const warnOf = (what: string) => (error: unknown) => {
    const why = whyFailed(
      error,
      'That takes `pull-requests: read`, `actions: write` and a run that is under 30 days old.',
    );
    warn(`${what} could not be checked again, so an earlier verdict may still show: ${why}`);
  };
  const queued = await entriesOf(api, branch).catch(unlessUnreadable([]));
  let started = 0;
  // GitHub asks for writes one at a time. They share one wait for runs that are still going.
  const since = Date.now();
  for (const pull of (await openPullRequests(api, branch).catch(warnOf('Open pull requests'))) ?? []) {
    // The queue's own run judges it.
    if (queued.some(({ number }) => number === pull.number)) continue;
    const isStarted = await readThread(api, pull.number)
      .then((thread) => restsOnBase(thread) && runAgain(api, event.workflow, pull.number, pull.head.sha, since))
      .catch(warnOf(`Pull request ${pull.number}`));
    if (isStarted) started++;
  }
  if (started > 0) info(`The check is running again on ${plural(started, 'open pull request')}.`);
}
