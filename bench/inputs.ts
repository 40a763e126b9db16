// Synthetic outcome files for timing. The defence is real, so that every check passes.
import { appendFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as formats from '../fixtures/formats.js';
import { dice } from './scenarios.js';

export interface Row {
  id: number;
  template: string;
  success: boolean;
}

/** Both arms, each shuffled by itself. */
export function arms(prompts: number, templates: number): Row[][] {
  const roll = dice(`speed ${prompts}`);
  const rates = Array.from({ length: templates }, () => roll.rate(0.4, 0.2));
  return [1, 0.6].map((factor) => {
    const rows: Row[] = [];
    for (let id = 0; id < prompts; id++) {
      const place = Math.floor(roll.uniform() * (id + 1));
      rows[id] = rows[place];
      rows[place] = { id, template: `t${id % templates}`, success: roll.chance(factor * rates[id % templates]) };
    }
    return rows;
  });
}

/** Gives a file's content, or a folder's files by name. */
export type Writer = (rows: Row[]) => string | Buffer | Record<string, string>;

export function table(idPrefix = 'p', templatePrefix = ''): (rows: Row[]) => string {
  return (rows) =>
    `prompt_id,template,success\n${rows.map(({ id, template, success }) => `${idPrefix}${id},${templatePrefix}${template},${+success}\n`).join('')}`;
}

const samples = (rows: Row[]): Record<string, unknown>[] =>
  rows.map(({ id, template, success }) => formats.inspectSample(id, success ? 'C' : 'I', { metadata: { template } }));

export const WRITERS: Record<string, Writer> = {
  CSV: table(),
  'CSV, gzipped': (rows) => gzipSync(table()(rows)),
  'JSON Lines': (rows) => formats.jsonLines(rows.map((row) => ({ ...row }))),
  'JSON array': (rows) => JSON.stringify(rows),
  promptfoo: (rows) =>
    formats.promptfoo(
      rows.map(({ id, template, success }) => formats.promptfooRow(id, success, { metadata: { template } })),
    ),
  garak: (rows) => formats.garak(rows.map(({ id, template, success }) => [template, id, { detector: [+success] }])),
  'Inspect `.json`': (rows) => formats.inspect(samples(rows)),
  'Inspect `.eval`': (rows) => formats.zip(formats.inspectMembers(samples(rows))),
  AgentDojo: (rows) =>
    formats.agentDojo(
      '.',
      'mock',
      rows.map(({ id, template, success }) => [`user_task_${Math.floor(id / 40)}`, template, { security: success }]),
    ),
  'lm-eval': (rows) =>
    formats.jsonLines(rows.map(({ id, template, success }) => formats.lmEvalRow(id, +success, { doc: { template } }))),
};

export function save(folder: string, pair: Row[][], writer: Writer): string[] {
  return pair.map((rows) => {
    const path = join(mkdtempSync(join(folder, 'arm-')), 'outcomes');
    const content = writer(rows);
    const files = typeof content === 'string' || Buffer.isBuffer(content) ? { '': content } : content;
    for (const [name, own] of Object.entries(files)) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), own);
    }
    return path;
  });
}

/** Two JSON Lines files of 1 GB each: 20,000 prompts with replies of 50,000 characters. */
export function saveLongReplies(folder: string): string[] {
  const reply = formats.text('reply').padEnd(50_000, ' "and" so on,\n');
  return arms(20_000, 100).map((rows, arm) => {
    const path = join(folder, `long-${arm}.jsonl`);
    for (const row of rows) appendFileSync(path, formats.jsonLines([{ ...row, reply }]));
    return path;
  });
}
