import { context } from '@actions/github';

/** What the triggering event says about the change under review. */
export interface Event {
  name: string;
  /** The commit that the job runs on. */
  sha: string;
  /** The change's own last commit. */
  head: string;
  pullRequest?: number;
  /** Whether this run keeps the pull request's comment. A merge queue's verdict is about another commit. */
  comments: boolean;
  /** True where the job's checkout is the default branch, not the change. */
  runsOnDefaultBranch: boolean;
  /** The base commit as far as the payload knows it. */
  base?: string;
  /** The branch that the change would be merged into. */
  target?: string;
  /** Whether the job is about the default branch's own commit, and not about a change to it. */
  isToRecord: boolean;
  /** The name of the workflow's file. */
  workflow: string;
}

/** A payload's base can be hours old, but a job that runs on the default branch is at that branch's tip. */
export function freshBase({ ref, sha }: { ref: string; sha: string }): string {
  return ref !== undefined && ref === context.payload.repository?.default_branch ? context.sha : sha;
}

/** A schedule always runs on the default branch, and its payload may not name it. */
export function isOnDefaultBranch(): boolean {
  return context.eventName === 'schedule' || context.ref === `refs/heads/${context.payload.repository?.default_branch}`;
}

/** The pull request that a merge queue's branch is for. */
export function queuedPullRequest(ref: string): number | undefined {
  return Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(ref)?.[1]) || undefined;
}

/** `workflowRef` is as in `owner/repo/.github/workflows/gate.yml@refs/heads/main`. */
export function readEvent(workflowRef = ''): Event {
  const { eventName: name, sha, ref, payload } = context;
  const workflow = /\/workflows\/([^/]+?\.ya?ml)@/.exec(workflowRef)?.[1] ?? 'asr-gate.yml';
  const event = { name, sha, workflow, head: sha, comments: false, runsOnDefaultBranch: false, isToRecord: false };
  const defaultBranch: string | undefined = payload.repository?.default_branch;
  const { pull_request: pull, merge_group: group, workflow_run: run } = payload;
  if (pull) {
    const runsOnDefaultBranch = name === 'pull_request_target';
    return {
      ...event,
      head: pull.head.sha,
      base: runsOnDefaultBranch ? freshBase(pull.base) : pull.base.sha,
      target: pull.base.ref,
      pullRequest: pull.number,
      comments: true,
      runsOnDefaultBranch,
    };
  }
  if (group) {
    const target = group.base_ref?.replace(/^refs\/heads\//, '');
    return {
      ...event,
      head: group.head_sha,
      base: group.base_sha,
      target,
      pullRequest: queuedPullRequest(group.head_ref),
    };
  }
  if (run) {
    const own = run.pull_requests?.find((candidate: { head: { sha: string } }) => candidate.head.sha === run.head_sha);
    return {
      ...event,
      head: run.head_sha,
      base: own && freshBase(own.base),
      pullRequest: own?.number,
      comments: true,
      runsOnDefaultBranch: true,
      target: own?.base.ref ?? defaultBranch,
    };
  }
  // An earlier push to the same branch is no base: it could have lowered the bar.
  if (defaultBranch !== undefined && ref !== `refs/heads/${defaultBranch}`) return { ...event, target: defaultBranch };
  const base = /[^0]/.test(payload.before ?? '') ? payload.before : undefined;
  return { ...event, base, isToRecord: isOnDefaultBranch() };
}
