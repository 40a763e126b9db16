// Pictures that stand alone as SVG files, for a README.
import type { ChartOf } from '../chart.js';
import { escapeMarkup } from './escape.js';
import { linePlot } from './html/line-plot.js';
import { STYLE } from './html/style.js';

function image(width: number, height: number, body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Verdana, DejaVu Sans, sans-serif">${body}</svg>\n`;
}

export function lineImage(line: ChartOf<'line'>): string {
  const ground = '<rect width="100%" height="100%" style="fill: var(--page)"/>';
  const plot = `<g transform="translate(0 12)">${linePlot(line)}</g>`;
  return image(640, 232, `<style>${escapeMarkup(STYLE)}</style>${ground}${plot}`);
}

export function badgeImage(label: string, value: string, isAlarm: boolean): string {
  const [left, right] = [label, value].map((text) => 7 * text.length + 14);
  const part = (x: number, width: number, fill: string, text: string): string =>
    `<rect x="${x}" width="${width}" height="20" fill="${fill}"/><text x="${x + width / 2}" y="14" fill="#fff" font-size="11" text-anchor="middle">${escapeMarkup(text)}</text>`;
  const colour = isAlarm ? '#c01f2a' : '#0b5cc4';
  return image(left + right, 20, part(0, left, '#555', label) + part(left, right, colour, value));
}
