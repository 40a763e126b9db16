// What has been said on a pull request or a merge request: the gate's own comments, and people's remarks.
import { lastAcceptance } from '../gate/acceptance.js';
import { type Discussion, NO_MEMORY } from '../gate/memory.js';
import type { OwnComment } from './comment-state.js';
import type { Merge } from './host.js';

export interface Thread extends Omit<Discussion, 'memory'> {
  comments: OwnComment[];
  /** The last commit as it is now, if the host could say. */
  head?: string;
}

/** One for each of the gate's comments, or for the one with this marker. */
export function discussionsIn({ comments, author, remarks }: Thread, marker?: string): Discussion[] {
  const wanted = comments.filter((comment) => comment.marker === (marker ?? comment.marker));
  const memories = wanted.length > 0 ? wanted.map(({ state }) => state) : [NO_MEMORY];
  return memories.map((memory) => ({ author, remarks, memory }));
}

export function mergeOf(number: number, url: string, thread: Thread): Merge {
  const discussions = discussionsIn(thread);
  const acceptance = discussions.map(lastAcceptance).find(Boolean) ?? null;
  return { number, url, acceptance, isGain: discussions.some(({ memory }) => memory.shown?.isGain) };
}

/** Whether a new version on the target branch could change the verdict. Where no comment shows it, that is assumed. */
export function restsOnBase({ comments, head }: Thread): boolean {
  const stands = ({ state: { shown } }: OwnComment): boolean =>
    shown !== undefined &&
    shown.commit === head &&
    (shown.status === 'not-applicable' || shown.reasons.includes('base-moved'));
  return comments.length === 0 || !comments.every(stands);
}
