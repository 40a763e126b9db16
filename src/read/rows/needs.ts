import { listable } from '../../data/shown-name.js';
import type { Advice, Advised } from '../../model/advice.js';
import { InputError } from '../../model/input-error.js';
import { quote, quoteAll } from '../../model/quote.js';

/** Stands in a suggestion where nothing in the file points to a field. */
export const ANY_FIELD = 'FIELD';

/** Ends a sentence that asks for a field, if several could be it. */
export function anyOf(candidates: readonly string[]): string {
  return candidates.length > 1 ? `, which could be any of ${quoteAll(candidates, 5)}` : '';
}

/** Gathers every setting that a file lacks, so that one error can ask for them all. */
export class Needs {
  private readonly reasons: string[] = [];
  private suggested: Advised[] = [];
  private readonly conditions: string[] = [];
  private choices: Advice[] = [{ settings: [] }];

  get isEmpty(): boolean {
    return this.reasons.length === 0;
  }

  /** `reason` is a sentence. `when` says what must be true for the suggestion to be right. */
  add(reason: string, suggestion?: Advised, when?: string): void {
    this.reasons.push(reason);
    // A later suggestion for a setting knows more than an earlier one, except that each `where` adds to the others.
    if (suggestion)
      this.suggested = [...this.suggested.filter(([name]) => name !== suggestion[0] || name === 'where'), suggestion];
    if (when) this.conditions.push(when);
  }

  /** For what must never be guessed. Each choice gets advice of its own. */
  choose(reason: string, choices: Advice[]): void {
    this.reasons.push(reason);
    this.choices = choices;
  }

  refuseIfAny(title: string, fields: readonly string[]): void {
    if (this.isEmpty) return;
    const listed = listable(fields);
    const advice = this.choices.map(({ when, settings }) => ({
      settings: [...this.suggested, ...settings],
      when: [...this.conditions, when].filter(Boolean).join(' and '),
    }));
    const hasGap = this.suggested.some(([, value]) => value === ANY_FIELD);
    const sentences = [
      listed.length > 0 && `Its fields are ${quoteAll(listed, 30)}.`,
      ...this.reasons,
      hasGap && `Put a field's name in place of ${quote(ANY_FIELD)}.`,
    ];
    throw new InputError(`${title} needs more settings.`, sentences.filter(Boolean).join(' '), advice);
  }
}
