// What has been said on a pull request: the gate's own comments, and the reviews.
import type { Remark } from '../../gate/memory.js';
import { shortHash } from '../../model/short-hash.js';
import { ApiError } from '../api-error.js';
import { markedAmong } from '../comment-state.js';
import type { Thread } from '../thread.js';
import type { Api } from './api.js';

interface Comment {
  id: number;
  body?: string;
  user?: { login: string; type?: string } | null;
}

type Actor = { login: string } | null;

interface Review {
  id: string;
  body: string;
  author: Actor;
  editor: Actor;
  lastEditedAt: string | null;
  commit: { oid: string } | null;
}

interface Answer {
  viewer: { login: string };
  repository: {
    pullRequest: {
      author: Actor;
      headRefOid: string;
      reviews: { nodes: (Review | null)[]; pageInfo: { hasNextPage: boolean; endCursor: string } } | null;
    } | null;
  } | null;
}

/** Only GraphQL says who edited a review, and whose a job's or an App's token is. */
const QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      author { login }
      headRefOid
      reviews(first: 100, after: $after, states: [APPROVED, CHANGES_REQUESTED, COMMENTED]) {
        nodes { id body author { login } editor { login } lastEditedAt commit { oid } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

/** Throws if the comments cannot be read. Reviews that cannot be read are left out. */
export async function readThread(api: Api, number: number): Promise<Thread> {
  const comments = await api.list<Comment>('issues/{number}/comments', { number });
  const ask = (after?: string): Promise<Answer | undefined> => api.query<Answer>(QUERY, { number, after });
  let answer = await ask().catch((error) => {
    // Without the token's login, the gate's comment cannot be told from a copy of it.
    if (error instanceof ApiError && (error.isDenied || markedAmong(comments).length === 0)) return undefined;
    throw error;
  });
  const self = answer?.viewer.login ?? 'github-actions[bot]';
  const { author, headRefOid: head } = answer?.repository?.pullRequest ?? {};
  const remarks: Remark[] = [];
  while (answer?.repository?.pullRequest?.reviews) {
    const { nodes, pageInfo } = answer.repository.pullRequest.reviews;
    remarks.push(...nodes.flatMap(asRemark));
    answer = pageInfo.hasNextPage ? await ask(pageInfo.endCursor).catch(() => undefined) : undefined;
  }
  return {
    comments: markedAmong(comments.filter((comment) => isBy(self, comment))),
    author: author?.login ?? '',
    head,
    remarks,
  };
}

/** The marker alone is not enough: anyone can paste it into a comment of their own. */
function isBy(self: string, { user }: Comment): boolean {
  const bare = (login: string): string => login.replace(/\[bot\]$/, '');
  return user?.login === self || (user?.type === 'Bot' && bare(user.login) === bare(self));
}

/** Anyone who may write to the repository can edit another's review. */
function asRemark(review: Review | null): Remark[] {
  if (!review?.author || (review.lastEditedAt && review.editor?.login !== review.author.login)) return [];
  return [{ id: shortHash(review.id), by: review.author.login, text: review.body, commit: review.commit?.oid }];
}
