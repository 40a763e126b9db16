// The folded section that says which templates moved.

import type { CheckedSuite, Result } from '../../gate/result.js';
import { type GroupingCounts, isPaired } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import { riseOf, type TemplateRow } from '../chart.js';
import {
  type Block,
  chart,
  type Optional,
  paragraph,
  paragraphs,
  type Section,
  section,
  sentences,
  table,
} from '../document.js';
import { count, plural } from '../wording/numbers.js';
import { capitalised, hasInterval, isIndependent, spanInWords } from '../wording/phrases.js';
import { countingScale, isAveraged } from '../wording/runs.js';
import { templateName, templatePlaces } from '../wording/stand-ins.js';
import { perSuite } from './per-suite.js';

const MOST_TEMPLATES = 5;

export function templatesSection({ suites }: Result): Section[] {
  return section('Templates behind the result', perSuite(suites, suiteBlocks));
}

function suiteBlocks(suite: CheckedSuite): Block[] {
  const { by, groupings } = suite;
  return [
    ...(by
      ? groupingBlocks(suite, by, 'value', 'They were chosen, not sampled, so the result speaks of them only.')
      : []),
    ...paragraphs([robustnessOf(suite)]),
    ...groupings.flatMap((grouping, i) => groupingBlocks(suite, grouping, 'template', crossedInterval(suite, i))),
  ];
}

function robustnessOf(suite: CheckedSuite): Optional<string> {
  if (!isPaired(suite) || isIndependent(suite) || suite.reasons.includes('undecided')) return undefined;
  if (suite.pivotal.length === 0) return "Leaving out any one template would not change the rule's verdict.";
  return `**The verdict hangs on a single template:** leaving out ${suite.pivotal.map(quote).join(' or ')} would change it.`;
}

/** Where the interval that decides was put together from several groupings, that of one of them. */
function crossedInterval(suite: CheckedSuite, grouping: number): Optional<string> {
  if (!isPaired(suite) || suite.groupings.length < 2 || suite.deciding.speaksOf === 'these-prompts') return undefined;
  return hasInterval(suite.groupings[grouping])
    ? `Grouped this way, the change is plausibly ${spanInWords(suite, suite.groupings[grouping])}.`
    : 'Grouped this way, there are too few for an interval.';
}

/** The page shows every template, the worst first. The other formats show the first few of each kind. */
function groupingBlocks(
  suite: CheckedSuite,
  grouping: GroupingCounts<TemplateRow>,
  noun: string,
  note: Optional<string>,
): Block[] {
  const templates = grouping.templates.toSorted(worstFirst);
  const those = `${plural(templates.length, noun)} ${noun === 'template' ? 'by' : 'of'} ${quote(grouping.field)}`;
  const [lead, caption] = isPaired(suite)
    ? [`Of ${those}, ${tallyOf(templates)}.`, 'Those that got worse come first, then those that are highest now.']
    : [`There ${templates.length === 1 ? 'is' : 'are'} ${those}.`, 'The highest come first.'];
  const { scoreRange } = suite.settings;
  const [heading, places] = [capitalised(noun), templatePlaces(suite)];
  return [
    paragraph(sentences(lead, note)),
    chart(
      { kind: 'templates', heading, templates, places, scoreRange, caption, isAveraged: isAveraged(suite) },
      shortTables(suite, templates),
    ),
  ];
}

function shortTables(suite: CheckedSuite, templates: readonly TemplateRow[]): Block[] {
  const scale = countingScale(suite);
  const row = ({ name, baseline, defended, prompts, significant }: TemplateRow): string[] => [
    templateName(name, templatePlaces(suite)),
    (baseline === undefined ? scale.total(defended, prompts) : scale.movement(baseline, defended, prompts)) +
      (significant === 'worse' ? ', **significantly worse**' : ''),
  ];
  const when = isPaired(suite) ? 'Before → now' : 'Now';
  if (templates.length <= MOST_TEMPLATES) return [table(['Name', when], templates.map(row))];
  const remaining = scale.isScore ? 'Highest now' : suite.kind === 'attack' ? 'Still succeeding' : 'Still blocked';
  const lists: [string, TemplateRow[]][] = [
    ['Got worse', templates.filter((template) => riseOf(template) > 0)],
    [remaining, templates.filter((template) => riseOf(template) <= 0 && template.defended > 0)],
    ['Largest gains', templates.filter((template) => riseOf(template) < 0).sort((a, b) => riseOf(a) - riseOf(b))],
  ];
  return lists
    .filter(([, members]) => members.length > 0)
    .map(([title, members]) => {
      const shown = members.length > MOST_TEMPLATES ? `top ${MOST_TEMPLATES} of ` : '';
      return table([`${title} (${shown}${count(members.length)})`, when], members.slice(0, MOST_TEMPLATES).map(row));
    });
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
