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

const BY_HAND = ['workflow_dispatch', 'web'];

/** Undefined outside CI. GitHub's variables do not say whether it is on the default branch, so that may be `known`. */
export function jobIn(env: NodeJS.ProcessEnv, known?: boolean): Job | undefined {
  const event = env.GITHUB_EVENT_NAME || env.CI_PIPELINE_SOURCE;
  if (!event) return undefined;
  const isOnDefaultBranch = env.CI_DEFAULT_BRANCH ? env.CI_COMMIT_BRANCH === env.CI_DEFAULT_BRANCH : known;
  // Starting a run by hand is the way to record a merge that started none, or whose record failed.
  const isByHand = BY_HAND.includes(event) && isOnDefaultBranch !== false;
  const trigger = isByHand ? 'push' : (TRIGGERS[env.CI_MERGE_REQUEST_EVENT_TYPE ?? event] ?? 'other');
  return { event, trigger, isOnDefaultBranch };
}
