import { setTimeout as sleep } from 'node:timers/promises';
import { retrying } from '../api-error.js';
import type { Api } from './api.js';
import { runsOn } from './workflow-runs.js';

const POLL_MS = 5000;
/** A run that is still going after this long is evaluating. Like one that waits, it has yet to begin its check. */
const PATIENCE_MS = 120_000;

/**
 * Starts a pull request's newest run again, which keeps its merge commit and its cache. GitHub refuses that while the run
 * is going. `since` is when the news came that it must see. Resolves to whether it was started.
 */
export async function runAgain(
  api: Api,
  workflow: string,
  number: number,
  head: string,
  since = Date.now(),
): Promise<boolean> {
  for (; ; await sleep(POLL_MS)) {
    // Two pull requests can share a head. A fork's run names none.
    const run = (await runsOn(api, workflow, head, 'pull_request')).find(
      ({ pull_requests: pulls }) => !pulls?.length || pulls.some((pull) => pull.number === number),
    );
    if (run?.status === 'in_progress' && Date.now() < since + PATIENCE_MS) continue;
    if (run?.status !== 'completed') return false;
    await retrying(() => api.write('POST', 'actions/runs/{id}/rerun', { id: run.id }));
    return true;
  }
}
