import type { ReadSettings } from '../settings/reading.js';
import type { FileEntry } from './source.js';

/** The files that a path or glob stands for. There is at least one. */
export interface FileSet {
  pattern: string;
  files: FileEntry[];
  /** Finds another file of the same tree, and says where its bytes are. */
  beside?(path: string): Promise<string | undefined>;
  /** The file that `prompts` names, once it has been found. */
  prompts?: FileEntry;
}

/** Finds the file that `prompts` names, at the outcomes' commit. The set is then plain data, and can pass between threads. */
export async function withPromptsFile({ beside, ...set }: FileSet, { prompts: path }: ReadSettings): Promise<FileSet> {
  const local = path === undefined ? undefined : await beside?.(path);
  return path && local ? { ...set, prompts: { path, local, commit: set.files[0].commit } } : set;
}
