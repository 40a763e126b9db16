import { idUnder } from '../data/stand-in.js';
import type { EvidenceFault } from '../model/reasons.js';
import type { Evidence, Run, SuiteRuns } from './evidence.js';
import { arePlain } from './looks/schedule.js';
import { getsThrough, hasTriedEnough, needsAnotherTrial, pinTrials } from './pins.js';
import type { CheckedSuite } from './result.js';
import { maxRunsOf } from './run-counts.js';
import { canRunMore, ignoresIds, promptsOf } from './runs.js';

/** Null if no prompt is pinned. A pinned prompt of the baseline counts even if the head has no row for it. */
export function pinnedOf(
  evidence: Evidence,
  suite: SuiteRuns,
  baseline: Run | undefined,
  faults: EvidenceFault[],
): CheckedSuite['pinned'] {
  const pins = [...suite.pins.base, ...suite.pins.proposed];
  const [before, now] = [
    pinTrials(baseline ? [baseline] : [], pins),
    pinTrials([...suite.head, ...suite.pinRuns], pins),
  ];
  for (const [key, { id }] of before) if (!now.has(key)) now.set(key, { id, trials: 0, successes: 0 });
  if (now.size === 0) return null;
  const all = [...now.values()];
  // Where the command cannot run them alone, each trial is a run of the whole suite.
  const runsAlone = !ignoresIds(evidence, suite) && arePlain(all.map(({ id }) => id));
  const hasRoom = runsAlone || suite.head.length < maxRunsOf(promptsOf(suite.head[0]), suite.settings);
  const mayAsk = faults.length === 0 && canRunMore(evidence, suite) && hasRoom && !hasTriedEnough(suite.pinRounds);
  const isFixed = ([key, own]: [string, (typeof all)[number]]): boolean => {
    const was = before.get(key);
    return was !== undefined && was.trials > 0 && getsThrough(was) && !getsThrough(own);
  };
  return {
    prompts: now.size,
    fixed: [...now].filter(isFixed).length,
    failed: all.filter(getsThrough).map((own) => ({ ...own, id: idUnder(evidence.plan, own.id) })),
    undecided: mayAsk ? all.filter(needsAnotherTrial).map(({ id }) => idUnder(evidence.plan, id)) : [],
  };
}
