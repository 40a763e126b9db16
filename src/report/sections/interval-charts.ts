// The charts of a check's intervals.
import type { CheckedSuite } from '../../gate/result.js';
import { type AnySuite, type Ceiling, isPaired, type SuiteResult } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import type { Estimate } from '../chart.js';
import { type Block, chart } from '../document.js';
import {
  capitalised,
  confidenceInWords,
  hasInterval,
  isIndependent,
  spanInWords,
  suitePrefix,
} from '../wording/phrases.js';
import { scaleOf } from '../wording/scale.js';
import { type PictureRow, picture } from './picture.js';

type Compared = CheckedSuite & SuiteResult;

/** The intervals that decide: each change against its bar, and each rate against its ceiling. */
export function intervalCharts(suites: readonly CheckedSuite[]): Block[] {
  const changes = suites.filter(isPaired).filter(({ deciding }) => hasInterval({ reduction: deciding }));
  const ceilings = suites.filter(({ ceiling }) => ceiling);
  return [
    ...byScale(changes).map((own) => changeChart(own, suites)),
    ...byScale(ceilings).map((own) => ceilingChart(own, suites)),
  ];
}

/** Only suites on one scale can share an axis. */
function byScale<S extends AnySuite>(suites: readonly S[]): S[][] {
  const ranges = new Set(suites.map(({ settings }) => settings.scoreRange));
  return [...ranges].map((range) => suites.filter(({ settings }) => settings.scoreRange === range));
}

function titleOf({ name }: AnySuite, suites: readonly AnySuite[]): string | undefined {
  return suites.length > 1 ? quote(name) : undefined;
}

/** An interval that is drawn under the one that decides. */
interface Second extends Estimate {
  title: string;
  legend: string;
}

function secondOf({ deciding, worstCase, audit }: Compared): Second | undefined {
  if (worstCase && deciding.worstCase && hasInterval({ reduction: deciding.worstCase })) {
    const legend = 'counts every missing outcome against the change, and must pass too';
    return { ...worstCase, ...deciding.worstCase, title: 'if missing outcomes go badly', legend };
  }
  if (!audit || !hasInterval({ reduction: audit.uncorrected })) return undefined;
  return {
    ...audit.uncorrected,
    title: 'without the audit',
    legend: 'takes the judge at its word, and decides nothing',
  };
}

function changeChart(drawn: readonly Compared[], suites: readonly AnySuite[]): Block {
  const rows = drawn.map((suite) => {
    const { lower, upper, bar } = suite.deciding;
    const second = secondOf(suite);
    const other = second ? `; ${second.title}, ${spanInWords(suite, second)}` : '';
    const label = `${suitePrefix(suite, suites)}**${spanInWords(suite, suite.deciding)}**${other}`;
    return { label, estimate: suite.reduction.estimate, lower, upper, bar: bar || undefined, second };
  });
  const lines = rows.flatMap(({ second, ...row }, i): PictureRow[] => [
    { ...row, title: titleOf(drawn[i], suites) },
    ...(second ? [{ ...second, bar: row.bar, title: `${second.title}:` }] : []),
  ]);
  const hasBar = rows.some(({ bar }) => bar);
  const isWorseWithin = drawn.some(({ reasons, deciding: { bar, lower } }) => reasons.includes('worse') && lower > bar);
  const harm = hasBar && isWorseWithin ? ['Significant harm fails even so.'] : [];
  const caption = [
    'The thick line is the interval, and the dot is the measured change.',
    ...new Set(rows.flatMap(({ second }) => (second ? [`The dashed line ${second.legend}.`] : []))),
    ...(hasBar
      ? [
          `An interval must stay to the right of its dotted upright${rows.every(({ bar }) => bar) ? '' : ', or of zero if it has none'}.`,
        ]
      : []),
    ...harm,
  ].join(' ');
  const key = [...(hasBar ? ['The line must stay right of ║.'] : []), ...harm];
  const { scoreRange } = drawn[0].settings;
  return chart({ kind: 'intervals', scale: 'reduction', scoreRange, rows, caption }, [
    { type: 'code', lines: [...picture(lines, ['worse', '0', 'better']), ...key] },
  ]);
}

function ceilingChart(drawn: readonly AnySuite[], suites: readonly AnySuite[]): Block {
  const scale = scaleOf(drawn[0].settings);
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
  const { scoreRange } = drawn[0].settings;
  return chart({ kind: 'intervals', scale: 'rate', scoreRange, rows, caption }, [
    { type: 'code', lines: picture(lines, ['over', 'ceiling', 'under']) },
  ]);
}

export function distributionChart(suite: SuiteResult): Block[] {
  const {
    resampling: { histogram },
    deciding: interval,
    settings: { scoreRange },
  } = suite;
  if (!hasInterval(suite) || interval.speaksOf === 'these-prompts') return [];
  const caption = `How much the change varies when the ${isIndependent(suite) ? 'prompts' : 'templates'} are resampled. The line under the bars is the interval, which is at least as wide as their middle ${confidenceInWords(suite)}.`;
  return [chart({ kind: 'histogram', scale: 'reduction', scoreRange, histogram, interval, caption })];
}
