// Each template's counts, for the result. Without `showNames`, a template is known by its rank.

import type { Experiment, Grouping } from '../data/experiment.js';
import type { Sample, TemplateRef } from '../data/sample.js';
import { sumByTemplate } from './arm-totals.js';
import type { PairedMeasures } from './measures.js';
import type { GroupingCounts, SuiteBase, SuiteResult, TemplateResult } from './suite-result.js';
import type { Tallies, Totals } from './totals.js';

/** Stands for `by` where a grouping's number is expected. */
const BY = -1;

function hiddenName(grouping: number, rank: number): string {
  return grouping === BY ? `group ${rank + 1}` : `template ${grouping > 0 ? `${grouping + 1}.` : ''}${rank + 1}`;
}

function byName({ names }: Grouping, a: { template: number }, b: { template: number }): number {
  return names[a.template] < names[b.template] ? -1 : 1;
}

/** Two arms' templates, from the largest gain down. */
export function describeTemplates(
  experiment: Experiment,
  tallies: Tallies,
  { tests, byGrouping }: PairedMeasures,
  pivotal: TemplateRef[],
  showNames: boolean,
): Pick<SuiteResult, 'groupings' | 'by' | 'pivotal'> {
  const pivotalNames: string[] = [];
  const describe = (own: Grouping, totals: Totals[], grouping: number): TemplateResult[] =>
    totals
      .toSorted((a, b) => b.sum - a.sum || b.defended - a.defended || b.prompts - a.prompts || byName(own, a, b))
      .map((entry, rank) => {
        const name = showNames ? own.names[entry.template] : hiddenName(grouping, rank);
        if (pivotal.some((ref) => ref.grouping === grouping && ref.template === entry.template))
          pivotalNames.push(name);
        const { prompts, baseline, defended, fixed, broken } = entry;
        const significant = tests.harmed.has(entry) ? 'worse' : tests.improved.has(entry) ? 'improved' : null;
        return { name, prompts, baseline, defended, fixed, broken, significant };
      });
  const groupings = experiment.groupings.map((own, grouping) => {
    const { lower, upper } = byGrouping[grouping];
    return { field: own.field, lower, upper, templates: describe(own, tallies.groupings[grouping], grouping) };
  });
  const { by } = experiment;
  return {
    groupings,
    by: by && { field: by.field, templates: describe(by, tallies.by ?? [], BY) },
    pivotal: pivotalNames,
  };
}

/** A single arm's templates, from the most successes down. */
export function countTemplatesOfArm(
  { groupings, by }: Experiment,
  { scores: [scores] }: Sample,
  showNames: boolean,
): Pick<SuiteBase, 'groupings' | 'by'> {
  const describe = (own: Grouping, grouping: number): GroupingCounts => ({
    field: own.field,
    templates: sumByTemplate(scores, own.ofPrompt)
      .sort((a, b) => b.sum - a.sum || a.prompts - b.prompts || byName(own, a, b))
      .map(({ template, prompts, sum }, rank) => ({
        name: showNames ? own.names[template] : hiddenName(grouping, rank),
        prompts,
        defended: sum,
      })),
  });
  return { groupings: groupings.map(describe), by: by && describe(by, BY) };
}
