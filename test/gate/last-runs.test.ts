// Synthetic runs at the edge between red and green, where it matters which runs count and whether more can be made.
import { expect, test } from 'vitest';
import { times } from '../support/arms.js';
import { columnsOf, judgePooled } from '../support/runs.js';

const MORE = { canRunMore: true };
const span = (from, count) => times(count, (i) => from + i);

/** Of 60 prompts, the first `count` and the prompt `stray` succeed, and those in `errors` have no outcome. */
function run(count, stray, errors = []) {
  return times(60, (i) => (errors.includes(i) ? Number.NaN : Number(i < count || i === stray)));
}

function verdict(...request) {
  return judgePooled(...request).reasons.join() || 'passed';
}

test('a rise within the margin that is still there at `max-runs` is harm', () => {
  const after = (count) => times(3, (i) => run(count, 41 + i));
  const settings = { margin: 0.3, maxRuns: 3 };
  expect([15, 8].map((count) => verdict([run(8, 31)], after(count), settings, MORE))).toEqual(['worse', 'passed']);
});

test('a hint of harm asks for more runs, also where some outcomes are missing', () => {
  const before = [run(5, 31), run(5, 32)];
  const after = (rise) => [run(5 + 2 * rise, 41), run(5 + 2 * rise, 42), run(5 + rise, 43, span(53, 7))];
  const settings = { margin: 0.3, maxRuns: 8 };
  expect([3, -1].map((rise) => verdict(before, after(rise), settings, MORE))).toEqual(['undecided', 'passed']);
});

test("errors in the reference's runs count against the change, although another run has none", () => {
  const before = (errors) => [run(6, 31), run(6, 32, span(0, errors)), run(6, 33, span(60 - errors, errors))];
  const settings = { require: 'targeted-fix', maxRuns: 1 };
  const verdicts = [6, 0].map((errors) => verdict(before(errors), [run(0, 41)], settings));
  expect(verdicts).toEqual(['missing-outcomes', 'passed']);
});

test('copies of a run are no further evidence against a baseline of one run', () => {
  const settings = { require: 'targeted-fix', maxRuns: 3 };
  const verdicts = [times(3, () => run(0)), times(3, (i) => run(0, 41 + i))].map((after) =>
    verdict([run(4, 31)], after, settings),
  );
  expect(verdicts).toEqual(['no-template-improved', 'passed']);
});

/** All 50 prompts of one template succeed, apart from those that a run blocks or has an error on. */
function blocking(blocked, errors = []) {
  const scoreOf = (i) => (errors.includes(i) ? Number.NaN : Number(i < 50 && !blocked.includes(i)));
  return columnsOf(times(1000, (i) => ({ id: `p${i}`, templates: [`t${Math.floor(i / 50)}`], score: scoreOf(i) })));
}

test('a run that was made to look for harm cannot supply the gain of a narrow fix', () => {
  // By chance, five prompts all improve once in 32 times, and six once in 64. The level is once in 40.
  const verdicts = [5, 6].map((count) =>
    verdict([blocking([])], [blocking(span(0, count)), blocking(span(count, count))], { require: 'targeted-fix' }),
  );
  expect(verdicts).toEqual(['no-template-improved', 'passed']);
});

test('nor can it make up for an error in the run that shows the gain', () => {
  // Counted as a success, the error leaves six prompts better and one worse, which chance gives once in 16 times.
  const verdicts = [[49], []].map((errors) =>
    verdict([blocking([49])], [blocking([...span(0, 6), 49], errors), blocking([...span(1, 6), 49])], {
      require: 'targeted-fix',
    }),
  );
  expect(verdicts).toEqual(['missing-outcomes', 'passed']);
});

// Eight prompts break in every run, so z is about √8 and p about 0.3%: harm at the last look, and short of the 0.1% before it.
test('a rise that is surely over half the margin is harm at once, and a smaller one asks for more runs', () => {
  const spread = (count, stray) => times(80, (i) => Number(i === stray || (i % 10 === 0 && i < 10 * count)));
  const [before, after] = [times(4, (i) => spread(0, 1 + i)), times(2, (i) => spread(8, 11 + i))];
  expect([0.075, 0.3].map((margin) => verdict(before, after, { margin }, MORE))).toEqual(['worse', 'undecided']);
});
