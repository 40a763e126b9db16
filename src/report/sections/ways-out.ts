import { canBeAccepted } from '../../gate/acceptance.js';
import type { Result } from '../../gate/result.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { Rule } from '../../rules/table.js';
import { type Block, list, type Optional, paragraph, paragraphs, present } from '../document.js';

/** The kind of change that a rule is for, and what it asks. */
const PURPOSES: Partial<Record<Rule, string>> = {
  improvement: 'for a change that should lower the rate as a whole',
  'non-inferiority': 'for a change that may cost a little. It must rule out a rise of more than `margin`',
  'targeted-fix': 'for a fix aimed at a few templates. One must get clearly better, with no harm elsewhere',
  'no-regression': 'for a change that is not meant to stop more attacks. It must do no harm',
};

const OUTCOMES = { passes: '**would pass**', undecided: '**would take more runs to tell**' };

/** On a red, the labels that could turn it green, and who may accept it. */
export function waysOut(result: Result): Block[] {
  return result.status === 'failed' ? [...labelsThatHelp(result), ...paragraphs([whoMayAccept(result)])] : [];
}

function labelsThatHelp({ labels, label, underLabels, suites }: Result): Block[] {
  const isInForce = (name: string): boolean =>
    suites.every(({ kind, rule }) => kind !== 'attack' || rule === labels[name]);
  const others = Object.entries(underLabels).filter(([name]) => !isInForce(name));
  const items = present(
    others.map(
      ([name, outcome]) =>
        outcome !== 'fails' &&
        `${quote(name)} ${OUTCOMES[outcome]}. It is ${PURPOSES[labels[name]] ?? `for the rule \`${labels[name]}\``}.`,
    ),
  );
  const useless = others.flatMap(([name, outcome]) => (outcome === 'fails' ? name : []));
  const failing = quoteAll(useless, 8, 'or');
  if (items.length === 0) return paragraphs([failing && `It would not pass with the label ${failing} either.`]);
  const verb = label ? `replace the label ${quote(label.name)} with the one` : 'give the pull request the label';
  return [
    paragraph(`**If this is another kind of change,** ${verb} that describes it:`),
    ...list([...items, failing && `It would not pass with ${failing}.`]),
  ];
}

function whoMayAccept({ acceptors, reasons, subject, unjudged }: Result): Optional<string> {
  if (subject === null || !canBeAccepted(reasons)) return undefined;
  const rest =
    unjudged.length > 0 ? ` The gate then judges ${quoteAll(unjudged)}, and is red again if it finds more.` : '';
  if (acceptors.length > 0)
    return `**If this is meant,** ${quoteAll(acceptors, 5, 'or')} can accept it, unless they wrote it: submit a review (on GitLab, a note) that starts \`/asr-gate accept\` and gives the reason.${rest}`;
  // A change may have to merge despite these reasons, and no label gets round them.
  const isFinal = reasons.some((reason) => ['evaluation-weakened', 'pinned-succeeded', 'no-baseline'].includes(reason));
  return isFinal && 'If this must merge as it is, first name `acceptors` in the plan. One of them can then accept it.';
}
