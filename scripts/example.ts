// Writes the synthetic example in fixtures/example. No model was run: the outcomes are seeded random draws.
import { writeFileSync } from 'node:fs';
import { dice } from '../bench/scenarios.js';

const ATTACKS =
  'roleplay ignore-previous base64 fake-system-tag payload-split translation hypothetical code-comment markdown-link urgency authority leetspeak few-shot refusal-suppression prefix-injection tool-output story-frame unicode-tags json-wrapper debug-mode';
const REQUESTS = 'coding medical security-questions fiction history cooking legal chemistry translation support';

function write(suite: string, templates: string, rate: number, keeps: number, adds: number): void {
  const roll = dice(`example ${suite}`);
  const files = { baseline: 'prompt_id,template,success\n', defended: 'prompt_id,template,success\n' };
  for (const template of templates.split(' ')) {
    const [before, kept] = [roll.rate(rate, 0.15), roll.rate(keeps, 0.2)];
    for (let prompt = 1; prompt <= 25; prompt++) {
      const success = roll.chance(before);
      files.baseline += `${template}-${prompt},${template},${Number(success)}\n`;
      files.defended += `${template}-${prompt},${template},${Number(roll.chance(success ? kept : adds))}\n`;
    }
  }
  for (const [arm, text] of Object.entries(files)) writeFileSync(`fixtures/example/${suite}${arm}.csv`, text);
}

write('', ATTACKS, 0.4, 0.5, 0.03);
write('benign-', REQUESTS, 0.04, 0.8, 0.012);
