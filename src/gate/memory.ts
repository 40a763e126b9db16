// What a pull request's comment remembers between checks. It is a stored format: add to it, but change nothing.
import * as v from 'valibot';
import { shortHash } from '../model/short-hash.js';
import { failedSampleOf } from './redraws.js';
import type { CheckedSuite, EarlierVerdict, Result } from './result.js';

const MOST_REMEMBERED = 100;

const hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{1,64}$/));
const word = v.pipe(v.string(), v.regex(/^\w+(-\w+)*-?$/), v.maxLength(64));

/** A red verdict: what it was about, and why it failed. */
const RED = { subject: hex, reasons: v.array(word) };

export const MEMORY = v.object({
  verdicts: v.array(v.object({ passed: v.boolean(), data: hex, commit: hex })),
  /** The samples that failed on their figures. */
  failed: v.optional(v.array(word), []),
  /** The verdict that the comment shows. */
  shown: v.optional(v.object({ ...RED, commit: hex, status: word, isGain: v.optional(v.boolean()) })),
  /** Each request to accept, with the verdict that was shown when it was made. It has no reasons if there was none. */
  requests: v.optional(v.array(v.object({ ...RED, id: word })), []),
  /** The id of the request that the shown verdict was accepted by. */
  accepted: v.optional(word),
});

export type Memory = v.InferOutput<typeof MEMORY>;

export const NO_MEMORY: Memory = { verdicts: [], failed: [], requests: [] };

/** A review or a note that still stands, as its writer wrote it. */
export interface Remark {
  id: string;
  by: string;
  text: string;
  /** The pull request's last commit when it was written, where the host says. */
  commit?: string;
}

/** What has been said on one pull request. */
export interface Discussion {
  memory: Memory;
  author: string;
  remarks: Remark[];
}

/** The reason that a remark gives for accepting a red verdict. Undefined if it is no such request. */
export function reasonToAccept({ text }: Remark): string | undefined {
  return /^\s*\/asr-gate accept\b[\s:,.-]*(\S.*)$/is.exec(text)?.[1].trim();
}

/** A request that is seen for the first time answers the verdict that the comment was showing. */
export function requestsIn({ memory: { requests, shown }, remarks }: Discussion): Memory['requests'] {
  const fresh = remarks.filter((own) => reasonToAccept(own) && !requests.some(({ id }) => id === own.id));
  return [
    ...requests,
    ...fresh.map(({ id, commit }) =>
      shown && (commit ?? shown.commit).startsWith(shown.commit)
        ? { id, subject: shown.subject, reasons: shown.reasons }
        : { id, subject: '0', reasons: [] },
    ),
  ];
}

function isGain({ passed, checks }: CheckedSuite): boolean {
  return passed && checks.some(({ name }) => ['drop', 'template-improved', 'pin-fixed'].includes(name));
}

/** The earlier verdicts that came from other data, and what to remember once this result joins them. */
export function remember(
  discussion: Discussion,
  result: Result,
  commit: string,
): { history: EarlierVerdict[]; memory: Memory } {
  const { memory: before } = discussion;
  const { status, subject, reasons, acceptance, suites } = result;
  const memory = {
    ...before,
    shown: { subject: subject ?? '0', reasons, commit, status, isGain: suites.some(isGain) },
    requests: requestsIn(discussion),
    accepted: acceptance?.id,
  };
  if (suites.length === 0) return { history: before.verdicts, memory };
  // More runs of one sample are not another verdict.
  const data = shortHash(
    suites
      .map(({ inputs, sample, spent }) => (spent ? sample : inputs.baseline?.sha256 + inputs.defended.sha256))
      .join(),
  );
  const history = before.verdicts.filter((verdict) => verdict.data !== data);
  const verdicts = [...history, { passed: result.passed, data, commit: commit.slice(0, 7) }].slice(-MOST_REMEMBERED);
  const failed = [...new Set([...before.failed, ...suites.flatMap(failedSampleOf)])].slice(-MOST_REMEMBERED);
  return { history, memory: { ...memory, verdicts, failed } };
}
