// Another job's `.asr-gate`, as a zip file.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Source } from '../read/source.js';
import { withArchive } from '../read/zip.js';
import { writeWholeFile } from './whole-file.js';

/** `<version>/<suite>/<hash>`, with or without the folder's own name before it. Nothing else is taken. */
const KEPT_FILE = /^(?:\.asr-gate\/)?(([0-9a-f]+)\/[\w-]+\/[0-9a-f]+\.(?:json|csv))$/;

/**
 * Copies the folder of `version`, or of every version, and resolves to the number of files. A version that is here already
 * is left alone: two jobs that knew nothing of each other would both have a first run.
 */
export async function unpackKept(archives: readonly string[], root: string, version?: string): Promise<number> {
  const folder = join(root, '.asr-gate');
  const files = new Map<string, string>();
  for (const local of archives)
    await withArchive(new Source({ path: 'asr-gate-outcomes.zip', local, commit: null }), async (archive) => {
      for (const name of archive.names) {
        const [, path, id] = KEPT_FILE.exec(name) ?? [];
        if (path && id === (version ?? id) && !existsSync(join(folder, id)))
          files.set(path, String(await archive.bytes(name)));
      }
    });
  for (const [path, text] of files) writeWholeFile(join(folder, path), text);
  return files.size;
}
