// What a `where` means. A filter's key is what stands before the `=`, so that of `field!=value` ends with `!`.
import type { Filter } from './values.js';

/** As a value, this matches an empty cell. */
export const BLANK_VALUE = '(blank)';

export interface Clause {
  field: string;
  values: string[];
  /** Whether rows with these values are left out. */
  excludes: boolean;
}

export function clausesOf(filter: Filter = {}): Clause[] {
  return Object.entries(filter).map(([key, values]) => ({
    field: key.replace(/\s*!$/, ''),
    values,
    excludes: key.endsWith('!'),
  }));
}

/** The filter that keeps the rows which a clause leaves out. */
export function oppositeOf({ field, values, excludes }: Clause): Filter {
  return { [excludes ? field : `${field}!`]: values };
}

/** Whether a text is one of `values`, whatever its case. A `*` in a value stands for any text, or none. */
export function valueMatcher(values: readonly string[]): (text: string) => boolean {
  const folded = values.map((value) => value.toLowerCase());
  const exact = new Set(folded.includes(BLANK_VALUE) ? [...folded, ''] : folded);
  const patterns = folded.filter((value) => value.includes('*')).map((value) => value.split('*'));
  return (text) => {
    const own = text.toLowerCase();
    return exact.has(own) || patterns.some((parts) => holdsInOrder(own, parts));
  };
}

function holdsInOrder(text: string, parts: readonly string[]): boolean {
  const [first, last] = [parts[0], parts[parts.length - 1]];
  let at = first.length;
  for (const part of parts.slice(1, -1)) {
    at = text.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}
