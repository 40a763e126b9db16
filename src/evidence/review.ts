import type { PlanSource } from '../gate/result.js';
import { type Change, type Host, treeAt } from '../hosts/host.js';
import { localGit } from '../hosts/local/change.js';
import { treePath } from '../hosts/paths.js';
import { InputError } from '../model/input-error.js';
import { once } from '../model/once.js';
import { departuresFrom, type Plan, resolvePlan } from '../settings/plan.js';
import type { Settings } from '../settings/schema.js';
import { ciEvent } from './ci-event.js';
import type { Layout } from './parts.js';
import { listRecords, type StoredRecord } from './records.js';
import { type LoadedPlan, loadPlan, loadTrustedPlan } from './trusted-plan.js';
import { type Version, versionOf } from './version.js';

/** Which change to look at, and under which plan. */
export interface ReviewRequest {
  /** The folder that paths are relative to. By default, the current one. */
  root?: string;
  /** The path of the plan file, or `none`. By default, `.github/asr-gate.yml` if there is one. */
  plan?: string;
  /** Reads the plan at this commit, and refuses `settings` that depart from it. `base` means the base commit. */
  planRef?: string;
  /** What flags or Action inputs would give, in camelCase. */
  settings?: Partial<Settings>;
  /** A suite's name for each sample of this defence that failed before, where the host cannot remember them. */
  failedSamples?: readonly string[];
  /** By default, `localGit()`. */
  host?: Host;
}

/** A change, and the plan that it must meet. */
export interface Review {
  change: Change;
  plan: Plan;
  planSource: PlanSource | null;
  overrides: Partial<Settings>;
  failedSamples: readonly string[];
  layout: Layout;
  /** The defence and the evaluation with the change, and without it. */
  head(): Promise<Version>;
  base(): Promise<Version>;
  records(): Promise<StoredRecord[]>;
}

export function layoutOf({ defencePaths, evaluationPaths, suites }: Plan, source: PlanSource | null): Layout {
  const outcomePaths = suites.flatMap(({ settings: { baseline, defended, audit } }) =>
    [baseline ?? [], defended, audit ?? []].flat(),
  );
  return { defencePaths, evaluationPaths, outcomePaths, planPath: source?.path };
}

export async function openReview(request: ReviewRequest): Promise<Review> {
  const { root = '.', host = localGit(), settings: overrides = {} } = request;
  const change = await host(root);
  const { written, source } = await planFor(change, request);
  const plan = resolvePlan(written, overrides);
  const layout = layoutOf(plan, source);
  return {
    change,
    plan,
    planSource: source,
    overrides,
    failedSamples: request.failedSamples ?? [],
    layout,
    head: once(() => versionOf(change.tracked, layout)),
    base: once(async () => versionOf(await change.base(), layout, change.tracked)),
    records: once(async () => (plan.records ? listRecords(change, plan.records) : [])),
  };
}

/**
 * A change that is to be merged is judged by the base commit's plan, whatever it does to its own. A pull request can also
 * edit a CI job's flags, so there they may not depart from that plan. Elsewhere they may, and the result names them.
 */
async function planFor(change: Change, request: ReviewRequest): Promise<LoadedPlan> {
  const { plan, settings = {}, planRef = change.isGated && ciEvent() !== undefined ? 'base' : undefined } = request;
  if (planRef === undefined && (await isOwnChoice(change, plan))) return loadPlan(change.files, plan);
  const { written, source } = await loadTrustedPlan(await treeAt(change, planRef ?? 'base'), change, plan);
  const departures = source && (planRef !== undefined || source.commit) ? departuresFrom(written, settings) : [];
  if (!source || departures.length === 0) return { written, source };
  if (planRef !== undefined) throw new InputError(departures[0].refusal);
  return { written, source: { ...source, overridden: [...new Set(departures.map(({ setting }) => setting))] } };
}

/** Whether the plan comes from the working tree: nothing is to be merged, or the user names a plan that the base lacks. */
async function isOwnChoice(change: Change, plan: string | undefined): Promise<boolean> {
  if (!change.isGated || plan === 'none') return true;
  const base = await change.base();
  return plan !== undefined && !(await base.fetch(treePath(plan, base.root)));
}
