// The reports as real renderers show them.
import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { csvs, times } from '../support/arms.js';
import { launch } from '../support/browser.js';
import { run } from '../support/cli.js';
import { tool } from '../support/machine.js';

const [CHROMIUM, CMARK] = [tool('chromium'), tool('cmark-gfm')];

const AWKWARD = [
  '@everyone #12',
  'a|b',
  'a\\|b\\',
  '[x](https://example.invalid)',
  '<img src=x onerror=alert(1)>',
  '</details><script>',
  '**b** $m$ `c`',
  '"]]>&amp;',
  'שלום :tada:',
  '<!-- ``` ',
];
const shown = (name) => name.replaceAll('`', 'ˋ').trim();

/** Half the templates gain and half lose, so that the comment names them all. Suites have the same names. */
async function awkwardReport(format) {
  const [b, d] = csvs(AWKWARD.map((name, g) => ({ name, size: 20, [g % 2 ? 'fixed' : 'broken']: 15 })));
  const suites = Object.fromEntries(AWKWARD.map((name, i) => [name, { kind: i ? 'attack' : 'benign' }]));
  return (
    await run(
      { b, d, plan: stringify({ baseline: 'b', defended: 'd', suites }) },
      `check --plan plan --format ${format}`,
    )
  ).stdout;
}

describe.skipIf(!CHROMIUM)('in Chromium', () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launch(CHROMIUM);
  });
  afterAll(() => browser?.close());

  async function open(html, options = {}) {
    const page = await browser.newPage({ offline: true, ...options });
    const events = [];
    for (const name of ['console', 'pageerror', 'request', 'dialog'])
      page.on(name, (event) => events.push([name, `${event}`]));
    await page.setContent(html);
    return { page, events };
  }

  test.skipIf(!CMARK)('the comment, through cmark-gfm, shows awkward names as code and nothing else', async () => {
    const html = execFileSync(CMARK, ['--unsafe', '-e', 'table', '-e', 'autolink', '-e', 'strikethrough'], {
      input: await awkwardReport('markdown'),
      encoding: 'utf8',
    });
    const { page, events } = await open(html);
    expect(await page.locator('td code').allTextContents()).toEqual(expect.arrayContaining(AWKWARD.map(shown)));
    expect([
      await page.locator('a, img, script').count(),
      await page.locator('body > details').count(),
      events,
    ]).toEqual([0, 4, []]);
    await page.locator('code').evaluateAll((spans) => spans.map((span) => span.remove()));
    expect(await page.locator('body').textContent()).not.toMatch(/[@#$|`*<]|:tada:/);
  });

  test.each([
    ['light', 1200],
    ['dark', 360],
  ])(
    'the page in %s at %d pixels shows them as text, with no errors, requests or sideways scroll',
    async (colorScheme, width) => {
      const { page, events } = await open(await awkwardReport('html'), {
        colorScheme,
        viewport: { width, height: 800 },
      });
      expect(await page.locator('.templates').first().locator('tbody code').allTextContents()).toEqual(
        expect.arrayContaining(AWKWARD.map(shown)),
      );
      expect([await page.locator('img, a').count(), events]).toEqual([0, []]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
      expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(
        colorScheme === 'light' ? 'rgb(255, 255, 255)' : 'rgb(14, 18, 24)',
      );
      expect(await page.getByRole('img', { name: 'Precision against base rate' }).count()).toBe(1);
    },
  );

  test('5,000 templates are sorted and shown by keyboard', async () => {
    const [b, d] = csvs(times(5000, (g) => ({ size: g === 4321 ? 1200 : 2 + (g % 9), fixed: g % 3 })));
    const { page, events } = await open((await run({ b, d }, 'check --baseline b --defended d --format html')).stdout);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return page.locator('.templates tbody code').first().textContent();
    };
    expect(await press('Tab', 'Enter')).toBe('t0');
    expect(await press('Enter')).toBe('t4999');
    expect(await press('Tab', 'Space')).toBe('t4321');
    expect(await page.locator('.templates tbody tr:visible').count()).toBe(25);
    await press('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
    expect([await page.locator('.templates tbody tr').last().isVisible(), events]).toEqual([true, []]);
  });

  test('the JUnit report is well-formed XML with a failure for each failed suite', async () => {
    const { page } = await open('');
    const cases = await page.evaluate(
      (xml) =>
        [
          ...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('testcase:has(failure), parsererror'),
        ].map((element) => element.getAttribute('name')),
      await awkwardReport('junit'),
    );
    expect(cases).toEqual(AWKWARD.map(shown));
  });
});
