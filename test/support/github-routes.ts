// What the fake API answers. Each route is as GitHub's description names it, with the permission that it needs.
import { execFileSync } from 'node:child_process';
import { git } from './folder.js';

function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const linesOf = (text) => text.split('\n').filter(Boolean);

function page(items, query) {
  const size = Math.min(100, Number(query.get('per_page') ?? 30));
  const start = size * (Number(query.get('page') ?? 1) - 1);
  return items.slice(start, start + size);
}

export function gitRoutes(root, github) {
  const tree = (sha, isRecursive) => {
    const entries = linesOf(git(root, 'ls-tree', ...(isRecursive ? ['-r', '-t'] : []), sha))
      .map((line) => /^(\d+) (\w+) (\w+)\t(.*)/.exec(line))
      .map(([, mode, type, id, path]) => {
        const url = `https://api.example.invalid/repos/team/project/git/${type}s/${id}`;
        return { path, mode, type, sha: id, size: 1000, url };
      });
    const fits = Math.floor((entries.length * 7e6) / JSON.stringify(entries).length);
    const most = isRecursive ? Math.min(github.mostInTree, fits) : entries.length;
    return { truncated: entries.length > most, tree: entries.slice(0, most) };
  };
  return {
    'contents:read GET commits/{ref}': ([ref]) => {
      const line = attempt(() => git(root, 'log', '--format=%cI %H %P', '-n1', ref, '--'));
      const [date, sha, ...parents] = line?.split(' ') ?? [];
      const commit = { committer: { date } };
      return line ? [200, { sha, commit, parents: parents.map((parent) => ({ sha: parent })) }] : [422];
    },
    'contents:read GET contents/{path}': ([path], { query, headers }) => {
      const blob = ['cat-file', 'blob', `${query.get('ref')}:${path}`];
      const bytes = attempt(() => execFileSync('git', blob, { cwd: root, stdio: 'pipe', maxBuffer: 1e8 }));
      if (!bytes) return [404];
      const content = bytes.length > 2 ** 20 ? '' : bytes.toString('base64');
      return [200, headers.accept.includes('raw') ? bytes : { content }];
    },
    'contents:read GET git/trees/{tree_sha}': ([sha], { query }) => [200, tree(sha, query.has('recursive'))],
    'contents:read GET git/blobs/{file_sha}': ([sha]) => [200, { content: btoa(git(root, 'cat-file', 'blob', sha)) }],
    'contents:read GET git/matching-refs/{ref}': ([start]) => {
      const refs = linesOf(git(root, 'show-ref')).map((line) => line.split(' '));
      return [
        200,
        refs.filter(([, ref]) => ref.startsWith(`refs/${start}`)).map(([sha, ref]) => ({ ref, object: { sha } })),
      ];
    },
    'contents:read GET commits': (_, { query }) => {
      const commits = linesOf(git(root, 'rev-list', query.get('sha'), '--', query.get('path') ?? '.'));
      return [200, page(commits, query).map((sha) => ({ sha }))];
    },
    'contents:read GET compare/{basehead}': ([range]) => {
      const fork = attempt(() => git(root, 'merge-base', ...range.split('...')));
      if (!fork) return [404];
      const commits = linesOf(git(root, 'rev-list', '--reverse', range.replace('...', '..'))).map((sha) => ({ sha }));
      const listed = { total_commits: commits.length, commits: commits.slice(-250) };
      return [200, { merge_base_commit: { sha: fork }, ...listed, files: changedFiles(root, range).slice(0, 300) }];
    },
    'contents:read GET branches/{branch}': () => {
      const checks = { contexts: github.protectedChecks };
      return [200, { protection: { required_status_checks: checks } }];
    },
    'metadata:read GET rules/branches/{branch}': (_, { query }) => [200, page(github.rules, query)],
  };
}

function changedFiles(root, range) {
  return linesOf(git(root, 'diff', '--name-status', '-M', range))
    .map((line) => line.split('\t'))
    .map(([, from, to]) => ({ filename: to ?? from, ...(to && { previous_filename: from }) }));
}

export function pullRoutes(root, github) {
  const find = (number) => github.pulls.find(({ pull }) => pull.number === Number(number));
  const filesOf = ({ pull }) => changedFiles(root, `${pull.base.sha}...${pull.head.sha}`);
  const pulls = (isWanted) => github.pulls.filter(isWanted).map(({ pull }) => pull);
  const comments = () => github.pulls.flatMap((own) => own.comments);
  return {
    'pull-requests:read GET commits/{commit_sha}/pulls': ([sha]) => [200, pulls(({ mergedAs }) => mergedAs === sha)],
    'pull-requests:read GET pulls': (_, { query }) => {
      const isWanted = ({ pull }) => pull.state === 'open' && pull.base.ref === (query.get('base') ?? pull.base.ref);
      return [200, page(pulls(isWanted), query)];
    },
    'pull-requests:read GET pulls/{pull_number}': ([number]) => [
      200,
      { ...find(number).pull, changed_files: filesOf(find(number)).length },
    ],
    'pull-requests:read GET pulls/{pull_number}/files': ([number], { query }) => [
      200,
      page(filesOf(find(number)).slice(0, 3000), query),
    ],
    'pull-requests:read GET issues/{issue_number}/comments': ([number], { query }) => [
      200,
      page(find(number).comments, query),
    ],
    'pull-requests:write POST issues/{issue_number}/comments': ([number], { sent: { body } }) => {
      if (body.length > 65_536) return [422];
      const comment = { id: comments().length + 1, user: github.user, body };
      find(number).comments.push(comment);
      return [201, comment];
    },
    'pull-requests:write PATCH issues/comments/{comment_id}': ([id], { sent: { body } }) => {
      const comment = comments().find((own) => own.id === Number(id));
      return body.length > 65_536 ? [422] : [200, Object.assign(comment, { body })];
    },
  };
}

export function issueRoutes({ issues }) {
  return {
    'issues:read GET issues': (_, { query }) => {
      const isWanted = ({ state, labels }) =>
        labels.includes(query.get('labels')) && [state, 'all'].includes(query.get('state'));
      return [200, page(issues.filter(isWanted).toReversed(), query)];
    },
    'issues:write POST issues': (_, { sent }) => [
      201,
      issues[issues.push({ number: 1000 + issues.length, state: 'open', ...sent }) - 1],
    ],
    'issues:write PATCH issues/{issue_number}': ([number], { sent }) => [
      200,
      Object.assign(issues[number - 1000], sent),
    ],
  };
}

export function actionsRoutes(github) {
  const find = (id) => github.runs.find((run) => run.id === Number(id));
  const shown = ({ id, event, status, isFork, payload: { pull_request: pull } }) => {
    const isListed = pull && !isFork && github.pulls.some((own) => own.pull.number === pull.number && !own.mergedAs);
    const repositories = { repository: { id: 1 }, head_repository: { id: isFork ? 2 : 1 } };
    return { id, event, status, ...repositories, pull_requests: isListed ? [{ number: pull.number }] : [] };
  };
  return {
    'actions:read GET actions/workflows/{workflow_id}/runs': ([file], { query }) => {
      const runs = github.runs.filter(
        (run) => run.file === file && run.head === query.get('head_sha') && run.event === query.get('event'),
      );
      return [200, { total_count: runs.length, workflow_runs: page(runs.toReversed(), query).map(shown) }];
    },
    'actions:read GET actions/runs/{run_id}/jobs': ([id]) => [
      200,
      { jobs: Object.keys(find(id).workflow.jobs).map((name) => ({ name })) },
    ],
    'actions:read GET actions/runs/{run_id}/artifacts': ([id]) => {
      const artifacts = [...find(id).artifacts].map(([name, own]) => {
        return { id: own.id, name, expired: own.expired, size_in_bytes: own.zip.length };
      });
      return [200, { total_count: artifacts.length, artifacts }];
    },
    'actions:read GET actions/artifacts/{artifact_id}/{archive_format}': ([id]) =>
      github.artifact(id).expired ? [410] : [302, {}, { location: `${github.storage}/${id}` }],
    'actions:write POST actions/runs/{run_id}/rerun': ([id]) => {
      if (find(id).status !== 'completed') return [403];
      find(id).status = 'requested';
      return [201, {}];
    },
  };
}

/** The answer to the one query that the product makes. Two reviews fill a page, so that tests reach a second. */
export function graphqlData(github, { number, after }, mayRead) {
  const viewer = { login: github.user.login.replace('[bot]', '') };
  // Release 0.2.0 asks only who it is.
  if (number === undefined) return { viewer };
  const { pull, reviews } = github.pulls.find((own) => own.pull.number === number);
  const standing = reviews.filter(({ state }) => !['DISMISSED', 'PENDING'].includes(state));
  const end = Number(after ?? 0) + 2;
  const nodes = standing.slice(end - 2, end).map(({ id, body, by, editedBy, commit }) => ({
    id: `PRR_kw--${id}`,
    body,
    author: { login: by },
    editor: editedBy ? { login: editedBy } : null,
    lastEditedAt: editedBy ? '2027-01-01T00:00:00Z' : null,
    commit: { oid: commit },
  }));
  const pageInfo = { hasNextPage: end < standing.length, endCursor: String(end) };
  const pullRequest = mayRead
    ? { author: { login: pull.user.login }, headRefOid: pull.head.sha, reviews: { nodes, pageInfo } }
    : null;
  return { viewer, repository: { pullRequest } };
}
