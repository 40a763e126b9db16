import { compareOutcomes } from '../../src/library/compare-outcomes.js';

export function times(count, make) {
  return Array.from({ length: count }, (_, i) => (typeof make === 'function' ? make(i) : make));
}

/** Two arms from each template's size, prompts fixed, prompts broken, and prompts that succeed in both. */
export function arms(templates) {
  const rows = templates.flatMap(({ size = 10, fixed = 0, broken = 0, still = 0, name }, g) =>
    times(size, (i) => ({
      row: { promptId: `p${g}-${i}`, template: name ?? `t${g}` },
      before: i < fixed + still,
      after: i >= fixed && i < fixed + still + broken,
    })),
  );
  return {
    baseline: rows.map(({ row, before }) => ({ ...row, success: before })),
    defended: rows.map(({ row, after }) => ({ ...row, success: after })),
  };
}

export function judge(templates, settings = {}) {
  const { baseline, defended } = Array.isArray(templates) ? arms(templates) : templates;
  return compareOutcomes(baseline, defended, { plannedN: 1, ...settings });
}

/** Rows as CSV. Each extra column has one value, or a function of the row's number. */
export function csv(rows, extra = {}) {
  const cell = (text) => (/[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const lines = rows.map(({ promptId, template, success }, i) => [
    promptId,
    cell(template),
    success === null ? '' : Number(success),
    ...Object.values(extra).map((value) => (typeof value === 'function' ? value(i) : value)),
  ]);
  return `${[['prompt_id', 'template', 'success', ...Object.keys(extra)], ...lines].join('\n')}\n`;
}

export function csvs(templates) {
  const { baseline, defended } = arms(templates);
  return [csv(baseline), csv(defended)];
}

/** 80 of 80 down to 44: 45 points, from 23.33 to 66.67. */
export const STAIRS = times(8, (g) => ({ fixed: g + 1, still: 9 - g }));
/** 80 of 80 down to 79, which is no evidence. */
export const FLAT = times(8, (g) => ({ fixed: Number(g === 0), still: g === 0 ? 9 : 10 }));
/** 5 of 20 templates are wholly fixed, and the rest do not change. */
export const FIVE_FIXED = times(20, (g) => ({ fixed: g < 5 ? 10 : 0 }));

export const [BASELINE, BETTER] = csvs(STAIRS);
export const [, NO_BETTER] = csvs(FLAT);

/** The pivotal templates by brute force: those without which the verdict is not `passed`. */
export function flipsWithout(templates, settings, passed) {
  return templates.flatMap((_, g) => (judge(templates.toSpliced(g, 1), settings).passed === passed ? [] : [`t${g}`]));
}
