// The table of checks: one row a condition for a single suite, and one row a suite for several.
import type { Reason, Result, SuiteResult } from '../gate/result.js';
import { quote } from '../quote.js';
import type { Mark, Table } from './document.js';
import { chosen, count, plural } from './numbers.js';
import { hasInterval, isIndependent, movement, spanInWords } from './phrases.js';
import { headlineOf, reasonHeadline, templatesThat } from './verdict.js';

type Check = [Mark, ...string[]];

export function checksTable({ suites }: Result): Table {
  const [head, checks] =
    suites.length === 1 ? [['Check', 'Result'], conditions(suites[0])] : [['Suite', 'Result'], suites.map(summary)];
  if (!suites.some((suite) => suite.kind === 'benign'))
    checks.push(['skip', 'Ordinary requests', 'not measured: there is no benign suite']);
  return { type: 'table', head, rows: checks.map(([, ...cells]) => cells), marks: checks.map(([mark]) => mark) };
}

function summary(suite: SuiteResult): Check {
  const counts = movement(suite.baseline.successes, suite.defended.successes, suite.prompts);
  return [
    suite.passed ? 'pass' : 'fail',
    quote(suite.name),
    `${headlineOf(suite)}: ${counts}${hasInterval(suite) ? `, ${spanInWords(suite)}` : ''}`,
  ];
}

function conditions(suite: SuiteResult): Check[] {
  const mark = (...reasons: Reason[]): Mark =>
    reasons.some((reason) => suite.reasons.includes(reason)) ? 'fail' : 'pass';
  const { minReduction, margin = 0 } = suite.settings;
  const interval = hasInterval(suite) ? spanInWords(suite) : 'no interval';
  const byInterval = mark('worse', 'too-few-templates', 'includes-zero', 'below-min-reduction', 'margin-not-cleared');
  const noHarm: Check = [
    mark('worse'),
    'No significant harm',
    `${plural(suite.broken, 'prompt')} worse, ${count(suite.fixed)} better`,
  ];
  const byRule: Record<SuiteResult['rule'], Check[]> = {
    improvement: [
      [byInterval, minReduction > 0 ? `Drop above ${chosen(minReduction)} points` : 'Drop beyond chance', interval],
    ],
    'non-inferiority': [[byInterval, `Rise within ${chosen(margin)} points`, interval]],
    'no-regression': [noHarm],
    'targeted-fix': [
      [
        mark('no-template-improved'),
        'A template improved',
        `${count(templatesThat(suite, 'improved').length)} significantly better`,
      ],
      noHarm,
    ],
  };
  const checks: Check[] = [
    ...byRule[suite.rule],
    [mark('below-planned-n', 'no-plan'), 'Sample as planned', sample(suite)],
  ];
  if (suite.incomplete > 0) {
    const tested = byRule[suite.rule].every(([own]) => own === 'pass');
    checks.push([
      tested ? mark('missing-outcomes') : 'skip',
      'Holds despite missing outcomes',
      `${plural(suite.incomplete, 'prompt')} incomplete`,
    ]);
  }
  for (const reason of ['stale-outcomes', 'model-changed'] as const) {
    if (suite.reasons.includes(reason))
      checks.push(['fail', 'Valid evidence', reasonHeadline(suite, reason).toLowerCase()]);
  }
  return checks;
}

function sample(suite: SuiteResult): string {
  const prompts = `${plural(suite.prompts, 'prompt')} (${suite.plannedN === null ? 'none' : count(suite.plannedN)} planned)`;
  const planned = suite.plannedTemplates === null ? '' : ` (${count(suite.plannedTemplates)} planned)`;
  return isIndependent(suite) ? prompts : `${prompts}, ${plural(suite.templates, 'template')}${planned}`;
}
