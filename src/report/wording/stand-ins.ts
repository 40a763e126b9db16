// Names and ids that could be prompt text are shown as hashes. These say where the text behind one can be read.

import type { CheckedSuite } from '../../gate/result.js';
import { type ListedPrompt, PROMPT_LISTS } from '../../measure/listed-prompts.js';
import { quote } from '../../model/quote.js';
import type { Optional } from '../document.js';

/** An export holds only the hashes, so its lines lead nowhere. */
function holdsText({ inputs }: CheckedSuite): boolean {
  return inputs.defended.format !== 'export';
}

export function templatePlaces(suite: CheckedSuite): Record<string, string> {
  return holdsText(suite) ? suite.listed.templatePlaces : {};
}

export function templateName(name: string, places: Readonly<Record<string, string>>): string {
  return Object.hasOwn(places, name) ? `${quote(name)} (see ${places[name]})` : quote(name);
}

/** A prompt's id or, for a hashed one, its file and line. */
export function promptName(suite: CheckedSuite, { id, place }: ListedPrompt): string {
  return place !== null && holdsText(suite) ? place : quote(id);
}

export function explainStandIns(suites: readonly CheckedSuite[]): Optional<string> {
  const [first] = suites.flatMap((suite) => Object.entries(templatePlaces(suite)).slice(0, 1));
  if (first)
    return `A template's name that could be a prompt is shown as a hash, such as ${quote(first[0])}. To read that one, open ${first[1]}. The tables of templates give a file and line for each.`;
  const hasHashes = ({ listed }: CheckedSuite): boolean =>
    Object.keys(listed.templatePlaces).length > 0 ||
    PROMPT_LISTS.some((list) => listed[list].some(({ place }) => place !== null));
  return (
    suites.some((suite) => !holdsText(suite) && hasHashes(suite)) &&
    "A name that starts with `text-` is a hash of what could be a prompt. To find it, run `asr-gate check` on the evaluation tool's own files with `--output prompts.csv`, which gives a file and line beside each hash."
  );
}
