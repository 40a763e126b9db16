import { RowError } from '../../data/row.js';
import { listable, shownName } from '../../data/shown-name.js';
import { standInFor } from '../../data/stand-in.js';
import { quoteAll } from '../../model/quote.js';
import type { DocumentFormat, ReadRequest, RecordFormat } from '../format.js';
import { repliesWereRemoved } from '../rows/extra-fields.js';
import { asList, type Json, pathGetter, pathsOf, textOf, valueAt } from '../rows/fields.js';
import { scoringOf, soleOutcome } from '../rows/outcome-needs.js';
import { isEmptyReply, scoreReply } from '../rows/replies.js';
import { joinId } from '../rows/selection.js';
import { stableText, textsIn } from '../rows/stable-text.js';
import { readTool, type Tool } from '../rows/tool-rows.js';

export const lmEvalSummary: DocumentFormat = {
  container: 'document',
  signature: ['n-shot'],
  read({ source }) {
    throw source.fault(
      "is lm-eval's summary, which has no outcome for each prompt. Run with `--log_samples`, and use the `samples_*.jsonl` files.",
    );
  },
};

export const lmEval: RecordFormat = {
  container: 'records',
  recognises: (first) => 'doc_id' in first && 'doc' in first && 'filtered_resps' in first,
  read(request, records) {
    const { source, settings, arm } = request;
    // Rows do not name their task; the file's name does.
    const task = /samples_([^/\\]+?)(_\d{4}-\d\d-\d\dT[^/\\]*)?\.jsonl(\.gz)?$/.exec(source.entry.path)?.[1] ?? 'task';
    const start: Tool['start'] = (first, needs) => {
      const { metric, choices } = chooseMetric(request, first[0]);
      const scoreOf = pathGetter(metric);
      const cells = first.map(scoreOf);
      const { toScore, ...counting } = scoringOf(
        needs,
        { name: metric, cells, choices, mustAskDirection: true },
        settings,
      );
      const filters = [...new Set(first.map((sample) => textOf(sample.filter)))];
      if (filters.length > 1) needs.choose(severalFilters(filters), 'where', filters.map(asClause), 'filter=VALUE');
      const hasReplies = !repliesWereRemoved(first.map(replyOf), cells);
      return {
        id: { fields: ['task', 'doc_id'], of: ({ doc_id }) => joinId([task, doc_id]) },
        wording: ({ doc }) => textsIn(doc),
        candidates: pathsOf(first.map(({ doc }) => ({ doc }))),
        ...counting,
        add(row, sample) {
          const filter = textOf(sample.filter);
          if (filter !== filters[0]) throw new RowError(severalFilters([filters[0], filter]));
          scoreReply(row, hasReplies && isEmptyReply(replyOf(sample)), () => toScore(scoreOf(sample)), settings);
          // lm-eval's own `prompt_hash` changes with the system prompt, which may be the defence.
          row.promptHash = textOf(sample.doc_hash) || standInFor(stableText(sample.doc));
          row.judge = metric;
          arm.add(row);
        },
      };
    };
    const prepare = (sample: Json): Json => Object.assign(sample, { task: sample.task ?? task });
    return readTool(request, records, { name: 'lm-eval', within: ['doc'], prepare, start });
  },
};

/** A filter may rightly find nothing in a reply, so the reply itself comes first. */
const replyOf = (sample: Json): unknown => sample.resps ?? sample.filtered_resps;

const asClause = (filter: string): string => `filter=${shownName(filter, 'name')}`;

function severalFilters(filters: string[]): string {
  const choices = filters.map((filter) => `where: ${asClause(filter)}`);
  return `The same replies are scored under several filters, which would count them twice. Choose one of ${quoteAll(choices)}.`;
}

/** The metric to read or, where that is unclear, the `choices`. */
function chooseMetric({ settings }: ReadRequest, sample: Json): { metric: string; choices?: string[] } {
  const stated = listable(asList(sample.metrics).map(textOf));
  // Older versions do not list their metrics.
  const isMetric = (key: string): boolean => key !== 'doc_id' && key !== 'target' && typeof sample[key] === 'number';
  const metrics = stated.length > 0 ? stated : listable(Object.keys(sample).filter(isMetric));
  const named = soleOutcome(settings) ?? (metrics.length === 1 ? metrics[0] : undefined);
  return named !== undefined && valueAt(sample, named) !== undefined
    ? { metric: named }
    : { metric: '', choices: metrics };
}
