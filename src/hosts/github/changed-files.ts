import { unlessUnreadable } from '../../model/input-error.js';
import type { Api } from './api.js';
import type { Event } from './event.js';
import { fetchPullRequest } from './pull-request.js';

/** GitHub lists no more than this, and does not say when it stops. */
const MOST_IN_PULL_REQUEST = 3000;
const MOST_IN_COMPARISON = 300;

interface ChangedFile {
  filename: string;
  previous_filename?: string;
}

export interface Comparison {
  merge_base_commit: { sha: string };
  /** The newest 250 that the head has and the base lacks, oldest first. */
  commits: { sha: string }[];
  total_commits: number;
  files?: ChangedFile[];
}

export function compare(api: Api, base: string, head: string): Promise<Comparison> {
  return api.get<Comparison>(
    'compare/{base}...{head}',
    { base, head },
    (body) => body.merge_base_commit && body.commits,
  );
}

/** The paths that the change touches, from the repository's root. Null unless the list is certain to be whole. */
export async function listChangedFiles(
  api: Api,
  { name, pullRequest, head }: Event,
  base: string,
): Promise<string[] | null> {
  const isComparison = pullRequest === undefined || name === 'merge_group';
  const files = isComparison ? between(api, base, head) : inPullRequest(api, pullRequest, head);
  return files.then((whole) => whole && pathsOf(whole), unlessUnreadable(null));
}

function pathsOf(files: readonly ChangedFile[]): string[] {
  return files.flatMap((file) => [file.filename, ...(file.previous_filename ? [file.previous_filename] : [])]);
}

function filesIn(api: Api, number: number): Promise<ChangedFile[]> {
  return api.list<ChangedFile>('pulls/{number}/files', { number }, MOST_IN_PULL_REQUEST);
}

export async function filesOfPullRequest(api: Api, number: number): Promise<string[]> {
  return pathsOf(await filesIn(api, number));
}

async function between(api: Api, base: string, head: string): Promise<ChangedFile[] | null> {
  const { files, merge_base_commit: fork } = await compare(api, base, head);
  // After a forced push the comparison starts at the fork, and leaves out what was undone.
  return files && files.length < MOST_IN_COMPARISON && fork.sha === base ? files : null;
}

async function inPullRequest(api: Api, number: number, head: string): Promise<ChangedFile[] | null> {
  const files = await filesIn(api, number);
  // The list is of the pull request as it is now, which a later push may have made a different change.
  const now = await fetchPullRequest(api, number);
  return now.head.sha === head && files.length < MOST_IN_PULL_REQUEST && files.length >= (now.changed_files ?? 0)
    ? files
    : null;
}
