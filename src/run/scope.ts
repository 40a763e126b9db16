import type { Scope } from '../gate/result.js';
import { matcher, treePath } from '../repository/paths.js';
import type { Change } from '../repository/tree.js';

/** Whether a change touches the defence. When that is unsure, the gate applies. */
export async function scopeOf(change: Change, defencePaths: readonly string[] | undefined): Promise<Scope | null> {
  if (!defencePaths || !change.changedFiles) return null;
  const changed = await change.changedFiles();
  if (changed === null) return { applies: true, because: 'unlisted', unmatched: [] };
  const inDefence = await matcher(defencePaths);
  // A submodule changes as one path, which may lie above the files that are named.
  const holdsDefence = (path: string): boolean =>
    defencePaths.some((pattern) => treePath(pattern).startsWith(`${path}/`));
  if (changed.some((path) => inDefence(path) || holdsDefence(path)))
    return { applies: true, because: 'touched', unmatched: [] };

  // Mistyped paths would wave every change through.
  const wanted = defencePaths.filter((pattern) => !pattern.startsWith('!'));
  const unmatched: string[] = [];
  for (const pattern of wanted) {
    const exists =
      (await change.files.list([pattern])).length > 0 || (await (await change.base()).list([pattern])).length > 0;
    if (!exists) unmatched.push(pattern);
  }
  const applies = unmatched.length === wanted.length;
  return { applies, because: applies ? 'no-such-files' : 'untouched', unmatched };
}
