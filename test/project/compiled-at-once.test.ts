import { expect, test } from 'vitest';
import { compiledAtOnce } from '../../scripts/compiled-at-once.js';

test('each module of a bundle becomes a function in brackets, and nothing else changes', () => {
  const bundle = 'f({a:()=>{}});var m={1:e=>{e.x={2:()=>{}}},7e3:(e,t)=>{t()},9:function(e){this.y=e}};go(m)';
  expect(compiledAtOnce(bundle)).toBe(
    'f({a:()=>{}});var m={1:(function(e){e.x={2:()=>{}}}),7e3:(function(e,t){t()}),9:(function(e){this.y=e})};go(m)',
  );
});

test('a file with no table of modules stops the build', () => {
  expect(() => compiledAtOnce('var m={1:2}')).toThrow('no table of modules');
});
