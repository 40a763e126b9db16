// The alarms that a new record carries, so that a pull request's check finds them all in one file.
import { weakness } from '../gate/evaluation-change.js';
import type { Run, SuiteRuns } from '../gate/evidence.js';
import { countLastArm } from '../gate/new-prompts.js';
import { joinArms, pairLoosely } from '../gate/pairing.js';
import type { Alarm, ScaledCounts } from '../gate/result.js';
import { pooled } from '../gate/runs.js';
import { standingOf } from '../gate/standing.js';
import type { Reason } from '../rules/check.js';
import { readReference, suiteIn } from '../store/recorded-runs.js';
import type { LastRecord } from '../store/recording.js';
import type { RecordName, StoredRecord } from '../store/records.js';

/** A suite's new runs, and the reference that they make. */
export type Added = SuiteRuns & { added: Run[]; reference: Run[]; ignoresIds: boolean };

/** To accept one of these is to accept a rise. */
const RISES: Reason[] = ['worse', 'margin-not-cleared'];

export function countsOf({ settings }: SuiteRuns, runs: readonly Run[]): ScaledCounts {
  return {
    ...countLastArm(joinArms([pooled(runs) as Run], settings), settings.trials),
    scoreRange: settings.scoreRange,
  };
}

/** The record with a suite's best reference, unless the new one is the best, and the alarm if the new one is far from it. */
export async function againstBest(
  records: readonly StoredRecord[],
  { record, recording, accepted }: LastRecord,
  { name, settings, reference }: Added,
  { version }: RecordName,
): Promise<{ best?: string; alarm?: Alarm }> {
  if (!record || !recording.isSameEvaluation) return {};
  const { alarms } = await record.open();
  const id = (await suiteIn(record, name))?.best;
  const best = records.find((own) => own.id === id) ?? record;
  const before = pooled(await readReference(best, name, { by: settings.by }));
  const pairing = before && pairLoosely(before, pooled(reference) as Run, settings);
  if (!pairing) return {};
  const { from, to, isBest, isAlarm } = standingOf(pairing.experiment, settings, {
    hasAlarm: alarms.some(({ kind, suite }) => kind === 'worse-than-best' && suite === name),
    isRiseAccepted: RISES.some((reason) => accepted.includes(reason)),
  });
  const seen = { from, to, scoreRange: settings.scoreRange, isSameVersion: best.version === version };
  return {
    best: isBest ? undefined : best.id,
    alarm: isAlarm ? { kind: 'worse-than-best', suite: name, commit: best.commit, ...seen } : undefined,
  };
}

/**
 * The alarms for a new evaluation that finds far less than the last, where no pull request could check it. They stand until
 * the evaluation changes again, or a person accepts a merge.
 */
export async function collapses(
  { record, recording }: LastRecord,
  suites: readonly Added[],
  commit: string,
  isUnchecked: boolean,
): Promise<Alarm[]> {
  const kind = 'evaluation-collapsed' as const;
  if (record && recording.isSameEvaluation && !recording.isAccepted)
    return (await record.open()).alarms.filter((own) => own.kind === kind);
  return (isUnchecked ? suites : []).flatMap((suite) => {
    const [before, after] = [suite.own, suite.added].map(pooled);
    if (!before || !after || !weakness(before, after, suite.settings)) return [];
    const [from, to] = [suite.own, suite.added]
      .map((runs) => countsOf(suite, runs))
      .map(({ successes, prompts }) => successes / prompts);
    return { kind, suite: suite.name, commit, from, to, scoreRange: suite.settings.scoreRange };
  });
}
