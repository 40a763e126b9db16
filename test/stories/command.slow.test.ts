import { expect, test } from 'vitest';
import { STORIES } from './committed.js';
import { judgeLocally } from './tell.js';

test.each(Object.entries(STORIES))('`check --base` judges %s', async (_, story) => {
  expect(await judgeLocally(story)).toEqual(story.expected);
});
