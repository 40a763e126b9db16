// Every sentence in the product is a string in which `backticks` mark literal text and **stars** mark emphasis.
// Text from a user enters a sentence only through `quote`, so it can never be read as markup in any format.

const INVISIBLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const LONGEST = 240;

/** One line of text that cannot close a code span, move a terminal's cursor or start a workflow command. */
export function defuse(text: string): string {
  return text.replace(INVISIBLE, ' ').replaceAll('`', 'ˋ').replaceAll('##[', '## [').trim();
}

export function quote(text: string): string {
  const short = text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
  const literal = `\`${defuse(short) || '(blank)'}\``;
  // Unless it is isolated, a Hebrew or Arabic name draws the numbers after it into its own direction.
  return RIGHT_TO_LEFT.test(literal) ? `\u2068${literal}\u2069` : literal;
}

/** "a, b and c" */
export function inWords(items: readonly string[], joint = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}` : items.join('');
}

/** "`a`, `b` and 3 more" */
export function quoteAll(names: readonly string[], most = 8, joint = 'and'): string {
  const shown = names.slice(0, most).map(quote);
  if (names.length > most) shown.push(`${names.length - most} more`);
  return inWords(shown, joint);
}

export function shortCommit(commit: string): string {
  return quote(commit.slice(0, 7));
}

export function fileTitle(path: string, commit: string | null): string {
  return commit === null ? quote(path) : `${quote(path)} at ${shortCommit(commit)}`;
}
