// The words for a rate that is not shown to be under `max-rate`.

import type { AnySuite, Ceiling } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import { fewestTemplates } from '../../stats/critical-value.js';
import { offerOfBy, runMissingAgain } from './next-steps.js';
import { count } from './numbers.js';
import { isIndependent, ofEmptyReplies, wordsFor } from './phrases.js';
import { roughSize } from './sample-advice.js';
import { scaleOf } from './scale.js';
import type { Wording } from './wording.js';

export const ABOVE_MAX_RATE: Wording = {
  headline: (suite) => {
    const { maxRate, lower } = suite.ceiling as Ceiling;
    const isOver = Math.min(lower, suite.defended.lower) > maxRate;
    return `The ${wordsFor(suite).rate} is ${isOver ? 'over' : 'not shown to be under'} ${scaleOf(suite.settings).chosenLevel(maxRate)}`;
  },
  advice: (suite) => adviceFor(suite, suite.ceiling as Ceiling),
};

function adviceFor(suite: AnySuite, ceiling: Ceiling): string {
  const { maxRate, needs } = ceiling;
  const { chosenLevel, isScore } = scaleOf(suite.settings);
  const { rate, things, did } = wordsFor(suite);
  const limit = chosenLevel(maxRate);
  const improve = suite.kind === 'benign' ? 'Make the defence less strict' : 'Strengthen the defence';
  const units = isIndependent(suite) ? 'prompts' : 'templates';
  if (needs) {
    const action = suite.defended.rate >= maxRate / 2 ? `${improve}, and add` : 'Add';
    const best = isScore ? 'every score were the best' : `no ${things} ${did}`;
    const size = `${count(needs.templates)} ${needs.field ? `templates (values of ${quote(needs.field)})` : 'prompts'}`;
    return `${action} ${units}. Even if ${best}, it would take ${size} to show that the ${rate} is under ${limit}.${sizeAtThisRate(suite, ceiling)}${ofFewKinds(suite, needs.field)}`;
  }
  if (suite.incomplete > 0 && suite.defended.upper < maxRate) return runMissingAgain(suite);
  return suite.defended.rate >= maxRate
    ? `${improve}: the ${rate} must come down to well under ${limit}.`
    : `${improve}, or add ${units}. The ${rate} seen is under ${limit}, but too near it for a sample of this size.${sizeAtThisRate(suite, ceiling)}${ofEmptyReplies(suite)}`;
}

/** A sentence to add, after a space, or nothing. */
function sizeAtThisRate({ prompts, defended, settings }: AnySuite, { needsAtRate }: Ceiling): string {
  if (!needsAtRate || needsAtRate.prompts <= prompts || defended.rate === 0) return '';
  return ` At the ${scaleOf(settings).isScore ? 'mean' : 'rate'} seen here, it takes ${roughSize(needsAtRate)}.`;
}

/** The offer of `by`, after a space, for a grouping with so few values that they were probably chosen; or nothing. */
function ofFewKinds(suite: AnySuite, field: string | null): string {
  const grouping = suite.groupings.find((own) => own.field === field);
  if (!grouping || suite.by || grouping.templates.length >= fewestTemplates(suite.settings.confidence)) return '';
  return ` ${offerOfBy(grouping.field, suite)}`;
}
