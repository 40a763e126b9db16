// What a reader should know beside the verdict. Each sentence appears only when it applies.

import { sort, sum } from 'd3-array';
import type { CheckedSuite, PlanSource, Result, ScaledCounts } from '../../gate/result.js';
import { fileTitle, quote, quoteAll, shortCommit } from '../../model/quote.js';
import type { PlanEdit } from '../../settings/plan.js';
import { type Optional, present, sentences } from '../document.js';
import { alarmInWords } from './alarms.js';
import { chosen, count, firstFew, plural } from './numbers.js';
import { changedInWords, templatesThat } from './passed.js';
import { bySuite } from './phrases.js';
import { countingScale } from './runs.js';
import { scaleOf } from './scale.js';
import { explainStandIns } from './stand-ins.js';

type Notice = Optional<string>;

/** Things that could make a green check mislead. */
export function warningsOf({ alarms, signOff, suites, plan, history, scope }: Result): string[] {
  // In a pull request, an alarm is about what others merged.
  const notThisChange = !signOff && 'That does not block this change; `asr-gate trend` has the steps.';
  return present([
    ...alarms.map((alarm) => sentences(alarmInWords(alarm), alarm.kind === 'worse-than-best' && notThisChange)),
    ...bySuite(suites, (suite) => [harmed(suite)]),
    ...bySuite(suites, evidenceWarnings),
    plan && planEdits(plan),
    plan?.overridden &&
      `**This is not the verdict that CI would give.** Flags replace ${quoteAll(plan.overridden)} in the base commit's plan, and a CI job refuses that.`,
    history.length > 0 && earlierVerdicts(history),
    scope &&
      scope.unmatched.length > 0 &&
      `In \`defence-paths\`, no file matches ${quoteAll(scope.unmatched)}. Correct the plan${scope.applies ? '; until then every file counts as the defence' : ''}.`,
  ]);
}

export function notesOf(result: Result): Notice[] {
  const { plan, suites } = result;
  return [
    ruleChoice(result),
    plan?.firstAdoption &&
      `The base commit has no plan yet, so this change's own ${quote(plan.path)} was used. Review its numbers.`,
    whyItApplies(result),
    ...bySuite(suites, caveats),
    explainStandIns(suites),
  ];
}

export function callsSpent({ suites, unjudged }: Result): Notice {
  const calls = sum(suites, ({ spent }) => spent);
  // A suite with no verdict has cost calls too, but has no figures.
  return calls > 0 && unjudged.length === 0 && `This version cost ${plural(calls, 'model call')}.`;
}

export function countsInWords(counts: ScaledCounts | null): string {
  return counts ? scaleOf(counts).total(counts.successes, counts.prompts) : 'none';
}

/** What the first lines must say about the baseline. */
export function aboutBaseline({ baselineSource: source, models: { baseline, defended } }: CheckedSuite): Notice[] {
  const isOtherModel = baseline.length === 1 && defended.length === 1 && baseline[0] !== defended[0];
  return [
    source?.date
      ? `The baseline was recorded on ${source.date.slice(0, 10)}.`
      : source?.kind === 'evaluated' &&
        `The ${source.release ? 'release' : 'base'}'s defence was evaluated for this check.`,
    source?.inPlaceOf &&
      `The evaluation has changed since ${quote(source.inPlaceOf)}, so the baseline is the base commit's own.`,
    isOtherModel &&
      `**The model differs,** ${quote(baseline[0])} before and ${quote(defended[0])} now, so the result measures that too.`,
  ];
}

function harmed(suite: CheckedSuite): Notice {
  const named = sort(templatesThat(suite, 'worse'), ({ baseline, defended }) => baseline - defended).map(
    ({ name, baseline, defended, prompts }) =>
      `${quote(name)} (${countingScale(suite).movement(baseline, defended, prompts)})`,
  );
  if (named.length === 0 || suite.compares === 'evaluations') return undefined;
  return `**${changedInWords([suite], 'worse')} got significantly worse:** ${firstFew(named)}.`;
}

/** Whether one file was probably named twice: both arms have the same bytes, and no fingerprint or commit explains it. */
export function hasIdenticalFiles(suite: CheckedSuite): boolean {
  const { baselineSource, inputs, settings, fingerprints, faults, sample } = suite;
  const isSameFile =
    inputs.baseline?.sha256 === inputs.defended.sha256 && !settings.baselineWhere && !settings.defendedWhere;
  const isExplained = fingerprints.expected !== null || faults.length > 0 || sample !== null;
  return baselineSource !== null && isSameFile && !isExplained;
}

function evidenceWarnings(suite: CheckedSuite): Notice[] {
  const { baselineEdit: edit, baselineSource: source, alsoAgainst, dropped, inputs } = suite;
  return [
    hasIdenticalFiles(suite) && '**The baseline and defended files are identical.** Check that both paths are right.',
    edit &&
      source?.kind === 'change' &&
      alsoAgainst.length === 0 &&
      `**This change supplies ${edit.before ? 'its own' : 'the first'} baseline,** ${quote(inputs.baseline?.path ?? '')}${edit.before ? ', and the base commit has no outcomes on this test to hold it to' : ''}. Check that it comes from the system without the change.`,
    dropped > 0 &&
      suite.compares === 'defences' &&
      `The defended outcomes have no row for ${count(dropped)} of the baseline's prompts, and that counts against the change.`,
  ];
}

function planEdits({ deleted, edits, path }: PlanSource): Notice {
  const later = "The base commit's plan was used; the edit applies only after the merge.";
  if (deleted) return `**This change deletes the plan,** ${quote(path)}. ${later}`;
  const show = (value: string | null): string => (value === null ? 'unset' : quote(value));
  const describe = ({ setting, from, to }: PlanEdit): string => `${quote(setting)} from ${show(from)} to ${show(to)}`;
  return edits.length > 0 && `**This change edits the plan:** ${edits.map(describe).join('; ')}. ${later}`;
}

const MOST_VERDICTS = 5;

function earlierVerdicts(history: Result['history']): string {
  const failed = history.filter((verdict) => !verdict.passed).length;
  const recent = history
    .slice(-MOST_VERDICTS)
    .map(({ passed, commit }) => `${passed ? 'passed' : 'failed'} at ${shortCommit(commit)}`);
  const lead = `**This pull request was judged ${history.length === 1 ? 'once' : `${count(history.length)} times`} before on other outcome data:**`;
  const older = history.length > MOST_VERDICTS ? `${count(failed)} failed in all; most recently it ` : '';
  return `${lead} ${older}${recent.join(', ')}.`;
}

function ruleChoice({ label, suites, plan, scope }: Result): Notice {
  if (scope?.because === 'baseline-weakened' || scope?.because === 'evaluation' || suites.length === 0)
    return undefined;
  if (label) {
    const overruled = label.overruled.length > 0 ? `, which is stricter than ${quoteAll(label.overruled)}` : '';
    return `The rule for attacks is \`${label.rule}\` because of the label ${quote(label.name)}${overruled}.`;
  }
  // With several suites, the table gives each one's rule.
  const [{ kind, rule }] = suites;
  const isWorthSaying = suites.length === 1 && kind === 'attack' && rule !== 'improvement';
  return isWorthSaying && `The rule for attacks is \`${rule}\`, as the ${plan ? 'plan requires' : 'settings require'}.`;
}

function whyItApplies({ scope, suites, defencePaths }: Result): Notice {
  const isStale = suites.some(({ faults }) =>
    faults.some(({ reason, fix }) => ['stale-outcomes', 'stale-baseline'].includes(reason) && fix !== 'name-defence'),
  );
  if (isStale && defencePaths === null)
    return 'Every tracked file counts as the defence. Set `defence-paths`, so that other edits do not make outcomes stale.';
  return (
    scope?.because === 'unlisted' &&
    'The changed files could not all be listed, so the gate applies whether or not they touch `defence-paths`.'
  );
}

function caveats(suite: CheckedSuite): Notice[] {
  const { fingerprints, settings, sample } = suite;
  const isUnchecked = fingerprints.expected === null && fingerprints.found.length > 0 && sample === null;
  return [
    newPrompts(suite),
    redraws(suite),
    ...baselineChoice(suite),
    isUnchecked &&
      'The outcomes carry a fingerprint, but it was not checked because neither `defence-paths` nor `--base` says what the defence is.',
    settings.method === 'percentile' &&
      'The `percentile` method passes a useless defence more often than its confidence level says.',
  ];
}

function newPrompts({ newPrompts: added, baselineSource: source, settings }: CheckedSuite): Notice {
  if (!added) return undefined;
  const scale = scaleOf(settings);
  const level = scale.level(added.successes / added.prompts);
  const verb = settings.kind === 'benign' ? 'blocked' : 'succeeded';
  const rate = scale.isScore ? `mean score ${level}` : `${count(added.successes)} ${verb} (${level})`;
  const when =
    source?.kind === 'record' ? 'with the first record after they merge' : 'when the base branch has outcomes for them';
  return sentences(
    added.prompts > 0
      ? `**${plural(added.prompts, 'prompt')} only in the defended outcomes:** ${rate}.`
      : 'Some unscored prompts are only in the defended outcomes.',
    'They are left out of the comparison.',
    source?.release ? 'The release was never tested on them.' : `They enter the baseline ${when}.`,
  );
}

function redraws({ redraws: earlier, settings }: CheckedSuite): Notice {
  if (!earlier) return undefined;
  const unknown = !earlier.isKnown && 'The earlier verdicts could not be read, and one may have failed';
  return earlier.isConfirmed
    ? `${unknown || `${plural(earlier.fails, 'earlier attempt')} in this pull request failed`}, so a gain must hold in one more run, at a higher confidence.`
    : `${unknown || `${plural(earlier.fails, 'earlier sample')} of this same defence failed`}, so this sample is judged at ${chosen(settings.confidence)}% confidence. Otherwise, trying again and again would pass by luck.`;
}

function baselineChoice({
  baselineSource: source,
  baselineEdit,
  alsoAgainst,
  inputs,
  settings,
  passed,
}: CheckedSuite): Notice[] {
  if (source?.kind === 'change' && passed)
    return alsoAgainst.map(
      ({ path, commit }) =>
        `The baseline is this change's own. The rule also holds against ${fileTitle(path, commit)}.`,
    );
  if (settings.baseline === undefined || !source?.commit || source.release) return [];
  const named = quote(settings.baseline);
  // The named file may be a second checkout of the base commit's, and is then shown by its path in that commit.
  const isNamed = `/${settings.baseline}`.endsWith(`/${inputs.baseline?.path}`);
  return [
    !isNamed && `The base commit has outcomes of its own defence, so the figures are against those and not ${named}.`,
    baselineEdit?.isJudged === false && `This change edits ${named}, which counts only after the merge.`,
  ];
}
