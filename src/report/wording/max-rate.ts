// The words for a rate that is not shown to be under `max-rate`.

import type { AnySuite, Ceiling } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import { fewestTemplates } from '../../stats/critical-value.js';
import { sentences } from '../document.js';
import { offerOfBy, runMissingAgain } from './next-steps.js';
import { count } from './numbers.js';
import { isIndependent, repliesAdvice, wordsFor } from './phrases.js';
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
    const advice = `${action} ${units}. Even if ${best}, it would take ${size} to show that the ${rate} is under ${limit}.`;
    return sentences(advice, sizeAtThisRate(suite, ceiling), offerForFewKinds(suite, needs.field));
  }
  if (suite.incomplete > 0 && suite.defended.upper < maxRate) return runMissingAgain(suite);
  if (suite.defended.rate >= maxRate) return `${improve}: the ${rate} must come down to well under ${limit}.`;
  const advice = `${improve}, or add ${units}. The ${rate} seen is under ${limit}, but too near it for a sample of this size.`;
  return sentences(advice, sizeAtThisRate(suite, ceiling), repliesAdvice(suite));
}

function sizeAtThisRate({ prompts, defended, settings }: AnySuite, { needsAtRate }: Ceiling): string {
  if (!needsAtRate || needsAtRate.prompts <= prompts || defended.rate === 0) return '';
  return `At the ${scaleOf(settings).noun} seen here, it takes ${roughSize(needsAtRate)}.`;
}

/** A grouping with very few values was probably chosen and not sampled, which is what `by` is for. */
function offerForFewKinds(suite: AnySuite, field: string | null): string {
  const grouping = suite.groupings.find((own) => own.field === field);
  if (!grouping || suite.by || grouping.templates.length >= fewestTemplates(suite.settings.confidence)) return '';
  return offerOfBy(grouping.field, suite);
}
