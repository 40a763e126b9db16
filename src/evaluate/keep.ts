// What is kept of one suite after a round.
import { idOf, type Side } from '../data/experiment.js';
import { fillGaps } from '../data/fill-gaps.js';
import { type Calls, runOfWholeRound } from '../gate/calls.js';
import type { Round, Run, Session, SuiteRuns, Target } from '../gate/evidence.js';
import { joinArms } from '../gate/pairing.js';
import { promptsOf, scoredPrompts } from '../gate/runs.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { differingPart } from '../model/version.js';
import { type FileSet, readArm } from '../read/arm.js';
import { settingsFor } from '../settings/reading.js';
import { exportOf } from '../store/export.js';
import { keepRound } from '../store/kept.js';
import { sourceOf, stamped } from '../store/outcomes.js';
import { stampFields } from '../version/identify.js';
import type { Evaluation } from './evaluation.js';
import type { Site } from './site.js';

/** How the command ended, and the ids that it was given. */
interface Ending {
  exitCode: number | null;
  ids: Set<string> | null;
  seconds: number;
}

/** promptfoo exits with 100 when an attack has succeeded. Other tools exit with 1, so their outcomes decide. */
const FINISHED = [0, 100];

/** A command that writes this share of the prompts unasked has run them all. */
const NEARLY_ALL = 0.9;

export async function keepSuite(
  evaluation: Evaluation,
  site: Site,
  suite: SuiteRuns,
  calls: readonly Calls[],
  { exitCode, ids, seconds }: Ending,
  files: Partial<Record<Side, FileSet>>,
): Promise<void> {
  const { review, session, say } = evaluation;
  const { name, settings } = suite;
  const asked = calls.find((own) => own.suite === name);
  // The version that a round of the whole suite would be a run of.
  const whole = calls[0].target === 'remade' || calls[0].target === 'retested' ? calls[0].target : 'head';
  const isOptional = !asked || (ids !== null && (asked.isRetry || asked.target === 'pins'));
  const arm = await readFresh(evaluation, site, suite, 'defended', files.defended, exitCode).catch((error) => {
    // A retry of errors that persist scores nothing. That is no fault, as the earlier outcomes can still be judged.
    if (!(error instanceof InputError) || !isOptional || exitCode === null) throw error;
    if (asked) say(`That gave no outcome for ${quote(name)}. ${error.message}`);
    return undefined;
  });
  const experiment = arm && joinArms([arm], settings);
  const count = experiment?.prompts ?? 0;
  const written = new Set(ids && experiment && Array.from({ length: count }, (_, prompt) => idOf(experiment, prompt)));
  const hasUnaskedRows = [...written].some((id) => !ids?.has(id));
  const prompts = asked?.of ?? (suite[whole].length > 0 ? promptsOf(suite[whole][0]) : count);
  const isWhole = (ids === null || hasUnaskedRows) && count >= NEARLY_ALL * prompts;
  if (!asked && !(arm && isWhole)) return;

  // The whole suite, where a part or none of it was asked for, is kept as a repeat.
  const isRepeat = isWhole && (!asked || asked.isRetry || asked.target === 'pins');
  const target = asked && !isRepeat ? asked.target : whole;
  const [got, wanted] =
    ids && asked?.ids
      ? [asked.ids.filter((id) => written.has(id)).length, asked.ids.length]
      : [arm ? scoredPrompts(arm, settings) : 0, plannedFor(suite, session)];
  const hasFailed = exitCode !== null && !FINISHED.includes(exitCode) && got < wanted && !isOptional && !asked?.isRetry;
  const round: Round = {
    run: asked && !isRepeat ? asked.run : runOfWholeRound(suite[whole], settings, prompts),
    shard: session.shard,
    share: ids && asked && !isWhole ? asked.share : 1,
    isRetry: asked?.isRetry ?? false,
    isCutShort: exitCode === null || hasFailed,
    ignoresIds: hasUnaskedRows && isWhole,
    isUnasked: !asked,
    calls: arm?.input.rows ?? asked?.ids?.length ?? 0,
    seconds,
    scored: arm ? arm.input.rows - arm.input.unscored : 0,
    session: session.id,
    date: new Date().toISOString(),
  };
  // Rows that contradict earlier ones are refused now. Once kept, they would stop every later check.
  if (arm) for (const earlier of suite[whole].slice(-1)) fillGaps([earlier.columns, arm.columns]);
  const keep = (own: Target, side: Side, run?: Run): void => {
    const table =
      run && exportOf(run, settingsFor(side, settings), stampFields(site.stamped), review.plan.showTemplates);
    keepRound(review.change.files.root, site.stamped.version, name, own, round, table);
  };
  keep(target, 'defended', arm);
  if (arm && files.baseline && target === 'head')
    keep('baseline', 'baseline', await readFresh(evaluation, site, suite, 'baseline', files.baseline, exitCode));
  if (hasUnaskedRows && asked)
    say(
      `The command wrote outcomes for ${quote(name)} that it was not asked for, so naming the prompts ${isWhole ? 'saved nothing' : 'saved less than it could'}. Make it run only the ids in the file that \`ASR_GATE_IDS\` names.`,
    );
  if (hasFailed)
    throw new InputError(
      `The \`evaluate\` command exited with ${exitCode} after ${got} of the ${wanted} prompts ${ids ? 'that it was asked for in' : 'planned for'} ${quote(name)}. Mend it and run it again. What it scored is kept.`,
    );
}

function plannedFor({ settings: { plannedN = 0 } }: SuiteRuns, { shard = '1/1' }: Session): number {
  return Math.floor(plannedN / Number(shard.split('/')[1]));
}

/** Rows that carry another version's fingerprint were replayed from an earlier run. */
async function readFresh(
  { review }: Evaluation,
  site: Site,
  { settings }: SuiteRuns,
  side: Side,
  files: FileSet | undefined,
  exitCode: number | null,
): Promise<Run> {
  if (!files)
    throw new InputError(
      `The \`evaluate\` command exited with ${exitCode} and wrote no outcomes at ${quote(settings.defended)}. Look at its output above, and check that \`defended\` names what it writes.`,
    );
  const { isGated } = review.change;
  const found = { files, settings: settingsFor(side, settings), source: sourceOf('workspace') };
  const versions = [site.stamped, ...(side === 'baseline' && isGated ? [await review.base()] : [])];
  const run = await stamped(review, found, await readArm(files, found.settings), versions);
  if ((side === 'defended' || isGated) && versions.every(({ version }) => differingPart(run.stamp, version)))
    throw new InputError(
      `The rows of ${quote(files.pattern)} carry the fingerprint of another version, so they were not kept. The defence's is ${quote(site.stamped.version.defence)}. Turn off the harness's cache, or clear it, and run \`asr-gate evaluate\` again.`,
    );
  return run;
}
