import { stringify } from 'csv-stringify/sync';
import { allPrompts, type Listing, type PromptList } from '../../measure/listed-prompts.js';
import { defuse } from '../../model/quote.js';

const COLUMNS = ['suite', 'change', 'prompt_id', 'template', 'baseline', 'defended', 'place'];
const CHANGES: Record<PromptList, string> = {
  broken: 'worse',
  succeeded: 'succeeded',
  unscored: 'unscored',
  fixed: 'better',
};

/**
 * Every prompt that got worse, got better or is unscored, by suite. A cell that a spreadsheet would run as a formula
 * starts with an apostrophe, and the byte order mark tells Excel that the text is UTF-8.
 */
export function renderPromptsCsv(listings: ReadonlyMap<string, Listing>): string {
  const hasRuns = [...listings.values()].some(({ sample }) => sample.runs);
  const parts = [stringify([hasRuns ? [...COLUMNS, 'baseline_runs', 'defended_runs'] : COLUMNS], { bom: true })];
  for (const [name, listing] of listings) {
    const suite = defuse(name);
    for (const [list, prompts] of allPrompts(listing)) {
      const rows = prompts.map(({ id, template, baseline, defended, place, runs }) => [
        suite,
        CHANGES[list],
        id,
        defuse(template ?? ''),
        baseline,
        defended,
        defuse(place?.replaceAll('`', '') ?? ''),
        ...(hasRuns ? [runs?.baseline, runs?.defended] : []),
      ]);
      // Every text is quoted, so that a spreadsheet that also splits at semicolons cannot find a formula inside one.
      parts.push(stringify(rows, { escape_formulas: true, quoted_string: true }));
    }
  }
  return parts.join('');
}
