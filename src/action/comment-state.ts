// The hidden line at the start of a comment, which holds what it remembers.

import * as v from 'valibot';
import { MEMORY, type Memory, NO_MEMORY } from '../gate/memory.js';
import { shortHash } from '../model/short-hash.js';

const STATE = v.object({ run: v.number(), ...MEMORY.entries });

export interface CommentState extends Memory {
  /** The id of the workflow run that wrote it. Later runs have larger ids. */
  run: number;
}

export function markerFor(key: string): string {
  return `<!-- asr-gate ${shortHash(key)} `;
}

export function stateLine(marker: string, state: CommentState): string {
  return `${marker}${JSON.stringify(state)} -->`;
}

/** A line that someone has edited into nonsense counts as a fresh start. */
export function readState(marker: string, body: string | undefined): CommentState {
  try {
    return v.parse(STATE, JSON.parse(body?.slice(marker.length, body.indexOf(' -->')) ?? ''));
  } catch {
    return { run: 0, ...NO_MEMORY };
  }
}
