// The note that `check` keeps up to date on a GitLab merge request.
import { remember } from '../gate/memory.js';
import type { Result } from '../gate/result.js';
import { isOutranked, NO_STATE, stateLine } from '../hosts/comment-state.js';
import { readNotes } from '../hosts/gitlab/notes.js';
import type { Pipeline } from '../hosts/gitlab/pipeline.js';
import { InputError } from '../model/input-error.js';
import { shortCommit } from '../model/quote.js';
import { compose } from '../report/compose.js';
import { renderMarkdown } from '../report/formats/markdown.js';
import { say } from './terminal.js';

/** GitLab takes a million characters, and nobody would read them. */
const LONGEST_NOTE = 65_536;

/** Resolves to the result with its earlier verdicts. If the note cannot be written, that is only a warning. */
export async function keepNote(
  { api, request, commit, id }: Pipeline,
  marker: string,
  result: Result,
): Promise<Result> {
  // A merge train judges another commit than the merge request's.
  if (!api || !request || request.isInTrain) return result;
  try {
    const thread = await readNotes(api, request.iid);
    const own = thread.comments.find((comment) => comment.marker === marker);
    const state = own?.state ?? NO_STATE;
    const { history, memory } = remember({ ...thread, memory: state }, result, commit);
    const shown = { ...result, history };
    if (thread.head !== commit || isOutranked(id, state)) {
      say('A newer pipeline speaks for this merge request, so its note was left alone.');
      return shown;
    }
    const hidden = stateLine(marker, { ...memory, run: id });
    const body = `${hidden}\n${renderMarkdown(compose(shown), LONGEST_NOTE)}\n<sub>asr-gate · ${shortCommit(commit)}</sub>`;
    const notes = `merge_requests/${request.iid}/notes`;
    await (own ? api.send('PUT', `${notes}/${own.id}`, { body }) : api.send('POST', notes, { body }));
    return shown;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    say(
      `The note could not be updated. ${error.message} \`ASR_GATE_TOKEN\` needs the \`api\` scope and the Reporter role. The verdict stands.`,
    );
    return result;
  }
}
