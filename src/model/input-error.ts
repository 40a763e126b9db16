import { quote } from './quote.js';

/** Something the user can put right. Its message names the cause and the fix, and holds no text from a row. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** The sentence to show for anything thrown. */
export function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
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
