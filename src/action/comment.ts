import * as core from '@actions/core';
import { context } from '@actions/github';
import { type Api, ApiError } from '../hosts/github/api.js';
import { fetchPullRequest } from '../hosts/github/pull-request.js';
import { unlessUnreadable } from '../model/input-error.js';
import { quote, shortCommit } from '../model/quote.js';
import type { Document } from '../report/document.js';
import { renderMarkdown } from '../report/formats/markdown.js';
import { type CommentState, markerFor, readState, stateLine } from './comment-state.js';
import type { Step } from './step.js';

const LONGEST_COMMENT = 65_536;

interface Comment {
  id: number;
  body?: string;
  user?: { login: string; type?: string } | null;
}

/** What a step has to say. */
export interface Draft {
  document: Document;
  /** Under `comment: on-failure`, only a failure starts a comment. */
  isFailure: boolean;
  /** The base commit, for the footer. */
  base?: string | null;
  remembered?: Omit<CommentState, 'run'>;
}

/** The pull request that this step comments on, if any. */
function targetOf({ event, settings }: Step): { number: number; marker: string } | undefined {
  if (settings.comment === 'never' || !event.comments || event.pullRequest === undefined) return undefined;
  const marker = markerFor(JSON.stringify([context.workflow, context.job, context.action, settings.commentKey]));
  return { number: event.pullRequest, marker };
}

/** What this step's comment remembers. Null if the comments cannot be read. */
export async function readComment(step: Step): Promise<CommentState | null> {
  const target = targetOf(step);
  if (!target) return readState('', undefined);
  return findOwn(step.api, target.number, target.marker).then(
    (own) => readState(target.marker, own?.body),
    unlessUnreadable(null),
  );
}

/** Keeps one comment up to date for this step. `write` is given what the comment remembers. A fault here is only a warning. */
export async function keepComment(step: Step, write: (state: CommentState) => Draft): Promise<void> {
  const target = targetOf(step);
  if (!target) return;
  const { api, event, settings } = step;
  const { number, marker } = target;
  const currentHead = await fetchPullRequest(api, number).then(
    (pull) => pull.head.sha,
    () => undefined,
  );
  // A post that seemed to fail may have gone through, so each attempt starts by looking again.
  const attempt = async (): Promise<void> => {
    const own = await findOwn(api, number, marker);
    const state = readState(marker, own?.body);
    const draft = write(state);
    const startedAgain = context.runAttempt > 1 && currentHead === event.head;
    if ((currentHead ?? event.head) !== event.head || (state.run > context.runId && !startedAgain))
      return core.info('A newer run speaks for this pull request, so its comment was left alone.');
    if (!own && settings.comment === 'on-failure' && !draft.isFailure) return;
    const hidden = stateLine(marker, { ...state, ...draft.remembered, run: Math.max(state.run, context.runId || 0) });
    const body = bodyOf(draft, hidden, step);
    await (own
      ? update(api, own.id, body)
      : api.send('POST /repos/{owner}/{repo}/issues/{number}/comments', { number, body }, Boolean));
  };
  await api.retrying(attempt).catch(warn);
}

function warn(error: unknown): void {
  if (!(error instanceof ApiError)) throw error;
  const cause = error.isDenied
    ? ' The job needs `pull-requests: write`, which runs for forks and Dependabot never have.'
    : '';
  core.warning(
    `The comment could not be updated: ${error.message}.${cause} The verdict stands, and the job summary has the report.`,
    { title: 'asr-gate' },
  );
}

function bodyOf({ document, base }: Draft, hidden: string, { event, settings: { commentKey: key } }: Step): string {
  const { serverUrl, repo, runId } = context;
  const link = runId ? ` · [run](${serverUrl}/${repo.owner}/${repo.repo}/actions/runs/${runId})` : '';
  const against = base ? ` against ${shortCommit(base)}` : '';
  const footer = `<sub>asr-gate${key ? ` for ${quote(key)}` : ''} · ${shortCommit(event.head)}${against}${link}</sub>`;
  return `${hidden}\n${renderMarkdown(document, LONGEST_COMMENT - hidden.length - footer.length - 2)}\n${footer}`;
}

async function update(api: Api, id: number, body: string): Promise<void> {
  await api.send('PATCH /repos/{owner}/{repo}/issues/comments/{id}', { id, body }, Boolean).catch((error) => {
    // Someone deleted the comment since it was listed. The next attempt will post a new one.
    throw error instanceof ApiError && error.status === 404 ? new ApiError(404, 0) : error;
  });
}

/** The marker alone is not enough: anyone can paste it into a comment of their own. */
async function findOwn(api: Api, number: number, marker: string): Promise<Comment | undefined> {
  const comments = await api.list<Comment>('issues/{number}/comments', { number }).catch(giveUp);
  const marked = comments.filter((comment) => comment.body?.startsWith(marker));
  if (marked.length === 0) return undefined;
  const self = await ownLogin(api).catch(giveUp);
  const bare = (login: string): string => login.replace(/\[bot\]$/, '');
  return marked.findLast(
    ({ user }) => user && (user.login === self || (user.type === 'Bot' && bare(user.login) === bare(self))),
  );
}

/** These requests have had their own retries. */
function giveUp(error: unknown): never {
  throw error instanceof ApiError ? new ApiError(error.status, undefined, error.rateLimited) : error;
}

/** `GET /user` refuses job and App tokens, while GraphQL's viewer answers for every kind. */
async function ownLogin(api: Api): Promise<string> {
  type Answer = { data?: { viewer?: { login: string } } };
  const ask = (): Promise<Answer> =>
    api.send<Answer>(
      `POST ${context.apiUrl.replace(/(\/v3)?\/?$/, '/graphql')}`,
      { query: '{ viewer { login } }' },
      Boolean,
    );
  const answer = await api.retrying(ask).catch((error): Answer => {
    if (error instanceof ApiError && error.isDenied) return {};
    throw error;
  });
  return answer.data?.viewer?.login ?? 'github-actions[bot]';
}
