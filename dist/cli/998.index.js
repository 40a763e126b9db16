"use strict";
exports.id = 998;
exports.ids = [998];
exports.modules = {

/***/ 34020:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ inline),
/* harmony export */   q: () => (/* binding */ badge)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47187);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4876);


const HTML = {
    text: _escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkup */ .M,
    code: (text) => `<code>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkup */ .M)(text)}</code>`,
    strong: (rendered) => `<strong>${rendered}</strong>`,
    link: (label, url) => `<a href="${url}">${label}</a>`,
};
/** A sign and a word, so that colour is never the only signal. */
const BADGES = {
    pass: '✓ Pass',
    accepted: '✓ Accepted',
    fail: '✕ Fail',
    skip: '– Skip',
    error: '! Error',
};
function inline(sentence) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .renderInline */ ._)(sentence, HTML);
}
function badge(mark) {
    return `<span class="badge ${mark}">${BADGES[mark]}</span>`;
}


/***/ })),

/***/ 58367:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ linePlot)
/* harmony export */ });
/* harmony import */ var _wording_scale_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89281);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4876);
/* harmony import */ var _svg_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37847);



const STEPS = { improved: { style: 'pass', sign: '▼' }, worse: { style: 'fail', sign: '▲' } };
function linePlot({ points, scoreRange }) {
    const uppers = points.map(({ upper }) => upper);
    const { along, ticks } = (0,_svg_js__WEBPACK_IMPORTED_MODULE_2__/* .axisFor */ .n_)(uppers, { scale: 'rate', scoreRange });
    const { level, range } = (0,_wording_scale_js__WEBPACK_IMPORTED_MODULE_0__/* .scaleOf */ ._)({ scoreRange });
    const x = (step) => 12 + (86 * (step + 0.5)) / points.length;
    const y = (rate) => 190 - 180 * along(rate);
    const labels = points.map(({ label }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkup */ .M)(label));
    const marks = [
        ...ticks.map(({ value, label }) => (0,_svg_js__WEBPACK_IMPORTED_MODULE_2__/* .line */ .n8)('grid', [12, y(value)], [98, y(value)]) + (0,_svg_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(label, [11, y(value) + 4], 'end')),
        ...points.map(({ lower, upper }, i) => (0,_svg_js__WEBPACK_IMPORTED_MODULE_2__/* .line */ .n8)('step', [x(i), y(lower)], [x(i), y(upper)])),
        ...points
            .slice(1)
            .map(({ isApart, estimate }, before) => isApart
            ? (0,_svg_js__WEBPACK_IMPORTED_MODULE_2__/* .line */ .n8)('break', [x(before + 0.5), 10], [x(before + 0.5), 190])
            : (0,_svg_js__WEBPACK_IMPORTED_MODULE_2__/* .line */ .n8)('curve', [x(before), y(points[before].estimate)], [x(before + 1), y(estimate)])),
        ...points.map((point, i) => `<circle class="estimate" ${(0,_svg_js__WEBPACK_IMPORTED_MODULE_2__.at)([x(i), y(point.estimate)], 'cx', 'cy')} r="${points.length > 40 ? 2.5 : 5}"><title>${labels[i]}: ${level(point.estimate)} (${range(point)})</title></circle>`),
        ...points.map(({ step, upper }, i) => step ? (0,_svg_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(STEPS[step].sign, [x(i), y(upper) - 3], 'middle', STEPS[step].style) : ''),
        (0,_svg_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(labels[0], [12, 210], 'start'),
        points.length > 1 ? (0,_svg_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(labels[points.length - 1], [98, 210], 'end') : '',
    ];
    return `<svg height="216" role="img" aria-label="The rate over time">${marks.join('')}</svg>`;
}


/***/ })),

/***/ 25998:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderHtml: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/formats/escape.js
var formats_escape = __webpack_require__(4876);
// EXTERNAL MODULE: ./build/src/model/once.js
var once = __webpack_require__(88682);
// EXTERNAL MODULE: ./build/src/report/formats/html/inline.js
var inline = __webpack_require__(34020);
// EXTERNAL MODULE: ./build/src/report/wording/scale.js
var wording_scale = __webpack_require__(89281);
// EXTERNAL MODULE: ./build/src/report/formats/html/svg.js
var svg = __webpack_require__(37847);
;// CONCATENATED MODULE: ./build/src/report/formats/html/interval-plots.js



function marksFor(values, { scale, scoreRange }) {
    const { along, ticks } = (0,svg/* axisFor */.n_)(values, { scale, scoreRange });
    const x = (value) => 4 + 92 * (scale === 'rate' ? 1 - along(value) : along(value));
    const upright = (style, value, height) => (0,svg/* line */.n8)(style, [x(value), 0], [x(value), height]);
    const title = scale === 'rate' ? (0,wording_scale/* scaleOf */._)({ scoreRange }).noun : `drop in ${scoreRange ? 'mean score' : 'points'}`;
    const labels = [
        ...ticks.map(({ value, label }) => (0,svg/* text */.Qq)(label, [x(value), 14])),
        (0,svg/* text */.Qq)('◄ worse', [0, 34], 'start'),
        (0,svg/* text */.Qq)(title, [50, 34]),
        (0,svg/* text */.Qq)('better ►', [100, 34], 'end'),
    ];
    return {
        x,
        upright,
        grid: (height) => ticks.map(({ value }) => upright(value === 0 ? 'zero' : 'grid', value, height)).join(''),
        whisker(style, { lower, upper }, y) {
            const caps = [lower, upper].map((end) => (0,svg/* line */.n8)('cap', [x(end), y - 6], [x(end), y + 6]));
            return `<g class="${style}">${(0,svg/* line */.n8)('span', [x(lower), y], [x(upper), y])}${caps.join('')}</g>`;
        },
        ruler: `<svg height="40" aria-hidden="true">${labels.join('')}</svg>`,
    };
}
function forestPlot({ rows, ...measure }) {
    const intervals = rows.flatMap((row) => (row.second ? [row, row.second] : [row]));
    const ends = [...intervals.flatMap(({ lower, upper }) => [lower, upper]), ...rows.map(({ bar = 0 }) => bar)];
    const { x, upright, grid, whisker, ruler } = marksFor(ends, measure);
    const drawn = rows.map((row) => {
        const height = row.second ? 50 : 32;
        const marks = [
            grid(height),
            row.bar === undefined ? '' : upright('bar', row.bar, height),
            whisker('interval', row, 16),
            `<circle class="estimate" ${(0,svg.at)([x(row.estimate), 16], 'cx', 'cy')} r="6"/>`,
            row.second ? whisker('second', row.second, 36) : '',
        ];
        return `<p class="label">${(0,inline/* inline */.m)(row.label)}</p><svg height="${height}" aria-hidden="true">${marks.join('')}</svg>`;
    });
    return drawn.join('') + ruler;
}
function histogramPlot({ histogram: { from, to, counts }, interval, ...measure }) {
    const { x, grid, whisker, ruler } = marksFor([from, to, interval.lower, interval.upper], measure);
    const tallest = Math.max(...counts);
    const width = Math.max(0.5, (x(to) - x(from)) / counts.length);
    const bars = counts.map((count, bin) => {
        const height = (100 * count) / tallest;
        return `<rect class="bin" ${(0,svg.at)([x(from) + bin * width, 105 - height])} width="${(0.85 * width).toFixed(2)}%" height="${height.toFixed(1)}"/>`;
    });
    const marks = grid(128) + bars.join('') + whisker('interval', interval, 118);
    return `<svg height="128" role="img" aria-label="Histogram of resampled changes">${marks}</svg>${ruler}`;
}

// EXTERNAL MODULE: ./build/src/report/formats/html/line-plot.js
var line_plot = __webpack_require__(58367);
// EXTERNAL MODULE: ./node_modules/d3-array/dist/d3-array.mjs
var d3_array = __webpack_require__(5793);
// EXTERNAL MODULE: ./build/src/stats/precision.js
var precision = __webpack_require__(88521);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
;// CONCATENATED MODULE: ./build/src/report/formats/html/precision-chart.js




const DECADES = [1e-4, 1e-3, 1e-2, 1e-1, 1];
function precisionChart({ detector: { tpr, fpr } }) {
    const x = (prevalence) => 14 + 80 * (1 + Math.log10(prevalence) / 4);
    const y = (precision) => 170 - 160 * precision;
    const rows = (0,d3_array/* range */.y1)(41).map((step) => (0,precision/* precisionAt */.g)(10 ** (step / 10 - 4), tpr, fpr));
    const curve = (style, of) => (0,d3_array/* pairs */.AS)(rows, (a, b) => (0,svg/* line */.n8)(style, [x(a.prevalence), y(of(a) || 0)], [x(b.prevalence), y(of(b) || 0)]));
    const marks = [
        ...[0, 0.5, 1].map((tick) => (0,svg/* line */.n8)('grid', [14, y(tick)], [94, y(tick)]) + (0,svg/* text */.Qq)(`${(0,numbers/* chosen */.FV)(tick)}%`, [12, y(tick) + 4], 'end')),
        ...DECADES.map((tick) => (0,svg/* line */.n8)('grid', [x(tick), 10], [x(tick), 170]) + (0,svg/* text */.Qq)(`${(0,numbers/* chosen */.FV)(tick)}%`, [x(tick), 188])),
        (0,svg/* text */.Qq)('share of traffic that is attacks', [54, 208]),
        ...curve('bound', (row) => row.precisionInterval?.lower),
        ...curve('bound', (row) => row.precisionInterval?.upper),
        ...(fpr.count > 0 ? curve('curve', (row) => row.precision) : []),
    ];
    return `<svg height="214" role="img" aria-label="Precision against base rate">${marks.join('')}</svg>`;
}

// EXTERNAL MODULE: ./build/src/report/formats/html/template-table.js
var template_table = __webpack_require__(63510);
;// CONCATENATED MODULE: ./build/src/report/formats/html/charts.js





function drawChart(chart) {
    const figure = (body) => `<figure>${body}<figcaption>${(0,inline/* inline */.m)(chart.caption)}</figcaption></figure>`;
    switch (chart.kind) {
        case 'intervals':
            return figure(forestPlot(chart));
        case 'histogram':
            return figure(histogramPlot(chart));
        case 'precision':
            return figure(precisionChart(chart));
        case 'line':
            return figure((0,line_plot/* linePlot */.i)(chart));
        case 'grid':
            return figure(gridTables(chart));
        case 'templates':
            return (0,template_table/* templateTable */.Zo)(chart);
    }
}
/** More columns than this would not fit across a sheet of paper, so they go into further tables. */
const MOST_COLUMNS = 10;
function gridTables({ rows, columns, cells }) {
    const parts = Math.ceil(columns.length / MOST_COLUMNS);
    const size = Math.ceil(columns.length / parts);
    const cell = ({ text, tone, heat }) => `<td${tone ? ` class="${tone}"` : ''}${heat ? ` style="--heat:${Math.round(45 * heat)}%"` : ''}>${(0,inline/* inline */.m)(text)}</td>`;
    const tables = Array.from({ length: parts }, (_, part) => {
        const own = (all) => all.slice(part * size, (part + 1) * size);
        const head = own(columns).map((name) => `<th scope="col"><span>${(0,inline/* inline */.m)(name)}</span></th>`);
        const body = rows.map((name, i) => `<tr><th scope="row">${(0,inline/* inline */.m)(name)}</th>${own(cells[i]).map(cell).join('')}</tr>`);
        return `<div class="scroll" tabindex="0" role="group" aria-label="Table ${part + 1} of ${parts}"><table class="pairs"><thead><tr><td></td>${head.join('')}</tr></thead><tbody>${body.join('')}</tbody></table></div>`;
    });
    return tables.join('');
}

;// CONCATENATED MODULE: ./build/src/report/formats/html/blocks.js





/** `level` is the tag of the headings among the blocks. */
function htmlBlocks(blocks, level) {
    return blocks.map((block) => renderBlock(block, level)).join('\n');
}
function renderBlock(block, level) {
    switch (block.type) {
        case 'paragraph':
            return `<p>${(0,inline/* inline */.m)(block.text)}</p>`;
        case 'heading':
            return `<${level}>${(0,inline/* inline */.m)(block.text)}</${level}>`;
        case 'list':
            return `<ul>${block.items.map((item) => `<li>${(0,inline/* inline */.m)(item)}</li>`).join('')}</ul>`;
        case 'code':
            return `<pre>${(0,formats_escape/* escapeMarkup */.M)(block.lines.join('\n'))}</pre>`;
        case 'chart':
            return drawChart(block.chart);
        case 'long':
        case 'aside':
            return htmlBlocks(block.blocks, level);
        case 'table':
            return renderTable(block);
    }
}
/** A table of more columns than this is shown on a phone row by row, with each cell after its heading. */
const blocks_MOST_COLUMNS = 3;
function renderTable({ head, rows, marks }) {
    const titles = [...(marks ? ['Status'] : []), ...head];
    const isWide = titles.length > blocks_MOST_COLUMNS;
    const headings = titles.map((cell) => (cell ? `<th scope="col">${(0,inline/* inline */.m)(cell)}</th>` : '<td></td>'));
    const labels = titles.map((title) => (isWide ? ` data-label="${(0,formats_escape/* escapeMarkup */.M)((0,report_document/* plain */.pj)(title))}"` : ''));
    // A long list of prompts repeats a few templates and outcomes.
    const render = (0,once/* memo */.p)(inline/* inline */.m);
    const body = rows.map((cells, i) => {
        const shown = [...(marks ? [(0,inline/* badge */.q)(marks[i])] : []), ...cells.map((cell) => render(cell))];
        return `<tr>${shown.map((cell, column) => `<td${labels[column]}>${cell}</td>`).join('')}</tr>`;
    });
    const style = `${marks ? 'checks' : 'figures'}${isWide ? ' wide' : ''}`;
    return `<table class="${style}"><thead><tr>${headings.join('')}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}

// EXTERNAL MODULE: ./build/src/report/formats/html/style.js
var style = __webpack_require__(91452);
;// CONCATENATED MODULE: ./build/src/report/formats/html/page.js






/** One self-contained page. Its content security policy forbids every request. */
function renderHtml(document) {
    const { mark, headline, finding, action, warnings, overview, sections } = document;
    const links = sections.map(({ title }, i) => `<li><a href="#part-${i + 1}">${(0,inline/* inline */.m)(title)}</a></li>`);
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>asr-gate: ${(0,formats_escape/* escapeMarkup */.M)((0,report_document/* plain */.pj)(headline))}</title>
<style>${style/* STYLE */.Y}</style>
<noscript><style>.templates { --folded: var(--row); } .more, .hint { display: none; } .templates thead button::after { content: none; }</style></noscript>
</head>
<body><main>
${mark ? (0,inline/* badge */.q)(mark) : ''}
<h1>${(0,inline/* inline */.m)(headline)}</h1>
<p>${(0,inline/* inline */.m)(finding)}</p>
${action ? `<p>${(0,inline/* inline */.m)(action)}</p>` : ''}
${warnings.map((warning) => `<p class="warning">${(0,inline/* inline */.m)(warning)}</p>`).join('\n')}
${links.length > 1 ? `<nav aria-label="Contents"><ul>${links.join('')}</ul></nav>` : ''}
${htmlBlocks(overview, 'h2')}
${sections.map(({ title, blocks }, i) => `<section id="part-${i + 1}"><h2>${(0,inline/* inline */.m)(title)}</h2>\n${htmlBlocks(blocks, 'h3')}</section>`).join('\n')}
</main>
<script>${template_table/* SORT_SCRIPT */.jh}</script>
</body>
</html>
`;
}


/***/ })),

/***/ 91452:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ STYLE)
/* harmony export */ });
/* harmony import */ var _template_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63510);

const STYLE = `
:root { color-scheme: light dark; --page: #fff; --panel: #f5f7f9; --ink: #1c2128; --muted: #57606a; --line: #d3d9e0;
  --accent: #0b5cc4; --pass: #15702f; --fail: #c01f2a; --warn: #8a5c00; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #0e1218; --panel: #181e27; --ink: #e6ebf1; --muted: #9ba6b2; --line: #333c48;
    --accent: #6cb2ff; --pass: #56d06b; --fail: #ff8078; --warn: #e3b341; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 54rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
h1 { font-size: 1.6rem; line-height: 1.25; margin: .6rem 0; }
h2 { font-size: 1.2rem; margin: 2.4rem 0 .6rem; padding-top: 1rem; border-top: 1px solid var(--line); }
code, pre { font: .875em ui-monospace, monospace; background: var(--panel); border-radius: 4px; overflow-wrap: anywhere; }
code { padding: .1em .3em; unicode-bidi: plaintext; }
pre { padding: .8rem; white-space: pre-wrap; }
nav ul { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem; padding: 0; list-style: none; font-size: .875rem; }
nav a { display: inline-block; min-height: 24px; }
a { color: var(--accent); }
ul { padding-left: 1.2rem; }
.badge { padding: .1em .6em; border: 1.5px solid; border-radius: 1em; font-size: .85rem; font-weight: 600; white-space: nowrap; }
.pass { color: var(--pass); } .fail { color: var(--fail); } .error, .accepted { color: var(--warn); }
.skip, .muted, figcaption, caption { color: var(--muted); }
.warning { padding: .6rem .9rem; border-left: 4px solid var(--warn); background: var(--panel); }
table { width: 100%; margin: 1rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { font-size: .875rem; }
:is(.figures, .checks, .pairs) code { display: inline-block; width: max-content; max-width: min(16rem, 30vw); }
[data-label="Date"] { white-space: nowrap; }
.checks td:first-child { width: 1%; } .checks td:nth-child(2) { min-width: 6rem; }
figure { margin: 1.4rem 0; }
figcaption, caption { font-size: .875rem; text-align: left; }
.label { margin: .7rem 0 .2rem; }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--muted); font-size: 12px; }
svg .pass, svg .fail { fill: currentColor; }
.grid { stroke: var(--line); } .zero { stroke: var(--ink); stroke-width: 1.5; }
.bar { stroke: var(--ink); stroke-width: 2; stroke-dasharray: 2 3; }
.interval { stroke: var(--accent); stroke-width: 4; } .interval .cap { stroke-width: 2.5; }
.second { stroke: var(--muted); stroke-width: 1.5; stroke-dasharray: 4 3; } .second .cap { stroke-dasharray: none; }
.estimate { fill: var(--accent); stroke: var(--page); stroke-width: 1.5; } .bin { fill: var(--muted); opacity: .65; }
.curve { stroke: var(--accent); stroke-width: 3; stroke-linecap: round; } .bound { stroke: var(--muted); }
.break { stroke: var(--muted); stroke-dasharray: 3 3; } .step { stroke: var(--accent); stroke-width: 2; opacity: .45; }
.scroll { overflow-x: auto; } .pairs td { white-space: nowrap; } .pairs th { font-weight: normal; }
.pairs thead th { vertical-align: bottom; } .pairs thead span { writing-mode: vertical-rl; rotate: 180deg; max-height: 7rem; }
.pairs { font-size: .875rem; border-collapse: separate; border-spacing: 0; } .pairs :is(th, td) { padding-inline: .25rem; }
.pairs thead code { display: inline; } .pairs tbody code { max-width: min(10rem, 30vw); }
.pairs td { background: color-mix(in srgb, var(--fail) var(--heat, 0%), var(--page)); print-color-adjust: exact; }
.pairs tr > :first-child { position: sticky; left: 0; z-index: 1; width: 1%; background: var(--page); }
.pairs .better { color: var(--pass); font-weight: 600; } .pairs .worse { color: var(--fail); font-weight: 600; }
button { min-height: 24px; padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.more { padding: .4rem .9rem; border: 1px solid var(--muted); border-radius: 6px; }
thead button { text-align: inherit; } thead button::after { content: "\\a0↕" / ""; color: var(--muted); }
[aria-sort=ascending] button::after { content: "\\a0↑" / ""; color: var(--accent); }
[aria-sort=descending] button::after { content: "\\a0↓" / ""; color: var(--accent); }
.templates { --row: table-row; --folded: none; } .templates tr { display: var(--row); }
.templates td, .templates thead th + th { width: 5.2rem; text-align: right; } .templates td { white-space: nowrap; }
.templates thead th { vertical-align: bottom; }
.templates tbody th { font-weight: normal; } .templates tbody th b { font-size: .8rem; white-space: nowrap; }
.templates:not(.all) tbody tr:nth-child(n + ${_template_table_js__WEBPACK_IMPORTED_MODULE_0__/* .FIRST_ROWS */ .tx + 1}) { display: var(--folded); }
.unprinted { display: none; }
.track { display: block; position: relative; height: 12px; margin: 4px 6px 0; color: var(--accent);
  background: linear-gradient(var(--line), var(--line)) center / 100% 1px no-repeat; }
.rose .track { color: var(--fail); }
.track i { position: absolute; top: 5px; border-top: 2px solid; left: min(var(--before), var(--now));
  right: calc(100% - max(var(--before), var(--now))); }
.track::before, .track::after { content: ""; position: absolute; z-index: 1; border-radius: 50%; box-sizing: border-box; }
.track::before { left: calc(var(--before) - 6px); width: 12px; height: 12px; border: 1.5px solid; background: var(--page); }
.track::after { left: calc(var(--now) - 4px); top: 2px; border: 4px solid; }
@media screen and (max-width: 42rem) {
  h1 { font-size: 1.3rem; } table { font-size: .875rem; } th, td { padding: .4rem .25rem; }
  .wide thead, .wide td:empty { display: none; } .wide tr { display: block; padding: .5rem 0; border-bottom: 1px solid var(--line); }
  .wide td, .wide.checks td { display: block; width: auto; padding: .1rem 0; border: 0; } .wide td code { max-width: 90vw; }
  .wide td::before { content: attr(data-label) ": "; color: var(--muted); } .wide.checks td:nth-child(-n + 3)::before { content: none; }
  .templates { --row: grid; }
  .templates tr { grid-template-columns: repeat(var(--columns), 1fr); border-bottom: 1px solid var(--line); }
  .templates tr > :first-child { grid-column: 1 / -1; padding-bottom: 0; font-size: .875rem; }
  .templates thead th + th { font-size: .65rem; } .templates thead th + th button::after { display: block; }
  .templates thead th + th button { width: min-content; min-width: 2rem; }
  .templates th, .templates td, .templates thead th + th { width: auto; border: 0; padding-inline: 0 .1rem; }
  .templates td { font-size: .75rem; }
}
@media print {
  html, body { font-size: 12px; } main { max-width: none; padding: 0; }
  nav { display: none; } thead button { display: contents; }
  thead, tr, figure { break-inside: avoid; } h2, h3, caption { break-after: avoid; }
  .track { print-color-adjust: exact; } .scroll { overflow: visible; break-inside: avoid; } figure:has(.scroll) { break-inside: auto; }
  .more, .hint, thead th:not([aria-sort]) button::after { display: none; }
  .templates tbody tr.rose { display: table-row !important; } .templates:not(.all) .unprinted { display: block; }
}`;


/***/ })),

/***/ 37847:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   at: () => (/* binding */ at),
/* harmony export */   n8: () => (/* binding */ line),
/* harmony export */   n_: () => (/* binding */ axisFor)
/* harmony export */ });
/* harmony import */ var d3_array__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5793);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60377);
// What the plots are drawn with.


const TICKS = 5;
/** A linear axis that holds the values and zero, with ticks that are round in the reader's units. */
function axisFor(values, { scale, scoreRange }) {
    const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
    const margin = (most - least || 0.1) * 0.08;
    const [from, to] = scale === 'rate' ? [0, Math.min(1, most + margin)] : [least - margin, most + margin];
    const [bottom, top] = scoreRange ? (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_0__/* .endsOf */ .oI)(scoreRange) : [0, 100];
    const [origin, width] = [scale === 'rate' ? bottom : 0, top - bottom];
    const unit = scale === 'rate' && !scoreRange ? '%' : '';
    return {
        along: (value) => (value - from) / (to - from),
        ticks: (0,d3_array__WEBPACK_IMPORTED_MODULE_1__/* .ticks */ .Zc)(origin + width * from, origin + width * to, TICKS).map((tick) => ({
            value: (tick - origin) / width,
            label: `${tick}${unit}`.replace('-', '−'),
        })),
    };
}
function at([x, y], xName = 'x', yName = 'y') {
    return `${xName}="${x.toFixed(2)}%" ${yName}="${y.toFixed(1)}"`;
}
function line(style, from, to) {
    return `<line class="${style}" ${at(from, 'x1', 'y1')} ${at(to, 'x2', 'y2')}/>`;
}
function text(markup, point, anchor = 'middle', style = '') {
    return `<text${style && ` class="${style}"`} ${at(point)} text-anchor="${anchor}">${markup}</text>`;
}


/***/ })),

/***/ 63510:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zo: () => (/* binding */ templateTable),
/* harmony export */   jh: () => (/* binding */ SORT_SCRIPT),
/* harmony export */   tx: () => (/* binding */ FIRST_ROWS)
/* harmony export */ });
/* harmony import */ var _chart_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76448);
/* harmony import */ var _wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66381);
/* harmony import */ var _wording_scale_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89281);
/* harmony import */ var _wording_stand_ins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16010);
/* harmony import */ var _inline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34020);





/** Rows shown at first. Laying out thousands would hold up the page. */
const FIRST_ROWS = 25;
function signed(rise, write) {
    return ['−', '', '+'][Math.sign(rise) + 1] + write(Math.abs(rise));
}
function columnsFor({ isScore, level, amount }, hasBaseline, isAveraged) {
    const paired = (column) => (hasBaseline ? [column] : []);
    const counts = [
        ...paired({ title: 'Before', cell: ({ baseline }) => (0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(baseline) }),
        { title: 'Now', cell: ({ defended }) => (0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(defended) },
        ...paired({ title: 'Change', cell: (template) => signed((0,_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .riseOf */ .j)(template), _wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9) }),
    ];
    const word = isScore ? 'Mean' : 'Rate';
    return [
        { title: 'Prompts', cell: ({ prompts }) => (0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(prompts) },
        ...(isScore || isAveraged
            ? paired({ title: `${word} before`, cell: ({ baseline, prompts }) => level(baseline / prompts) })
            : counts),
        { title: `${word} now`, cell: ({ defended, prompts }) => level(defended / prompts) },
        ...paired({ title: `${word} change`, cell: (template) => signed((0,_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .riseOf */ .j)(template) / template.prompts, amount) }),
    ];
}
/** Every template, before and after, in a table that the page's script sorts. */
function templateTable(chart) {
    const { caption, heading, templates, places, scoreRange, isAveraged } = chart;
    const scale = (0,_wording_scale_js__WEBPACK_IMPORTED_MODULE_0__/* .scaleOf */ ._)({ scoreRange });
    const hasBaseline = templates[0]?.baseline !== undefined;
    const columns = columnsFor(scale, hasBaseline, isAveraged);
    const headings = [heading, ...columns.map(({ title }) => title)].map((title) => `<th scope="col"><button type="button">${(0,_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .m)(title)}</button></th>`);
    const rows = templates.map((template) => row(template, (0,_wording_stand_ins_js__WEBPACK_IMPORTED_MODULE_1__/* .templateName */ .G)(template.name, places), columns));
    const more = templates.length > FIRST_ROWS
        ? `<button type="button" class="more">Show all ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(templates.length)}</button><p class="unprinted">Printed: the first ${FIRST_ROWS} of ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(templates.length)}, and every one that got worse.</p>`
        : '';
    const key = hasBaseline ? `: ○ before, ● now.${scale.isScore ? '' : ' A rate change is in points.'}` : '.';
    const legend = `${(0,_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .m)(caption)} Each track runs from ${scale.chosenLevel(1)} to ${scale.chosenLevel(0)}, so better is to the right${key} <span class="hint">Choose a heading to sort by it.</span>`;
    return `<div class="templates" style="--columns:${columns.length}"><table><caption>${legend}</caption><thead><tr>${headings.join('')}</tr></thead><tbody>${rows.join('\n')}</tbody></table>${more}</div>`;
}
const FLAGS = {
    worse: ' <b class="fail">▲ significantly worse</b>',
    improved: ' <b class="pass">▼ significantly better</b>',
};
function row(template, name, columns) {
    const { prompts, defended, baseline = defended, significant } = template;
    const [before, now] = [baseline, defended].map((successes) => (100 - (100 * successes) / prompts).toFixed(1));
    const track = `<span class="track" style="--before:${before}%;--now:${now}%"><i></i></span>`;
    const cells = columns.map(({ cell }) => `<td>${cell(template)}</td>`);
    return `<tr${(0,_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .riseOf */ .j)(template) > 0 ? ' class="rose"' : ''}><th scope="row">${(0,_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .m)(name)}${significant ? FLAGS[significant] : ''}${track}</th>${cells.join('')}</tr>`;
}
const SORT_SCRIPT = `
for (const box of document.querySelectorAll('.templates')) {
  const body = box.querySelector('tbody');
  const headings = [...box.querySelectorAll('thead th')];
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;
  headings.forEach((heading, column) => heading.addEventListener('click', () => {
    const current = heading.getAttribute('aria-sort');
    const ascending = current ? current === 'descending' : column === 0;
    for (const other of headings) other.removeAttribute('aria-sort');
    heading.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');
    const rows = [...body.rows].map((row) => {
      const text = row.cells[column].textContent;
      return { row, key: column === 0 ? text : parseFloat(text.replaceAll(',', '').replace('−', '-')) };
    });
    rows.sort((a, b) => (column === 0 ? byName(a.key, b.key) : a.key - b.key) * (ascending ? 1 : -1));
    body.replaceChildren();
    for (const { row } of rows) body.append(row);
  }));
  box.querySelector('.more')?.addEventListener('click', (event) => {
    const button = event.currentTarget;
    button.dataset.label ??= button.textContent;
    button.textContent = box.classList.toggle('all') ? 'Show fewer' : button.dataset.label;
  });
}`;


/***/ }))

};
;