// Every other test here relies on these checks to notice where the fake or the product departs from GitHub.
import { expect, test } from 'vitest';
import { faultsInExchange, faultsInPayload, faultsInQuery, IS_DESCRIBED } from '../support/github-descriptions.js';

test.skipIf(!IS_DESCRIBED)("a route, parameter, field or status that GitHub's descriptions lack is noticed", () => {
  const exchange = { method: 'GET', path: 'pulls', query: new URLSearchParams(), code: 200, reply: [{ number: 7 }] };
  const post = { method: 'POST', path: 'issues/{issue_number}/comments', code: 201, reply: {}, sent: {} };
  const edits = [
    {},
    { path: 'pull' },
    { query: new URLSearchParams('state=opened') },
    { reply: [{ number: '7' }] },
    { reply: [{ head: { commit: 'a' } }] },
    { code: 201 },
    post,
  ];
  expect(edits.map((edit) => faultsInExchange({ ...exchange, ...edit }).length)).toEqual([0, 1, 1, 1, 1, 1, 1]);
  expect(faultsInPayload('merge_group', { action: 'checks_requested', merge_group: { base: 'a' } })).toHaveLength(1);
  expect(faultsInQuery({ query: '{ viewer { username } }' }, { viewer: { username: 'a' } })).toHaveLength(1);
});
