import { type Advice, asCommand, asPlanKeys, type Survey } from './advice.js';
import { quote, quoteAll } from './quote.js';

/** Something the user can put right. Its message names the cause and the fix, and holds no text from a row. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** The message is these three in turn. A `fix` is given apart from its `fault` where a caller may know a better one. */
  constructor(
    readonly fault: string,
    readonly fix = '',
    readonly advice: readonly Advice[] = [],
    readonly survey?: Survey,
  ) {
    const fields = survey?.names.length ? `Its fields are ${quoteAll(survey.names, 30)}.` : '';
    super(sentences(fault, fields, fix, ...advice.map(asPlanKeys)));
  }
}

const MOST_FIELDS = 60;

function sentences(...parts: string[]): string {
  return parts.filter(Boolean).join(' ');
}

/** The text to show for anything thrown. With the words that were `typed` after `asr-gate`, advice is a command. */
export function explain(error: unknown, typed?: readonly string[]): string {
  if (error instanceof InputError) {
    if (!typed) return error.message;
    const { fault, fix, advice, survey } = error;
    const commands = advice.map((own) => asCommand(own, typed)).join('\n\n');
    if (!survey?.fields.length) return sentences(fault, fix, commands);
    const open = [...survey.faults, ...survey.questions.map(({ ask }) => ask)].map((sentence) => `- ${sentence}`);
    const fields = `${fault} Its fields are:\n\n  ${survey.fields.slice(0, MOST_FIELDS).join('\n  ')}`;
    return [fields, open.join('\n'), commands].join('\n\n').trimEnd();
  }
  return `asr-gate stopped unexpectedly: ${quote(error instanceof Error ? error.message : String(error))}.`;
}

/** For `catch`: gives the fallback for bad input, and lets any other fault through. */
export function unlessUnreadable<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof InputError) return fallback;
    throw error;
  };
}

/** What `work` gives, or undefined if it meets bad input. */
export function ifReadable<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    return unlessUnreadable(undefined)(error);
  }
}
