import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';

/** Writes the file that `--output` names. */
export function save(path: string, content: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } catch (error) {
    throw new InputError(
      `${quote(path)} cannot be written (${(error as NodeJS.ErrnoException).code}). Choose another path for \`--output\`.`,
    );
  }
}
