import { decide } from '../gate/decide.js';
import { resultOf } from '../gate/overall.js';
import type { Result } from '../gate/result.js';
import type { Listing } from '../measure/listed-prompts.js';
import { explain } from '../model/input-error.js';
import { RULES } from '../rules/table.js';
import { parseSettings } from '../settings/parse.js';
import { SETTINGS_SCHEMA } from '../settings/schema.js';
import { baselineRefOf } from '../store/find-baselines.js';
import { gather } from '../store/gather.js';
import { openStore } from '../store/store.js';
import { openReview, type Review, type ReviewRequest } from '../version/review.js';
import { commandFor } from './reproduce.js';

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
  const { result, listings } = await checkChange(request).catch((error) => {
    request.takeError?.(error);
    return { result: resultOf({ error: explain(error) }), listings: () => new Map() };
  });
  request.takePrompts?.((await import('../report/formats/prompts-csv.js')).renderPromptsCsv(listings()));
  return result;
}

async function checkChange(request: CheckRequest): Promise<{ result: Result; listings(): Map<string, Listing> }> {
  const settings = parseSettings(SETTINGS_SCHEMA, request.settings ?? {}, 'Settings', (name) => name);
  const review = await openReview({ ...request, settings });
  const context = await contextOf(review);
  const [edited, { verdict, listings }] = await Promise.all([
    context.commits.head === null ? [] : review.change.uncommitted(),
    gather(openStore(review), { progress: request.progress }).then(decide),
  ]);
  const result = resultOf({ ...context, uncommitted: edited.length > 0, ...verdict });
  return { result: { ...result, command: commandFor(result, settings, review.change.isGated) }, listings };
}

async function contextOf(review: Review): Promise<Pick<Result, 'plan' | 'labels' | 'defencePaths' | 'commits'>> {
  const { change, plan, planSource } = review;
  const usesBase =
    change.isGated ||
    plan.suites.some(({ settings }) => RULES[settings.require].needsBaseline && baselineRefOf(settings) === 'base');
  const commits = { base: usesBase ? (await change.base()).commit : null, head: await change.head() };
  return { plan: planSource, labels: plan.labels ?? {}, defencePaths: plan.defencePaths ?? null, commits };
}
