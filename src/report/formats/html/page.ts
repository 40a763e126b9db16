import { type Document, plain } from '../../document.js';
import { escapeMarkup } from '../escape.js';
import { htmlBlocks } from './blocks.js';
import { badge, inline } from './inline.js';
import { STYLE } from './style.js';
import { SORT_SCRIPT } from './template-table.js';

/** One self-contained page. Its content security policy forbids every request. */
export function renderHtml(document: Document): string {
  const { mark, headline, finding, action, warnings, overview, sections } = document;
  const links = sections.map(({ title }, i) => `<li><a href="#part-${i + 1}">${inline(title)}</a></li>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>asr-gate: ${escapeMarkup(plain(headline))}</title>
<style>${STYLE}</style>
<noscript><style>.templates { --folded: var(--row); } .more, .hint { display: none; } .templates thead button::after { content: none; }</style></noscript>
</head>
<body><main>
${mark ? badge(mark) : ''}
<h1>${inline(headline)}</h1>
<p>${inline(finding)}</p>
${action ? `<p>${inline(action)}</p>` : ''}
${warnings.map((warning) => `<p class="warning">${inline(warning)}</p>`).join('\n')}
${links.length > 1 ? `<nav aria-label="Contents"><ul>${links.join('')}</ul></nav>` : ''}
${htmlBlocks(overview, 'h2')}
${sections.map(({ title, blocks }, i) => `<section id="part-${i + 1}"><h2>${inline(title)}</h2>\n${htmlBlocks(blocks, 'h3')}</section>`).join('\n')}
</main>
<script>${SORT_SCRIPT}</script>
</body>
</html>
`;
}
