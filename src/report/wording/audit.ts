// What an audit of the judge adds to a suite's report.

import type { AuditResult, JudgeErrors } from '../../gate/audit/result.js';
import type { SuiteResult } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import { count, plural } from './numbers.js';
import { changeInWords, hasInterval, rangeInWords, wordsFor } from './phrases.js';

/** How the judge fared in the audit, and what the result would be on its word alone. */
export function auditInWords(
  suite: SuiteResult,
  { path, prompts, uncorrected, baseline, defended }: AuditResult,
): string {
  const wrong = ({ missed, overcalled }: JudgeErrors): string =>
    `${count(missed + overcalled)}${missed > 0 ? ` (missing ${count(missed)} that succeeded)` : ''}`;
  const judged = hasInterval(uncorrected) ? `, plausibly ${rangeInWords(suite, uncorrected)}` : '';
  return `**The audit** ${quote(path)} checks the judge on ${plural(prompts, 'prompt')}. The judge was wrong on ${wrong(baseline)} before the change, and on ${wrong(defended)} with it. Without the audit, the ${wordsFor(suite).rate} would be ${changeInWords({ ...suite, reduction: uncorrected })}${judged}.`;
}
