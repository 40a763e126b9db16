// A second checkout in a temporary folder, which leaves the user's working tree and index alone.
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { InputError } from '../../model/input-error.js';
import { fetchListed } from '../find-files.js';
import type { Entry, Snapshot, Tree } from '../host.js';
import { Git } from './git.js';
import { commitTree, trackedFiles } from './trees.js';
import { workspaceAt } from './workspace.js';

export interface Checkout {
  files: Tree;
  rescan(): Snapshot;
  remove(): void;
}

/** Makes a checkout of these files, each from the tree beside it. */
export type CheckOut = (wanted: readonly { entry: Entry; from: Tree }[]) => Promise<Checkout>;

/** A job's clone may have only its own commit. So that one is checked out, and the files that differ are laid over it. */
export function worktreeOf(root: string): CheckOut {
  return async (wanted) => {
    const git = new Git(root);
    const top = mkdtempSync(join(tmpdir(), 'asr-gate-base-'));
    const remove = (): void => {
      rmSync(top, { recursive: true, force: true });
      git.run('worktree', 'remove', '--force', top);
    };
    try {
      if (
        git.run('-c', `core.hooksPath=${devNull}`, 'worktree', 'add', '--quiet', '--detach', top, 'HEAD') === undefined
      )
        throw new InputError("git could not make a worktree for the base's defence. Check that this is a git clone.");
      const copy = new Git(join(top, git.folder()));
      await layOver(copy, wanted);
      return { files: workspaceAt(copy.root), rescan: () => trackedFiles(copy), remove };
    } catch (error) {
      remove();
      throw error;
    }
  };
}

async function layOver(git: Git, wanted: Parameters<CheckOut>[0]): Promise<void> {
  const keyOf = ({ path, kind, isExecutable, id }: Entry): string => [path, kind, isExecutable, id()].join();
  const present = await commitTree(git, 'HEAD').entries();
  const [has, wants] = [new Set(present.map(keyOf)), new Set(wanted.map(({ entry }) => keyOf(entry)))];
  const [unwanted, added] = [
    present.filter((own) => !wants.has(keyOf(own))),
    wanted.filter(({ entry }) => !has.has(keyOf(entry))),
  ];
  const update = (option: string, input: string): unknown =>
    git.runWith({ input }, 'update-index', '-z', ...option.split(' '));
  for (const { path } of unwanted) rmSync(join(git.root, path), { recursive: true, force: true });
  update('--force-remove --stdin', unwanted.map(({ path }) => `${path}\0`).join(''));
  for (const { entry, from } of added) {
    const local = join(git.root, entry.path);
    mkdirSync(entry.kind === 'submodule' ? local : dirname(local), { recursive: true });
    if (entry.kind === 'symlink') symlinkSync(await entry.target(), local);
    if (entry.kind !== 'file') continue;
    const [source] = await fetchListed(from, [entry.path]);
    copyFileSync(source, local);
    chmodSync(local, entry.isExecutable ? 0o755 : 0o644);
  }
  const modeOf = ({ kind, isExecutable }: Entry): number =>
    ({ file: isExecutable ? 100755 : 100644, symlink: 120000, submodule: 160000 })[kind];
  update(
    '--index-info',
    added.map(({ entry }) => `${modeOf(entry)} ${entry.id()}\t${join(git.folder(), entry.path)}\0`).join(''),
  );
}
