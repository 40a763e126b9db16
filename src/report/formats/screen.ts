import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { TextLayout } from './text.js';

/** Holds the place of a space in literal text while lines are broken. `defuse` keeps it out of every sentence. */
const HELD_SPACE = '\u2028';

/** Lines break only outside literal text, which stays whole so that it can be copied. */
export const layout: TextLayout = {
  widthOf: stringWidth,
  wrap(text, columns) {
    const held = text.replace(/`[^`]*`/g, (literal) => literal.replaceAll(' ', HELD_SPACE));
    return wrapAnsi(held, columns).replaceAll(HELD_SPACE, ' ').split('\n');
  },
};
