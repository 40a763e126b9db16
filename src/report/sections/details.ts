// The folded sections that explain the figures.

import type { Side } from '../../data/experiment.js';
import type { Detector, Result } from '../../gate/result.js';
import { type AnySuite, isPaired, type Rate, type SuiteResult } from '../../measure/suite-result.js';
import { tailOf } from '../../stats/critical-value.js';
import { type Block, chart, paragraph, type Section, section, sentences, table } from '../document.js';
import { count, plural, roughly } from '../wording/numbers.js';
import { capitalised, confidenceInWords, isIndependent, weightInWords, wordsFor } from '../wording/phrases.js';
import { countingScale, noiseClause } from '../wording/runs.js';
import { scaleOf } from '../wording/scale.js';
import { perSuite } from './per-suite.js';
import { precisionBlocks, type TrialRate, trialTable } from './rate-tables.js';

export function ratesSection({ suites }: Result): Section[] {
  return section('Rates and weight of evidence', perSuite(suites, rateBlocks));
}

export function detectorSection({ detector }: Result): Section[] {
  return section('The defence as a detector', detector ? detectorBlocks(detector) : []);
}

function rateBlocks(suite: AnySuite): Block[] {
  const scale = countingScale(suite);
  const row = (name: string, arm: Rate): string[] => [name, scale.withInterval(arm.successes, suite.prompts, arm)];
  const head = ['', `${capitalised(wordsFor(suite).rate)} (${confidenceInWords(suite)} interval)`];
  if (!isPaired(suite))
    return [
      table(head, [row('Now', suite.defended)]),
      paragraph(sentences(weight(suite, suite.defended.effectiveN), unseenKinds(suite))),
    ];
  const { baseline, defended, trials } = suite;
  const blocks = [table(head, [row('Before', baseline), row('Now', defended)]), paragraph(comparison(suite))];
  if (!trials) return blocks;
  const column = (arm: Side): TrialRate[] => trials.rows.map((trial) => ({ ...trial, ...trial[arm] }));
  return [...blocks, trialTable({ Before: column('baseline'), Now: column('defended') }, scale)];
}

function comparison(suite: SuiteResult): string {
  const { baseline, defended } = suite;
  const overlap = baseline.lower <= defended.upper && defended.lower <= baseline.upper;
  return sentences(
    `${plural(suite.fixed, 'prompt')} got better and ${count(suite.broken)} got worse${noiseClause(suite)}.`,
    suite.deciding.speaksOf !== 'these-prompts' && weight(suite, suite.effectiveN),
    overlap &&
      suite.finding !== 'inconclusive' &&
      'The two intervals overlap, yet the difference is significant, because comparing the same prompts before and after is more precise.',
    suite.incomplete > 0 && 'These figures leave out missing outcomes.',
    unseenKinds(suite),
  );
}

function weight(suite: AnySuite, effectiveN: number): string {
  const isFullWeight = isIndependent(suite) || roughly(effectiveN) === roughly(suite.prompts);
  return isFullWeight ? '' : weightInWords(suite.prompts, effectiveN);
}

/** The share is the largest at which a suite of this size could still, by chance, include none of those kinds. */
function unseenKinds(suite: AnySuite): string {
  const drawn = Math.min(suite.prompts, ...suite.groupings.map(({ templates }) => templates.length));
  const share = 1 - tailOf(suite.settings.confidence) ** (1 / drawn);
  const size = plural(drawn, isIndependent(suite) ? 'prompt' : 'template');
  return `With ${size}, this suite could miss harm that affects under ${Math.max(1, Math.round(100 * share))}% of the kinds of ${wordsFor(suite).things}.`;
}

function detectorBlocks(detector: Detector): Block[] {
  const { tpr, fpr, rows } = detector;
  const caption = `The share of alerts that are real attacks, against the share of traffic that is attacks. The thin lines bound it${fpr.count > 0 ? ', and the thick line is the estimate' : ''}.`;
  const counted = (rate: Detector['tpr']): string =>
    scaleOf({}, !Number.isInteger(rate.count)).withInterval(rate.count, rate.of, rate);
  return [
    table(
      ['With the defence on', 'Count and rate (interval)'],
      [
        ['Attacks that did not succeed (TPR)', counted(tpr)],
        ['Ordinary requests blocked (FPR)', counted(fpr)],
      ],
    ),
    paragraph('These counts include what the model would have refused without the defence.'),
    ...precisionBlocks(rows),
    chart({ kind: 'precision', detector, caption }),
  ];
}
