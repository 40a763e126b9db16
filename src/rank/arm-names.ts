import { InputError } from '../model/input-error.js';
import { quote, quoteAll } from '../model/quote.js';

export const MOST_ARMS = 30;

export function checkArmNames(names: readonly string[]): void {
  if (names.length < 2 || names.length > MOST_ARMS)
    throw new InputError(
      `A ranking takes 2 to ${MOST_ARMS} arms, and there ${names.length === 1 ? 'is' : 'are'} ${names.length > MOST_ARMS ? 'more' : names.length}.`,
    );
  const repeated = names.find((name, i) => names.indexOf(name) !== i);
  if (repeated !== undefined)
    throw new InputError(`Two arms are named ${quote(repeated)}. Give each its own name, as \`NAME=FILE\`.`);
}

/** The ordinary requests must be of the same arms, or a rank would stand beside another arm's over-blocking. */
export function checkSameArms(names: readonly string[], benign: readonly string[]): void {
  const odd = [...names.filter((name) => !benign.includes(name)), ...benign.filter((name) => !names.includes(name))];
  if (odd.length > 0 || benign.length !== names.length)
    throw new InputError(
      `Give \`benign\` outcomes once for every arm, under the same names: ${quoteAll(names, MOST_ARMS)}.`,
    );
}
