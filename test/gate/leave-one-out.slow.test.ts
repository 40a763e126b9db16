import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flipsWithout, judge, times } from '../support/arms.js';

test('near a bar and with random draws, leave-one-out agrees with trying every template', () => {
  const template = fc.record({ size: fc.integer({ min: 9, max: 40 }), fixed: fc.nat(7), broken: fc.nat(2) });
  fc.assert(
    fc.property(
      fc.array(template, { minLength: 18, maxLength: 20 }),
      fc.integer({ min: -15, max: 15 }),
      (own, offset) => {
        const resamples = 9999;
        const settings = {
          resamples,
          minReduction: Math.max(0, judge(own, { resamples }).reduction.lower + offset / 1000),
        };
        const { passed, pivotal } = judge(own, settings);
        const flips = flipsWithout(own, settings, passed);
        expect(flips).toEqual(expect.arrayContaining(pivotal));
        expect(pivotal.length > 0).toBe(flips.length > 0);
      },
    ),
    { numRuns: 60 },
  );
});

test('with crossed groupings, leaving out a pivotal template does turn the verdict', () => {
  const side = 18;
  const cells = fc.array(fc.nat(9), { minLength: side * side, maxLength: side * side });
  let found = 0;
  fc.assert(
    fc.property(cells, fc.integer({ min: -12, max: 12 }), (draws, offset) => {
      const armsWithout = (name) => {
        const rows = draws
          .map((draw, i) => ({ promptId: i, template: [`j${i % side}`, `g${Math.floor(i / side)}`], draw }))
          .filter(({ template }) => !template.includes(name));
        return {
          baseline: rows.map((row) => ({ ...row, success: row.draw > 0 })),
          defended: rows.map((row) => ({ ...row, success: row.draw === 0 || row.draw > 5 })),
        };
      };
      const resamples = 9999;
      const { lower } = judge(armsWithout(), { resamples }).reduction;
      const settings = { resamples, minReduction: Math.max(0, lower + offset / 500) };
      const { passed, pivotal } = judge(armsWithout(), settings);
      const names = times(side, (i) => [`j${i}`, `g${i}`]).flat();
      const flips = names.filter((name) => judge(armsWithout(name), settings).passed !== passed);
      expect(flips).toEqual(expect.arrayContaining(pivotal));
      found += Number(pivotal.length > 0);
    }),
    { numRuns: 20 },
  );
  expect(found).toBeGreaterThan(5);
});

const small = fc.record({ size: fc.integer({ min: 13, max: 20 }), fixed: fc.nat(9), broken: fc.nat(3) });

test.each(['improvement', 'no-regression', 'targeted-fix'])(
  'under %s, leave-one-out finds a pivotal template whenever trying them all does',
  (require) => {
    fc.assert(
      fc.property(fc.array(small, { minLength: 6, maxLength: 10 }), fc.boolean(), (made, swap) => {
        const own = swap ? made.map((one) => ({ ...one, fixed: one.broken, broken: Math.min(one.fixed, 4) })) : made;
        const { passed, pivotal } = judge(own, { require });
        const flips = flipsWithout(own, { require }, passed);
        expect(flips).toEqual(expect.arrayContaining(pivotal));
        expect(pivotal.length > 0).toBe(flips.length > 0);
      }),
    );
  },
);
