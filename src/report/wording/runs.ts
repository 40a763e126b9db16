// What the reports say of a suite that was run several times.

import type { AnySuite, SuiteResult } from '../../measure/suite-result.js';
import { present } from '../document.js';
import { count, plural } from './numbers.js';
import { wordsFor } from './phrases.js';
import { type Scale, scaleOf } from './scale.js';
import type { Wording } from './wording.js';

/** Whether either arm's figures are means over runs. */
export function isAveraged({ runs: { counted } }: AnySuite): boolean {
  return counted.baseline > 1 || counted.defended > 1;
}

/** The suite's scale, for its totals. */
export function countingScale(suite: AnySuite): Scale {
  return scaleOf(suite.settings, isAveraged(suite));
}

export const UNDECIDED: Wording = {
  headline: ({ runs }) => `Not decided after ${plural(runs.defended, 'run')}`,
  advice: ({ runs }) =>
    `Run \`asr-gate evaluate\` again, or all the jobs of the workflow. It keeps the outcomes so far, and ${runs.wanted > runs.defended ? `makes ${plural(runs.wanted - runs.defended, 'more run')} of the suite` : 'tries the pinned attacks again'}.`,
};

/** Ends a sentence that counts the prompts that changed. Empty if noise changes none. */
export function noiseClause({ noiseFlips }: SuiteResult): string {
  const flips = Math.round(noiseFlips ?? 0);
  return flips === 0 ? '' : `; noise alone flips about ${count(flips)} between any two runs`;
}

/** The next step when the runs ended without ruling out the margin. */
export function afterLastRun(suite: SuiteResult): string {
  const { baseline, defended, most, counted } = suite.runs;
  const look = `Look into the ${wordsFor(suite).things} that got worse.`;
  if (defended > 1 && counted.defended === 1)
    return `${look} The ${count(defended)} runs gave the same outcomes, so they count as one. If the evaluation caches replies, turn that off; if not, add prompts.`;
  const ways = present([
    'add prompts',
    baseline < defended && `run the baseline more than ${baseline === 1 ? 'once' : `${count(baseline)} times`}`,
    defended >= most && `raise \`max-runs\` from ${count(most)}`,
  ]);
  return `${look} If they are noise, ${ways.join(', or ')}.`;
}

/** For the method: the runs behind the figures. Nothing if each arm has one. */
export function runsInWords({ runs: { baseline, defended, most, counted }, rule }: AnySuite): string[] {
  if (baseline <= 1 && defended <= 1) return [];
  const before = baseline > 0 ? `${plural(counted.baseline, 'run')} before and ` : '';
  const leftOut = baseline + defended - counted.baseline - counted.defended;
  const why = `copies of another run${rule === 'improvement' ? ", or not the base commit's own" : ''}`;
  const others = leftOut > 0 ? ` Left out as ${why}: ${plural(leftOut, 'run')}.` : '';
  return [
    `Each prompt's outcome is its mean over ${before}${plural(counted.defended, 'run')} now (\`max-runs\` is ${count(most)}).${others}`,
  ];
}
