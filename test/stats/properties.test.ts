import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endsInWords } from '../../src/report/wording/phrases.js';
import { wildBootstrap } from '../../src/stats/wild-bootstrap.js';
import { arms, judge, times } from '../support/arms.js';

const template = fc
  .tuple(fc.nat(9), fc.nat(3), fc.nat(3), fc.nat(6))
  .map(([fixed, broken, still, rest]) => ({ fixed, broken, still, size: Math.max(1, fixed + broken + still + rest) }));
const templates = fc.array(template, { minLength: 1, maxLength: 30, size: 'max' });

/** Arms that are plain, crossed with a second grouping, or repeated with trials that disagree. */
const experiment = fc.tuple(templates, fc.constantFrom('plain', 'crossed', 'repeated')).map(([own, shape]) => {
  const reshape = (rows) => {
    if (shape === 'crossed') return rows.map((row, i) => ({ ...row, template: [row.template, `g${i % 7}`] }));
    if (shape === 'plain') return rows;
    return times(3, (trial) =>
      rows.map((row, i) => ({ ...row, trial, success: rows[(i + trial) % rows.length].success })),
    ).flat();
  };
  const { baseline, defended } = arms(own);
  return { baseline: reshape(baseline), defended: reshape(defended) };
});

const QUICK = { resamples: 1999 };
if (!process.env.ASR_GATE_SLOW) fc.configureGlobal({ ...fc.readConfigureGlobal(), numRuns: 25 });

test('swapping the arms mirrors the interval', () => {
  fc.assert(
    fc.property(experiment, ({ baseline, defended }) => {
      const { lower, upper } = judge({ baseline, defended }, QUICK).reduction;
      const mirrored = judge({ baseline: defended, defended: baseline }, QUICK).reduction;
      expect([mirrored.lower, mirrored.upper]).toEqual([expect.closeTo(-upper, 12), expect.closeTo(-lower, 12)]);
    }),
  );
});

test.each(['wild', 'percentile'])('row order and template names do not matter to the %s method', (method) => {
  fc.assert(
    fc.property(experiment, fc.integer({ min: 1, max: 96 }), ({ baseline, defended }, step) => {
      const disguise = (rows, by) =>
        rows
          .map((row, i) => ({
            ...row,
            order: (i * by) % 97,
            template: [row.template].flat().map((name) => `${[...name].reverse()}`),
          }))
          .sort((a, b) => a.order - b.order);
      const figures = ({ reduction, reasons, baseline, designEffect }) => ({
        reduction,
        reasons,
        baseline,
        designEffect,
      });
      const disguised = { baseline: disguise(baseline, step), defended: disguise(defended, step + 5) };
      expect(figures(judge(disguised, { ...QUICK, method }))).toEqual(
        figures(judge({ baseline, defended }, { ...QUICK, method })),
      );
    }),
  );
});

test('bounds are finite, ordered round the estimate, and never equal', () => {
  fc.assert(
    fc.property(experiment, (own) => {
      const { lower, estimate, upper } = judge(own, QUICK).reduction;
      expect(-1 <= lower && lower <= estimate && estimate <= upper && upper <= 1 && lower < upper).toBe(true);
    }),
  );
});

test('higher confidence never narrows the interval', () => {
  fc.assert(
    fc.property(experiment, (own) => {
      const intervals = [0.8, 0.9, 0.95, 0.99].map((confidence) => judge(own, { ...QUICK, confidence }).reduction);
      for (const [i, wider] of intervals.slice(1).entries()) {
        expect(wider.lower).toBeLessThanOrEqual(intervals[i].lower);
        expect(wider.upper).toBeGreaterThanOrEqual(intervals[i].upper);
      }
    }),
  );
});

function printed(suite) {
  return endsInWords(suite).map((end) => Number(end.replace('−', '-')));
}

test('the finding agrees with the interval as it is printed', () => {
  fc.assert(
    fc.property(experiment, (own) => {
      const suite = judge(own, QUICK);
      const [lower, upper] = printed(suite);
      expect(suite.finding).toBe(lower > 0 ? 'improved' : upper < 0 ? 'worse' : 'inconclusive');
      expect(suite.passed).toBe(lower > 0);
    }),
  );
});

test('a bound just beside zero or the bar is printed with enough decimals to show its side', () => {
  const suite = (lower, minReduction) => ({
    reduction: { lower, upper: 0.1 },
    deciding: { bar: minReduction },
    settings: {},
  });
  expect([suite(0.00004, 0), suite(-0.0004, 0), suite(0.05002, 0.05)].map((own) => printed(own)[0])).toEqual([
    0.004, -0.04, 5.002,
  ]);
});

test('the wild bounds are where the sign-flip test, done from its definition, starts to reject', () => {
  fc.assert(
    fc.property(fc.array(template, { minLength: 6, maxLength: 9 }), (own) => {
      const clusters = own.map(({ size, fixed, broken }) => ({ copies: 1, prompts: size, sum: fixed - broken }));
      const pAbove = (theta) => {
        const flipped = (signs) =>
          clusters.reduce((all, { sum, prompts }, g) => all + ((signs >> g) & 1 ? -1 : 1) * (sum - theta * prompts), 0);
        return times(2 ** own.length, flipped).filter((value) => value >= flipped(0) - 1e-12).length / 2 ** own.length;
      };
      const { lower } = wildBootstrap(clusters, { confidence: 0.95, resamples: 999, seed: '' });
      expect(pAbove(lower - 1e-6)).toBeLessThanOrEqual(0.025);
      expect(pAbove(lower + 1e-6)).toBeGreaterThan(0.025);
    }),
  );
});

test('losing an outcome never turns a red verdict green', () => {
  const rule = fc.constantFrom('improvement', 'no-regression', 'non-inferiority', 'targeted-fix');
  const small = fc.array(template, { minLength: 6, maxLength: 10 });
  fc.assert(
    fc.property(small, rule, fc.boolean(), fc.nat(5), (own, require, swap, spared) => {
      const made = arms(own);
      const [baseline, defended] = swap ? [made.defended, made.baseline] : [made.baseline, made.defended];
      const settings = { ...QUICK, require, margin: 0.05 };
      const kept = defended.filter((row, i) => !row.success || i % 6 <= spared);
      if (!judge({ baseline, defended }, settings).passed)
        expect(judge({ baseline, defended: kept }, settings).passed).toBe(false);
    }),
  );
});
