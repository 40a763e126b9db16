// A pull request that fails by chance could take samples until one passes. Where `evaluate` can measure more, a gain that
// follows a failed attempt is confirmed. Elsewhere each earlier sample of the same defence that failed halves α, so that
// all the tries together pass a useless change at most twice as often as one does.

import type { ArmColumns } from '../data/arm-columns.js';
import type { SuiteResult } from '../measure/suite-result.js';
import { shortHash } from '../model/short-hash.js';
import type { Version } from '../model/version.js';
import type { CheckedSuite } from './result.js';

const STRICTEST = 0.9999;

/** A sample's id starts with this many digits for its suite, and goes on to this many for its version. */
const [OF_SUITE, OF_VERSION] = [4, 12];

export function confidenceAfter(fails: number, confidence: number): number {
  return Math.max(confidence, Math.min(STRICTEST, Number((1 - (1 - confidence) / 2 ** fails).toFixed(10))));
}

/** Whether a suite failed on its figures, and not because the sample was unfinished or of something else. */
export function isStatisticalFail({ passed, checks }: Pick<SuiteResult, 'passed' | 'checks'>): boolean {
  const isUnfit = ({ name, status }: SuiteResult['checks'][number]): boolean =>
    status === 'failed' && ['evidence', 'planned-size', 'missing-outcomes', 'enough-runs'].includes(name);
  return !passed && !checks.some(isUnfit);
}

/** Filling gaps and adding runs leave a sample's id as it is, and so do the order of a file's rows and its bytes. */
export function sampleId(
  { method, defence, evaluation }: Version,
  suite: string,
  { rounds, columns }: { rounds?: { session: string }[]; columns: ArmColumns },
): string {
  const subject = shortHash(suite + method, OF_SUITE) + shortHash(defence + evaluation, OF_VERSION - OF_SUITE);
  if (rounds) return `${subject}-${shortHash(rounds[0].session, 8)}`;
  const { keyHigh, keyLow, score } = columns;
  let sum = 0;
  for (let row = 0; row < score.length; row++) {
    const outcome = Number.isNaN(score[row]) ? -1 : Math.round(score[row] * 2 ** 20);
    const mixed = Math.imul(keyHigh[row] ^ outcome, keyLow[row] | 1);
    sum = (sum + Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d)) >>> 0;
  }
  return `${subject}-${sum.toString(16)}`;
}

/** What to remember of a suite's sample: nothing, unless it failed on its figures. */
export function failedSampleOf(suite: CheckedSuite): string[] {
  return suite.sample !== null && isStatisticalFail(suite) ? [suite.sample] : [];
}

/** How many of `failed` are other samples of the same version as `sample`, or of the same suite. */
export function countOthers(failed: readonly string[], sample: string, of: 'version' | 'suite'): number {
  const subject = sample.slice(0, of === 'suite' ? OF_SUITE : OF_VERSION);
  return new Set(failed.filter((other) => other !== sample && other.startsWith(subject))).size;
}
