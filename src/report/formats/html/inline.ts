import { type InlineStyle, type Mark, renderInline } from '../../document.js';
import { escapeMarkup } from '../escape.js';

const HTML: InlineStyle = {
  text: escapeMarkup,
  code: (text) => `<code>${escapeMarkup(text)}</code>`,
  strong: (rendered) => `<strong>${rendered}</strong>`,
  link: (label, url) => `<a href="${url}">${label}</a>`,
};

/** A sign and a word, so that colour is never the only signal. */
const BADGES: Record<Mark, string> = {
  pass: '✓ Pass',
  accepted: '✓ Accepted',
  fail: '✕ Fail',
  skip: '– Skip',
  error: '! Error',
};

export function inline(sentence: string): string {
  return renderInline(sentence, HTML);
}

export function badge(mark: Mark): string {
  return `<span class="badge ${mark}">${BADGES[mark]}</span>`;
}
