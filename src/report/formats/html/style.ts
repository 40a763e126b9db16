import { FIRST_ROWS } from './template-table.js';

export const STYLE = `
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
.templates:not(.all) tbody tr:nth-child(n + ${FIRST_ROWS + 1}) { display: var(--folded); }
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
