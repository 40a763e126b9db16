// The charts of a check's intervals.
import { groups } from 'd3-array';
import type { CheckedSuite } from '../../gate/result.js';
import { type AnySuite, type Ceiling, isPaired, type SuiteResult } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import type { Estimate } from '../chart.js';
import { type Block, chart, code, present, sentences } from '../document.js';
import { capitalised, hasInterval, spanInWords, suitePrefix } from '../wording/phrases.js';
import { scaleOf } from '../wording/scale.js';
import { type PictureRow, picture } from './picture.js';

type Compared = CheckedSuite & SuiteResult;

/** The intervals that decide: each change against its bar, and each rate against its ceiling. */
export function intervalCharts(suites: readonly CheckedSuite[]): Block[] {
  const changes = suites.filter(isPaired).filter(({ deciding }) => hasInterval(deciding));
  const ceilings = suites.filter(({ ceiling }) => ceiling);
  // Only suites on one scale can share an axis.
  const rangeOf = ({ settings }: AnySuite): string | undefined => settings.scoreRange;
  return [
    ...groups(changes, rangeOf).map(([scoreRange, drawn]) => changeChart(drawn, suites, scoreRange)),
    ...groups(ceilings, rangeOf).map(([scoreRange, drawn]) => ceilingChart(drawn, suites, scoreRange)),
  ];
}

function titleOf({ name }: AnySuite, suites: readonly AnySuite[]): string | undefined {
  return suites.length > 1 ? quote(name) : undefined;
}

/** An interval that is drawn under the one that decides. */
function secondOf({ deciding, worstCase, audit }: Compared): (Estimate & { title: string }) | undefined {
  if (worstCase && deciding.worstCase && hasInterval(deciding.worstCase))
    return { ...worstCase, ...deciding.worstCase, title: 'if missing outcomes go badly' };
  return audit && hasInterval(audit.uncorrected) ? { ...audit.uncorrected, title: 'without the audit' } : undefined;
}

function changeChart(drawn: readonly Compared[], suites: readonly AnySuite[], scoreRange?: string): Block {
  const rows = drawn.map((suite) => {
    const { lower, upper, bar } = suite.deciding;
    const second = secondOf(suite);
    const other = second ? `; ${second.title} (dashed), ${spanInWords(suite, second)}` : '';
    const label = `${suitePrefix(suite, suites)}**${spanInWords(suite, suite.deciding)}**${other}`;
    return { label, estimate: suite.reduction.estimate, lower, upper, bar: bar || undefined, second };
  });
  const lines = rows.flatMap(({ second, ...row }, i): PictureRow[] => [
    { ...row, title: titleOf(drawn[i], suites) },
    ...(second ? [{ ...second, bar: row.bar, title: `${second.title}:` }] : []),
  ]);
  const hasBar = rows.some(({ bar }) => bar);
  const isWorseWithin = drawn.some(({ reasons, deciding: { bar, lower } }) => reasons.includes('worse') && lower > bar);
  const harm = hasBar && isWorseWithin && 'Significant harm fails even so.';
  const caption = sentences(
    'The thick line is the interval, and the dot is the measured change.',
    hasBar && 'An interval must stay to the right of its dotted upright, or of zero if it has none.',
    harm,
  );
  const key = present([hasBar && 'The line must stay right of ║.', harm]);
  const inCharacters = code(...picture(lines, ['worse', '0', 'better']), ...key);
  return chart({ kind: 'intervals', scale: 'reduction', scoreRange, rows, caption }, [inCharacters]);
}

function ceilingChart(drawn: readonly AnySuite[], suites: readonly AnySuite[], scoreRange?: string): Block {
  const scale = scaleOf({ scoreRange });
  const rows = drawn.map((suite) => {
    const { rate, lower, upper, maxRate } = suite.ceiling as Ceiling;
    const label = `${suitePrefix(suite, suites)}now **${scale.range({ lower, upper }, [maxRate])}**, against a ceiling of ${scale.chosenLevel(maxRate)}`;
    return { label: capitalised(label), estimate: rate, lower, upper, bar: maxRate };
  });
  // In characters, each line shows the room left under its ceiling.
  const lines = rows.map(({ estimate, lower, upper, bar }, i) => ({
    title: titleOf(drawn[i], suites),
    estimate: bar - estimate,
    lower: bar - upper,
    upper: bar - lower,
  }));
  const caption =
    'The line is the interval with the defence on. To pass, it must lie wholly to the right of its dotted upright.';
  const inCharacters = code(...picture(lines, ['over', 'ceiling', 'under']));
  return chart({ kind: 'intervals', scale: 'rate', scoreRange, rows, caption }, [inCharacters]);
}
