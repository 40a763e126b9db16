import { createHash } from 'node:crypto';

/** The first hex digits of the SHA-256 of some text. */
export function shortHash(text: string, digits = 12): string {
  return createHash('sha256').update(text).digest('hex').slice(0, digits);
}
