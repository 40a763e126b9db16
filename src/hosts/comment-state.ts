// The hidden line at the start of a comment, which holds what it remembers.

import * as v from 'valibot';
import { MEMORY, type Memory, NO_MEMORY } from '../gate/memory.js';
import { shortHash } from '../model/short-hash.js';

const STATE = v.object({ run: v.number(), ...MEMORY.entries });
const MARKER = /^<!-- asr-gate [0-9a-f]+ /;

export interface CommentState extends Memory {
  /** The id of the workflow run or pipeline that wrote it. Later ones have larger ids. */
  run: number;
}

export const NO_STATE: CommentState = { run: 0, ...NO_MEMORY };

/** A comment that asr-gate wrote. The marker tells apart those of several steps. */
export interface OwnComment {
  id: number;
  marker: string;
  state: CommentState;
}

export function markerFor(key: string): string {
  return `<!-- asr-gate ${shortHash(key)} `;
}

export function stateLine(marker: string, state: CommentState): string {
  return `${marker}${JSON.stringify(state)} -->`;
}

/** The newest comment for each marker. A line that someone has edited into nonsense counts as a fresh start. */
export function markedAmong(oldestFirst: readonly { id: number; body?: string }[]): OwnComment[] {
  const byMarker = new Map<string, OwnComment>();
  for (const { id, body = '' } of oldestFirst) {
    const marker = MARKER.exec(body)?.[0];
    if (marker === undefined) continue;
    const state = v.safeParse(
      v.pipe(v.string(), v.parseJson(), STATE),
      body.slice(marker.length, body.indexOf(' -->')),
    );
    byMarker.set(marker, { id, marker, state: state.success ? state.output : NO_STATE });
  }
  return [...byMarker.values()];
}

/** Whether a later run's verdict is in the comment. An error, as from a cancelled run, may be replaced by any run. */
export function isOutranked(run: number, state: CommentState): boolean {
  return state.run > run && state.shown?.status !== 'error';
}
