import type { PlanSource } from '../gate/result.js';
import { type Change, type Commit, type Host, isTag, type Snapshot, treeAt } from '../hosts/host.js';
import { localGit } from '../hosts/local/change.js';
import { treePath } from '../hosts/paths.js';
import { InputError, unlessUnreadable } from '../model/input-error.js';
import { once } from '../model/once.js';
import type { Version } from '../model/version.js';
import { departuresFrom, outcomePathsIn, type Plan, resolvePlan } from '../settings/plan.js';
import type { Settings } from '../settings/schema.js';
import { filesBetween, type Identified, identify } from './identify.js';
import { layoutOf } from './parts.js';
import { type LoadedPlan, loadPlan, loadTrustedPlan } from './trusted-plan.js';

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
  proposedPlan: LoadedPlan['proposed'];
  overrides: Partial<Settings>;
  failedSamples: readonly string[];
  /** Outside a pull request, the tag that `baseline-ref` names. It then stands for the base. */
  release: string | null;
  /** The version with the change, and without it. */
  head(): Promise<Identified>;
  base(): Promise<Identified>;
}

export async function openReview(request: ReviewRequest): Promise<Review> {
  const { root = '.', host = localGit(), settings: overrides = {}, failedSamples = [] } = request;
  const change = await host(root);
  const { written, source, proposed } = await planFor(change, request);
  const plan = resolvePlan(written, overrides);
  const release = change.isGated ? null : await releaseIn(change, plan);
  const review: Review = {
    change,
    plan,
    release,
    planSource: source,
    proposedPlan: proposed,
    overrides,
    failedSamples,
    head: once(() => headOf(review)),
    base: once(async () => versionIn(review, await treeAt(change, release ?? 'base'))),
  };
  return review;
}

async function releaseIn(change: Change, { suites }: Plan): Promise<string | null> {
  for (const { baselineRef: ref } of suites.map(({ settings }) => settings))
    if (ref !== undefined && (await isTag(change, ref))) return ref;
  return null;
}

export function versionIn({ change, planSource, plan: own }: Review, tree: Snapshot, plan = own): Promise<Identified> {
  const outcomes = outcomePathsIn(plan.suites.map(({ settings }) => settings));
  return identify(tree, layoutOf(change, plan, outcomes, planSource?.path), plan);
}

/** An install may rewrite a lock file in one job and not in the next, so in CI the environment is the commit's. */
async function headOf(review: Review): Promise<Identified> {
  const { change, plan } = review;
  const checkout = await versionIn(review, change.tracked);
  const commit = change.job && plan.evaluate !== undefined && (await change.head());
  if (!commit) return checkout;
  const { environment } = (await versionIn(review, change.open(commit))).version;
  return { ...checkout, version: { ...checkout.version, environment } };
}

/** The files that make the working tree's version differ from its commit's. */
export async function uncommittedIn(review: Review): Promise<string[]> {
  const commit = await review.change.head();
  return commit ? filesBetween(await versionIn(review, review.change.open(commit)), await review.head()) : [];
}

/** The plan that a commit has itself, which is the one that it is recorded under. */
export async function planAt({ plan, planSource }: Review, tree: Commit): Promise<Plan> {
  const own = await loadPlan(tree, planSource?.path).catch(unlessUnreadable(undefined));
  const isWhole = own?.written.top.defended ?? Object.values(own?.written.suites ?? {})[0]?.defended;
  return own && isWhole ? resolvePlan(own.written, {}) : plan;
}

/** A commit's version under its own plan. */
export async function ownVersion(review: Review, commit: string): Promise<Version> {
  const tree = review.change.open(commit);
  return (await versionIn(review, tree, await planAt(review, tree))).version;
}

/** Whether two commits' own plans differ in their command or their way of reading. Flags for this one check do not count. */
export async function differInMethod(review: Review, earlier: string, later: string): Promise<boolean> {
  return (await ownVersion(review, earlier)).method !== (await ownVersion(review, later)).method;
}

/** Whether a tag's outcomes are from another evaluation than `now`, which is the version of `commit`. */
export async function isOtherEvaluation(review: Review, tag: Commit, commit: string, now: Version): Promise<boolean> {
  if ((await versionIn(review, tag)).version.evaluation !== now.evaluation) return true;
  return differInMethod(review, tag.commit, commit);
}

/**
 * A change that is to be merged is judged by the base commit's plan, whatever it does to its own. A pull request can also
 * edit a CI job's flags, so there they may not depart from that plan. Elsewhere they may, and the result names them.
 */
async function planFor(change: Change, request: ReviewRequest): Promise<LoadedPlan> {
  const { plan, settings = {}, planRef = change.isGated && change.job ? 'base' : undefined } = request;
  if (planRef === undefined && (await isOwnChoice(change, plan))) return loadPlan(change.files, plan);
  const loaded = await loadTrustedPlan(await treeAt(change, planRef ?? 'base'), change, plan);
  const { written, source } = loaded;
  const departures = source && (planRef !== undefined || source.commit) ? departuresFrom(written, settings) : [];
  if (!source || departures.length === 0) return loaded;
  if (planRef !== undefined) throw new InputError(departures[0].refusal);
  return { ...loaded, source: { ...source, overridden: [...new Set(departures.map(({ setting }) => setting))] } };
}

/** Whether the plan comes from the working tree: nothing is to be merged, or the user names a plan that the base lacks. */
async function isOwnChoice(change: Change, plan: string | undefined): Promise<boolean> {
  if (!change.isGated || plan === 'none') return true;
  const base = await change.base();
  return plan !== undefined && !(await base.fetch(treePath(plan, base.root)));
}
