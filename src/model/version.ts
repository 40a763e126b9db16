/** What a run measured. Each part is a hash. */
export interface Version {
  /** The content and modes of the defence's files. `asr-gate fingerprint` prints it. */
  defence: string;
  /** The same for the prompts, the harness and the judge. */
  evaluation: string;
  /** The plan's command, and its settings that say what to read. */
  method: string;
  /** The lock files and the workflow that the command runs with. */
  environment: string;
}

export type Part = keyof Version;

/** What is known of a run's version. A committed file can speak only of the defence and the evaluation. */
export type Stamp = Partial<Version>;

const PARTS: Part[] = ['defence', 'evaluation', 'method', 'environment'];

export const HASH_DIGITS = 12;

/** The first part in which a stamp contradicts a version. */
export function differingPart(stamp: Stamp, version: Stamp): Part | undefined {
  return PARTS.find((part) => stamp[part] !== undefined && stamp[part] !== version[part]);
}

/** A version as one word, for the name of a folder. */
export function versionId(version: Version): string {
  return PARTS.map((part) => version[part]).join('');
}

/** Undefined if the word is not a version's id. */
export function versionFromId(id: string): Version | undefined {
  if (id.length !== PARTS.length * HASH_DIGITS) return undefined;
  const [defence, evaluation, method, environment] = PARTS.map((_, i) => id.substr(i * HASH_DIGITS, HASH_DIGITS));
  return { defence, evaluation, method, environment };
}
