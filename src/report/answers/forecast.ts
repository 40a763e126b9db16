// What `init` says of a suite after running the unchanged system twice.

import type { Forecast } from '../../gate/forecast.js';
import type { GateSettings } from '../../settings/gate.js';
import { fewestTemplates } from '../../stats/critical-value.js';
import { TARGET_POWER } from '../../stats/sample-size.js';
import { type Block, list, paragraph, paragraphs } from '../document.js';
import { chanceInWords, chosen, count, plural, roughly } from '../wording/numbers.js';
import { wordsFor } from '../wording/phrases.js';
import { scaleOf } from '../wording/scale.js';

/** An unchanged system that passes less often than this will annoy a team. */
const USUALLY = 0.9;

export function forecastBlocks(forecast: Forecast, settings: GateSettings): Block[] {
  const { prompts, rate, flips, refactor, gain } = forecast;
  const { things, rate: measure } = wordsFor({ kind: settings.kind, settings });
  const { level, difference } = scaleOf(settings);
  const noise =
    flips === 0
      ? 'Both runs gave the same outcomes. If the evaluation caches replies, turn that off and measure again.'
      : `${count(flips)} of the ${count(prompts)} ${things} ended differently in the two runs. That is the noise that a change must stand out from.`;
  const costs = [
    `A change that does no harm costs about ${roughly(refactor.calls)} model calls under \`no-regression\`, and at most ${count(refactor.mostCalls)}. It passes ${chanceInWords(refactor.chance)} of the time.`,
    gain && `A change that claims a gain costs ${plural(gain.calls, 'model call')}.`,
    typeof gain?.smallest === 'number' &&
      `The smallest gain that passes ${chosen(TARGET_POWER)}% of the time is about ${difference(gain.smallest)}, from ${level(rate)} to ${level(rate - gain.smallest)}${gain.templatesHit === null ? '' : ', spread over the templates'}. A perfect defence passes ${chanceInWords(gain.perfect)} of the time.`,
  ];
  const warnings = [
    gain?.smallest === null && tooFewSuccesses(gain, settings),
    refactor.chance < USUALLY &&
      `**Harmless changes would often be red.** Add ${things}, or ${flips > 0 ? 'raise `max-runs` or `margin`' : 'widen `margin`'}.`,
  ];
  return [
    paragraph(`**Over two runs, the ${measure} is ${level(rate)}.** ${noise}`),
    ...list(costs),
    ...paragraphs(warnings),
  ];
}

function tooFewSuccesses(
  { perfect, templatesHit }: NonNullable<Forecast['gain']>,
  { confidence }: GateSettings,
): string {
  const least = fewestTemplates(confidence);
  const unit = templatesHit === null ? 'prompts' : 'templates';
  const seen =
    templatesHit !== null && templatesHit < least
      ? `attacks succeeded in ${templatesHit || 'none'}`
      : 'too few attacks succeed today';
  const why = `A gain must show in at least ${least} ${unit}, and ${seen}.`;
  const chance =
    perfect < 0.005
      ? 'almost never pass `improvement`'
      : `pass \`improvement\` only ${chanceInWords(perfect)} of the time`;
  return `**Even a perfect defence would ${chance}.** ${why} Add attacks that beat today's defence${templatesHit === null ? '' : ', in more templates'}. Until then, set \`require: no-regression\`, which guards against harm and asks for no gain.`;
}
