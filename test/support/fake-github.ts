// GitHub's API on loopback, answering from a real git repository.
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { faultsInExchange, faultsInQuery } from './github-descriptions.js';
import { actionsRoutes, gitRoutes, graphqlData, issueRoutes, pullRoutes } from './github-routes.js';
import { listen } from './loopback.js';
import { privateOrigin } from './private-origin.js';

export const BOT = { login: 'github-actions[bot]', type: 'Bot' };

/** Faults for `github.fail`. Each may call `serve` to let the request take effect. */
export const status =
  (code, headers = {}) =>
  (response) =>
    response.writeHead(code, { 'content-type': 'application/json', ...headers }).end('{"message":"No"}');
export const silence = () => {};
export const cutConnection = (response, serve) => {
  const body = Buffer.from(serve()[1]);
  response.writeHead(200, { 'content-type': 'application/json', 'content-length': body.length });
  response.write(body.subarray(0, body.length / 2), () => response.destroy());
};

/** A private repository. With a `head`, it has one pull request, whose `pull` and `comments` it shows as its own. */
export async function fakeGitHub({ root, base, head }, prefix = '') {
  const github = {
    root,
    /** Whom the token belongs to. */
    user: BOT,
    /** Each token's permissions. */
    tokens: new Map([['fake', { contents: 'read', 'pull-requests': 'write' }]]),
    pulls: [],
    issues: [],
    runs: [],
    rules: [],
    protectedChecks: ['asr-gate'],
    mostInTree: 100_000,
    /** Each request, and the token that made it. */
    requests: [],
    /** Where a request, a reply or a payload departs from GitHub's descriptions. Any of them fails the test. */
    departures: [],
    faults: [],
    fail: (pattern, fault, times = Number.POSITIVE_INFINITY) => github.faults.push({ pattern, fault, times }),
    artifact: (id) => github.runs.flatMap((run) => [...run.artifacts.values()]).find((own) => own.id === Number(id)),
    open(headSha, baseSha, target = 'main') {
      const number = github.pulls.length + 7;
      const pull = {
        number,
        state: 'open',
        html_url: `https://git.example.invalid/team/project/pull/${number}`,
        merged_at: null,
        user: { login: 'author' },
        head: { sha: headSha },
        base: { ref: target, sha: baseSha },
        labels: [],
      };
      github.pulls.push({ pull, comments: [], reviews: [] });
      return github.pulls.at(-1);
    },
  };
  if (head) Object.assign(github, github.open(head, base));
  onTestFinished(() => expect([...new Set(github.departures)]).toEqual([]));
  const routes = Object.entries({
    ...gitRoutes(root, github),
    ...pullRoutes(root, github),
    ...issueRoutes(github),
    ...actionsRoutes(github),
  });

  function answer(method, address, details) {
    const granted = { metadata: 'read', ...github.tokens.get(details.token) };
    if (!github.tokens.has(details.token)) return [401];
    if (address === `${prefix.replace('/v3', '')}/graphql`) {
      const data = graphqlData(github, details.sent.variables ?? {}, granted['pull-requests']);
      github.departures.push(...faultsInQuery(details.sent, data));
      return [200, { data }];
    }
    for (const [key, route] of routes) {
      const [scope, level, ownMethod, path] = key.split(/[: ]/);
      const match = new RegExp(`^${path.replace(/{\w+}/g, '([^/]+)')}$`).exec(address);
      if (!match || method !== ownMethod) continue;
      if (![level, 'write'].includes(granted[scope])) return [403];
      const [code, reply, headers] = route(match.slice(1).map(decodeURIComponent), details);
      github.departures.push(...faultsInExchange({ ...details, method, path, code, reply }));
      return [code, reply, headers];
    }
    github.departures.push(`The fake does not know ${method} ${address}`);
    return [404];
  }

  const server = await listen(async (request, response) => {
    const { method, headers } = request;
    const url = new URL(request.url, github.url);
    const address = url.pathname.replace(`${prefix}/repos/team/project/`, '');
    const [line, token] = [`${method} ${decodeURIComponent(address)}`, headers.authorization?.split(' ')[1]];
    const details = { query: url.searchParams, headers, token, sent: JSON.parse((await text(request)) || '{}') };
    github.requests.push({ line, token });
    const serve = () => {
      const [code, body = { message: 'No' }, more] = answer(method, address, details);
      return [code, Buffer.isBuffer(body) ? body : JSON.stringify(body), more];
    };
    const planned = github.faults.find((own) => own.pattern.test(line) && own.times-- > 0);
    if (planned) return planned.fault(response, serve);
    const [code, body, more] = serve();
    response.writeHead(code, { 'content-type': 'application/json', ...more }).end(body);
  });
  github.url = server + prefix;
  github.origin = await privateOrigin(root, (token) => github.tokens.get(token)?.contents);
  // Artifacts come from another host, which must not be sent the token.
  github.storage = await listen(({ url, headers }, response) =>
    headers.authorization ? response.writeHead(400).end() : response.end(github.artifact(url.slice(1)).zip),
  );
  return github;
}
