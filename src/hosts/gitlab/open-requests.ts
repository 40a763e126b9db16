// No pipeline starts when a merge request's target moves, so its verdict would outlive the version that it was judged against.
import { whyFailed } from '../api-error.js';
import { restsOnBase } from '../thread.js';
import { readNotes } from './notes.js';
import type { Pipeline } from './pipeline.js';

/** Starts a pipeline for each open merge request that this branch's new version affects, of the 100 updated last. */
export async function recheckOpenRequests(
  { api, recorder, branch = '' }: Pipeline,
  say: (sentence: string) => void,
): Promise<void> {
  if (!api || !recorder) return;
  const warnOf = (what: string) => (error: unknown) => {
    say(
      `${what} could not be checked again, so an earlier verdict may still show. ${whyFailed(error)} \`ASR_GATE_RECORD_TOKEN\` needs the \`api\` scope and the Developer role.`,
    );
  };
  const open = await api
    .get<{ iid: number; source_project_id: number; target_project_id: number }[]>(
      `merge_requests?state=opened&target_branch=${encodeURIComponent(branch)}&order_by=updated_at&per_page=100`,
    )
    .catch(warnOf('Open merge requests'));
  for (const { iid, source_project_id: from, target_project_id: to } of open ?? []) {
    // A pipeline that a member starts for a fork runs in this project, with its secrets.
    if (from !== to) continue;
    await readNotes(api, iid)
      .then(async (thread) => {
        if (!restsOnBase(thread)) return;
        await recorder.send('POST', `merge_requests/${iid}/pipelines`);
        say(`Started a pipeline for merge request ${iid}.`);
      })
      .catch(warnOf(`Merge request ${iid}`));
  }
}
