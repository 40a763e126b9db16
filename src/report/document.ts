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
  /** The page shows `blocks`, and every other format the shorter `fallback`. */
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

/** A part of a report that may not apply. It is written `condition && part`. */
export type Optional<T> = T | false | null | undefined | '';

export function present<T>(parts: readonly Optional<T>[]): T[] {
  return parts.filter(Boolean) as T[];
}

/** Joins the sentences that apply. */
export function sentences(...parts: Optional<string>[]): string {
  return present(parts).join(' ');
}

export function paragraphs(texts: readonly Optional<string>[]): Block[] {
  return present(texts).map(paragraph);
}

/** No block if no item applies. */
export function list(given: readonly Optional<string>[]): Block[] {
  const items = present(given);
  return items.length > 0 ? [{ type: 'list', items }] : [];
}

export function code(...lines: string[]): Block {
  return { type: 'code', lines };
}

/** No section if it has no blocks. */
export function section(title: string, blocks: Block[]): Section[] {
  return blocks.length > 0 ? [{ title, blocks }] : [];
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

/** Literal text, a link, or the stars that open or close emphasis. */
const MARKUP = /(`[^`]*`|\*\*|\[#\d+\]\([^\s)`]+\))/;

export function renderInline(sentence: string, style: InlineStyle): string {
  // Each pair of stars starts a new stretch, so every second stretch is emphasised.
  const stretches = [''];
  for (const part of sentence.split(MARKUP)) {
    if (part === '**') stretches.push('');
    else if (part !== '') stretches[stretches.length - 1] += renderPart(part, style);
  }
  return stretches.reduce((all, stretch, i) => all + (i % 2 === 1 ? style.strong(stretch) : stretch));
}

function renderPart(part: string, style: InlineStyle): string {
  if (part.startsWith('`')) return style.code(part.slice(1, -1));
  const link = LINK.exec(part);
  return link ? (style.link?.(link[1], link[2]) ?? style.text(link[1])) : style.text(part);
}

/** Literal text keeps its backticks, so that a name can never begin a line of a log. */
export const PLAIN: InlineStyle = { text: (text) => text, code: (text) => `\`${text}\``, strong: (text) => text };

export function plain(sentence: string): string {
  return renderInline(sentence, PLAIN);
}
