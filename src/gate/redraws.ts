// A pull request that fails by chance could sample the same defence until it passes. Each earlier sample that failed
// halves α, so that all the tries together pass a useless change at most twice as often as one does.

import type { ArmColumns } from '../data/arm-columns.js';
import type { SuiteResult } from '../measure/suite-result.js';
import { shortHash } from '../model/short-hash.js';
import type { Version } from '../model/version.js';
import type { Rule } from '../rules/table.js';
import type { CheckedSuite } from './result.js';

const STRICTEST = 0.9999;

/** Marks a sample that stopped early for lack of a gain. Under another rule it is completed, which is no new draw. */
const FUTILE = '-';

export function confidenceAfter(fails: number, confidence: number): number {
  return Math.max(confidence, Math.min(STRICTEST, Number((1 - (1 - confidence) / 2 ** fails).toFixed(10))));
}

/** Whether a suite failed on its figures, and not because the sample was unfinished or of something else. */
export function isStatisticalFail({ passed, checks }: Pick<SuiteResult, 'passed' | 'checks'>): boolean {
  const isUnfit = ({ name, status }: SuiteResult['checks'][number]): boolean =>
    status === 'failed' && ['evidence', 'planned-size', 'missing-outcomes'].includes(name);
  return !passed && !checks.some(isUnfit);
}

/** `<hash of the suite and version>-<hash of the outcomes>`. The order of the rows and the files' bytes do not change it. */
export function sampleId(version: Version, suite: string, { keyHigh, keyLow, score }: ArmColumns): string {
  let sum = 0;
  for (let row = 0; row < score.length; row++) {
    const outcome = Number.isNaN(score[row]) ? -1 : Math.round(score[row] * 2 ** 20);
    const mixed = Math.imul(keyHigh[row] ^ outcome, keyLow[row] | 1);
    sum = (sum + Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d)) >>> 0;
  }
  return `${shortHash(JSON.stringify([suite, version.defence, version.evaluation]), 8)}-${sum.toString(16)}`;
}

/** What to remember of a suite's sample: nothing, unless it failed on its figures. */
export function failedSampleOf(suite: CheckedSuite): string[] {
  if (suite.sample === null || !isStatisticalFail(suite)) return [];
  return [suite.look?.decision === 'futile' ? suite.sample + FUTILE : suite.sample];
}

/** Those of `failed` that are other samples of what `sample` is of. */
export function otherSamples(failed: Iterable<string>, sample: string, rule: Rule): string[] {
  const subject = sample.slice(0, sample.indexOf('-') + 1);
  const counts = (other: string): boolean => rule === 'improvement' || !other.endsWith(FUTILE);
  return [...failed].filter((other) => other !== sample && other.startsWith(subject) && counts(other));
}
