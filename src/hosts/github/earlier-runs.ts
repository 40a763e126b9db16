// The runs that this workflow has already paid for, on a pull request or in the merge queue.
import { info } from '@actions/core';
import { whyFailed } from '../api-error.js';
import { unpackKept } from '../kept-archive.js';
import type { Api } from './api.js';
import { runsOn, type WorkflowRun } from './workflow-runs.js';

/** A newer run has the older ones' outcomes from the cache, unless it was cancelled before it began. */
const MOST_RUNS = 5;
const LARGEST_ARTIFACT = 200e6;

export interface Origin {
  commit: string;
  event: 'pull_request' | 'merge_group';
}

interface Artifact {
  id: number;
  name: string;
  expired: boolean;
  size_in_bytes: number;
}

/** Copies the folder of `version`, or of every version, into `.asr-gate` under `root`. The first origin that has one wins. */
export async function bringEarlierRuns(
  api: Api,
  workflow: string,
  origins: () => Promise<Origin[]>,
  root: string,
  version?: string,
): Promise<void> {
  try {
    let files = 0;
    for (const { commit, event } of await origins()) {
      const runs = await runsOn(api, workflow, commit, event);
      files += await unpackKept(await newestOutcomes(api, runs), root, version);
    }
    if (files > 0) info('Took the outcomes that earlier runs of this workflow made for the same change.');
  } catch (error) {
    const fix = 'The job needs `actions: read` and `pull-requests: read`.';
    info(`Earlier outcomes could not be reused: ${whyFailed(error, fix)}`);
  }
}

/** The archives of the newest run that has any. A matrix has one for each shard. */
async function newestOutcomes(api: Api, runs: readonly WorkflowRun[]): Promise<string[]> {
  for (const { id, repository, head_repository: from } of runs.slice(0, MOST_RUNS)) {
    if (from?.id !== repository.id) {
      info(`The outcomes of run ${id} are not reused, as it ran for a fork.`);
      return [];
    }
    const { artifacts } = await api.get<{ artifacts: Artifact[] }>(
      'actions/runs/{id}/artifacts',
      { id, per_page: 100 },
      (body) => Array.isArray(body.artifacts),
    );
    const ours = artifacts.filter(({ name }) => name.startsWith('asr-gate-outcomes'));
    if (ours.length === 0) continue;
    if (ours.some(({ expired, size_in_bytes: size }) => expired || size > LARGEST_ARTIFACT)) {
      info(`The outcomes of run ${id} are not reused, as they have expired or are over 200 MB.`);
      return [];
    }
    return Promise.all(ours.map((artifact) => api.download('actions/artifacts/{id}/zip', { id: artifact.id })));
  }
  return [];
}
