import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { Interval } from '../stats/types.js';
import { wilsonInterval } from '../stats/wilson.js';

interface Counted extends Interval {
  successes: number;
  prompts: number;
  rate: number;
}

/** The rate and Wilson interval of a count written `3/20`; undefined if the text is not a count. */
export function parseCount(text: string, confidence: number): Counted | undefined {
  const match = /^(\d[\d,]*) *(?:\/|of) *(\d[\d,]*)$/.exec(text.trim());
  if (!match) return undefined;
  const [successes, prompts] = match.slice(1).map((digits) => Number(digits.replaceAll(',', '')));
  if (prompts === 0 || successes > prompts)
    throw new InputError(`${quote(text)} is not a count out of a total, such as \`3/20\`.`);
  const rate = successes / prompts;
  return { rate, ...wilsonInterval(rate, prompts, confidence), successes, prompts };
}
