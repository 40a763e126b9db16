// Adds files to a branch that is not checked out, leaving the working tree and the index alone.
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../model/input-error.js';
import { memo } from '../../model/once.js';
import { quote } from '../../model/quote.js';
import type { Addition, Archive } from '../host.js';
import { scratchCopy, scratchFile } from '../scratch.js';
import type { Git } from './git.js';

const ATTEMPTS = 10;
const LONGEST_PAUSE_MS = 500;

const IDENTITY = {
  GIT_AUTHOR_NAME: 'asr-gate',
  GIT_AUTHOR_EMAIL: 'asr-gate@example.invalid',
  GIT_COMMITTER_NAME: 'asr-gate',
  GIT_COMMITTER_EMAIL: 'asr-gate@example.invalid',
};

export function gitArchive(git: Git): Archive {
  const show = memo(
    (commit: string) => git.items('log', '-1', '--format=%cI%x00%s', '--no-show-signature', commit) ?? [],
  );
  const dateOf = (commit: string): Date => new Date(show(commit)[0]);
  return {
    isMerged(commit) {
      const branches = git.defaultBranches();
      return branches.length > 0 ? branches.some((ref) => git.isAncestor(commit, ref)) : undefined;
    },
    dateOf,
    subjectOf: (commit) => show(commit)[1] ?? '',
    releaseBefore(from) {
      const name = git.run('describe', '--tags', '--abbrev=0', from);
      const commit = name && git.commitOf(`refs/tags/${name}`);
      return name && commit ? { name, commit, date: dateOf(commit) } : undefined;
    },
    sharesHistory: (commit) => git.run('merge-base', 'HEAD', commit) !== undefined,
    add: (addition) => addToBranch(git, addition),
  };
}

/** When someone else pushes first, their files are taken in and the push is tried again. */
async function addToBranch(git: Git, addition: Addition): Promise<void> {
  const { branch, push } = addition;
  const remoteTip = (): string | undefined => git.commitOf(`refs/remotes/origin/${branch}`);
  for (let attempt = 1; ; attempt++) {
    const commit = commitOnto(git, addition);
    const remote = push ? remoteTip() : undefined;
    if (commit === undefined || !push || commit === remote) return;
    const refusal = git.push(commit, branch);
    if (refusal) await sleep(Math.random() * LONGEST_PAUSE_MS);
    git.fetch(branch);
    if (!refusal) return;
    if (attempt === ATTEMPTS || (attempt > 1 && remoteTip() === remote))
      throw new InputError(
        `git could not push ${quote(branch)} to \`origin\`: ${quote(refusal)}. Check that no rule guards that branch against the job, and that the job may write: on GitHub it needs \`contents: write\` and a checkout that keeps its credentials.`,
      );
  }
}

/** Moves the local branch to a commit with the remote's files, its own and the new ones. */
function commitOnto(git: Git, { branch, files, message }: Addition): string | undefined {
  const env = { GIT_INDEX_FILE: scratchFile(), ...(git.run('config', 'user.email') ? {} : IDENTITY) };
  const must = (input: string, ...args: string[]): string => {
    const printed = git.runWith({ env, input }, ...args);
    if (printed === undefined)
      throw new InputError(`git could not write to the branch ${quote(branch)}. Check its name.`);
    return printed;
  };
  const tips = git.tipsOf(branch);
  const copies = Object.values(files).map((text) => `${scratchCopy(text)}\n`);
  const blobs = must(copies.join(''), 'hash-object', '-w', '--no-filters', '--stdin-paths').split('\n');
  const lines = [
    ...tips.map((tip) => must('', 'ls-tree', '-r', '--full-tree', tip)),
    ...Object.keys(files).map((path, i) => `100644 blob ${blobs[i]}\t${path}`),
  ];
  if (lines.length === 0) return undefined;
  must(`${lines.join('\n')}\n`, 'update-index', '--index-info');
  const tree = must('', 'write-tree');
  // The remote's tip is the only parent once there is one, so the branch stays a straight line.
  const [parent] = tips;
  const isSame = parent !== undefined && git.run('rev-parse', `${parent}^{tree}`) === tree;
  const commit = isSame ? parent : must('', 'commit-tree', tree, ...(parent ? ['-p', parent] : []), '-m', message);
  must('', 'update-ref', `refs/heads/${branch}`, commit);
  return commit;
}
