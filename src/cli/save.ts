import { matcher, OUTCOME_FILE, treePath } from '../hosts/paths.js';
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

/** `outcomes` are paths and globs. */
export async function refuseToOverwrite(outputs: readonly string[], outcomes: readonly string[]): Promise<void> {
  for (const path of outputs.filter((output) => OUTCOME_FILE.test(output))) {
    if ((await matcher(outcomes.map((own) => treePath(own))))(treePath(path)))
      throw new InputError(
        `\`--output\` would put a report among the outcome files, at ${quote(path)}. Choose another path.`,
      );
  }
}
