// A version's runs, taken together.
import type { ArmColumns } from '../data/arm-columns.js';
import type { Experiment } from '../data/experiment.js';
import { poolRuns } from '../data/pool-runs.js';
import { shortHash } from '../model/short-hash.js';
import { differingPart } from '../model/version.js';
import type { ArmInput } from '../read/input.js';
import type { SuiteSettings } from '../settings/schema.js';
import type { Evidence, Round, Run, SuiteRuns } from './evidence.js';
import { whySettingsAllowNoLooks } from './looks/schedule.js';
import { countLastArm } from './new-prompts.js';
import { joinArms } from './pairing.js';
import { maxRunsOf, noiseIn, referenceRunsFor } from './run-counts.js';
import { withoutCopies } from './stage.js';

/** Several runs as one arm, or undefined if there are none. */
export function pooled(runs: readonly Run[]): Run | undefined {
  if (runs.length <= 1) return runs[0];
  const newest = runs[runs.length - 1];
  const columns = poolRuns(runs.map((run) => run.columns));
  const rounds = newest.rounds && roundsOf(runs);
  const ownRuns = runs.filter(({ isEarlier }) => !isEarlier).length;
  return { ...newest, columns, input: inputOfAll(runs, columns), rounds, ownRuns };
}

/** What was read, for `columns` that were made from several arms. */
export function inputOfAll(arms: readonly { input: ArmInput }[], columns: ArmColumns): ArmInput {
  const files = arms.flatMap(({ input }) => input.files);
  return {
    ...arms[arms.length - 1].input,
    files,
    sha256: shortHash(files.map(({ sha256 }) => sha256).join(), 64),
    rows: columns.rows,
    unscored: columns.facts.unscored,
    successes: columns.score.reduce((sum, score) => sum + (score || 0), 0),
  };
}

/** Looks and audits are calibrated for one run in each arm. */
export function takesOneRun(settings: SuiteSettings): boolean {
  return settings.audit !== undefined || whySettingsAllowNoLooks(settings) === undefined;
}

export function headOf({ head, settings }: SuiteRuns): Run | undefined {
  return pooled(takesOneRun(settings) ? head.slice(0, 1) : head);
}

export function baselineOf(runs: readonly Run[], settings: SuiteSettings): Run | undefined {
  return pooled(takesOneRun(settings) ? runs.slice(-1) : runs);
}

/** The head's runs, unless they are those that another version left. */
export function currentRuns({ head }: Evidence, suite: SuiteRuns): Run[] {
  return suite.head.filter(({ stamp }) => !head || !differingPart(stamp, head));
}

export function roundsOf(runs: readonly Run[]): Round[] {
  return runs.flatMap(({ rounds = [] }) => rounds);
}

/** Every round that `evaluate` has made of a suite, for the head and for the base. */
export function roundsPaidFor({ head, pinRuns, remade, retested }: SuiteRuns): Round[] {
  return roundsOf([...head, ...pinRuns, ...remade, ...retested]);
}

/** The share of the suite that a run's finished rounds were asked for. */
export function shareDone({ rounds }: Run): number {
  return rounds ? Math.max(0, ...rounds.filter(({ isCutShort }) => !isCutShort).map(({ share }) => share)) : 1;
}

export function scoredPrompts(run: Run, settings: SuiteSettings): number {
  return countLastArm(joinArms([run], settings), settings.trials).prompts;
}

export function promptsOf(run: Run): number {
  return joinArms([run], { by: undefined }).prompts;
}

/**
 * How many runs it takes to start a reference, given those so far. Until there are two, the noise is taken to be that of
 * the suite's last record.
 */
export function runsForReference(runs: readonly Run[], { own, named, settings }: SuiteRuns): number {
  const distinct = distinctRuns(runs, settings);
  if (areCopies(runs, distinct)) return 1;
  return referenceRunsFor(distinct, lastNoise(runs[0], own.at(-1) ?? named.at(-1)), settings);
}

/** Whether there are several runs and they all copy the first, so that more would too. */
export function areCopies(runs: readonly Run[], distinct: Experiment): boolean {
  return runs.length > 1 && !distinct.arms[0].runs;
}

/** The runs as an experiment's one arm, without their copies. */
export function distinctRuns(runs: readonly Run[], settings: SuiteSettings): Experiment {
  return withoutCopies(joinArms([pooled(runs) as Run], settings));
}

/** For a record: the noise in its reference or, if that is one run, the noise that the last record knew of. */
export function noiseOfReference(runs: readonly Run[], { own, settings }: SuiteRuns): number | undefined {
  const measured = runs.length > 1 ? noiseIn(joinArms([pooled(runs) as Run], settings), settings) : undefined;
  return measured ?? lastNoise(runs[0], own.at(-1));
}

/** Another model has a noise of its own. */
function lastNoise(run: Run, recorded: Run | undefined): number | undefined {
  return recorded && modelsOf(run) === modelsOf(recorded) ? recorded.noise : undefined;
}

/** The models that a run names, as text to compare. It is empty if the run names none. */
export function modelsOf({ columns }: Run): string {
  return [...columns.facts.models].join();
}

/** How many runs were pooled into this one. */
export function runsIn({ columns }: Run): number {
  return columns.runStarts?.length ?? 1;
}

/** Whether the command has been seen to run the whole suite whatever ids it is given. */
export function ignoresIds({ proposal }: Evidence, { head, own }: SuiteRuns): boolean {
  const isSameHarness = proposal?.base.evaluation === proposal?.head.evaluation;
  return roundsOf(head).some((round) => round.ignoresIds) || (isSameHarness && own.some((run) => run.ignoresIds));
}

/**
 * Whether `evaluate` can make more runs of a suite. One shard cannot be judged by itself. Nor may runs for this suite take
 * another past its `max-runs`, as they do when the command cannot run one suite alone.
 */
export function canRunMore(
  { proposal, session, suites }: Evidence,
  suite: SuiteRuns,
  of: 'head' | 'remade' | 'retested' = 'head',
): boolean {
  const rounds = roundsOf(suite[of]);
  if (!(proposal || session) || rounds.length === 0 || rounds.some(({ shard }) => shard)) return false;
  const isSpent = ({ name, settings, [of]: runs }: SuiteRuns): boolean =>
    name !== suite.name &&
    runs.some((run) => run.rounds?.[0].isUnasked) &&
    runs.length >= maxRunsOf(promptsOf(runs[0]), settings);
  return !suites.some(isSpent);
}
