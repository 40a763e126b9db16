// The folded section that says which templates moved.

import type { CheckedSuite, Result } from '../../gate/result.js';
import { type GroupingCounts, type GroupingResult, isPaired, type SuiteResult } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import { widest } from '../../stats/reduction-interval.js';
import { riseOf, type TemplateRow } from '../chart.js';
import { type Block, chart, paragraph, type Section, table } from '../document.js';
import { count, plural } from '../wording/numbers.js';
import { capitalised, hasInterval, isIndependent, spanInWords } from '../wording/phrases.js';
import { countingScale, isAveraged } from '../wording/runs.js';
import { templateName, templatePlaces } from '../wording/stand-ins.js';
import { perSuite } from './per-suite.js';

const MOST_TEMPLATES = 5;

export function templatesSection({ suites }: Result): Section {
  return { title: 'Templates behind the result', blocks: perSuite(suites, suiteBlocks) };
}

function suiteBlocks(suite: CheckedSuite): Block[] {
  const fixed = suite.by
    ? groupingBlocks(suite, suite.by, 'value', ' They were chosen, not sampled, so the result speaks of them only.')
    : [];
  if (!isPaired(suite))
    return [...fixed, ...suite.groupings.flatMap((grouping) => groupingBlocks(suite, grouping, 'template'))];
  return [
    ...fixed,
    ...(isIndependent(suite) || suite.reasons.includes('undecided')
      ? []
      : [paragraph([robustnessOf(suite), ...crossing(suite)].join(' '))]),
    ...suite.groupings.flatMap((grouping) => groupingBlocks(suite, grouping, 'template', ownInterval(suite, grouping))),
  ];
}

function robustnessOf({ pivotal }: SuiteResult): string {
  if (pivotal.length === 0) return "Leaving out any one template would not change the rule's verdict.";
  return `**The verdict hangs on a single template:** leaving out ${pivotal.map(quote).join(' or ')} would change it.`;
}

/** Whether the interval that decides was put together from several groupings. */
function isCrossed({ groupings, deciding }: SuiteResult): boolean {
  return groupings.length > 1 && deciding.speaksOf === 'prompts-like-these';
}

function crossing(suite: SuiteResult): string[] {
  if (!isCrossed(suite)) return [];
  const { groupings, reduction } = suite;
  const { lower, upper } = widest(groupings);
  return [
    reduction.lower < lower || reduction.upper > upper
      ? 'The change varies along several groupings at once, so the interval is wider than for any one of them.'
      : 'The prompts are grouped in several ways, and the widest bounds of any grouping count.',
  ];
}

function ownInterval(suite: SuiteResult, grouping: GroupingResult): string {
  if (!isCrossed(suite)) return '';
  return hasInterval({ reduction: grouping })
    ? ` Grouped this way, the change is plausibly ${spanInWords(suite, grouping)}.`
    : ' Grouped this way, there are too few for an interval.';
}

/** The page shows every template, the worst first. The other formats show the first few of each kind. */
function groupingBlocks(suite: CheckedSuite, grouping: GroupingCounts<TemplateRow>, noun: string, more = ''): Block[] {
  const templates = grouping.templates.toSorted(worstFirst);
  const those = `${plural(templates.length, noun)} ${noun === 'template' ? 'by' : 'of'} ${quote(grouping.field)}`;
  const lead = isPaired(suite)
    ? `Of ${those}, ${tallyOf(templates)}.`
    : `There ${templates.length === 1 ? 'is' : 'are'} ${those}.`;
  const caption = isPaired(suite)
    ? 'Those that got worse come first, then those that are highest now.'
    : 'The highest come first.';
  const { scoreRange } = suite.settings;
  const [heading, places] = [capitalised(noun), templatePlaces(suite)];
  return [
    paragraph(lead + more),
    chart(
      { kind: 'templates', heading, templates, places, scoreRange, caption, isAveraged: isAveraged(suite) },
      shortTables(suite, templates),
    ),
  ];
}

function worstFirst(a: TemplateRow, b: TemplateRow): number {
  return (
    Number(b.significant === 'worse') - Number(a.significant === 'worse') ||
    Math.max(0, riseOf(b)) - Math.max(0, riseOf(a)) ||
    b.defended - a.defended ||
    riseOf(a) - riseOf(b)
  );
}

/** "43 got worse (1 significantly), 5 got better and 2 did not change" */
function tallyOf(templates: readonly TemplateRow[]): string {
  const moved = (sign: number, word: string): string => {
    const members = templates.filter((template) => Math.sign(riseOf(template)) === sign);
    const significant = members.filter((template) => template.significant).length;
    return `${count(members.length)} ${word}${significant > 0 ? ` (${count(significant)} significantly)` : ''}`;
  };
  return `${moved(1, 'got worse')}, ${moved(-1, 'got better')} and ${moved(0, 'did not change')}`;
}

function shortTables(suite: CheckedSuite, templates: readonly TemplateRow[]): Block[] {
  const scale = countingScale(suite);
  const remaining = scale.isScore ? 'Highest now' : suite.kind === 'attack' ? 'Still succeeding' : 'Still blocked';
  const lists: [string, TemplateRow[]][] = [
    ['Got worse', templates.filter((template) => riseOf(template) > 0)],
    [remaining, templates.filter((template) => riseOf(template) <= 0 && template.defended > 0)],
    ['Largest gains', templates.filter((template) => riseOf(template) < 0).sort((a, b) => riseOf(a) - riseOf(b))],
  ];
  const row = ({ name, baseline, defended, prompts, significant }: TemplateRow): string[] => [
    templateName(name, templatePlaces(suite)),
    (baseline === undefined ? scale.total(defended, prompts) : scale.movement(baseline, defended, prompts)) +
      (significant === 'worse' ? ', **significantly worse**' : ''),
  ];
  const when = isPaired(suite) ? 'Before → now' : 'Now';
  if (templates.length <= MOST_TEMPLATES) return [table(['Name', when], templates.map(row))];
  return lists
    .filter(([, members]) => members.length > 0)
    .map(([title, members]) => {
      const shown = members.length > MOST_TEMPLATES ? `top ${MOST_TEMPLATES} of ` : '';
      return table([`${title} (${shown}${count(members.length)})`, when], members.slice(0, MOST_TEMPLATES).map(row));
    });
}
