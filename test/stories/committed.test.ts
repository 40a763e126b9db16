import { expect, test } from 'vitest';
import { STORIES } from './committed.js';
import { checkInMemory, outcomeOf } from './tell.js';

test.each(Object.entries(STORIES))('the gate judges %s', async (_, story) => {
  expect(outcomeOf(await checkInMemory(story), story)).toEqual(story.expected);
});

test.each([
  'any other file, without `defence-paths`',
  'fresh outcomes alone, after a change to the defence merged without any',
])('the first advice for %s is to set `defence-paths`', async (name) => {
  const { suites } = await checkInMemory(STORIES[name]);
  expect(suites[0].faults[0].fix).toBe('name-defence');
});
