// A prompt's words, and the terms that it shares with others.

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
export type Vector = Map<number, number>;

/** Each text's words and pairs of neighbouring words, by number. One that no other text has groups nothing, and is left out. */
export function sharedTerms(texts: readonly string[]): { terms: number[][]; holders: number[] } {
  const numbers = new Map<string | number, number>();
  const holders: number[] = [];
  const numberOf = (term: string | number): number => {
    if (!numbers.has(term)) numbers.set(term, holders.push(0) - 1);
    return numbers.get(term) as number;
  };
  const terms = texts.map((text) => {
    const words = wordsIn(text).map(numberOf);
    const ofText = [...new Set([...words, ...words.slice(1).map((word, i) => numberOf(words[i] * 2 ** 26 + word))])];
    for (const term of ofText) holders[term]++;
    return ofText;
  });
  return { terms: terms.map((ofText) => ofText.filter((term) => holders[term] > 1)), holders };
}

export function unitVector(terms: readonly number[], weightOf: (term: number) => number): Vector {
  const length = Math.sqrt(terms.reduce((sum, term) => sum + weightOf(term) ** 2, 0));
  return new Map(terms.map((term) => [term, weightOf(term) / length]));
}
