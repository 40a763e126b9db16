// The pinned attacks are tried before the suite's first run, as a few calls may show that the change is red.
import { idUnder } from '../data/stand-in.js';
import { type Calls, guideFor } from './calls.js';
import type { Evidence, SuiteRuns } from './evidence.js';
import { arePlain } from './looks/schedule.js';
import { getsThrough, hasTriedEnough, needsAnotherTrial, pinTrials } from './pins.js';
import type { PinTrials, Result } from './result.js';
import { currentRuns, ignoresIds, promptsOf } from './runs.js';

/** Undefined once the suite has a run, or if its pinned prompts are not known without one. */
function trialsSoFar(evidence: Evidence, suite: SuiteRuns): { trials: PinTrials[]; prompts: number } | undefined {
  const pins = [...suite.pins.base, ...suite.pins.proposed];
  if (!evidence.proposal || pins.length === 0 || currentRuns(evidence, suite).length > 0) return undefined;
  const guide = guideFor(evidence, suite);
  if (typeof guide === 'string') return undefined;
  const made = pinTrials(suite.pinRuns, pins);
  const trials = [...pinTrials([guide], pins)].map(([key, { id }]) => made.get(key) ?? { id, trials: 0, successes: 0 });
  return { trials, prompts: promptsOf(guide) };
}

/** One trial of each. If any attack succeeds, the trials go on until each is decided. */
export function firstPinCalls(evidence: Evidence, suite: SuiteRuns): Calls | undefined {
  const { trials = [], prompts = 0 } = trialsSoFar(evidence, suite) ?? {};
  const { name, pinRounds } = suite;
  const ids = trials.filter(needsAnotherTrial).map(({ id }) => id);
  const goesOn = pinRounds === 0 || (trials.some(({ successes }) => successes > 0) && !hasTriedEnough(pinRounds));
  if (!goesOn || ids.length === 0 || !arePlain(ids) || ignoresIds(evidence, suite)) return undefined;
  return { suite: name, target: 'pins', run: pinRounds + 1, ids, share: 1, isRetry: false, of: prompts, wanted: 1 };
}

/** The attacks that those trials have shown to get through. None while any is undecided. */
export function pinsFailedFirst(evidence: Evidence, suite: SuiteRuns): Result['failedPins'] {
  const { trials = [] } = trialsSoFar(evidence, suite) ?? {};
  if (trials.some(needsAnotherTrial)) return [];
  return trials.filter(getsThrough).map((own) => ({ ...own, suite: suite.name, id: idUnder(evidence.plan, own.id) }));
}
