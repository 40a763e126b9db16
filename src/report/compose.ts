import { leadSuite } from '../gate/overall.js';
import type { Acceptance, CheckedSuite, Result } from '../gate/result.js';
import { isPaired } from '../measure/suite-result.js';
import { memo } from '../model/once.js';
import { quote } from '../model/quote.js';
import {
  aside,
  type Document,
  list,
  type Optional,
  paragraphs,
  present,
  sentences,
  type TestCase,
  table,
} from './document.js';
import { checksTable } from './sections/checks.js';
import { detectorSection, ratesSection } from './sections/details.js';
import { intervalCharts } from './sections/interval-charts.js';
import { methodSection } from './sections/method.js';
import { promptsSection, promptsToLookAt } from './sections/prompts.js';
import { templatesSection } from './sections/templates.js';
import { waysOut } from './sections/ways-out.js';
import { sinceRelease } from './wording/alarms.js';
import { auditInWords } from './wording/audit.js';
import { whatWasCounted } from './wording/counted.js';
import { faultAdvice, faultHeadline } from './wording/evidence.js';
import { lookInWords } from './wording/looks.js';
import { aboutBaseline, callsSpent, countsInWords, hasIdenticalFiles, notesOf, warningsOf } from './wording/notices.js';
import { changedInWords, roseWithinMargin, templatesThat } from './wording/passed.js';
import { bySuite, changeInWords, lowerFirst, suitePrefix, wordsFor } from './wording/phrases.js';
import { blockThese, gotThrough } from './wording/pins.js';
import { summaryOf } from './wording/summary.js';
import { headlineOf, passedAdvice, reasonAdvice, reasonHeadline } from './wording/verdict.js';

const SECTIONS = [templatesSection, promptsSection, ratesSection, detectorSection, methodSection];

type Top = Omit<Document, 'warnings' | 'sections'>;

/** Chooses and orders the sentences of a report. Each format only lays them out. */
export function compose(given: Result): Document {
  const result = { ...given, suites: given.suites.toSorted((a, b) => Number(a.passed) - Number(b.passed)) };
  const top = topOf(result);
  const sections = memo(() => SECTIONS.flatMap((section) => section(result)));
  return {
    ...top,
    warnings: warningsOf(result),
    overview: [
      ...top.overview,
      ...sinceRelease(result.signOff),
      ...list(notesOf(result)),
      aside(list([callsSpent(result), ...whatWasCounted(result.suites)])),
    ],
    // They can hold thousands of rows, and a terminal shows them only with `--details`.
    get sections() {
      return sections();
    },
    cases: given.suites.map((suite) => testCase(suite, result.acceptance)),
  };
}

function topOf(result: Result): Top {
  switch (result.status) {
    case 'passed':
      return passed(result, leadSuite(result) as CheckedSuite);
    case 'failed':
      return failed(result);
    case 'accepted':
      return accepted(failed(result), result.acceptance as Acceptance);
    case 'not-applicable':
      return notApplicable(result);
    case 'error':
      return couldNotJudge(result.error ?? '');
  }
}

function titleOf(suite: CheckedSuite): string {
  const release = suite.baselineSource?.release;
  return release ? `${headlineOf(suite)}, compared with ${quote(release)}` : headlineOf(suite);
}

function figuresOf(suite: CheckedSuite): string {
  const isUnsound =
    isPaired(suite) && suite.checks.some(({ name, status }) => name === 'evidence' && status === 'failed');
  const doubt = isUnsound && '**These figures may not describe this change.**';
  return sentences(doubt, summaryOf(suite), ...aboutBaseline(suite));
}

function stepsFor(suite: CheckedSuite): string[] {
  return suite.reasons.map((reason) => `**${reasonHeadline(suite, reason)}.** ${reasonAdvice(suite, reason)}`);
}

/** What changes the meaning of a suite's figures: an early stop, or an audit of the judge. */
function howMeasured(suite: CheckedSuite): Optional<string>[] {
  return [suite.look && lookInWords(suite.look), suite.audit && isPaired(suite) && auditInWords(suite, suite.audit)];
}

function testCase(suite: CheckedSuite, acceptance: Acceptance | null): TestCase {
  const accepter = acceptance && `Accepted by ${quote(acceptance.by)}: ${quote(acceptance.why)}.`;
  return {
    name: suite.name,
    mark: suite.passed ? 'pass' : acceptance ? 'accepted' : 'fail',
    headline: titleOf(suite),
    reasons: suite.reasons,
    sentences: present([figuresOf(suite), ...stepsFor(suite), ...howMeasured(suite), accepter]),
  };
}

function couldNotJudge(error: string): Top {
  return {
    mark: 'error',
    headline: 'Could not judge this change',
    finding: error,
    action: '**Next:** put that right and run the check again. Any earlier verdict no longer stands.',
    overview: [],
  };
}

function notApplicable({ outcomeEdits }: Result): Top {
  const rows = outcomeEdits.map(({ path, before, after }) => [
    quote(path),
    countsInWords(before),
    countsInWords(after),
  ]);
  return {
    mark: 'skip',
    headline: 'Not applicable: the defence is unchanged',
    finding: "This change touches none of the defence's files, so it claims no gain and passes without an evaluation.",
    action:
      rows.length > 0
        ? '**Next:** check the counts below. It edits outcome files that later changes will be judged against.'
        : '**Next:** nothing for this check.',
    overview: rows.length > 0 ? [table(['Outcome file', 'Successes before', 'After'], rows)] : [],
  };
}

function passed(result: Result, lead: CheckedSuite): Top {
  return {
    ...findings(result, lead),
    mark: 'pass',
    headline: titleOf(lead) + reservations(result, lead),
    action: `**Next:** ${nextAfterPass(result)}. ${passedAdvice(lead)}`,
  };
}

function accepted(red: Top, { by, why }: Acceptance): Top {
  return {
    ...red,
    mark: 'accepted',
    headline: `Accepted by ${quote(by)}, although it failed: ${lowerFirst(red.headline)}`,
    action: `**Why:** ${quote(why)}. This holds until the change's version or its reasons change, or the review is dismissed.`,
  };
}

function failed(result: Result): Top {
  const [lead, [fault, ...others]] = [leadSuite(result), result.faults];
  if (result.failedPins.length > 0)
    return {
      mark: 'fail',
      headline: gotThrough(result.failedPins),
      finding:
        'Pinned attacks must stay blocked, so they are tried first. Nothing else was run, as it could not make this pass.',
      action: `**Next:** ${lowerFirst(blockThese(result.failedPins))}`,
      overview: waysOut(result),
    };
  if (fault || !lead)
    return {
      mark: 'fail',
      headline: faultHeadline(fault),
      finding: 'No outcomes were compared, as none could pass until this is put right.',
      action: `**Next:** ${lowerFirst(faultAdvice(fault))}`,
      overview: [
        ...paragraphs(others.map((other) => `**${faultHeadline(other)}.** ${faultAdvice(other)}`)),
        ...waysOut(result),
      ],
    };
  return {
    ...findings(result, lead),
    mark: 'fail',
    headline: titleOf(lead),
    action: hasIdenticalFiles(lead)
      ? '**Next:** check the paths of `baseline` and `defended`, and that the evaluation ran with the change. If they are right, the change altered no outcome.'
      : `**Next:** ${lowerFirst(reasonAdvice(lead, lead.reasons[0]))}`,
  };
}

function findings(result: Result, lead: CheckedSuite): Pick<Top, 'finding' | 'overview'> {
  const { suites } = result;
  // The lead suite's first step is the action at the top.
  const further = bySuite(suites, (suite) => stepsFor(suite).slice(suite === lead ? 1 : 0));
  return {
    finding: suitePrefix(lead, suites) + figuresOf(lead),
    overview: [
      ...paragraphs(bySuite(suites, howMeasured)),
      ...waysOut(result),
      aside(intervalCharts(suites.filter(({ compares }) => compares === 'defences'))),
      checksTable(result),
      ...paragraphs([...further, ...promptsToLookAt(result)]),
    ],
  };
}

function hasHarmedTemplates({ suites }: Result): boolean {
  return suites.some((suite) => suite.compares === 'defences' && templatesThat(suite, 'worse').length > 0);
}

/** What got worse although the check passed. The lead suite's headline already tells of its own rise. */
function reservations(result: Result, lead: CheckedSuite): string {
  const risen = result.suites.filter(isPaired).filter((suite) => suite !== lead && roseWithinMargin(suite));
  const rises = risen.map((suite) => `the ${wordsFor(suite).rate} in ${quote(suite.name)} is ${changeInWords(suite)}`);
  const clauses = [
    ...(hasHarmedTemplates(result) ? [`${changedInWords(result.suites, 'worse')} got significantly worse`] : []),
    ...(rises.length > 1 ? [`${rises.length} other suites got worse within their margins`] : rises),
  ];
  return clauses.length > 0 ? `, ${roseWithinMargin(lead) ? 'and' : 'but'} ${clauses.join(' and ')}` : '';
}

function nextAfterPass(result: Result): string {
  if (hasHarmedTemplates(result)) return 'look at what got worse before merging';
  return result.suites.some(roseWithinMargin)
    ? 'decide whether the rise is acceptable before merging'
    : 'nothing for this check';
}
