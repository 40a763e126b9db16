import type { Chart } from './chart.js';

/** A report before it has a format. Every string is a sentence in the markup that `quote.ts` describes. */
export interface Document {
  /** Absent from a report that passes no verdict, such as a ranking. */
  mark?: Mark;
  headline: string;
  /** What happened and by how much. */
  finding: string;
  /** What to do next. */
  action?: string;
  /** What a reader must not miss, even on a green check. */
  warnings: string[];
  /** Shown unfolded. */
  overview: Block[];
  /** Shown folded, where the format can. */
  sections: Section[];
  /** The verdict suite by suite, for a format that lists tests. */
  cases?: TestCase[];
}

export interface TestCase {
  name: string;
  mark: Mark;
  headline: string;
  /** The codes of the reasons why it failed. */
  reasons: string[];
  sentences: string[];
}

export type Mark = 'pass' | 'accepted' | 'fail' | 'skip' | 'error';

export interface Section {
  title: string;
  blocks: Block[];
}

export interface Table {
  type: 'table';
  head: string[];
  rows: string[][];
  /** For a table of checks, each row's outcome. */
  marks?: Mark[];
}

export type Block =
  | Table
  | { type: 'paragraph' | 'heading'; text: string }
  | { type: 'list'; items: string[] }
  /** Lines kept exactly, in a fixed-width font. They hold no markup. */
  | { type: 'code'; lines: string[] }
  /** The page draws the chart. Every other format shows the fallback in its place. */
  | { type: 'chart'; chart: Chart; fallback: Block[] }
  /** The same for blocks that only the page has room for. */
  | { type: 'long'; blocks: Block[]; fallback: Block[] }
  /** What a reviewer need not act on. A comment folds it. */
  | { type: 'aside'; blocks: Block[] };

export function chart(drawn: Chart, fallback: Block[] = []): Block {
  return { type: 'chart', chart: drawn, fallback };
}

export type PlainBlock = Exclude<Block, { type: 'chart' | 'long' | 'aside' }>;

export function withoutCharts(blocks: readonly Block[]): PlainBlock[] {
  return blocks.flatMap((block) => {
    if (block.type === 'aside') return withoutCharts(block.blocks);
    return 'fallback' in block ? withoutCharts(block.fallback) : [block];
  });
}

export function aside(blocks: Block[]): Block {
  return { type: 'aside', blocks };
}

export function heading(text: string): Block {
  return { type: 'heading', text };
}

export function paragraph(text: string): Block {
  return { type: 'paragraph', text };
}

export function table(head: string[], rows: string[][]): Table {
  return { type: 'table', head, rows };
}

/** Nothing for an empty list. */
export function list(items: string[]): Block[] {
  return items.length > 0 ? [{ type: 'list', items }] : [];
}

export interface InlineStyle {
  text(text: string): string;
  code(text: string): string;
  strong(rendered: string): string;
  /** By default, only the label is shown. */
  link?(label: string, url: string): string;
}

/** The only link that a sentence can hold. Its address has no character that is markup in any format. */
const LINK = /^\[(#\d+)\]\((https?:\/\/[\w.:/%~+-]+)\)$/;

export function pullRequestLink(number: number, url = ''): string {
  const link = `[#${number}](${url})`;
  return LINK.test(link) ? link : `#${number}`;
}

export function renderInline(sentence: string, style: InlineStyle): string {
  const parts = sentence.split(/(`[^`]*`|\*\*|\[#\d+\]\([^\s)`]+\))/);
  let rendered = '';
  let outside: string | undefined;
  for (const part of parts) {
    const [, label, url] = LINK.exec(part) ?? [];
    if (url) rendered += style.link?.(label, url) ?? style.text(label);
    else if (part !== '**') rendered += part.startsWith('`') ? style.code(part.slice(1, -1)) : style.text(part);
    else if (outside === undefined) [outside, rendered] = [rendered, ''];
    else [outside, rendered] = [undefined, outside + style.strong(rendered)];
  }
  return (outside ?? '') + rendered;
}

/** Literal text keeps its backticks, so that a name can never begin a line of a log. */
export const PLAIN: InlineStyle = { text: (text) => text, code: (text) => `\`${text}\``, strong: (text) => text };

export function plain(sentence: string): string {
  return renderInline(sentence, PLAIN);
}
