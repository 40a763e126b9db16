// Printing and saving a report, for the commands that have `--format` and `--output`.

import { extname } from 'node:path';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { Document } from '../report/document.js';
import { renderJson } from '../report/formats/json.js';
import { renderJunit } from '../report/formats/junit.js';
import { renderMarkdown } from '../report/formats/markdown.js';
import { PIPE, renderText } from '../report/formats/text.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { listOf, oneOf, text, yesOrNo } from '../settings/values.js';
import { save } from './save.js';
import { loadTerminal } from './terminal.js';

/** A report's figures, which are its JSON, and the document that the other formats lay out. */
interface Report {
  figures: object;
  document: Document;
}

const EXTENSIONS = { text: '.txt', json: '.json', markdown: '.md', html: '.html', junit: '.xml' };

type ReportFormat = keyof typeof EXTENSIONS;

/** The formats of a report that passes no verdict. */
const WITHOUT_VERDICT = ['text', 'json', 'markdown', 'html'] as const;

export const REPORT_FLAGS = {
  format: setting(oneOf(...WITHOUT_VERDICT), 'What to print: `text` (the default), `json`, `markdown` or `html`.'),
  output: setting(
    listOf(text),
    'Also writes the report to this file: `.json`, `.md`, `.html` or `.txt`. May be repeated.',
  ),
  details: setting(yesOrNo, 'Adds the folded sections to the text report.'),
};

/** The format that a file's extension asks for. */
export function formatOf(path: string, formats: readonly ReportFormat[] = WITHOUT_VERDICT): ReportFormat {
  const format = formats.find((own) => EXTENSIONS[own] === extname(path).toLowerCase());
  if (format) return format;
  const known = formats.map((own) => EXTENSIONS[own]).join(', ');
  throw new InputError(`\`--output\` cannot tell a format from ${quote(path)}. End it with one of ${known}.`);
}

export async function renderReport(
  { figures, document }: Report,
  format: ReportFormat,
  screen = PIPE,
  details = true,
): Promise<string> {
  switch (format) {
    case 'text':
      return renderText(document, screen, details);
    case 'json':
      return renderJson(figures);
    case 'markdown':
      return renderMarkdown(document);
    case 'junit':
      return renderJunit(document);
    case 'html':
      return (await import('../report/formats/html/page.js')).renderHtml(document);
  }
}

/** Saves and prints a report that passes no verdict, and gives the exit code. */
export async function deliver(
  report: Report,
  { format = 'text', output = [], details = false }: SettingsOf<typeof REPORT_FLAGS>,
): Promise<number> {
  for (const path of output) save(path, await renderReport(report, formatOf(path)));
  process.stdout.write(await renderReport(report, format, await loadTerminal(), details));
  return 0;
}
