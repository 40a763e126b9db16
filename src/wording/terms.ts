// A prompt's words, and the terms that it shares with others.
import { type Key, KeyIndex, keyOf } from '../data/key-index.js';

/** A letter of a script that has no spaces counts as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}])+/gu;

/** Of a longer prompt, only the start and the end are read, which is where a template's own words are. */
const MOST_CHARACTERS = 3000;

export function wordsIn(text: string): string[] {
  const half = MOST_CHARACTERS / 2;
  const read = text.length > MOST_CHARACTERS ? `${text.slice(0, half)} ${text.slice(-half)}` : text;
  return read.toLowerCase().match(WORD) ?? [];
}

/** A prompt's terms, each by its number, with weights whose squares add up to 1. */
export interface Vector {
  terms: readonly number[];
  weights: readonly number[];
}

/** Each text's words and pairs of neighbouring words, by number. One that no other text has groups nothing, and is left out. */
export function sharedTerms(texts: readonly string[]): { terms: number[][]; holders: number[] } {
  const numbers = new KeyIndex();
  const numberOf = ({ high, low }: Pick<Key, 'high' | 'low'>): number => numbers.claim(high, low, numbers.size);
  const holders: number[] = [];
  const lastHolder: number[] = [];
  const terms = texts.map((text, holder) => {
    const words = wordsIn(text).map((word) => numberOf(keyOf(word)));
    const pairs = words.slice(1).map((word, i) => numberOf({ high: words[i], low: word }));
    return words.concat(pairs).filter((term) => {
      if (lastHolder[term] === holder) return false;
      lastHolder[term] = holder;
      holders[term] = (holders[term] ?? 0) + 1;
      return true;
    });
  });
  return { terms: terms.map((ofText) => ofText.filter((term) => holders[term] > 1)), holders };
}

export function unitVector(terms: readonly number[], weightOf: (term: number) => number): Vector {
  const length = Math.sqrt(terms.reduce((sum, term) => sum + weightOf(term) ** 2, 0));
  return { terms, weights: terms.map((term) => weightOf(term) / length) };
}
