// What a GitLab CI job's variables say.
import { GitLabApi } from './api.js';

export interface Pipeline {
  id: number;
  job: string;
  /** The commit that was pushed. A merged-results pipeline runs on its merge with the target. */
  commit: string;
  /** Undefined in a merge request's pipeline. */
  branch?: string;
  request?: MergeRequest;
  /** Undefined without `ASR_GATE_TOKEN`. A job's own token can neither post a note nor say whose it is. */
  api?: GitLabApi;
  /** With `ASR_GATE_RECORD_TOKEN`, which may start pipelines. */
  recorder?: GitLabApi;
}

interface MergeRequest {
  iid: number;
  /** Where the source branch left the target. */
  fork?: string;
  /** The target's commit that a merged-results pipeline or a train has merged it with. */
  mergedWith?: string;
  target?: string;
  labels: string[];
  isInTrain: boolean;
}

/** The variables that hold tokens, which the team's command is not given. */
export const TOKENS = ['ASR_GATE_TOKEN', 'ASR_GATE_RECORD_TOKEN'];

/** Outside GitLab, it has no request and no API. */
export function pipelineIn(env: NodeJS.ProcessEnv): Pipeline {
  const [address, project] = [env.CI_API_V4_URL, env.CI_MERGE_REQUEST_PROJECT_PATH || env.CI_PROJECT_PATH];
  const [api, recorder] = TOKENS.map((name) => env[name]).map((token) =>
    address && project && token ? new GitLabApi(address, project, token) : undefined,
  );
  const request = {
    iid: Number(env.CI_MERGE_REQUEST_IID),
    fork: env.CI_MERGE_REQUEST_DIFF_BASE_SHA || undefined,
    mergedWith: env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || undefined,
    target: env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME,
    labels: (env.CI_MERGE_REQUEST_LABELS ?? '').split(',').filter(Boolean),
    isInTrain: env.CI_MERGE_REQUEST_EVENT_TYPE === 'merge_train',
  };
  return {
    id: Number(env.CI_PIPELINE_ID) || 0,
    job: env.CI_JOB_NAME ?? '',
    commit: env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || env.CI_COMMIT_SHA || '',
    branch: env.CI_COMMIT_BRANCH,
    request: request.fork || request.mergedWith ? request : undefined,
    api,
    recorder,
  };
}
