import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let folder: string | undefined;
let files = 0;

/** A fresh path for a copy of a committed file. The copies go when the process ends. */
export function scratchFile(): string {
  if (folder === undefined) {
    const made = mkdtempSync(join(tmpdir(), 'asr-gate-'));
    process.on('exit', () => rmSync(made, { recursive: true, force: true }));
    folder = made;
  }
  return join(folder, String(files++));
}

/** The same, with this content in it. */
export function scratchCopy(content: string | Buffer): string {
  const local = scratchFile();
  writeFileSync(local, content);
  return local;
}
