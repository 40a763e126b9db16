/** The CI job that the program runs in. */
export interface Job {
  /** GitHub's or GitLab's name for what started it. */
  event: string;
  /** `untrusted` runs on the default branch with the repository's secrets, for code that anyone may have sent. */
  trigger: 'push' | 'schedule' | 'queue' | 'untrusted' | 'other';
  /** Undefined where only git's history can tell. */
  isOnDefaultBranch?: boolean;
}

const TRIGGERS: Record<string, Job['trigger']> = {
  push: 'push',
  schedule: 'schedule',
  merge_group: 'queue',
  merge_train: 'queue',
  pull_request_target: 'untrusted',
  workflow_run: 'untrusted',
};

/** Undefined outside CI. */
export function jobIn(env: NodeJS.ProcessEnv): Job | undefined {
  const event = env.GITHUB_EVENT_NAME || env.CI_PIPELINE_SOURCE;
  if (!event) return undefined;
  return {
    event,
    trigger: TRIGGERS[env.CI_MERGE_REQUEST_EVENT_TYPE ?? event] ?? 'other',
    isOnDefaultBranch: env.CI_DEFAULT_BRANCH ? env.CI_COMMIT_BRANCH === env.CI_DEFAULT_BRANCH : undefined,
  };
}
