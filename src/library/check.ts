import { baselineRefOf } from '../evidence/baseline.js';
import { gatherSuite } from '../evidence/gather.js';
import { labelOf, underLabel } from '../evidence/labels.js';
import { outcomeEditsOf } from '../evidence/outcome-edits.js';
import { commandFor } from '../evidence/reproduce.js';
import { openReview, type Review, type ReviewRequest } from '../evidence/review.js';
import { changesTo, scopeOf, UNTOUCHED } from '../evidence/scope.js';
import { verdictOn } from '../evidence/verdict.js';
import { weakBaselineFault, weakenedSuites } from '../evidence/weakened.js';
import { detectorOf } from '../gate/detector.js';
import { resultOf } from '../gate/overall.js';
import type { CheckedSuite, OutcomeEdit, Result, Scope } from '../gate/result.js';
import type { Listing } from '../measure/listed-prompts.js';
import { explain } from '../model/input-error.js';
import { RULES } from '../rules/table.js';
import { parseSettings } from '../settings/parse.js';
import { SETTINGS_SCHEMA } from '../settings/schema.js';

export interface CheckRequest extends ReviewRequest {
  /** Is told how much of each large file has been read. */
  progress?: (path: string, share: number) => void;
  /** Is given a CSV of every prompt that got worse, got better or is unscored. */
  takePrompts?: (csv: string) => void;
  /** Is given what was thrown, when the result's status is `error`. */
  takeError?: (error: unknown) => void;
}

/** The whole check, for the command, the Action and the library alike. A fault gives a result with the status `error`. */
export async function check(request: CheckRequest = {}): Promise<Result> {
  const listings = request.takePrompts && new Map<string, Listing>();
  const result = await checkChange(request, listings).catch((error) => {
    listings?.clear();
    request.takeError?.(error);
    return resultOf({ error: explain(error) });
  });
  if (listings) request.takePrompts?.((await import('../report/formats/prompts-csv.js')).renderPromptsCsv(listings));
  return result;
}

async function checkChange(request: CheckRequest, listings?: Map<string, Listing>): Promise<Result> {
  const settings = parseSettings(SETTINGS_SCHEMA, request.settings ?? {}, 'Settings', (name) => name);
  const review = await openReview({ ...request, settings });
  const context = await contextOf(review);
  const [edited, verdict] = await Promise.all([
    context.commits.head === null ? [] : review.change.uncommitted(),
    judge(review, request.progress, listings),
  ]);
  const result = resultOf({ ...context, uncommitted: edited.length > 0, ...verdict });
  return { ...result, command: commandFor(result, settings, review.change.isGated) };
}

async function contextOf({
  change,
  plan,
  planSource,
}: Review): Promise<Pick<Result, 'plan' | 'labels' | 'defencePaths' | 'commits'>> {
  const usesBase =
    change.isGated ||
    plan.suites.some(({ settings }) => RULES[settings.require].needsBaseline && baselineRefOf(settings) === 'base');
  const commits = { base: usesBase ? (await change.base()).commit : null, head: await change.head() };
  return { plan: planSource, labels: plan.labels ?? {}, defencePaths: plan.defencePaths ?? null, commits };
}

async function judge(
  review: Review,
  progress: CheckRequest['progress'],
  listings?: Map<string, Listing>,
): Promise<Partial<Result>> {
  const { change, plan } = review;
  const scope = await scopeOf(review);
  if (scope?.applies === false) return withDefenceUntouched(review, scope, await outcomeEditsOf(change, plan));
  const label = await labelOf(review);
  const suites: CheckedSuite[] = [];
  for (const suite of plan.suites) {
    const gathered = await gatherSuite(review, underLabel(suite, label), progress);
    const verdict = await verdictOn(review, gathered, listings);
    const fault = verdict.passed ? await weakBaselineFault(review, gathered) : null;
    suites.push(fault ? await verdictOn(review, { ...gathered, faults: [fault] }) : verdict);
  }

  // Without `defence-paths`, a change to the outcomes alone is judged as a gain. If it refreshes a stale baseline, there is
  // nothing to judge it against, and it must be able to merge.
  if (
    suites.some(({ reasons }) => reasons.includes('stale-baseline')) &&
    (await changesTo(review, 'defence'))?.length === 0
  ) {
    const outcomeEdits = await outcomeEditsOf(change, plan);
    if (outcomeEdits.length > 0) return withDefenceUntouched(review, UNTOUCHED, outcomeEdits);
  }
  return { scope, suites, label, detector: detectorOf(suites, plan.prevalence) };
}

/** Such a change is not applicable, unless it makes the next one's baseline easier to beat. */
async function withDefenceUntouched(
  review: Review,
  scope: Scope,
  outcomeEdits: OutcomeEdit[],
): Promise<Partial<Result>> {
  const suites = await weakenedSuites(review, outcomeEdits);
  if (suites.length === 0) return { scope, outcomeEdits };
  return { scope: { ...scope, applies: true, because: 'baseline-weakened' }, suites, outcomeEdits };
}
