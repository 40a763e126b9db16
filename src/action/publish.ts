import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import * as core from '@actions/core';
import type { Result } from '../gate/result.js';
import { compose } from '../report/compose.js';
import { type Document, plain } from '../report/document.js';
import { renderHtml } from '../report/formats/html/page.js';
import { renderJson } from '../report/formats/json.js';
import { renderMarkdown } from '../report/formats/markdown.js';
import { PIPE, renderText } from '../report/formats/text.js';
import { outputsOf } from './outputs.js';

/** A summary may be 1 MiB, and a character takes up to three bytes. */
const LONGEST_SUMMARY = 340_000;
const LONGEST_ANNOTATION = 4000;

/** Reports through what needs no token: the log, the job summary, and files for a later step. */
export async function publish(document: Document, figures: object): Promise<{ jsonPath: string; htmlPath: string }> {
  core.info(renderText(document, PIPE, true));
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'asr-gate-'));
  const [jsonPath, htmlPath] = [join(folder, 'asr-gate.json'), join(folder, 'asr-gate.html')];
  writeFileSync(jsonPath, renderJson(figures));
  writeFileSync(htmlPath, renderHtml(document));
  if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(renderMarkdown(document, LONGEST_SUMMARY)).write();
  return { jsonPath, htmlPath };
}

/** Publishes a verdict, with the step's outputs and, unless it passed, an annotation. */
export async function publishResult(result: Result, promptsCsv: string, blocks: boolean): Promise<void> {
  const document = compose(result);
  const { jsonPath, htmlPath } = await publish(document, result);
  const promptsPath = join(dirname(jsonPath), 'asr-gate-prompts.csv');
  writeFileSync(promptsPath, promptsCsv);
  for (const [name, value] of outputsOf(result, { jsonPath, htmlPath, promptsPath })) core.setOutput(name, value);
  if (result.mayMerge) return;
  const { headline, finding, action = '' } = document;
  (blocks ? core.error : core.warning)(plain(`${finding}\n${action}`).slice(0, LONGEST_ANNOTATION), {
    title: `asr-gate: ${plain(headline)}`,
  });
}
