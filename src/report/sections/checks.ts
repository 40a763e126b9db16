// The table of checks: one row a condition for a single suite, and one row a suite for several.

import { type AnySuite, type Ceiling, isPaired, type SuiteResult } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import type { Check, RuleCheckName } from '../../rules/check.js';
import type { Mark, Table } from '../document.js';
import { count, plural } from '../wording/numbers.js';
import { changedInWords, templatesThat } from '../wording/passed.js';
import { barInWords, capitalised, isIndependent, spanInWords, wordsFor } from '../wording/phrases.js';
import { pinsOf } from '../wording/pins.js';
import { countingScale, noiseClause } from '../wording/runs.js';
import { scaleOf } from '../wording/scale.js';
import { headlineOf, reasonHeadline } from '../wording/verdict.js';

type MarkedRow = [Mark, ...string[]];

export function checksTable({ suites, unjudged = [] }: { suites: readonly AnySuite[]; unjudged?: string[] }): Table {
  const [head, checks] =
    suites.length === 1
      ? [['Check', 'Result'], checkRows(suites[0])]
      : [['Suite', 'Result', 'Must show'], suites.map(suiteRow)];
  const skip = (name: string, why: string): void => {
    checks.push(['skip', name, why, ...head.slice(2).fill('')]);
  };
  for (const name of unjudged) skip(quote(name), 'not judged, as more runs could not make this pass');
  if (unjudged.length === 0 && !suites.some((suite) => suite.kind === 'benign'))
    skip('Ordinary requests', 'not measured: there is no benign suite');
  return { type: 'table', head, rows: checks.map(([, ...cells]) => cells), marks: checks.map(([mark]) => mark) };
}

function suiteRow(suite: AnySuite): MarkedRow {
  const scale = countingScale(suite);
  const { defended, prompts, ceiling } = suite;
  const found = isPaired(suite)
    ? [scale.movement(suite.baseline.successes, defended.successes, prompts), spanInWords(suite, suite.deciding)]
    : [scale.total(defended.successes, prompts)];
  if (ceiling) found.push(`${isPaired(suite) ? `the ${wordsFor(suite).rate} now ` : ''}${upperBound(suite, ceiling)}`);
  const missing = suite.deciding?.worstCase ? `; ${withMissing(suite)}` : '';
  const asked = suite.checks.filter(
    ({ name }) => name in RULE_CHECKS || ['max-rate', 'evaluation', 'pinned'].includes(name),
  );
  const bars = asked.map((check) => cellsOf(suite, check)[0].toLowerCase());
  return [
    suite.passed ? 'pass' : 'fail',
    quote(suite.name),
    `${headlineOf(suite)}: ${found.join(', ')}${missing}`,
    `\`${suite.rule}\`${bars.length > 0 ? `: ${bars.join(', ')}` : ''}; ${sample(suite)}`,
  ];
}

const MARKS: Record<Check['status'], Mark> = { passed: 'pass', failed: 'fail', skipped: 'skip' };

function withMissing(suite: SuiteResult): string {
  const { worstCase } = suite.deciding;
  const gaps = suite.incomplete > 0 ? plural(suite.incomplete, 'incomplete prompt') : "the baseline's gaps";
  return `with ${gaps} counted against the change, ${spanInWords(suite, worstCase ?? suite.deciding)}`;
}

function upperBound({ settings }: AnySuite, { upper, maxRate }: Ceiling): string {
  return `plausibly up to ${scaleOf(settings).level(upper, [maxRate])}`;
}

/** Adds why it passed or failed, as counts like "5 worse, 0 better" can seem to contradict the mark beside them. */
function harmInWords(suite: SuiteResult): string {
  const counts = `${plural(suite.broken, 'prompt')} worse, ${count(suite.fixed)} better${noiseClause(suite)}`;
  if (!suite.reasons.includes('worse'))
    return suite.deciding.upper < 0 && !suite.judgedOnRuns
      ? `${counts}; the rise is just short of significant`
      : counts;
  const harmed = changedInWords([suite], 'worse');
  return harmed ? `${counts}; significantly worse in ${harmed}` : counts;
}

/** A check's title, and what was found. */
type Cells = [string, string];

const RULE_CHECKS: Record<RuleCheckName, (suite: SuiteResult) => Cells> = {
  drop: (suite) => [
    suite.deciding.bar ? `Drop above ${barInWords(suite)}` : 'Drop beyond chance',
    spanInWords(suite, suite.deciding),
  ],
  margin: (suite) => [`Rise within ${barInWords(suite)}`, spanInWords(suite, suite.deciding)],
  'no-harm': (suite) => ['No significant harm', harmInWords(suite)],
  'template-improved': (suite) => [
    'A template improved',
    `${count(templatesThat(suite, 'improved').length)} significantly better`,
  ],
};

const GATE_CHECKS: Record<Exclude<Check['name'], RuleCheckName>, (suite: AnySuite, check: Check) => Cells> = {
  'max-rate': (suite) => {
    const ceiling = suite.ceiling as Ceiling;
    const title = `${wordsFor(suite).rate} under ${scaleOf(suite.settings).chosenLevel(ceiling.maxRate)}`;
    return [capitalised(title), upperBound(suite, ceiling)];
  },
  'enough-runs': ({ runs }) => [
    'Enough runs to decide',
    runs.wanted > runs.defended
      ? `${count(runs.defended)} made, and it is judged again after ${count(runs.wanted)}`
      : 'the pinned attacks need more trials',
  ],
  evaluation: (suite) => [
    'Finds no less than before',
    suite.deciding ? spanInWords(suite as SuiteResult, suite.deciding) : 'no prompts in common',
  ],
  pinned: (suite) => {
    const { prompts, failed } = pinsOf(suite);
    return ['Pinned attacks stay blocked', `${count(prompts - failed.length)} of ${count(prompts)}`];
  },
  best: () => ['No alarm', 'the default branch is worse than its best'],
  'pin-fixed': (suite) => ['A pinned attack is fixed', `${count(pinsOf(suite).fixed)} got through before`],
  'planned-size': (suite) => ['Sample as planned', sample(suite)],
  'missing-outcomes': (suite) => ['Holds despite missing outcomes', withMissing(suite as SuiteResult)],
  evidence: (suite, { reasons }) => ['Valid evidence', reasonHeadline(suite, reasons[0]).toLowerCase()],
};

function cellsOf(suite: AnySuite, check: Check): Cells {
  // Only a suite with a baseline has the checks of a rule.
  return { ...RULE_CHECKS, ...GATE_CHECKS }[check.name](suite as SuiteResult, check);
}

function checkRows(suite: AnySuite): MarkedRow[] {
  return suite.checks.map((check) => [MARKS[check.status], ...cellsOf(suite, check)]);
}

function sample(suite: AnySuite): string {
  const { look, copies, plannedN, plannedTemplates } = suite;
  const scored = plural(suite.prompts - copies, copies > 0 ? 'different prompt' : 'prompt');
  if (look && look.number < look.of) return `look ${look.number} of ${look.of}: ${scored}, as planned`;
  const prompts = `${scored} (${plannedN === null ? 'none' : count(plannedN)} planned)`;
  const planned = plannedTemplates === null ? '' : ` (${count(plannedTemplates)} planned)`;
  return isIndependent(suite) ? prompts : `${prompts}, ${plural(suite.templates, 'template')}${planned}`;
}
