import { writeWholeFile } from '../hosts/whole-file.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';

/** Writes the file that `--output` names. */
export function save(path: string, content: string): void {
  try {
    writeWholeFile(path, content);
  } catch (error) {
    throw new InputError(
      `${quote(path)} cannot be written (${(error as NodeJS.ErrnoException).code}). Choose another path for \`--output\`.`,
    );
  }
}
