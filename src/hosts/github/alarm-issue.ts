// The one issue that is open while an alarm stands.
import { retrying } from '../api-error.js';
import type { Api } from './api.js';

/** Anyone can open an issue with the marker in it, but not give it a label. */
const LABEL = 'asr-gate';

interface Issue {
  number: number;
  body: string | null;
  pull_request?: object;
}

/** Opens, reopens or updates a project's issue. Without `wanted`, it closes it. */
export function keepAlarmIssue(api: Api, project: string, wanted?: { title: string; text: string }): Promise<void> {
  const marker = `<!-- asr-gate alarm ${project} -->`;
  // A post that seemed to fail may have gone through, so each attempt starts by looking again.
  return retrying(async () => {
    const issues = await api.list<Issue>('issues', { labels: LABEL, state: wanted ? 'all' : 'open' });
    const own = issues.find(({ body, pull_request }) => !pull_request && body?.startsWith(marker));
    const fields = wanted && { title: wanted.title, body: `${marker}\n${wanted.text}` };
    const state = wanted ? 'open' : 'closed';
    if (own) await api.write('PATCH', 'issues/{number}', { number: own.number, ...fields, state });
    else if (fields) await api.write('POST', 'issues', { ...fields, labels: [LABEL] });
  });
}
