// GitLab's API on loopback, and a private git server.
import { text } from 'node:stream/consumers';
import { listen } from './loopback.js';
import { privateOrigin } from './private-origin.js';

export const TOKENS = { ASR_GATE_TOKEN: 'glpat-reporter', ASR_GATE_RECORD_TOKEN: 'glpat-developer' };
export const JOB_TOKEN = 'glcbt-job';

const USERS = { [TOKENS.ASR_GATE_TOKEN]: 'project_1_bot', [TOKENS.ASR_GATE_RECORD_TOKEN]: 'project_1_bot_2' };
const PROJECT = '/api/v4/projects/team%2Fproject/';

export async function fakeGitLab(root) {
  const gitlab = { requests: [], pipelines: [], asked: [], failing: undefined };
  let notes = 0;
  gitlab.note = (request, by, body) => request.notes.push({ id: ++notes, by, body });
  const find = (iid) => gitlab.requests.find((request) => request.iid === Number(iid));
  const shown = ({ iid, mergedAs, isFork }) => ({
    ...{ iid, state: mergedAs ? 'merged' : 'opened', web_url: `https://git.example.invalid/-/merge_requests/${iid}` },
    ...{ source_project_id: isFork ? 2 : 1, target_project_id: 1 },
  });
  const jobs = () => gitlab.pipelines.flatMap((pipeline) => Object.values(pipeline.jobs));

  /** Two notes fill a page, so that tests reach a second. */
  function graphql({ project, iid, after }, username) {
    const { notes: all, head } = find(iid);
    const end = Number(after ?? 0) + 2;
    const nodes = all.slice(end - 2, end).map(({ id, body, by, editedBy }) => ({
      ...{ id: `gid://gitlab/Note/${id}`, body, system: false, author: { username: by } },
      lastEditedBy: editedBy ? { username: editedBy } : null,
    }));
    const pageInfo = { hasNextPage: end < all.length, endCursor: String(end) };
    const mergeRequest = { author: { username: 'author' }, diffHeadSha: head, notes: { nodes, pageInfo } };
    return { data: { currentUser: { username }, project: project === 'team/project' ? { mergeRequest } : null } };
  }

  const routes = {
    'POST /api/graphql': (_, { variables }, user) => [200, graphql(variables, user)],
    'POST merge_requests/(\\d+)/notes': ([iid], { body }, user) => [201, { id: gitlab.note(find(iid), user, body) }],
    'PUT merge_requests/(\\d+)/notes/(\\d+)': ([iid, id], { body }, user) => {
      const note = find(iid).notes.find((own) => own.id === Number(id));
      return note.by === user ? [200, Object.assign(note, { body, editedBy: user })] : [403];
    },
    'GET merge_requests\\?state=opened&target_branch=main&.*': () => [
      200,
      gitlab.requests.filter(({ mergedAs }) => !mergedAs).map(shown),
    ],
    'GET repository/commits/(\\w+)/merge_requests': ([sha]) => [
      200,
      gitlab.requests.filter(({ mergedAs }) => mergedAs === sha).map(shown),
    ],
    'GET merge_requests/(\\d+)/pipelines': ([iid]) => [
      200,
      gitlab.pipelines.filter((own) => own.iid === Number(iid)).map(({ id }) => ({ id })),
    ],
    'POST merge_requests/(\\d+)/pipelines': ([iid], _, user) =>
      user === USERS[TOKENS.ASR_GATE_RECORD_TOKEN] ? [200, { id: gitlab.asked.push(Number(iid)) }] : [403],
    'GET pipelines/(\\d+)/jobs\\?.*': ([id]) => [
      200,
      Object.entries(gitlab.pipelines[id - 1].jobs).map(([name, job]) => {
        return { id: job.id, name, ...(job.zip && { artifacts_file: { filename: 'artifacts.zip' } }) };
      }),
    ],
    'GET jobs/(\\d+)/artifacts': ([id]) => [302, {}, { location: `${storage}/${id}` }],
  };

  const storage = await listen(({ url, headers }, response) =>
    /glpat/.test(JSON.stringify(headers))
      ? response.writeHead(400).end()
      : response.end(jobs().find(({ id }) => id === Number(url.slice(1))).zip),
  );
  const server = await listen(async (request, response) => {
    const line = `${request.method} ${request.url.replace(PROJECT, '')}`;
    const user = USERS[request.headers.authorization?.replace('Bearer ', '')];
    const sent = JSON.parse((await text(request)) || '{}');
    const [pattern, route] = Object.entries(routes).find(([own]) => new RegExp(`^${own}$`).test(line)) ?? [];
    const refusal = !user ? [401] : !route ? [404] : gitlab.failing?.test(line) && [503];
    const [code, body = { message: 'No' }, headers] =
      refusal || route(new RegExp(pattern).exec(line).slice(1), sent, user);
    response.writeHead(code, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  const access = { [JOB_TOKEN]: 'read', [TOKENS.ASR_GATE_RECORD_TOKEN]: 'write' };
  return Object.assign(gitlab, {
    api: `${server}/api/v4`,
    origin: await privateOrigin(root, (token) => access[token]),
  });
}
