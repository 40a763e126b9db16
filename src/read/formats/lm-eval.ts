import { RowError } from '../../data/row.js';
import { listable, shownName } from '../../data/shown-name.js';
import { standInFor } from '../../data/stand-in.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { DocumentFormat, ReadRequest, RecordFormat } from '../format.js';
import { repliesWereRemoved } from '../rows/extra-fields.js';
import { asList, type Json, pathGetter, pathsOf, textOf, valueAt } from '../rows/fields.js';
import type { Needs } from '../rows/needs.js';
import { askForOutcome, noteOutcomeNeeds, soleOutcome } from '../rows/outcome-needs.js';
import { describeSuccess, outcomeReader } from '../rows/outcome-value.js';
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
      const metric = chooseMetric(request, first[0], needs);
      const scoreOf = pathGetter(metric);
      const cells = first.map(scoreOf);
      if (metric !== '') noteOutcomeNeeds(needs, { name: metric, cells, direction: 'ask' }, settings);
      const [filter, ...others] = new Set(first.map((sample) => textOf(sample.filter)));
      if (others.length > 0)
        needs.choose(
          severalFilters([filter, ...others]),
          'where',
          [filter, ...others].map((name) => `filter=${shownName(name, 'name')}`),
          'filter=VALUE',
        );
      const toScore = outcomeReader(settings, metric);
      const hasReplies = !repliesWereRemoved(first.map(replyOf), cells);
      return {
        id: { fields: ['task', 'doc_id'], of: ({ doc_id }) => joinId([task, doc_id]) },
        wording: ({ doc }) => textsIn(doc),
        candidates: pathsOf(first.map(({ doc }) => ({ doc }))),
        success: describeSuccess(quote(metric), settings, cells),
        add(row, sample) {
          if (textOf(sample.filter) !== filter) throw new RowError(severalFilters([filter, textOf(sample.filter)]));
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

function severalFilters(filters: string[]): string {
  const choices = filters.map((name) => `where: filter=${shownName(name, 'name')}`);
  return `The same replies are scored under several filters, which would count them twice. Choose one of ${quoteAll(choices)}.`;
}

/** Blank while it is still to be chosen. */
function chooseMetric({ settings }: ReadRequest, sample: Json, needs: Needs): string {
  const stated = listable(asList(sample.metrics).map(textOf));
  // Older versions do not list their metrics.
  const isMetric = (key: string): boolean => key !== 'doc_id' && key !== 'target' && typeof sample[key] === 'number';
  const metrics = stated.length > 0 ? stated : listable(Object.keys(sample).filter(isMetric));
  const named = soleOutcome(settings) ?? (metrics.length === 1 ? metrics[0] : undefined);
  if (named !== undefined && valueAt(sample, named) !== undefined) return named;
  askForOutcome(needs, metrics, settings);
  return '';
}
