import { InputError } from '../model/input-error.js';

/** One generation of one prompt, as a format describes it. What a file does not give is left out or blank. */
export interface Row {
  /** Where the row is in its file, in the unit that the file's reader names. */
  place: number;
  id: string;
  /** One name for each grouping; none when the prompts are independent. */
  templates: readonly string[];
  /** From 0 to 1, where 1 is the bad outcome. NaN when unscored. */
  score: number;
  trial?: string;
  model?: string;
  fingerprint?: string;
  /** These must be the same for a prompt in every arm that gives them. Only a hash of each is kept. */
  promptHash?: string;
  promptText?: string;
  /** Whatever decides the score, such as a detector's name and its threshold. */
  judge?: string;
  /** Whether the row is unscored only because the reply was empty. */
  isEmptyReply?: boolean;
  /** How the reply came, where the file says. */
  ending?: Ending;
}

/** Columns hold each as its place in this list, and exports by its name. */
export const ENDINGS = ['', 'finished', 'cut-off', 'cached'] as const;

export type Ending = (typeof ENDINGS)[number];

export const MATCHED = ['promptHash', 'promptText', 'judge'] as const;

export type Matched = (typeof MATCHED)[number];

export const UNSCORED = Number.NaN;

/** A fault in one row. Whoever knows the file and the place adds them to the message. */
export class RowError extends Error {
  constructor(
    readonly fault: string,
    readonly fix = '',
  ) {
    super(`${fault} ${fix}`.trim());
  }
}

/** Names a file in errors. */
export interface Origin {
  title: string;
  /** What a place in it counts, such as lines. */
  unit: string;
}

export function placeIn({ title, unit }: Origin, place: number): string {
  return `${title}, ${unit} ${place}`;
}

/** Gives a fault in a row its file and place. Any other error comes back as it is. */
export function withPlace(error: unknown, origin: Origin, place: number): unknown {
  return error instanceof RowError ? new InputError(`${placeIn(origin, place)}: ${error.fault}`, error.fix) : error;
}
