import { defuse } from '../model/quote.js';
import type { Progress } from '../read/source.js';
import { type Block, plain } from '../report/document.js';
import { renderJson } from '../report/formats/json.js';
import { PIPE, renderBlocks, type Terminal } from '../report/formats/text.js';
import { setting } from '../settings/setting.js';
import { oneOf } from '../settings/values.js';

const WIDEST = 110;
const QUIET_MS = 500;
const REDRAW_MS = 100;

/** How to lay out text on standard output. A pipe needs no libraries, so it does not wait for them to load. */
export async function loadTerminal(): Promise<Terminal> {
  const { isTTY, columns } = process.stdout;
  if (!isTTY) return PIPE;
  const { layout } = await import('../report/formats/screen.js');
  const colour = !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return { colour, width: Math.min(columns || 80, WIDEST), layout };
}

/** Runs `work`, showing how far a long read has got if someone is watching. */
export async function withProgress<T>(work: (progress?: Progress) => Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY) return work();
  let due = Date.now() + QUIET_MS;
  const show = (text: string): void => {
    stderr.cursorTo(0);
    stderr.write(text.slice(0, (stderr.columns || 80) - 1));
    stderr.clearLine(1);
  };
  let shown = false;
  try {
    return await work((path, share) => {
      if (Date.now() < due) return;
      due = Date.now() + REDRAW_MS;
      shown = true;
      show(`${Math.floor(100 * share)}% of ${defuse(path)}`);
    });
  } finally {
    if (shown) show('');
  }
}

/** Says how things are going, apart from the answer. */
export function say(sentence: string): void {
  process.stderr.write(`${plain(sentence)}\n`);
}

export const ANSWER_FORMAT = setting(oneOf('text', 'json'), '`text` (the default) or `json`.');

/** Prints an analysis command's answer, and gives its exit code. */
export async function answer(format: 'text' | 'json' | undefined, figures: object, blocks: Block[]): Promise<number> {
  process.stdout.write(format === 'json' ? renderJson(figures) : `${renderBlocks(blocks, await loadTerminal())}\n`);
  return 0;
}
