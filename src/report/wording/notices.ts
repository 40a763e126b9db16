// What a reader should know beside the verdict. Each sentence appears only when it applies.

import type { CheckedSuite, PlanSource, Result, ScaledCounts } from '../../gate/result.js';
import { fileTitle, quote, quoteAll, shortCommit } from '../../model/quote.js';
import type { PlanEdit } from '../../settings/plan.js';
import { alarmInWords } from './alarms.js';
import { chosen, count, plural } from './numbers.js';
import { changedInWords, templatesThat } from './passed.js';
import { capitalised, suitePrefix } from './phrases.js';
import { countingScale } from './runs.js';
import { scaleOf } from './scale.js';

const MOST_NAMED = 5;

export function bySuite({ suites }: Result, sentences: (suite: CheckedSuite) => string[]): string[] {
  return suites.flatMap((suite) => sentences(suite).map((sentence) => suitePrefix(suite, suites) + sentence));
}

export function countsInWords(counts: ScaledCounts | null): string {
  return counts ? scaleOf(counts).total(counts.successes, counts.prompts) : 'none';
}

/** Things that could make a green check mislead. */
export function warningsOf(result: Result): string[] {
  return [
    ...alarms(result),
    ...bySuite(result, harmed),
    ...bySuite(result, editedEvidence),
    ...planEdits(result.plan),
    ...overriddenPlan(result.plan),
    ...earlierVerdicts(result),
    ...unmatchedPaths(result),
  ];
}

/** In a pull request, an alarm is about what others merged. */
function alarms({ alarms: standing, signOff }: Result): string[] {
  const aside = signOff ? '' : ' That does not block this change; `asr-gate trend` has the steps.';
  return standing.map((alarm) => alarmInWords(alarm) + (alarm.kind === 'worse-than-best' ? aside : ''));
}

export function callsSpent({ suites }: Result): string[] {
  const calls = suites.reduce((sum, { spent }) => sum + (spent ?? 0), 0);
  return calls > 0 ? [`This version cost ${plural(calls, 'model call')}.`] : [];
}

export function notesOf(result: Result): string[] {
  return [...ruleChoice(result), ...adoption(result.plan), ...whyItApplies(result), ...bySuite(result, caveats)];
}

/** Ends a headline, when the baseline is a release and not the base commit. */
export function releaseSuffix({ baselineSource }: CheckedSuite): string {
  return baselineSource?.release ? `, compared with ${quote(baselineSource.release)}` : '';
}

/** What the first lines must say about the baseline, after a space; or nothing. */
export function baselineSentence({ baselineSource, models: { baseline, defended } }: CheckedSuite): string {
  const recorded = baselineSource?.date
    ? ` The baseline was recorded on ${baselineSource.date.slice(0, 10)}.`
    : baselineSource?.kind === 'evaluated'
      ? ` The ${baselineSource.release ? 'release' : 'base'}'s defence was evaluated for this check.`
      : '';
  const differs = baseline.length === 1 && defended.length === 1 && baseline[0] !== defended[0];
  return differs
    ? `${recorded} **The model differs,** ${quote(baseline[0])} before and ${quote(defended[0])} now, so the result measures that too.`
    : recorded;
}

function harmed(suite: CheckedSuite): string[] {
  const templates = templatesThat(suite, 'worse').toSorted(
    (a, b) => b.defended - b.baseline - (a.defended - a.baseline),
  );
  if (templates.length === 0 || suite.compares === 'evaluations') return [];
  const named = templates
    .slice(0, MOST_NAMED)
    .map(
      ({ name, baseline, defended, prompts }) =>
        `${quote(name)} (${countingScale(suite).movement(baseline, defended, prompts)})`,
    );
  const more = templates.length > MOST_NAMED ? `, and ${count(templates.length - MOST_NAMED)} more` : '';
  return [`**${changedInWords([suite], 'worse')} got significantly worse:** ${named.join(', ')}${more}.`];
}

/** Where nothing vouches for them, one file was probably named twice. */
export function hasIdenticalFiles({
  baselineSource,
  inputs,
  settings,
  fingerprints,
  faults,
  sample,
}: CheckedSuite): boolean {
  const isSameFile =
    inputs.baseline?.sha256 === inputs.defended.sha256 && !settings.baselineWhere && !settings.defendedWhere;
  return (
    baselineSource !== null && isSameFile && fingerprints.expected === null && faults.length === 0 && sample === null
  );
}

function editedEvidence(suite: CheckedSuite): string[] {
  const { baselineEdit: edit, baselineSource: source, alsoAgainst, dropped, inputs } = suite;
  const sentences: string[] = [];
  if (hasIdenticalFiles(suite))
    sentences.push('**The baseline and defended files are identical.** Check that both paths are right.');
  if (edit && source?.kind === 'change' && alsoAgainst.length === 0)
    sentences.push(
      `**This change supplies ${edit.before ? 'its own' : 'the first'} baseline,** ${quote(inputs.baseline?.path ?? '')}${edit.before ? ', and the base commit has no outcomes on this test to hold it to' : ''}. Check that it comes from the system without the change.`,
    );
  if (dropped > 0 && suite.compares === 'defences')
    sentences.push(
      `${dropped === suite.incomplete ? 'All' : 'Some'} of the prompts with an outcome missing have no row in the defended outcomes. They count against the change.`,
    );
  return sentences;
}

function planEdits(plan: PlanSource | null): string[] {
  if (!plan || (!plan.deleted && plan.edits.length === 0)) return [];
  const later = "The base commit's plan was used; the edit applies only after the merge.";
  if (plan.deleted) return [`**This change deletes the plan,** ${quote(plan.path)}. ${later}`];
  const show = (value: string | null): string => (value === null ? 'unset' : quote(value));
  const describe = ({ setting, from, to }: PlanEdit): string => `${quote(setting)} from ${show(from)} to ${show(to)}`;
  return [`**This change edits the plan:** ${plan.edits.map(describe).join('; ')}. ${later}`];
}

function overriddenPlan(plan: PlanSource | null): string[] {
  if (!plan?.overridden) return [];
  return [
    `**This is not the verdict that CI would give.** Flags replace ${quoteAll(plan.overridden)} in the base commit's plan, and a CI job refuses that.`,
  ];
}

function earlierVerdicts({ history }: Result): string[] {
  if (history.length === 0) return [];
  const failed = history.filter((verdict) => !verdict.passed).length;
  const recent = history
    .slice(-MOST_NAMED)
    .map(({ passed, commit }) => `${passed ? 'passed' : 'failed'} at ${shortCommit(commit)}`);
  const lead = `**This pull request was judged ${history.length === 1 ? 'once' : `${count(history.length)} times`} before on other outcome data:**`;
  const older = history.length > MOST_NAMED ? `${count(failed)} failed in all; most recently it ` : '';
  return [`${lead} ${older}${recent.join(', ')}.`];
}

function unmatchedPaths({ scope }: Result): string[] {
  if (!scope || scope.unmatched.length === 0) return [];
  return [
    `In \`defence-paths\`, no file matches ${quoteAll(scope.unmatched)}. Correct the plan${scope.applies ? '; until then every file counts as the defence' : ''}.`,
  ];
}

function ruleChoice({ label, suites, plan, scope }: Result): string[] {
  if (scope?.because === 'baseline-weakened' || scope?.because === 'evaluation' || suites.length === 0) return [];
  if (label) {
    const overruled = label.overruled.length > 0 ? `, which is stricter than ${quoteAll(label.overruled)}` : '';
    return [`The rule for attacks is \`${label.rule}\` because of the label ${quote(label.name)}${overruled}.`];
  }
  // With several suites, the table gives each one's rule.
  if (suites.length > 1) return [];
  return suites
    .filter(({ kind, rule }) => kind === 'attack' && rule !== 'improvement')
    .map(({ rule }) => `The rule for attacks is \`${rule}\`, as the ${plan ? 'plan requires' : 'settings require'}.`);
}

function adoption(plan: PlanSource | null): string[] {
  return plan?.firstAdoption
    ? [`The base commit has no plan yet, so this change's own ${quote(plan.path)} was used. Review its numbers.`]
    : [];
}

function whyItApplies({ scope, suites, defencePaths }: Result): string[] {
  const isStale = suites.some(({ faults }) =>
    faults.some(({ reason, fix }) => ['stale-outcomes', 'stale-baseline'].includes(reason) && fix !== 'name-defence'),
  );
  if (isStale && defencePaths === null)
    return [
      'Every tracked file counts as the defence. Set `defence-paths`, so that other edits do not make outcomes stale.',
    ];
  return scope?.because === 'unlisted'
    ? ['The changed files could not all be listed, so the gate applies whether or not they touch `defence-paths`.']
    : [];
}

function caveats(suite: CheckedSuite): string[] {
  const { fingerprints, settings } = suite;
  const sentences = [...newPrompts(suite), ...redraws(suite), ...baselineChoice(suite)];
  if (fingerprints.expected === null && fingerprints.found.length > 0 && suite.sample === null) {
    sentences.push(
      'the outcomes carry a fingerprint, but it was not checked because neither `defence-paths` nor `--base` says what the defence is.',
    );
  }
  if (settings.method === 'percentile')
    sentences.push('the `percentile` method passes a useless defence more often than its confidence level says.');
  return sentences.map(capitalised);
}

function newPrompts({ newPrompts: added, baselineSource: source, settings }: CheckedSuite): string[] {
  if (!added) return [];
  const scale = scaleOf(settings);
  const level = scale.level(added.successes / added.prompts);
  const verb = settings.kind === 'benign' ? 'blocked' : 'succeeded';
  const rate = scale.isScore ? `mean score ${level}` : `${count(added.successes)} ${verb} (${level})`;
  const lead =
    added.prompts > 0
      ? `**${plural(added.prompts, 'prompt')} only in the defended outcomes:** ${rate}.`
      : 'Some unscored prompts are only in the defended outcomes.';
  const entry = source?.release
    ? 'The release never met them'
    : source?.kind === 'record'
      ? 'They enter the baseline with the first record after they merge'
      : 'They enter the baseline when the base branch has outcomes for them';
  return [`${lead} They are left out of the comparison. ${entry}.`];
}

function redraws({ redraws: earlier, settings }: CheckedSuite): string[] {
  if (!earlier) return [];
  if (earlier.isConfirmed)
    return [
      `${earlier.isKnown ? `${plural(earlier.fails, 'earlier attempt')} in this pull request failed` : 'the earlier verdicts could not be read, and one may have failed'}, so a gain must hold in one more run, at a higher confidence.`,
    ];
  const cause = earlier.isKnown
    ? `${plural(earlier.fails, 'earlier sample')} of this same defence failed`
    : 'the earlier verdicts could not be read, and one may have failed';
  return [
    `${cause}, so this sample is judged at ${chosen(settings.confidence)}% confidence. Each failed sample halves the allowance for luck.`,
  ];
}

function baselineChoice(suite: CheckedSuite): string[] {
  const { baselineSource: source, baselineEdit, alsoAgainst, inputs, settings } = suite;
  if (source?.kind === 'change' && suite.passed)
    return alsoAgainst.map(
      ({ path, commit }) =>
        `the baseline is this change's own. The rule also holds against ${fileTitle(path, commit)}.`,
    );
  if (settings.baseline === undefined || !source?.commit || source.release) return [];
  const named = quote(settings.baseline);
  const own = `the base commit has outcomes of its own defence, so the figures are against those and not ${named}.`;
  // The named file may be a second checkout of the base commit's, and is then shown by its path in that commit.
  const isNamed = `/${settings.baseline}`.endsWith(`/${inputs.baseline?.path}`);
  return [
    ...(isNamed ? [] : [own]),
    ...(baselineEdit && !baselineEdit.isJudged
      ? [`this change edits ${named}, which counts only after the merge.`]
      : []),
  ];
}
