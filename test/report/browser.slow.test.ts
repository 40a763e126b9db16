// The reports as real renderers show them.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { pullRequest } from '../support/action.js';
import { arms, csv, csvs, times } from '../support/arms.js';
import { accessibilityFaults, launch, launchFirefox } from '../support/browser.js';
import { run } from '../support/cli.js';
import { folder } from '../support/folder.js';
import { tool } from '../support/machine.js';
import { AWKWARD, awkwardReport, shown } from './awkward.js';

const DEBIAN_FIREFOX = '/usr/bin/firefox-esr';
const FIREFOX = existsSync(DEBIAN_FIREFOX) ? DEBIAN_FIREFOX : tool('firefox');
const [CHROMIUM, CMARK] = [tool('chromium'), tool('cmark-gfm')];
const PHONE = { viewport: { width: 360, height: 800 } };

async function pageFor(templates, format = 'html') {
  const [b, d] = csvs(templates);
  return (await run({ b, d }, `check --baseline b --defended d --format ${format}`)).stdout;
}

/** 40 templates get a little better, 42 a little worse, and the last one much worse. */
const REGRESSION = [...times(40, { fixed: 1 }), ...times(42, { broken: 1 }), { size: 30, broken: 30 }];

const asHtml = (markdown) =>
  execFileSync(CMARK, ['--unsafe', '-e', 'table', '-e', 'autolink', '-e', 'strikethrough'], {
    input: markdown,
    encoding: 'utf8',
  });

/** Starts a browser for the enclosing tests, and gives the way to open a page in it from a local file. */
function using(start) {
  let browser = null;
  beforeAll(async () => {
    browser = await start();
  });
  afterAll(() => browser?.close());
  return async (html, options = {}) => {
    const url = pathToFileURL(join(folder({ 'page.html': html }), 'page.html')).href;
    const page = await browser.newPage(options);
    const events = [];
    for (const name of ['console', 'pageerror', 'dialog']) page.on(name, (event) => events.push([name, `${event}`]));
    page.on(
      'request',
      (request) => request.url() === url || request.url().startsWith('data:') || events.push(request.url()),
    );
    await page.goto(url);
    return { page, events };
  };
}

/** The text of each visible element that matches. */
const texts = (page, selector) =>
  page.$$eval(selector, (all) => all.filter((one) => one.checkVisibility()).map((one) => one.textContent));
const firstTemplate = async (page) => (await texts(page, '.templates tbody tr:first-child code'))[0];

describe.each([
  ['Chromium', CHROMIUM, launch],
  ['Firefox', FIREFOX, launchFirefox],
])('the page in %s', (_, program, start) => {
  describe.skipIf(!program)('from a local file', () => {
    const open = using(() => start(program));

    test.each([1200, 360])(
      'at %d pixels shows awkward names as text, with no errors, requests or sideways scroll',
      async (width) => {
        const { page, events } = await open(await awkwardReport('html'), { viewport: { width, height: 800 } });
        expect(await texts(page, '.templates tbody code')).toEqual(expect.arrayContaining(AWKWARD.map(shown)));
        expect([await page.$$('img, a:not([href^="#part-"])'), events]).toEqual([[], []]);
        expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
      },
    );

    test('fits five-digit counts on a phone', async () => {
      const { page } = await open(
        await pageFor([{ size: 23456, fixed: 12345, still: 10000 }, ...times(7, { fixed: 3 })]),
        PHONE,
      );
      const cells = '.templates tbody tr:first-child td';
      expect(await texts(page, cells)).toEqual(['23,456', '22,345', '10,000', '−12,345', '42.6%', '−52.6']);
      expect(await page.$$eval(cells, (all) => all.filter((cell) => cell.scrollWidth > cell.clientWidth).length)).toBe(
        0,
      );
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);
    });

    test('sorts by count and by rate, and shows 2,000 templates, from the keyboard with a visible focus', async () => {
      const special = { 7: { size: 2, still: 2 }, 1234: { size: 1200, still: 300 } };
      const { page, events } = await open(
        await pageFor(times(2000, (g) => special[g] ?? { size: 4 + (g % 9), fixed: g % 3 })),
      );
      const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
        expect(await page.evaluate('getComputedStyle(document.activeElement).outlineStyle')).toBe('solid');
        return firstTemplate(page);
      };
      await page.focus('nav li:last-child a');
      expect(await press('Tab', 'Enter')).toBe('t0');
      expect(await press('Enter')).toBe('t1999');
      expect(await press('Tab', ' ')).toBe('t1234');
      expect(await press('Tab', 'Tab', 'Tab', 'Tab', 'Enter')).toBe('t7');
      expect(await texts(page, '[aria-sort=descending]')).toEqual(['Rate now']);
      expect(await texts(page, '.templates tbody tr')).toHaveLength(25);
      await press('Tab', 'Tab', 'Enter');
      expect([(await texts(page, '.templates tbody tr')).length, events]).toEqual([2000, []]);
    });

    test('as the Action writes it is accessible, and its table sorts', async () => {
      const [b, d] = csvs(REGRESSION);
      const plan = stringify({ baseline: 'b.csv', defended: 'd.csv', 'planned-n': 50 });
      const { action } = await pullRequest(process.execPath, { plan, 'b.csv': b }, { 'd.csv': d });
      const { outputs } = await action({ plan: 'plan' });
      const { page, events } = await open(readFileSync(outputs['html-path'], 'utf8'));
      expect(await firstTemplate(page)).toBe('t82');
      await page.click('.templates thead button');
      expect([await firstTemplate(page), await accessibilityFaults(page), events]).toEqual(['t0', [], []]);
    });
  });
});

describe.skipIf(!CHROMIUM)('in Chromium', () => {
  const open = using(() => launch(CHROMIUM));
  const background = (page) => page.evaluate('getComputedStyle(document.body).backgroundColor');

  test.each([
    ['light', 'rgb(255, 255, 255)', {}],
    ['dark', 'rgb(14, 18, 24)', PHONE],
  ])('the page in %s mode has no accessibility fault', async (colorScheme, colour, size) => {
    const { page } = await open(await awkwardReport('html'), { colorScheme, ...size });
    expect([await background(page), await accessibilityFaults(page)]).toEqual([colour, []]);
    expect(await page.getByRole('img', { name: 'Precision against base rate' }).count()).toBe(1);
  });

  test('a ranking fits a phone, with no accessibility fault', async () => {
    const [worst, better] = csvs(times(12, (g) => ({ fixed: 3 + (g % 4), still: 2 })));
    const names = 'no_defence_at_all=worst spotlighting_with_delimiting=better transformers_pi_detector=better';
    const { page } = await open((await run({ worst, better }, 'rank', names, '--format html')).stdout, PHONE);
    expect([await page.locator('.pairs .better').count(), await accessibilityFaults(page)]).toEqual([2, []]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  test('a printout is dark on white, and has every template that got worse however the table is sorted', async () => {
    const { page } = await open(await pageFor(REGRESSION), { colorScheme: 'dark' });
    await page.getByRole('button', { name: 'Before' }).click();
    await page.emulateMedia({ media: 'print' });
    const printed = await page.locator('.templates tbody tr:visible code').allTextContents();
    expect(printed).toEqual(expect.arrayContaining(times(43, (g) => `t${40 + g}`)));
    expect([await background(page), await page.locator('.more').isVisible()]).toEqual(['rgb(255, 255, 255)', false]);
    expect(await page.locator('.unprinted').innerText()).toContain('the first 25 of 83');
  });

  test('without scripts every template is shown', async () => {
    const { page } = await open(await pageFor(REGRESSION), { javaScriptEnabled: false, ...PHONE });
    expect(await page.locator('.templates tbody tr:visible').count()).toBe(83);
  });

  describe.skipIf(!CMARK)('the comment, through cmark-gfm,', () => {
    const openComment = (markdown) =>
      open(`<meta charset="utf-8">${asHtml(markdown)}`, { viewport: { width: 3000, height: 800 } });

    test('shows awkward names as code and nothing else', async () => {
      const markdown = await awkwardReport('markdown');
      const { page, events } = await openComment(markdown);
      expect(await page.locator('td code').allTextContents()).toEqual(expect.arrayContaining(AWKWARD.map(shown)));
      expect([
        await page.locator('a, img, script').count(),
        await page.locator('body > details').count(),
        events,
      ]).toEqual([0, 6, []]);
      await page.locator('code').evaluateAll((spans) => spans.map((span) => span.remove()));
      expect(await page.locator('body').textContent()).not.toMatch(/[@#$|`*<]|:tada:/);
    });

    test('keeps right-to-left names, and the counts after them, in order', async () => {
      const harmed = [
        { name: 'שלום', size: 20, broken: 20 },
        { name: 'مرحبا', size: 15, broken: 15 },
      ];
      const { page } = await openComment(await pageFor([...times(8, { fixed: 9 }), ...harmed], 'markdown'));
      const lefts = await page
        .locator('blockquote p')
        .first()
        .evaluate((warning) =>
          [...warning.querySelectorAll('code')].flatMap((name) => {
            const counts = new Range();
            const at = name.nextSibling.data.indexOf('→');
            counts.setStart(name.nextSibling, at);
            counts.setEnd(name.nextSibling, at + 1);
            return [name, counts].map((part) => part.getBoundingClientRect().left);
          }),
        );
      expect([lefts.length, lefts]).toEqual([4, lefts.toSorted((a, b) => a - b)]);
    });
  });

  test('the JUnit report is well-formed XML with a failure for each failed suite', async () => {
    const { page } = await open('<p>');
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

test.skipIf(!CHROMIUM)(
  'the grid of a large ranking keeps its row names on a phone, and fits across a sheet of paper',
  async () => {
    const files = Object.fromEntries(
      times(20, (i) => [`defence-number-${i}.csv`, csv(arms(times(16, { size: 20, still: i })).defended)]),
    );
    const { stdout } = await run(files, `rank ${Object.keys(files).join(' ')} --resamples 999 --format html`);
    const browser = await launch(CHROMIUM);
    try {
      const page = await browser.newPage(PHONE);
      await page.setContent(stdout);
      await page.evaluate("document.querySelector('.scroll').scrollLeft = 999");
      expect((await page.locator('.pairs tbody th').first().boundingBox()).x).toBeGreaterThanOrEqual(0);
      await page.setViewportSize({ width: 680, height: 900 });
      await page.emulateMedia({ media: 'print' });
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(680);
      expect(await page.locator('.pairs thead th').count()).toBe(20);
    } finally {
      await browser.close();
    }
  },
  120_000,
);
