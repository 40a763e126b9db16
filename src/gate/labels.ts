import { RULE_NAMES, type Rule } from '../rules/table.js';
import type { PlannedSuite } from '../settings/plan.js';
import type { Result } from './result.js';

/** The rule that a pull request's labels choose. Where they disagree, the strictest counts. GitHub ignores their case. */
export function chooseLabel(planned: Readonly<Record<string, Rule>>, present: readonly string[]): Result['label'] {
  const matching = Object.entries(planned)
    .filter(([name]) => present.some((label) => label.toLowerCase() === name.toLowerCase()))
    .sort(([, a], [, b]) => RULE_NAMES.indexOf(a) - RULE_NAMES.indexOf(b));
  if (matching.length === 0) return null;
  const [[name, rule]] = matching;
  return { name, rule, overruled: matching.filter(([, other]) => other !== rule).map(([other]) => other) };
}

/** A label chooses the rule for attacks. A benign suite keeps its own. */
export function underLabel({ name, settings }: PlannedSuite, label: Result['label']): PlannedSuite {
  return { name, settings: label && settings.kind === 'attack' ? { ...settings, require: label.rule } : settings };
}
