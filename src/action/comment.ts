import * as core from '@actions/core';
import { context } from '@actions/github';
import type { Discussion, Memory } from '../gate/memory.js';
import { ApiError, hasStatus, retrying, whyFailed } from '../hosts/api-error.js';
import { isOutranked, markerFor, NO_STATE, stateLine } from '../hosts/comment-state.js';
import type { Api } from '../hosts/github/api.js';
import { readThread } from '../hosts/github/thread.js';
import { quote, shortCommit } from '../model/quote.js';
import type { Document } from '../report/document.js';
import { renderMarkdown } from '../report/formats/markdown.js';
import type { Step } from './step.js';
import { warn } from './warn.js';

const LONGEST_COMMENT = 65_536;

/** What a step has to say. */
export interface Draft {
  document: Document;
  /** Under `comment: on-failure`, only a failure starts a comment. */
  isFailure: boolean;
  /** The base commit, for the footer. */
  base?: string | null;
  remembered?: Memory;
}

export function markerOf({ settings }: Step): string {
  return markerFor(JSON.stringify([context.workflow, context.job, context.action, settings.commentKey]));
}

/** Keeps one comment up to date for this step. `write` is given what has been said. A fault here is only a warning. */
export async function keepComment(step: Step, write: (discussion: Discussion) => Draft): Promise<void> {
  const { api, event, settings } = step;
  const [number, marker] = [event.pullRequest, markerOf(step)];
  if (settings.comment === 'never' || !event.comments || number === undefined) return;
  // A post that seemed to fail may have gone through, so each attempt starts by looking again.
  const attempt = async (): Promise<void> => {
    const { comments, head: currentHead, ...said } = await readThread(api, number).catch(giveUp);
    const own = comments.find((comment) => comment.marker === marker);
    const state = own?.state ?? NO_STATE;
    const draft = write({ ...said, memory: state });
    const startedAgain = context.runAttempt > 1 && currentHead === event.head;
    if ((currentHead ?? event.head) !== event.head || (isOutranked(context.runId, state) && !startedAgain))
      return core.info('A newer run speaks for this pull request, so its comment was left alone.');
    if (!own && settings.comment === 'on-failure' && !draft.isFailure) return;
    const hidden = stateLine(marker, { ...state, ...draft.remembered, run: context.runId || 0 });
    const body = bodyOf(draft, hidden, step);
    await (own ? update(api, own.id, body) : api.write('POST', 'issues/{number}/comments', { number, body }));
  };
  await retrying(attempt).catch((error) => {
    const why = whyFailed(
      error,
      'The job needs `pull-requests: write`, which runs for forks and Dependabot never have.',
    );
    warn(`The comment could not be updated: ${why} The verdict stands, and the job summary has the report.`);
  });
}

function bodyOf({ document, base }: Draft, hidden: string, { event, settings: { commentKey: key } }: Step): string {
  const { serverUrl, repo, runId } = context;
  const link = runId ? ` · [run](${serverUrl}/${repo.owner}/${repo.repo}/actions/runs/${runId})` : '';
  const against = base ? ` against ${shortCommit(base)}` : '';
  const footer = `<sub>asr-gate${key ? ` for ${quote(key)}` : ''} · ${shortCommit(event.head)}${against}${link}</sub>`;
  return `${hidden}\n${renderMarkdown(document, LONGEST_COMMENT - hidden.length - footer.length - 2)}\n${footer}`;
}

async function update(api: Api, id: number, body: string): Promise<void> {
  await api.write('PATCH', 'issues/comments/{id}', { id, body }).catch((error) => {
    // Someone deleted the comment since it was listed. The next attempt will post a new one.
    throw hasStatus(error, 404) ? new ApiError('GitHub', 404, 0) : error;
  });
}

/** These requests have had their own retries. */
function giveUp(error: unknown): never {
  throw error instanceof ApiError ? new ApiError('GitHub', error.status, null, error.rateLimited) : error;
}
