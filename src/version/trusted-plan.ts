import { readFile } from 'node:fs/promises';
import type { PlanSource } from '../gate/result.js';
import type { Change, Tree } from '../hosts/host.js';
import { treePath } from '../hosts/paths.js';
import { InputError } from '../model/input-error.js';
import { fileTitle } from '../model/quote.js';
import { editsBetween, NO_PLAN, type Plan, resolvePlan, type WrittenPlan } from '../settings/plan.js';
import { DEFAULT_PLAN } from '../settings/schema.js';

export interface LoadedPlan {
  written: WrittenPlan;
  /** Null when there is no plan file. */
  source: PlanSource | null;
  /** The plan as the change has it, if the change edits it. One that it deletes has no suites. */
  proposed?: Pick<Plan, 'suites'>;
}

const WITHOUT_PLAN: LoadedPlan = { written: NO_PLAN, source: null };

async function readPlan(tree: Tree, path: string): Promise<WrittenPlan | undefined> {
  const local = await tree.fetch(treePath(path, tree.root));
  if (local === undefined) return undefined;
  const { parsePlan } = await import('../settings/plan-file.js');
  return parsePlan(await readFile(local, 'utf8'), fileTitle(path, tree.commit));
}

/** The plan as one tree has it. Only the default plan may be absent. */
export async function loadPlan(tree: Tree, named: string | undefined): Promise<LoadedPlan> {
  if (named === 'none') return WITHOUT_PLAN;
  const path = named ?? DEFAULT_PLAN;
  const written = await readPlan(tree, path);
  if (written)
    return { written, source: { path, commit: tree.commit, firstAdoption: false, edits: [], deleted: false } };
  if (named === undefined) return WITHOUT_PLAN;
  throw new InputError(
    `There is no plan file at ${fileTitle(path, tree.commit)}. Check the \`plan\` setting, or run \`asr-gate init\`.`,
  );
}

/** The plan that a change must meet: the one in `trusted`, whatever the change does to it. */
export async function loadTrustedPlan(trusted: Tree, change: Change, named: string | undefined): Promise<LoadedPlan> {
  const path = named === undefined || named === 'none' ? DEFAULT_PLAN : named;
  const written = await readPlan(trusted, path);
  // Otherwise a change could point the workflow at a plan of its own, or at none, and call that a first adoption.
  const sidestepped =
    named === 'none' ? written : !written && path !== DEFAULT_PLAN && (await readPlan(trusted, DEFAULT_PLAN));
  if (sidestepped) {
    throw new InputError(
      `The base commit has the plan \`${DEFAULT_PLAN}\`, and \`plan\` would set it aside. Remove that setting. To add another plan, merge its file first.`,
    );
  }
  if (!written) {
    const own = await loadPlan(change.files, named);
    return { ...own, source: own.source && { ...own.source, firstAdoption: true } };
  }
  const source: PlanSource = { path, commit: trusted.commit, firstAdoption: false, edits: [], deleted: false };
  // A broken plan is refused now: once merged, it would stop every pull request, including the one to mend it.
  const proposed = await readPlan(change.files, path);
  const resolved = proposed ? resolvePlan(proposed, { defended: 'from the workflow' }) : { suites: [] };
  const edits = proposed ? editsBetween(written, proposed) : [];
  if (proposed && edits.length === 0) return { written, source };
  // A checkout that is behind the base differs from it too, without being an edit.
  const edited = (await change.changedFiles?.())?.includes(treePath(path, trusted.root)) ?? true;
  return edited
    ? { written, source: { ...source, edits, deleted: !proposed }, proposed: resolved }
    : { written, source };
}
