// A merge request's notes.
import { InputError } from '../../model/input-error.js';
import { markedAmong } from '../comment-state.js';
import type { Thread } from '../thread.js';
import type { GitLabApi } from './api.js';

type User = { username: string } | null;

interface Note {
  id: string;
  body: string;
  system: boolean;
  author: User;
  lastEditedBy: User;
}

interface Answer {
  currentUser: User;
  project: {
    mergeRequest: {
      author: User;
      diffHeadSha: string;
      notes: { nodes: Note[]; pageInfo: { hasNextPage: boolean; endCursor: string } };
    } | null;
  } | null;
}

/** Only GraphQL says who edited a note. */
const QUERY = `query ($project: ID!, $iid: String!, $after: String) {
  currentUser { username }
  project(fullPath: $project) {
    mergeRequest(iid: $iid) {
      author { username }
      diffHeadSha
      notes(first: 100, after: $after) {
        nodes { id body system author { username } lastEditedBy { username } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

export async function readNotes(api: GitLabApi, iid: number): Promise<Thread> {
  const notes: { id: number; body: string; by: string; editor: string }[] = [];
  for (let after: string | undefined; ; ) {
    const answer = await api.query<Answer>(QUERY, { iid: String(iid), after });
    const [self, request] = [answer?.currentUser?.username, answer?.project?.mergeRequest];
    if (!self || !request) throw new InputError('GitLab did not show the merge request to this token.');
    for (const { id, body, system, author, lastEditedBy } of request.notes.nodes)
      if (author && !system) {
        const [by, editor] = [author.username, (lastEditedBy ?? author).username];
        notes.push({ id: Number(id.split('/').at(-1)), body, by, editor });
      }
    after = request.notes.pageInfo.endCursor;
    if (request.notes.pageInfo.hasNextPage) continue;
    notes.sort((a, b) => a.id - b.id);
    return {
      author: request.author?.username ?? '',
      head: request.diffHeadSha,
      comments: markedAmong(notes.filter(({ by }) => by === self)),
      // A maintainer can edit another's note.
      remarks: notes
        .filter(({ by, editor }) => by === editor)
        .map(({ id, by, body }) => ({ id: String(id), by, text: body })),
    };
  }
}
