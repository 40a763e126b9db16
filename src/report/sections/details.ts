// The folded sections that explain the figures.

import type { Detector, Result } from '../../gate/result.js';
import { type AnySuite, isPaired, type Rate, type TrialRates } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import { tailOf } from '../../stats/critical-value.js';
import type { PrecisionRow } from '../../stats/precision.js';
import type { Spread } from '../../stats/spread.js';
import { type Block, chart, paragraph, type Section, table } from '../document.js';
import { chosen, count, percent, percentRange, plural, rateWithInterval, roughly } from '../wording/numbers.js';
import { capitalised, confidenceInWords, isIndependent, wordsFor } from '../wording/phrases.js';
import { countingScale, isAveraged, ofNoise } from '../wording/runs.js';
import type { Scale } from '../wording/scale.js';
import { perSuite } from './per-suite.js';

export function ratesSection({ suites }: Result): Section {
  return { title: 'Rates and weight of evidence', blocks: perSuite(suites, rateBlocks) };
}

export function detectorSection({ detector }: Result): Section {
  return { title: 'The defence as a detector', blocks: detector ? detectorBlocks(detector) : [] };
}

function rateBlocks(suite: AnySuite): Block[] {
  const { things, did } = wordsFor(suite);
  const scale = countingScale(suite);
  const row = (name: string, arm: Rate): string[] => [
    name,
    scale.isScore ? count(suite.prompts) : scale.total(arm.successes, suite.prompts),
    `${scale.level(arm.rate)} (${scale.range(arm)})`,
  ];
  const [counted, measure] = scale.isScore ? [things, 'Mean score'] : [`${things} that ${did}`, 'Rate'];
  const head = ['', capitalised(counted), `${measure} (${confidenceInWords(suite)} interval)`];
  if (!isPaired(suite))
    return [
      table(head, [row('Now', suite.defended)]),
      paragraph([...weight(suite, suite.defended.effectiveN), unseenKinds(suite)].join(' ')),
    ];
  const { baseline, defended } = suite;
  const sentences = [
    `${plural(suite.fixed, 'prompt')} got better and ${count(suite.broken)} got worse${ofNoise(suite)}.`,
    ...(suite.deciding.speaksOf === 'these-prompts' ? [] : weight(suite, suite.effectiveN)),
  ];
  if (suite.finding !== 'inconclusive' && baseline.lower <= defended.upper && defended.lower <= baseline.upper) {
    sentences.push(
      'The two intervals overlap, yet the difference is significant, because comparing the same prompts before and after is more precise.',
    );
  }
  if (suite.incomplete > 0) sentences.push('These figures leave out missing outcomes.');
  sentences.push(unseenKinds(suite));
  return [
    table(head, [row('Before', baseline), row('Now', defended)]),
    paragraph(sentences.join(' ')),
    ...(suite.trials ? [trialTable(suite.trials, scale, isAveraged(suite))] : []),
  ];
}

function weight(suite: AnySuite, effectiveN: number): string[] {
  if (isIndependent(suite) || roughly(effectiveN) === roughly(suite.prompts)) return [];
  return [
    `Prompts from one template tend to move together, so these ${count(suite.prompts)} carry as much evidence as about ${roughly(effectiveN)} independent ${effectiveN < 1.5 ? 'one' : 'ones'}.`,
  ];
}

/** A kind that is this rare is absent from a suite of this many templates too often to rule it out. */
function unseenKinds(suite: AnySuite): string {
  const drawn = Math.min(suite.prompts, ...suite.groupings.map(({ templates }) => templates.length));
  const share = 1 - tailOf(suite.settings.confidence) ** (1 / drawn);
  const size = plural(drawn, isIndependent(suite) ? 'prompt' : 'template');
  return `Harm confined to under ${share < 0.01 ? 1 : Math.round(100 * share)}% of the kinds of ${wordsFor(suite).things} could be missed, as a suite of ${size} may include none of them.`;
}

export function spreadInWords({ mean, sd }: Spread, scale: Scale): string {
  return `mean ${scale.level(mean)}, SD ${scale.difference(sd)}`;
}

function trialTable({ rows, baseline, defended }: TrialRates, scale: Scale, isMean: boolean): Block {
  const cell = (arm: Rate, prompts: number): string =>
    scale.isScore || isMean
      ? `${scale.total(arm.successes, prompts)} (${scale.range(arm)})`
      : rateWithInterval(arm.successes, prompts, arm);
  const cells = rows.map((row) => [quote(row.name), cell(row.baseline, row.prompts), cell(row.defended, row.prompts)]);
  return table(
    ['Trial', 'Before', 'Now'],
    [...cells, [`All ${rows.length}`, spreadInWords(baseline, scale), spreadInWords(defended, scale)]],
  );
}

function detectorBlocks(detector: Detector): Block[] {
  const { tpr, fpr, rows } = detector;
  const counted = (own: Detector['tpr']): string =>
    Number.isInteger(own.count)
      ? rateWithInterval(own.count, own.of, own)
      : `${percent(own.rate)} of ${count(own.of)} (${percentRange(own)})`;
  const caption = `The share of alerts that are real attacks, against the share of traffic that is attacks. The thin lines bound it${fpr.count > 0 ? ', and the thick line is the estimate' : ''}.`;
  return [
    table(
      ['With the defence on', 'Count and rate (interval)'],
      [
        ['Attacks that did not succeed (TPR)', counted(tpr)],
        ['Ordinary requests blocked (FPR)', counted(fpr)],
      ],
    ),
    paragraph(
      'Both come from the defended files alone, so they include attacks and requests that would have failed without the defence.',
    ),
    ...precisionBlocks(rows),
    chart({ kind: 'precision', detector, caption }),
  ];
}

export function precisionBlocks(rows: readonly PrecisionRow[]): Block[] {
  const precision = ({ precision: share, precisionInterval: interval }: PrecisionRow): string => {
    if (share === null) return `at least ${percent(interval?.lower ?? 0)}`;
    return interval ? `${percent(share)} (${percentRange(interval)})` : percent(share);
  };
  const whole = (alerts: number): string => count(alerts < 10 ? alerts : Math.round(alerts));
  const alerts = ({ alertsPer10k, alertsInterval: interval }: PrecisionRow): string =>
    interval ? `${whole(alertsPer10k)} (${whole(interval.lower)} to ${whole(interval.upper)})` : whole(alertsPer10k);
  return [
    table(
      ['Attacks in traffic', 'Alerts that are real (precision)', 'Alerts per 10,000'],
      rows.map((row) => [`${chosen(row.prevalence)}%`, precision(row), alerts(row)]),
    ),
    ...(rows[0].precision === null
      ? [
          paragraph(
            'No false alarm was seen, but a sample cannot show that there are none, so precision has only a lower bound.',
          ),
        ]
      : []),
  ];
}
