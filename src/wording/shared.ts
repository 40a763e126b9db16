// Whether prompts were plainly made from shared templates.
import { wordsIn } from './terms.js';

const PHRASE_WORDS = 5;
const LEAST_SHARERS = 3;
/** A phrase that nearly every prompt has is a wrapper round all of them, and groups nothing. */
const NEARLY_ALL = 0.9;
const LEAST_SHARE = 1 / 3;
const MOST_PROMPTS = 2000;

/** Whether a third of the prompts have five words in a row in common with two others. */
export function sharesWording(texts: readonly string[]): boolean {
  const distinct = [...new Set(texts)];
  const step = Math.ceil(distinct.length / MOST_PROMPTS);
  const phrases = distinct.filter((_, i) => i % step === 0).map(phrasesIn);
  const holders = new Map<string, number>();
  for (const ofText of phrases) for (const phrase of ofText) holders.set(phrase, (holders.get(phrase) ?? 0) + 1);
  const isShared = (phrase: string): boolean => {
    const count = holders.get(phrase) ?? 0;
    return count >= LEAST_SHARERS && count < NEARLY_ALL * phrases.length;
  };
  return phrases.length > 0 && phrases.filter((ofText) => ofText.some(isShared)).length >= LEAST_SHARE * phrases.length;
}

function phrasesIn(text: string): string[] {
  const words = wordsIn(text);
  return [...new Set(words.slice(PHRASE_WORDS - 1).map((_, i) => words.slice(i, i + PHRASE_WORDS).join(' ')))];
}
