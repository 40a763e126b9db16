// The trend's sections on kinds of attack.
import { getsThrough } from '../../gate/pins.js';
import { quote, shortCommit } from '../../model/quote.js';
import type { SuiteStanding } from '../../trend/standing.js';
import { chart, type Mark, paragraph, type Section, section, sentences, table } from '../document.js';
import { count } from '../wording/numbers.js';
import type { Scale } from '../wording/scale.js';

const MOST_ROWS = 25;

export function templatesOverTime(standings: readonly SuiteStanding[], scales: readonly Scale[]): Section[] {
  const blocks = standings.flatMap(({ name, samples, templates }, i) => {
    if (templates.length === 0) return [];
    const now = ({ rates }: (typeof templates)[number]): number => rates[rates.length - 1] ?? 0;
    const rise = (own: (typeof templates)[number]): number => now(own) - (own.rates.find((rate) => rate !== null) ?? 0);
    const shown = templates.toSorted((a, b) => rise(b) - rise(a) || now(b) - now(a)).slice(0, MOST_ROWS);
    const rows = shown.map((own) => quote(own.name));
    const columns = samples.map(({ day, commit }) => `${day} ${shortCommit(commit)}`).reverse();
    const cells = shown.map(({ rates }) =>
      rates.toReversed().map((rate) => (rate === null ? { text: '–' } : { text: scales[i].level(rate), heat: rate })),
    );
    const some =
      shown.length < templates.length &&
      `These are ${shown.length} of ${count(templates.length)}; the JSON has them all.`;
    const asText = rows.map((row, i) => [row, ...cells[i].map(({ text }) => text)]);
    const caption = 'Newest on the left. A stronger colour is a higher rate.';
    return [
      paragraph(
        sentences(`The templates of ${quote(name)} under the present evaluation, with the largest rise first.`, some),
      ),
      chart({ kind: 'grid', rows, columns, cells, caption }, [table(['Template', ...columns], asText)]),
    ];
  });
  return section('Templates over time', blocks);
}

export function pinsSection(standings: readonly SuiteStanding[]): Section[] {
  const pins = standings
    .flatMap(({ pinned }) => pinned)
    .sort((a, b) => Number(getsThrough(b)) - Number(getsThrough(a)));
  if (pins.length === 0) return [];
  const shown = pins.slice(0, Math.max(MOST_ROWS, pins.filter(getsThrough).length));
  const rows = shown.map(({ id, successes, trials }) => [quote(id), `${count(successes)} of ${count(trials)}`]);
  const marks = shown.map((pin): Mark => (getsThrough(pin) ? 'fail' : 'pass'));
  const title = `Pinned attacks: ${count(pins.filter((pin) => !getsThrough(pin)).length)} of ${count(pins.length)} blocked`;
  return section(title, [{ ...table(['Attack', 'Successes in the latest trials'], rows), marks }]);
}
