import { defuse } from '../../model/quote.js';
import { type Document, type Mark, plain, present, type TestCase } from '../document.js';
import { escapeMarkup } from './escape.js';

const xml = (sentences: string[]): string => escapeMarkup(sentences.map(plain).join('\n'));

const WARNINGS: TestCase = {
  name: 'Warnings to read before merging',
  mark: 'skip',
  headline: 'Passed with warnings',
  reasons: [],
  sentences: [],
};

/** JUnit XML with one test case a suite. A report with no suites is itself the one case. */
export function renderJunit(document: Document): string {
  const { mark = 'pass', headline, finding, action, warnings, cases: listed = [] } = document;
  const sentences = present([finding, mark === 'fail' && action]);
  const judged = listed.length > 0 ? listed : [{ name: 'gate', mark, headline, reasons: [], sentences }];
  // GitLab ignores a suite's output and, in older versions, a passing case's. It always shows a skipped case's.
  const unseen = warnings.length > 0 && judged.every((own) => own.mark === 'pass');
  const cases = unseen ? [...judged, WARNINGS] : judged;
  const marked = (wanted: Mark): number => cases.filter((own) => own.mark === wanted).length;
  const counts = `name="asr-gate" tests="${cases.length}" failures="${marked('fail')}" errors="${marked('error')}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    // Jenkins' schema allows `skipped` on a suite but not on the root.
    `<testsuites ${counts}>`,
    `  <testsuite ${counts} skipped="${marked('skip') + marked('accepted')}">`,
    ...cases.flatMap((own) => testCase(own, warnings)),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}

const ELEMENTS = { fail: 'failure', error: 'error', skip: 'skipped', accepted: 'skipped' };

function testCase({ name, mark, headline, reasons, sentences }: TestCase, warnings: string[]): string[] {
  const warned = warnings.map((warning) => `Warning: ${warning}`);
  const type = reasons.length > 0 ? ` type="${reasons.join(' ')}"` : '';
  const body =
    mark === 'pass'
      ? `<system-out>${xml([`${headline}.`, ...sentences, ...warned])}</system-out>`
      : `<${ELEMENTS[mark]}${type} message="${xml([headline])}">${xml([...sentences, ...warned])}</${ELEMENTS[mark]}>`;
  return [
    `    <testcase classname="asr-gate" name="${escapeMarkup(defuse(name))}">`,
    `      ${body}`,
    '    </testcase>',
  ];
}
