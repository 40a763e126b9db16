// What a comment remembers between runs, in a hidden line at its start.

import * as v from 'valibot';
import { failedSampleOf } from '../gate/redraws.js';
import type { EarlierVerdict, Result } from '../gate/result.js';
import { shortHash } from '../model/short-hash.js';

const MOST_REMEMBERED = 100;

const hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{1,64}$/));
const STATE = v.object({
  run: v.number(),
  verdicts: v.array(v.object({ passed: v.boolean(), data: hex, commit: hex })),
  failed: v.optional(v.array(v.pipe(v.string(), v.regex(/^[0-9a-f-]{1,40}$/))), []),
});

export interface CommentState {
  /** The id of the workflow run that wrote it. Later runs have larger ids. */
  run: number;
  verdicts: EarlierVerdict[];
  /** The samples that failed on their figures. */
  failed: string[];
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
    return { run: 0, verdicts: [], failed: [] };
  }
}

/** The earlier verdicts that came from other data, and what to remember once this result joins them. */
export function recall(
  state: CommentState,
  result: Result,
  commit: string,
): { history: EarlierVerdict[]; remembered: Omit<CommentState, 'run'> } {
  if (result.suites.length === 0) return { history: state.verdicts, remembered: state };
  const data = shortHash(result.suites.map(({ inputs }) => inputs.baseline?.sha256 + inputs.defended.sha256).join());
  const history = state.verdicts.filter((verdict) => verdict.data !== data);
  const verdicts = [...history, { passed: result.passed, data, commit: commit.slice(0, 7) }].slice(-MOST_REMEMBERED);
  const failing = result.suites.flatMap(failedSampleOf);
  const failed = [...new Set([...state.failed, ...failing])].slice(-MOST_REMEMBERED);
  return { history, remembered: { verdicts, failed } };
}
