// A prompt's words.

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
