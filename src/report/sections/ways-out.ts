import type { CheckedSuite, Result } from '../../gate/result.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { Reason } from '../../rules/check.js';
import type { Rule } from '../../rules/table.js';
import { type Block, list, paragraph } from '../document.js';

/** The kind of change that a rule is for, and what it asks. */
const PURPOSES: Partial<Record<Rule, string>> = {
  improvement: 'for a change that should lower the rate as a whole',
  'non-inferiority': 'for a change that may cost a little. It must rule out a rise of more than `margin`',
  'targeted-fix': 'for a fix aimed at a few templates. One must get clearly better, with no harm elsewhere',
  'no-regression': 'for a change that is not meant to stop more attacks. It must do no harm',
};

/** The reasons that come from the choice of rule. Another rule may not give them. */
const OF_THE_RULE: Reason[] = [
  'includes-zero',
  'below-min-reduction',
  'margin-not-cleared',
  'no-template-improved',
  'too-few-templates',
  'missing-outcomes',
];

/** On a red, the plan's labels, and whether one could turn it green. */
export function waysOut({ labels, label, suites }: Result): Block[] {
  const failed = suites.filter((suite) => !suite.passed);
  const isInForce = (rule: Rule): boolean => failed.every((suite) => suite.kind === 'attack' && suite.rule === rule);
  const others = Object.entries(labels).filter(([, rule]) => !isInForce(rule));
  if (others.length === 0) return [];
  if (!failed.some(failsItsRule) || failed.some(failsEveryRule)) {
    const names = quoteAll(others.map(([name]) => name));
    return [
      paragraph(
        `The plan's ${others.length > 1 ? 'labels' : 'label'} ${names} would only choose another rule for the attacks, which does not mend this.`,
      ),
    ];
  }
  const verb = label ? `replace the label ${quote(label.name)} with the one` : 'give the pull request the label';
  return [
    paragraph(`**If this is another kind of change,** ${verb} that describes it:`),
    ...list(
      others.map(
        ([name, rule]) => `${quote(name)} (rule \`${rule}\`)${PURPOSES[rule] ? ` is ${PURPOSES[rule]}` : ''}.`,
      ),
    ),
  ];
}

function failsItsRule({ reasons }: CheckedSuite): boolean {
  return reasons.some((reason) => OF_THE_RULE.includes(reason));
}

/** A label chooses the rule of attack suites only, and no rule accepts harm or unsound evidence. */
function failsEveryRule({ kind, reasons, faults }: CheckedSuite): boolean {
  return kind !== 'attack' || reasons.includes('worse') || faults.length > 0;
}
