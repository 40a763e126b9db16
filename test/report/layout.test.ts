// Every format lays out the same document.
import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { quote } from '../../src/model/quote.js';
import { compose } from '../../src/report/compose.js';
import { chart, paragraph, table } from '../../src/report/document.js';
import { inline } from '../../src/report/formats/html/inline.js';
import { renderHtml } from '../../src/report/formats/html/page.js';
import { renderJunit } from '../../src/report/formats/junit.js';
import { renderMarkdown } from '../../src/report/formats/markdown.js';
import { layout } from '../../src/report/formats/screen.js';
import { PIPE, renderBlocks, renderText } from '../../src/report/formats/text.js';
import { picture } from '../../src/report/sections/picture.js';
import { arms, csv, times } from '../support/arms.js';
import { check } from '../support/cli.js';

const DOCUMENT = { headline: 'A ranking', finding: 'One is best.', warnings: [], overview: [], sections: [] };
const screen = (width, colour = false) => ({ colour, width, layout });

test('the page has every sentence of the document, those on crossed groupings too', async () => {
  const { baseline, defended } = arms(times(8, (g) => ({ fixed: g + 1 })));
  const [b, d] = [baseline, defended].map((rows) => csv(rows, { goal: (i) => `g${i % 10}` }));
  const document = compose(
    await check(b.replace('goal', 'kind'), d.replace('goal', 'kind'), '--template template --template kind'),
  );
  const blocks = [...document.overview, ...document.sections.flatMap((section) => section.blocks)];
  const sentences = blocks.flatMap((block) => block.text ?? block.items ?? block.rows?.flat() ?? []);
  const page = renderHtml(document);
  expect(sentences.filter((sentence) => !page.includes(inline(sentence)))).toEqual([]);
  expect(page).toMatch(/by <code>kind<\/code>.*Grouped this way/);
});

test('a document with no verdict has no mark, and only the page draws its chart', () => {
  const rows = [{ label: 'drawn', estimate: 0.2, lower: 0.1, upper: 0.3 }];
  const overview = [chart({ kind: 'intervals', scale: 'rate', rows, caption: '' }, [paragraph('instead')])];
  const document = { ...DOCUMENT, overview };
  expect(renderText(document)).toBe('A ranking\nOne is best.\n\ninstead\n');
  expect(renderMarkdown(document)).toBe('### A ranking\nOne is best.\n\ninstead\n');
  expect(renderHtml(document)).toMatch(/drawn.*<svg.*>30%</);
  expect(renderHtml(document)).not.toMatch(/instead|class="badge/);
});

describe('in a terminal', () => {
  test('lines fit the width, and literal text stays whole', () => {
    const word = fc.stringMatching(/^[a-z]{1,8}$/);
    const literal = fc.array(word, { minLength: 1, maxLength: 9 }).map((words) => quote(words.join(' ')));
    fc.assert(
      fc.property(
        fc.array(fc.oneof(word, literal), { minLength: 1, maxLength: 30 }),
        fc.integer({ min: 24, max: 80 }),
        (parts, width) => {
          const lines = renderBlocks([paragraph(parts.join(' '))], screen(width)).split('\n');
          expect(lines.join(' ')).toBe(parts.join(' '));
          for (const line of lines) {
            expect(line.split('`').length % 2).toBe(1);
            if (line.length > width) expect(parts).toContain(line);
          }
        },
      ),
    );
  });

  test('columns line up after wide letters', () => {
    const lines = renderBlocks(
      [
        table(
          ['Name', 'x'],
          [
            [quote('越狱'), 'x'],
            [quote('e\u0301'), 'x'],
          ],
        ),
      ],
      screen(80),
    ).split('\n');
    expect(lines.map((line) => stringWidth(line))).toEqual([11, 11, 11]);
  });

  test('a table too wide for the screen is given row by row', () => {
    const wide = [table(['Name', 'Count', 'Note'], [['a'.repeat(20), '12 of 100', 'fine']])];
    expect(renderBlocks(wide, screen(30))).toBe(`  Name: ${'a'.repeat(20)}\n    Count: 12 of 100\n    Note: fine`);
    expect(renderBlocks(wide, screen(40)).split('\n')).toHaveLength(2);
  });

  test('colour is used only when asked for, and takes up no width', () => {
    const document = { ...DOCUMENT, mark: 'fail', finding: `${'**ab** '.repeat(9)}cde` };
    expect(
      renderText(document, screen(30, true))
        .split('\n')
        .map((line) => stringWidth(line)),
    ).toEqual([15, 30, 0]);
    expect(renderText(document, screen(30, true))).toContain('\x1b[31mFAIL');
    expect(renderText(document, PIPE)).not.toContain('\x1b');
  });
});

test('the picture puts the lower bound on its own side of zero and of the bar', () => {
  const share = fc.integer({ min: -1000, max: 1000 }).map((n) => n / 1000);
  fc.assert(
    fc.property(share, share, (lower, bar) => {
      const [ruler, line] = picture([{ lower, estimate: lower, upper: lower, bar }], ['worse', '0', 'better']);
      const sideOf = (mark) => Math.sign(line.indexOf('●') - mark);
      expect([line.length, sideOf(ruler.indexOf('0'))]).toEqual([ruler.length, Math.sign(lower)]);
      if (bar !== 0 && bar !== lower) expect(sideOf(line.indexOf('║'))).toBe(Math.sign(lower - bar));
    }),
    { numRuns: 1000 },
  );
});

describe('JUnit', () => {
  const warned = (mark) => renderJunit({ ...DOCUMENT, mark, warnings: ['Mind the **plan**.'] });

  test("leaves `skipped` off the root, as Jenkins' schema requires", () => {
    expect(warned('skip')).toContain('<testsuites name="asr-gate" tests="1" failures="0" errors="0">');
    expect(warned('skip')).toContain('errors="0" skipped="1">');
  });

  test.each([
    ['pass', 'skipped'],
    ['fail', 'failure'],
    ['error', 'error'],
    ['skip', 'skipped'],
  ])('puts the warnings of a %s in a <%s>, whose text GitLab shows', (mark, element) => {
    expect(warned(mark)).toContain(`Warning: Mind the plan.</${element}>`);
  });
});
